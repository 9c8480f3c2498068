#include "core/accuracy/evidence.h"
#include "core/explain/warnings.h"
#include "core/presets/hardware_presets.h"
#include "core/text/phrase.h"

namespace ridgepoint {

std::vector<std::string> extrapolations(const Scenario& scenario) {
    constexpr EnumArray<Gap, Phrase> gapSentences{{
        Phrase("Warnings", "Extrapolated: no published run backs a custom device."),
        Phrase("Warnings", "Extrapolated: no published run on the {0} backs this estimate."),
        Phrase("Warnings", "Extrapolated: no published run on the {0} uses offloading."),
        Phrase("Warnings", "Extrapolated: no published run trains in FP4."),
        Phrase("Warnings", "Extrapolated: no published run offloads to an SSD."),
        Phrase("Warnings", "Extrapolated: the gain from 2:4 pruning rests on one published measurement."),
        Phrase("Warnings", "Extrapolated: this is a stand-in for a model type that is not modelled. It has about the "
                           "size, but not the layers, so the error may exceed the range."),
        Phrase("Warnings", "Extrapolated: no published run trains a model with Mamba layers."),
        Phrase("Warnings", "Rough: expert parallelism is timed with even routing, and one published run of it became "
                           "2.8 times as fast with its trainer's next release."),
        Phrase("Warnings",
               "Extrapolated: no published run generates with Transformers on the {0}. Its speed depends on the CPU."),
        Phrase("Warnings", "Extrapolated: no published run generates with scans or latent attention."),
        Phrase("Warnings",
               "Rough: DPO and GRPO rest on few runs, most of them slower than estimated, and none gives its memory."),
    }};
    const Backing backing = backingOf(scenario);
    std::vector<std::string> sentences;
    for (const Gap gap : enumerators<Gap>) {
        if (backing.gaps.has(gap)) {
            sentences.push_back(gapSentences[gap].with(deviceLabel(scenario.hardware)));
        }
    }
    if (sentences.empty() && backing.evidence == Evidence::Extrapolated) {
        sentences.push_back(Phrase("Warnings", "Extrapolated: even the nearest published run differs in {0}.")
                                .with(describeDifferences(backing.nearest)));
    }
    return sentences;
}

} // namespace ridgepoint
