#include "core/settings/length_unit.h"

#include "core/cost/estimate.h"
#include "core/schema/setting_rows.h"
#include "core/settings/setting_table.h"

#include <cmath>

namespace ridgepoint {
namespace {

/// Three digits where they are as good, so that 100M tokens come back from whole samples as 100M.
double roundedLength(double length) {
    constexpr double unnoticed = 2e-4;
    const double lastDigit = std::max(1.0, std::pow(10.0, std::floor(std::log10(length)) - 2));
    const double round = std::round(length / lastDigit) * lastDigit;
    return std::abs(round - length) <= unnoticed * length ? round : std::round(length);
}

double givenLength(const Scenario& scenario) {
    const Training& training = scenario.training;
    switch (lengthUnitOf(scenario)) {
    case LengthUnit::Samples: return training.samples.value_or(defaultSamples);
    case LengthUnit::Tokens: return training.tokens.value_or(defaultTokens);
    case LengthUnit::Steps: break;
    }
    return *training.steps;
}

Setting makeLengthUnitSetting() {
    Setting row{.key = "length_unit",
                .type = SettingType::Choice,
                .prominence = Prominence::Common,
                .label = Phrase("setting", "Unit of the run's length"),
                .help = Phrase("setting", "Give the length of the run in the unit that you know. Changing the unit "
                                          "keeps the run as long as it is."),
                .choices = {choice("samples", Phrase("setting", "Samples")),
                            choice("tokens", Phrase("setting", "Tokens")), choice("steps", Phrase("setting", "Steps"))},
                .jobs = trainingJobs};
    const FieldCodec<LengthUnit> codec{mapped(row.choices, &Choice::id)};
    row.get = [codec](const Scenario& scenario) { return codec.read(lengthUnitOf(scenario)); };
    row.set = [codec](Scenario& scenario, const SettingValue& value) {
        const LengthUnit unit = codec.write(value);
        if (const std::optional<double> length = lengthIn(unit, scenario)) {
            findSetting(runLengthKeys[unit]).set(scenario, *length);
        }
    };
    return row;
}

} // namespace

LengthUnit lengthUnitOf(const Scenario& scenario) {
    if (scenario.training.steps) {
        return LengthUnit::Steps;
    }
    return scenario.training.samples || !readsText(scenario.model.shape) ? LengthUnit::Samples : LengthUnit::Tokens;
}

std::optional<double> lengthIn(LengthUnit unit, const Scenario& scenario) {
    if (unit == lengthUnitOf(scenario)) {
        return givenLength(scenario);
    }
    if (!trains(scenario)) {
        return std::nullopt;
    }
    const Estimate result = estimate(scenario);
    const EnumArray<LengthUnit, std::optional<double>> perStep{{result.samplesPerStep, result.tokensPerStep, 1.0}};
    if (!perStep[unit]) {
        return std::nullopt;
    }
    const Setting& setting = findSetting(runLengthKeys[unit]);
    const double length = result.steps / scenario.training.epochs * *perStep[unit];
    return roundedLength(std::clamp(length, setting.minimum, setting.maximum));
}

const Setting& lengthUnitSetting() {
    static const Setting row = makeLengthUnitSetting();
    return row;
}

} // namespace ridgepoint
