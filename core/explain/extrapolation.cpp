#include "core/accuracy/evidence.h"
#include "core/explain/warnings.h"
#include "core/presets/hardware_presets.h"
#include "core/text/format.h"
#include "core/text/phrase.h"

#include <algorithm>

namespace ridgepoint {
namespace {

using Sentences = std::vector<std::string>;

/// A changed name, price or capacity leaves a preset's speed as it was measured.
bool runsLikePreset(const Device& device) {
    const auto& presets = hardwarePresets();
    const auto preset = std::ranges::find(presets, device.base, &HardwarePreset::id);
    return preset != presets.end() && preset->device.peakTflops == device.peakTflops &&
           preset->device.bandwidthGbS == device.bandwidthGbS;
}

void addDeviceGaps(const Scenario& scenario, const Estimate& result, const Evidence& runs, Sentences& sentences) {
    constexpr double similarSize = 1.25; // times the largest model that was run
    const std::string device = deviceLabel(scenario.hardware);
    const auto add = [&](const Phrase& phrase) {
        sentences.push_back(phrase.with(device, formatCount(runs.largestModel)));
    };
    const bool larger = result.parameters > runs.largestModel * similarSize;
    const bool newMethod = usesLora(scenario) && !runs.lora;
    if (larger && newMethod) {
        add(Phrase("Warnings", "Extrapolated: no published run on the {0} uses LoRA, or has over {1} parameters."));
    } else if (larger) {
        add(Phrase("Warnings", "Extrapolated: no published run on the {0} has over {1} parameters."));
    } else if (newMethod) {
        add(Phrase("Warnings", "Extrapolated: no published run on the {0} uses LoRA."));
    }
    if (scenario.cluster.devices == 1 && !runs.oneDevice) {
        add(Phrase("Warnings", "Extrapolated: no published run uses a single {0}."));
    }
    if (scenario.cluster.devices > 1 && !runs.severalDevices) {
        add(Phrase("Warnings", "Extrapolated: no published run uses more than one {0}."));
    }
    if (result.memory.host > Bytes{} && !runs.offloading) {
        add(Phrase("Warnings", "Extrapolated: no published run on the {0} uses offloading."));
    }
}

void addHardwareGaps(const Scenario& scenario, const Estimate& result, Sentences& sentences) {
    if (!runsLikePreset(scenario.hardware)) {
        sentences.push_back(Phrase("Warnings", "Extrapolated: no published run backs a custom device.").text());
    } else if (const std::optional<Evidence> runs = evidenceOn(scenario.hardware.base)) {
        addDeviceGaps(scenario, result, *runs, sentences);
    } else {
        sentences.push_back(Phrase("Warnings", "Extrapolated: no published run on the {0} backs this estimate.")
                                .with(deviceLabel(scenario.hardware)));
    }
}

} // namespace

std::vector<std::string> extrapolations(const Scenario& scenario, const Estimate& result) {
    const Training& training = scenario.training;
    Sentences sentences;
    addHardwareGaps(scenario, result, sentences);
    const auto addIf = [&sentences](bool applies, const Phrase& phrase) {
        if (applies) {
            sentences.push_back(phrase.text());
        }
    };
    addIf(training.precision == Precision::Fp4, Phrase("Warnings", "Extrapolated: no published run trains in FP4."));
    addIf(scenario.model.shape.experts.count > 0,
          Phrase("Warnings", "Extrapolated: no published run trains a mixture of experts."));
    addIf(result.memory.host > Bytes{} && training.offloadTo == OffloadTarget::Nvme,
          Phrase("Warnings", "Extrapolated: no published run offloads to an SSD."));
    addIf(training.pruning == Pruning::TwoOfFour,
          Phrase("Warnings", "Extrapolated: the gain from 2:4 pruning rests on one published measurement."));
    return sentences;
}

} // namespace ridgepoint
