#include "core/lessons/named_values.h"

#include "core/base/mapped.h"
#include "core/check/step_floor.h"
#include "core/explain/names.h"
#include "core/explain/results.h"
#include "core/explain/sandbox_work.h"
#include "core/settings/setting_table.h"
#include "core/text/format.h"
#include "core/text/names.h"
#include "core/workspace/sandbox_settings.h"

#include <map>

namespace ridgepoint {
namespace {

struct Subject {
    const Scenario& scenario;
    const Sandbox& sandbox;
    Estimate result;
};

using Getters = std::map<std::string, std::function<NamedValue(const Subject&)>, std::less<>>;

template <int FlopPower, int BytePower, int SecondPower>
NamedValue valueOf(Quantity<FlopPower, BytePower, SecondPower> quantity) {
    return quantityValue(quantity.value, {FlopPower, BytePower, SecondPower});
}

NamedValue valueOf(ResultUnit unit, double number) {
    using enum ResultUnit;
    static const std::map<ResultUnit, Dimension> dimensions{
        {Duration, {0, 0, 1}}, {Rate, {0, 0, -1}},         {Memory, {0, 1, 0}}, {DataMoved, {0, 1, 0}},
        {Work, {1, 0, 0}},     {FlopsPerByte, {1, -1, 0}}, {Speed, {1, 0, -1}}};
    return numberValue(
        number, [unit](double value) { return formatResult(unit, value); },
        dimensions.contains(unit) ? dimensions.at(unit) : Dimension());
}

NamedValue valueOf(const Setting& setting, const SettingValue& value) {
    using enum Unit;
    static const std::map<Unit, std::pair<Dimension, double>> units{{ByteCount, {{0, 1, 0}, 1}},
                                                                    {Mib, {{0, 1, 0}, mebibyte.value}},
                                                                    {Gib, {{0, 1, 0}, gibibyte.value}},
                                                                    {GbPerS, {{0, 1, -1}, gigabytePerSecond.value}},
                                                                    {Tflops, {{1, 0, -1}, teraflopPerSecond.value}}};
    const auto [dimension, size] = units.contains(setting.unit) ? units.at(setting.unit) : std::pair(Dimension(), 1.0);
    const double* number = std::get_if<double>(&value);
    return {number != nullptr ? std::optional(*number) : std::nullopt,
            spellSetting(setting, value),
            describeSetting(setting, value),
            [&setting](double other) { return describeSetting(setting, other); },
            dimension,
            size};
}

void addSettings(Getters& getters) {
    for (const Setting& setting : allSettings()) {
        getters[setting.key] = [&setting](const Subject& of) { return valueOf(setting, setting.get(of.scenario)); };
    }
}

void addSandbox(Getters& getters) {
    for (const SandboxSetting& row : sandboxSettings()) {
        getters[row.setting.key] = [&row](const Subject& of) { return valueOf(row.setting, row.get(of.sandbox)); };
    }
    const auto add = [&](const char* name, auto part) {
        getters[name] = [part](const Subject& of) {
            return valueOf(std::invoke(part, sandboxWork(of.sandbox, of.scenario)));
        };
    };
    add("sandbox.flops", &SandboxWork::flops);
    add("sandbox.bytes", &SandboxWork::bytes);
    add("sandbox.intensity", &SandboxWork::intensity);
    add("sandbox.rate", &SandboxWork::rate);
    add("sandbox.seconds", &SandboxWork::time);
    add("sandbox.peak", [](const SandboxWork& work) { return work.roof.compute; });
    add("sandbox.ridge", [](const SandboxWork& work) { return work.roof.ridge(); });
}

NamedValue highestTokenRate(const Subject& of) {
    return of.result.tokensPerStep
               ? valueOf(ResultUnit::Rate, *of.result.tokensPerStep / stepFloor(of.scenario, of.result).time().value)
               : missingValue();
}

void addResults(Getters& getters) {
    for (const ScalarResult& scalar : scalarResults()) {
        getters[std::string(scalar.key)] = [&scalar](const Subject& of) {
            const std::optional<double> value = scalar.get(of.result);
            return value ? valueOf(scalar.unit, *value) : missingValue();
        };
    }
    getters["fits"] = [](const Subject& of) {
        const Phrase words = of.result.memory.fits ? Phrase("Lessons", "fits") : Phrase("Lessons", "does not fit");
        return NamedValue{std::nullopt, of.result.memory.fits ? "true" : "false", words.text()};
    };
    getters["samples_per_step"] = [](const Subject& of) {
        return numberValue(of.result.samplesPerStep, [](double count) { return formatNumber(count); });
    };
    getters["highest_tokens_per_s"] = highestTokenRate;
    getters["data_bytes"] = [](const Subject& of) { return valueOf(inputBytes(of.result)); };
}

void addRoof(Getters& getters) {
    const auto add = [&](const char* name, auto part) {
        getters[name] = [part](const Subject& of) {
            return valueOf(std::invoke(part, ratedRoof(of.scenario, leadingPrecision(of.scenario))));
        };
    };
    add("peak", &Roof::compute);
    add("bandwidth", &Roof::bandwidth);
    add("ridge", &Roof::ridge);
}

void addWork(Getters& getters, std::string_view id, std::optional<Group> group) {
    const auto add = [&](const char* name, NamedValue (*part)(const WorkTotal&, Seconds)) {
        getters[fmt::format("{}.{}", id, name)] = [group, part](const Subject& of) {
            const std::optional<WorkTotal> work = totalOf(of.result, group);
            return work ? part(*work, of.result.stepTime) : missingValue();
        };
    };
    add("flops", [](const WorkTotal& work, Seconds) { return valueOf(work.flops); });
    add("bytes", [](const WorkTotal& work, Seconds) { return valueOf(work.busBytes); });
    add("seconds", [](const WorkTotal& work, Seconds) { return valueOf(work.seconds); });
    add("intensity",
        [](const WorkTotal& work, Seconds) { return work.hasDot() ? valueOf(work.intensity()) : missingValue(); });
    add("rate", [](const WorkTotal& work, Seconds) { return work.hasDot() ? valueOf(work.rate()) : missingValue(); });
    add("share", [](const WorkTotal& work, Seconds step) { return valueOf(ResultUnit::Share, work.seconds / step); });
}

Getters makeGetters() {
    Getters getters;
    addSettings(getters);
    addSandbox(getters);
    addResults(getters);
    addRoof(getters);
    addWork(getters, "step", std::nullopt);
    for (const Group group : enumerators<Group>) {
        addWork(getters, groupId(group), group);
    }
    return getters;
}

} // namespace

NamedValue numberValue(double number, std::function<std::string(double)> format, Dimension dimension) {
    std::string text = format(number);
    return {number, {}, std::move(text), std::move(format), dimension};
}

NamedValue quantityValue(double number, Dimension dimension) {
    using Format = std::pair<Dimension, std::string (*)(double)>;
    constexpr std::array<Format, 6> formats{{{{1, 0, 0}, [](double value) { return formatFlops({value}); }},
                                             {{0, 1, 0}, [](double value) { return formatTraffic({value}); }},
                                             {{0, 0, 1}, [](double value) { return formatDuration({value}); }},
                                             {{1, -1, 0}, [](double value) { return formatIntensity({value}); }},
                                             {{1, 0, -1}, [](double value) { return formatRate(FlopRate{value}); }},
                                             {{0, 1, -1}, [](double value) { return formatRate(ByteRate{value}); }}}};
    const auto* found = std::ranges::find(formats, dimension, &Format::first);
    return numberValue(number, found != formats.end() ? found->second : formatCount, dimension);
}

NamedValue missingValue() {
    return {std::nullopt, {}, "–"};
}

NamedValue namedValue(std::string_view name, const Workspace& workspace, std::size_t scenario) {
    static const Getters getters = makeGetters();
    if (const auto found = getters.find(name); found != getters.end()) {
        const Scenario& job = workspace.entries.at(scenario).scenario;
        return found->second({job, workspace.view.sandbox, estimate(job)});
    }
    throw InputError(Phrase("Lessons", "{0} is not a setting or a result. Did you mean {1}?")
                         .with(inQuotes(name), nearestName(name, mapped(getters, &Getters::value_type::first))));
}

} // namespace ridgepoint
