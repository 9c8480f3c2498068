#include "core/settings/form_settings.h"

#include "core/presets/defaults.h"
#include "core/schema/setting_rows.h"
#include "core/settings/length_unit.h"
#include "core/settings/setting_table.h"
#include "core/settings/trainer_defaults.h"

namespace ridgepoint {
namespace {

// Within its section and its fold, each of these comes before the rest, which keep the order of the table.
constexpr auto ownersOrder = std::to_array<std::string_view>({
    "job",
    "training.software",
    "generation.engine",
    "training.method",
    "length_unit",
    "training.samples",
    "training.tokens",
    "training.steps",
    "generation.requests",
    "training.average_sequence",
    "training.sequence",
    "generation.prompt",
    "generation.output",
    "generation.longest_output",
    "training.epochs",
    "training.micro_batch",
    "generation.batch",
    "training.checkpointing",
    "users",
});

/// Weights that are quantized already stay as they are, and a quantized checkpoint keeps its format.
WeightFormat qloraWeights(const Scenario& scenario) {
    for (const WeightFormat format : {scenario.training.frozenWeights, usualFrozenWeights(scenario)}) {
        if (format != WeightFormat::Bf16) {
            return format;
        }
    }
    return WeightFormat::Nf4;
}

void offerQlora(Setting& method) {
    method.help = Phrase("setting", "Which weights are trained, and whether the others are quantized. Their format is "
                                    "Frozen weights, under Precision.");
    method.choices.insert(
        method.choices.begin() + 1,
        choice("qlora", "QLoRA",
               Phrase("setting", "LoRA on frozen weights that are quantized, usually to four bits: far less memory.")));
    method.get = [get = method.get](const Scenario& scenario) {
        return isQuantized(scenario) ? SettingValue(std::string("qlora")) : get(scenario);
    };
    method.set = [set = method.set](Scenario& scenario, const SettingValue& value) {
        const auto& id = std::get<std::string>(value);
        if (id == "full") {
            set(scenario, value);
            return;
        }
        scenario = withChange(scenario, [&id](Scenario& changed) {
            changed.training.method = Method::Lora;
            changed.training.frozenWeights = id == "qlora" ? qloraWeights(changed) : WeightFormat::Bf16;
        });
    };
}

/// A run always has a length, so the field is never empty.
void readAsLength(Setting& row, LengthUnit unit) {
    row.whenUnset.reset();
    row.get = [unit](const Scenario& scenario) {
        const std::optional<double> length = lengthIn(unit, scenario);
        return length ? SettingValue(*length) : SettingValue();
    };
}

std::vector<Setting> makeFormSettings() {
    std::vector<Setting> rows = allSettings();
    rows.push_back(lengthUnitSetting());
    rows.push_back(equalUsersSetting());
    offerQlora(*std::ranges::find(rows, "training.method", &Setting::key));
    for (const LengthUnit unit : enumerators<LengthUnit>) {
        readAsLength(*std::ranges::find(rows, runLengthKeys[unit], &Setting::key), unit);
    }
    std::ranges::stable_sort(rows, {}, [](const Setting& row) {
        return std::tuple(std::ranges::find(formSections, row.section), row.prominence,
                          std::ranges::find(ownersOrder, row.key));
    });
    return rows;
}

} // namespace

const std::vector<Setting>& formSettings() {
    static const std::vector<Setting> rows = makeFormSettings();
    return rows;
}

const Setting& findFormSetting(std::string_view key) {
    const std::vector<Setting>& rows = formSettings();
    const auto found = std::ranges::find(rows, key, &Setting::key);
    return found != rows.end() ? *found : *std::ranges::find(rows, findSetting(key).key, &Setting::key);
}

bool showsInForm(const Setting& setting, const Scenario& scenario) {
    const bool isLength = std::ranges::count(runLengthKeys.values, setting.key) > 0;
    return setting.jobs.has(scenario.job) && (!isLength || setting.key == runLengthKeys[lengthUnitOf(scenario)]);
}

Phrase labelInJob(const Setting& setting, Job job) {
    if (setting.key == "training.samples" && rlJobs.has(job)) {
        return job == Job::Dpo ? Phrase("setting", "Samples (pairs)") : Phrase("setting", "Completions");
    }
    if (setting.key == "training.micro_batch" && job == Job::Dpo) {
        return Phrase("setting", "Micro-batch (pairs)");
    }
    return setting.label;
}

} // namespace ridgepoint
