#include "core/advice/ideas.h"

#include "core/advice/fastest_settings.h"
#include "core/cost/setup/roof.h"
#include "core/explain/names.h"
#include "core/settings/setting_table.h"
#include "core/text/format.h"
#include "core/workspace/every_device.h"
#include "core/workspace/workspace.h"

#include <utility>

namespace ridgepoint {
namespace {

Idea onHardwareOf(Scenario scenario) {
    const std::string name = std::exchange(scenario.name, {});
    const std::string title = scenarioLabel(scenario);
    scenario.name = name;
    return {AdviceKind::Hardware, title, std::move(scenario)};
}

std::string loraTitle(const Scenario& job, WeightFormat frozenWeights) {
    constexpr EnumArray<WeightFormat, const char*> names{{"BF16", "FP8", "INT8", "NF4", "FP4", "MXFP4"}};
    if (frozenWeights == WeightFormat::Nf4) {
        return Phrase("Advice", "QLoRA (4-bit weights)").text();
    }
    if (usesLora(job)) {
        return Phrase("Advice", "{0} frozen weights").with(names[frozenWeights]);
    }
    return frozenWeights == WeightFormat::Bf16 ? Phrase("Advice", "LoRA").text()
                                               : Phrase("Advice", "LoRA on {0} weights").with(names[frozenWeights]);
}

} // namespace

Attention fasterAttention(Attention attention) {
    return attention == Attention::Flash || attention == Attention::Cudnn ? Attention::Cudnn : Attention::Flash;
}

Scenario withoutWaste(const Leeway& leeway, Scenario scenario) {
    const auto keepIfFaster = [&](auto setting, auto value) {
        Scenario changed = withSetting(scenario, setting, value);
        if (estimate(scenario).trainingTime / estimate(changed).trainingTime >= noticeableSpeedup &&
            leeway.canBeSet(changed)) {
            scenario = std::move(changed);
        }
    };
    if (scenario.training.padding != Padding::Rows) { // whose batch counts rows, not samples
        keepIfFaster(&Training::padding, Padding::Packed);
    }
    keepIfFaster(&Training::expertKernel, ExpertKernel::Grouped);
    keepIfFaster(&Training::expertAdapters, ExpertAdapters::Routed);
    keepIfFaster(&Training::attention, fasterAttention(scenario.training.attention));
    return scenario;
}

bool isInRange(const Scenario& scenario, std::string_view key) {
    const Setting& setting = findSetting(key);
    const SettingValue value = setting.get(scenario);
    const double* number = std::get_if<double>(&value);
    return number == nullptr || (*number >= setting.minimum && *number <= setting.maximum);
}

std::vector<Idea> narrowerPrecisions(const AdviceDraft& draft) {
    const Scenario& job = draft.job();
    std::vector<Idea> ideas;
    FlopRate peak = ratedRoof(job, job.training.precision).compute;
    for (const Precision wanted : {Precision::Tf32, Precision::Bf16, Precision::Fp8, Precision::Fp4}) {
        const Roof roof = ratedRoof(job, wanted);
        if (roof.precision > job.training.precision && peak < roof.compute) {
            peak = roof.compute;
            ideas.push_back(draft.idea(AdviceKind::Quality,
                                       Phrase("Advice", "{0} matmuls").with(precisionLabel(roof.precision)),
                                       [&](Scenario& scenario) { scenario.training.precision = roof.precision; }));
        }
    }
    return ideas;
}

Idea loraWith(const AdviceDraft& draft, WeightFormat frozenWeights) {
    return draft.idea(AdviceKind::Quality, loraTitle(draft.job(), frozenWeights), [&](Scenario& scenario) {
        if (isTransformer(scenario.model.shape)) {
            scenario.training.method = Method::Lora;
            scenario.training.frozenWeights = frozenWeights;
        }
    });
}

Idea withoutExpertAdapters(const AdviceDraft& draft) {
    Idea idea = draft.idea(AdviceKind::Quality, Phrase("Advice", "No adapters on experts").text(),
                           [](Scenario& scenario) { scenario.training.loraExperts = false; });
    const double before = draft.before().trainableParameters;
    const double left = adaptsExperts(draft.job()) ? estimate(idea.scenario).trainableParameters : before;
    if (left == 0 || left == before) {
        idea.scenario = draft.job();
    }
    return idea;
}

Idea withoutUpcast(const AdviceDraft& draft) {
    return draft.idea(AdviceKind::Quality, Phrase("Advice", "No FP32 upcast").text(), [](Scenario& scenario) {
        scenario.training.upcast = scenario.training.upcast && !usesLora(scenario);
    });
}

std::vector<Idea> leanStates(const AdviceDraft& draft) {
    const Idea narrow = draft.idea(AdviceKind::Quality, Phrase("Advice", "16-bit states").text(),
                                   [](Scenario& scenario) { scenario.training.states = States::Bf16; });
    if (draft.job().training.optimizer != Optimizer::AdamW) {
        return {narrow};
    }
    const Idea eightBit = draft.idea(AdviceKind::Quality, Phrase("Advice", "8-bit AdamW").text(),
                                     [](Scenario& scenario) { scenario.training.optimizer = Optimizer::AdamW8Bit; });
    if (draft.job().training.states == States::Bf16) {
        return {eightBit};
    }
    Idea both{AdviceKind::Quality, Phrase("Advice", "8-bit AdamW on 16-bit states").text(), eightBit.scenario};
    both.scenario.training.states = States::Bf16;
    return {eightBit, narrow, both};
}

std::vector<Idea> prunings(const AdviceDraft& draft) {
    if (draft.job().training.pruning == Pruning::Structured || draft.job().training.pruning == Pruning::TwoOfFour) {
        return {};
    }
    const Idea twoOfFour = draft.idea(AdviceKind::Quality, Phrase("Advice", "2:4 pruning").text(),
                                      [](Scenario& scenario) { scenario.training.pruning = Pruning::TwoOfFour; });

    constexpr double sparsity = 0.25; // the default, a half, would be another model altogether
    const std::string title = Phrase("Advice", "{0} structured pruning").with(formatPercent(sparsity));
    const Idea structured = draft.idea(AdviceKind::Quality, title, [](Scenario& scenario) {
        scenario.training.pruning = Pruning::Structured;
        scenario.training.sparsity = sparsity;
    });
    return {twoOfFour, structured};
}

Idea onDevice(const AdviceDraft& draft, const Device& device, std::optional<Count> devices) {
    Scenario moved = onHardware(draft.job(), device);
    moved.cluster.devices = devices.value_or(moved.cluster.devices);
    Idea idea = onHardwareOf(std::move(moved));
    if (idea.scenario.sharing != draft.job().sharing) {
        idea.title = Phrase("Advice", "{0}, to yourself").with(idea.title);
    }
    return idea;
}

std::optional<Scenario> fastestOn(const Leeway& leeway, const Scenario& job, Count devices, bool mayAdjust) {
    Fastest fastest(leeway);
    for (const Scenario& layout : layoutsOn(job, devices)) {
        fastest.consider(mayAdjust ? fastestFit(leeway, layout, Offloading::Never) : withFittingBatch(leeway, layout));
    }
    return fastest.best();
}

Idea moreDevices(const AdviceDraft& draft, Count devices) {
    Scenario more = draft.job();
    more.cluster.devices = devices;
    return onHardwareOf(std::move(more));
}

} // namespace ridgepoint
