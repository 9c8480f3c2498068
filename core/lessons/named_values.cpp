#include "core/lessons/named_values.h"

#include "core/base/mapped.h"
#include "core/check/step_floor.h"
#include "core/cost/setup/roof.h"
#include "core/explain/names.h"
#include "core/explain/results.h"
#include "core/settings/setting_table.h"
#include "core/text/format.h"
#include "core/text/names.h"

#include <map>

namespace ridgepoint {
namespace {

using Getter = std::function<NamedValue(const Scenario&, const Estimate&)>;
using Getters = std::map<std::string, Getter, std::less<>>;

NamedValue valueOf(Flops work) {
    return numberValue(work.value, formatFlops(work));
}

NamedValue valueOf(Bytes moved) {
    return numberValue(moved.value, formatTraffic(moved));
}

NamedValue valueOf(Intensity intensity) {
    return numberValue(intensity.value, formatIntensity(intensity));
}

NamedValue valueOf(FlopRate rate) {
    return numberValue(rate.value, formatRate(rate));
}

NamedValue valueOf(ByteRate rate) {
    return numberValue(rate.value, formatRate(rate));
}

NamedValue valueOf(double number) {
    return numberValue(number, formatNumber(number));
}

void addSettings(Getters& getters) {
    for (const Setting& setting : allSettings()) {
        getters[setting.key] = [&setting](const Scenario& scenario, const Estimate&) {
            const SettingValue value = setting.get(scenario);
            const double* number = std::get_if<double>(&value);
            return NamedValue{number != nullptr ? std::optional(*number) : std::nullopt, spellSetting(setting, value),
                              describeSetting(setting, value)};
        };
    }
}

NamedValue highestTokenRate(const Scenario& scenario, const Estimate& result) {
    return result.tokensPerStep ? valueOf(*result.tokensPerStep / stepFloor(scenario, result).time().value)
                                : missingValue();
}

void addResults(Getters& getters) {
    for (const ScalarResult& scalar : scalarResults()) {
        getters[std::string(scalar.key)] = [&scalar](const Scenario&, const Estimate& result) {
            const std::optional<double> value = scalar.get(result);
            return value ? numberValue(*value, formatResult(scalar.unit, *value)) : missingValue();
        };
    }
    getters["fits"] = [](const Scenario&, const Estimate& result) {
        const Phrase words = result.memory.fits ? Phrase("Lessons", "fits") : Phrase("Lessons", "does not fit");
        return NamedValue{std::nullopt, result.memory.fits ? "true" : "false", words.text()};
    };
    getters["samples_per_step"] = [](const Scenario&, const Estimate& result) {
        return valueOf(result.samplesPerStep);
    };
    getters["highest_tokens_per_s"] = highestTokenRate;
    getters["data_bytes"] = [](const Scenario&, const Estimate& result) { return valueOf(inputBytes(result)); };
}

void addRoof(Getters& getters) {
    const auto add = [&](const char* name, auto part) {
        getters[name] = [part](const Scenario& scenario, const Estimate&) {
            return valueOf(part(ratedRoof(scenario, leadingPrecision(scenario))));
        };
    };
    add("peak", [](const Roof& roof) { return roof.compute; });
    add("bandwidth", [](const Roof& roof) { return roof.bandwidth; });
    add("ridge", [](const Roof& roof) { return roof.ridge(); });
}

void addWork(Getters& getters, std::string_view id, std::optional<Group> group) {
    const auto add = [&](const char* name, NamedValue (*part)(const WorkTotal&, Seconds)) {
        getters[fmt::format("{}.{}", id, name)] = [group, part](const Scenario&, const Estimate& result) {
            const std::optional<WorkTotal> work = totalOf(result, group);
            return work ? part(*work, result.stepTime) : missingValue();
        };
    };
    add("flops", [](const WorkTotal& work, Seconds) { return valueOf(work.flops); });
    add("bytes", [](const WorkTotal& work, Seconds) { return valueOf(work.busBytes); });
    add("intensity",
        [](const WorkTotal& work, Seconds) { return work.hasDot() ? valueOf(work.intensity()) : missingValue(); });
    add("rate", [](const WorkTotal& work, Seconds) { return work.hasDot() ? valueOf(work.rate()) : missingValue(); });
    add("share", [](const WorkTotal& work, Seconds step) {
        return numberValue(work.seconds / step, formatPercent(work.seconds / step));
    });
}

Getters makeGetters() {
    Getters getters;
    addSettings(getters);
    addResults(getters);
    addRoof(getters);
    addWork(getters, "step", std::nullopt);
    for (const Group group : enumerators<Group>) {
        addWork(getters, groupId(group), group);
    }
    return getters;
}

} // namespace

NamedValue numberValue(double number, std::string text) {
    return {number, {}, std::move(text)};
}

NamedValue missingValue() {
    return {std::nullopt, {}, "–"};
}

NamedValue namedValue(std::string_view name, const Scenario& scenario) {
    static const Getters getters = makeGetters();
    if (const auto found = getters.find(name); found != getters.end()) {
        return found->second(scenario, estimate(scenario));
    }
    throw InputError(Phrase("Lessons", "{0} is not a setting or a result. Did you mean {1}?")
                         .with(inQuotes(name), nearestName(name, mapped(getters, &Getters::value_type::first))));
}

} // namespace ridgepoint
