#include "core/cost/setup/roof.h"
#include "core/explain/names.h"
#include "core/explain/warnings.h"
#include "core/hardware/assumptions.h"
#include "core/presets/defaults.h"
#include "core/presets/engines.h"
#include "core/presets/trainers.h"
#include "core/settings/engine_switches.h"
#include "core/settings/setting_table.h"
#include "core/settings/trainer_switches.h"
#include "core/text/format.h"

namespace ridgepoint {
namespace {

std::string attentionLabel(Attention attention) {
    return findSetting("training.attention").choices.at(static_cast<std::size_t>(attention)).label();
}

std::string noSwitch(const std::string& software, const LackingValue& lack) {
    return Phrase("Warnings", "{0} has no switch for “{1}: {2}” in this job. The estimate assumes it anyway.")
        .with(software, lack.setting->label.text(), describeSetting(*lack.setting, lack.value));
}

void addEngineLacks(const Scenario& scenario, std::vector<std::string>& sentences) {
    const Engine& engine = engineOf(scenario);
    const Platform platform = scenario.hardware.platform;
    if ((engine.needsCuda && platform > Platform::OldCuda) || (!engine.runsOnMetal && platform == Platform::Metal)) {
        sentences.push_back(
            Phrase("Warnings", "{0} does not run on this device. The estimate assumes it anyway.").with(engine.name));
    }
    for (const LackingValue& lack : lackedByEngine(scenario)) {
        sentences.push_back(noSwitch(engine.name, lack));
    }
}

std::vector<std::string> trainingKernelLacks(const Scenario& scenario) {
    const Training& training = scenario.training;
    const Platform platform = scenario.hardware.platform;
    std::vector<std::string> sentences;
    if (hasAttention(scenario.model.shape) && runnableAttention(scenario) != training.attention) {
        sentences.push_back(Phrase("Warnings", "{0} does not run on this device, so attention is timed as {1}.")
                                .with(attentionLabel(training.attention), attentionLabel(runnableAttention(scenario))));
    }
    if (platform == Platform::Metal && training.kernels == Kernels::Fused) {
        sentences.push_back(Phrase("Warnings", "Fused kernels are written in Triton, which does not run on this "
                                               "device. The estimate assumes them anyway.")
                                .text());
    }
    if (platform == Platform::Metal && hasScans(scenario.model.shape) && training.scan == ScanKernel::Fused) {
        sentences.push_back(Phrase("Warnings", "PyTorch has no fused scans for this device. The estimate assumes "
                                               "them anyway: set the scan kernel to plain.")
                                .text());
    }
    if (const Trainer& trainer = trainerOf(scenario); trainer.needsCuda && platform > Platform::OldCuda) {
        sentences.push_back(Phrase("Warnings", "{0} needs CUDA, which this device lacks.").with(trainer.name));
    }
    return sentences;
}

} // namespace

std::vector<std::string> kernelLacks(const Scenario& scenario) {
    std::vector<std::string> sentences = trains(scenario) ? trainingKernelLacks(scenario) : std::vector<std::string>();
    if (generates(scenario)) {
        addEngineLacks(scenario, sentences);
    }
    return sentences;
}

std::vector<std::string> lackSentences(const Scenario& scenario) {
    const Precision wanted = leadingPrecision(scenario);
    std::vector<std::string> sentences = kernelLacks(scenario);
    if (const Precision runs = runnablePrecision(scenario.hardware, wanted); runs != wanted) {
        sentences.insert(sentences.begin(),
                         Phrase("Warnings", "This device has no {0} units, so the matmuls run in {1}.")
                             .with(precisionLabel(wanted), precisionLabel(runs)));
    }
    for (const LackingValue& lack : lackedByTrainer(scenario)) {
        sentences.push_back(noSwitch(trainerOf(scenario).name, lack));
    }
    return sentences;
}

std::vector<std::string> trainerSurprises(const Scenario& scenario, const Estimate& result) {
    const Training& training = scenario.training;
    const std::string& trainer = trainerOf(scenario).name;
    const std::string weights = formatMemory(result.memory.parts[MemoryPart::Weights]);
    std::vector<std::string> sentences = trainerCautions(situationOf(scenario));
    if (usesLora(scenario) && !isQuantized(scenario) &&
        usualFrozenWeights(scenario) != scenario.model.checkpointFormat) {
        sentences.push_back(
            Phrase("Warnings",
                   "{0} cannot train this checkpoint packed. It unpacks the weights to BF16, which makes them {1}.")
                .with(trainer, weights));
    }
    const bool hasExperts = scenario.model.shape.experts.count > 0;
    if (training.software != noTrainer && isQuantized(scenario) && hasExperts && !training.quantizeExperts) {
        sentences.push_back(Phrase("Warnings", "{0} does not quantize the experts, so the weights still take {1}.")
                                .with(trainer, weights));
    }
    if (result.trainableParameters == 0) {
        sentences.push_back(Phrase("Warnings",
                                   "LoRA trains nothing: no matrix of this model that can take an adapter is among its "
                                   "targets.")
                                .text());
    }
    return sentences;
}

} // namespace ridgepoint
