#include "core/explain/names.h"
#include "core/explain/warnings.h"
#include "core/hardware/assumptions.h"
#include "core/presets/defaults.h"
#include "core/presets/trainers.h"
#include "core/settings/setting_table.h"
#include "core/settings/trainer_switches.h"
#include "core/text/format.h"

namespace ridgepoint {
namespace {

std::string attentionLabel(Attention attention) {
    return findSetting("training.attention").choices.at(static_cast<std::size_t>(attention)).label();
}

} // namespace

std::vector<std::string> kernelLacks(const Scenario& scenario) {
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

std::vector<std::string> lackSentences(const Scenario& scenario) {
    const Precision wanted = scenario.training.precision;
    std::vector<std::string> sentences = kernelLacks(scenario);
    if (const Precision runs = runnablePrecision(scenario.hardware, wanted); runs != wanted) {
        sentences.insert(sentences.begin(),
                         Phrase("Warnings", "This device has no {0} units, so the matmuls run in {1}.")
                             .with(precisionLabel(wanted), precisionLabel(runs)));
    }
    for (const auto& [setting, value] : lackedByTrainer(scenario)) {
        sentences.push_back(
            Phrase("Warnings", "{0} has no switch for “{1}: {2}” in this job. The estimate assumes it anyway.")
                .with(trainerOf(scenario).name, setting->label.text(), describeSetting(*setting, value)));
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
    if (training.software != 0 && isQuantized(scenario) && hasExperts && !training.quantizeExperts) {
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
