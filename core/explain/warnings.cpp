#include "core/explain/warnings.h"

#include "core/cost/outlay.h"
#include "core/cost/setup/roof.h"
#include "core/explain/names.h"
#include "core/settings/setting_table.h"
#include "core/settings/trainer_defaults.h"
#include "core/text/characters.h"
#include "core/text/format.h"
#include "core/text/names.h"
#include "core/text/quantity.h"

#include <cmath>

namespace ridgepoint {
namespace {

using Sentences = std::vector<std::string>;

void addFormatCautions(const Scenario& scenario, Sentences& sentences) {
    const Training& training = scenario.training;
    const Precision runs = runnablePrecision(scenario.hardware, training.precision);
    if (training.pruning == Pruning::Unstructured) {
        sentences.push_back(Phrase("Warnings", "Unstructured pruning saves no time or memory: dense units multiply "
                                               "the zeros too.")
                                .text());
    }
    const bool sparseRuns = scenario.hardware.sparseUnits && runs != Precision::Fp32;
    if (training.pruning == Pruning::TwoOfFour && !(sparseRuns && isTransformer(scenario.model.shape))) {
        sentences.push_back(Phrase("Warnings", "2:4 pruning saves no time here: it needs sparse units, a format "
                                               "narrower than FP32, and a transformer's matmuls.")
                                .text());
    }
}

void addContextCaution(const Scenario& scenario, Sentences& sentences) {
    const ModelShape& shape = scenario.model.shape;
    const Generation& generation = scenario.generation;
    const double length = generates(scenario) ? generation.context + generation.prompt + generation.longest()
                                              : scenario.training.sequence;
    if (readsText(shape) && shape.context > 0 && length > static_cast<double>(shape.context)) {
        sentences.push_back(Phrase("Warnings", "The sequence of {0} tokens is longer than the model's context of {1}.")
                                .with(formatExact(length), formatExact(shape.context)));
    }
}

void addBenchmarkCautions(const Device& device, Sentences& sentences) {
    for (const Precision precision : allPrecisions) {
        const double peak = device.peakTflops[precision].value_or(0);
        if (const double share = device.achieved.matmul[precision].value_or(0); share > highestBoost && peak > 0) {
            sentences.push_back(Phrase("Warnings",
                                       "The measured {0} rate of {1} is far above the peak of {2}, so it is "
                                       "not used. A timer that does not wait for the GPU gives such figures.")
                                    .with(precisionLabel(precision), formatRate(teraflopPerSecond * peak * share),
                                          formatRate(teraflopPerSecond * peak)));
        }
    }
    if (device.achieved.bandwidth > highestBoost) {
        sentences.push_back(Phrase("Warnings",
                                   "The measured bandwidth is far above the rated peak, so it is not used. A test that "
                                   "fits in the cache gives such figures.")
                                .text());
    }
}

void addMemoryCautions(const Scenario& scenario, const MemoryPlan& memory, Sentences& sentences) {
    const Training& training = scenario.training;
    const bool toHost = trains(scenario) && !training.offload.empty() && training.offloadTo == OffloadTarget::Host;
    static const Setting& offload = findSetting("training.offload");
    const bool isAsked = offload.get(scenario) != usualValue(offload, scenario); // not just the trainer's habit
    if (toHost && isAsked && scenario.hardware.unifiedMemory) {
        sentences.push_back(Phrase("Warnings", "Offloading to the host frees nothing here: CPU and GPU share one "
                                               "pool of unified memory. Only the SSD adds room.")
                                .text());
    } else if (toHost && !scenario.hardware.unifiedMemory && !memory.hostCapacity) {
        sentences.push_back(Phrase("Warnings", "Offloading needs {0} of host memory per device. The host's size is "
                                               "not known, so it is assumed to be enough.")
                                .with(formatMemory(memory.host)));
    }
    if (memory.fits && memory.loading > memory.capacity) {
        sentences.push_back(Phrase("Warnings", "The step fits, but loading the checkpoint may exhaust unified memory: "
                                               "it can briefly take {0} of {1}. Load it shard by shard, and drop the "
                                               "page cache as you go.")
                                .with(formatMemory(memory.loading), formatMemory(memory.capacity)));
    }
    if (memory.fits && memory.reserved * (1 + memoryMargin) > memory.capacity) {
        sentences.push_back(Phrase("Warnings", "It fits with only {0} to spare, which is within the error of the "
                                               "memory estimate.")
                                .with(formatMemory(memory.capacity - memory.reserved)));
    }
}

void addSsdCautions(const Estimate& result, Sentences& sentences) {
    sentences.push_back(Phrase("Warnings", "Offloading needs {0} of SSD per device, which is assumed to be free.")
                            .with(formatMemory(result.memory.host)));
    if (result.offloadWritten > noticeableWear) {
        sentences.push_back(Phrase("Warnings", "The run writes {0} to each SSD. Check that against the drive's rated "
                                               "endurance, which is often 1 to 3 PB.")
                                .with(formatTraffic(result.offloadWritten)));
    }
}

/// "1.008" cannot be refused as "1.200" is, because a saved file may hold it.
void addPointCautions(const Scenario& scenario, Sentences& sentences) {
    for (const Setting& setting : allSettings()) {
        const bool isWatched =
            setting.type == SettingType::Real && setting.leastUsual > 0 && setting.jobs.has(scenario.job);
        const SettingValue value = isWatched ? setting.get(scenario) : SettingValue();
        if (const auto* number = std::get_if<double>(&value);
            number != nullptr && *number >= 1 && *number < setting.leastUsual) {
            if (const std::string text = spellNumber(*number); splitAt(text, ".").back().size() == 3) {
                sentences.push_back(Phrase("Warnings", "{0} is only {1}. If that point separates thousands, write {2}.")
                                        .with(setting.label.text(), text, spellNumber(std::round(1000 * *number))));
            }
        }
    }
}

void addLengthCautions(const Training& training, const Estimate& result, Sentences& sentences) {
    if (training.steps && training.epochs != 1) {
        sentences.push_back(Phrase("Warnings", "The steps are multiplied by the epochs, which makes {0}. In a trainer "
                                               "the steps win: set the epochs to 1 to match it.")
                                .with(formatExact(result.steps)));
    }
    if (const double stepsOfData = result.steps / training.epochs; !training.steps && stepsOfData < 1 - 1e-9) {
        sentences.push_back(Phrase("Warnings", "One step takes {0} samples, but the data fills only {1} of it. The "
                                               "time counts that part alone: use a smaller batch or fewer devices.")
                                .with(formatExact(std::round(result.samplesPerStep)), formatPercent(stepsOfData)));
    }
}

void addModelCautions(const Model& model, Sentences& sentences) {
    if (!model.assumed.empty()) {
        sentences.push_back(Phrase("Warnings", "The model's config lacks {0}, so the default of its type stands in. "
                                               "That may be a model of another size: check its shape.")
                                .with(printable(model.assumed)));
    }
    if (model.shape.towerParameters > 0) {
        sentences.push_back(Phrase("Warnings", "Only text is estimated. The model's {0} weights for vision or audio "
                                               "count in memory, but not in time.")
                                .with(formatCount(model.shape.towerParameters)));
    }
}

void addRunCautions(const Scenario& scenario, Sentences& sentences) {
    const Training& training = scenario.training;
    if (const auto& calibration = scenario.calibration) {
        sentences.push_back(Phrase("Warnings", "Calibrated to the measured {0}: times are {1} the model's own. An "
                                               "uncalibrated scenario is no fair comparison.")
                                .with(calibration->measured, formatRatio(calibration->timeFactor)));
    }
    if (!readsText(scenario.model.shape)) {
        if (training.tokens.value_or(defaultTokens) != defaultTokens) {
            sentences.push_back(Phrase("Warnings", "This model reads no text, so the tokens do not apply and the run "
                                                   "is {0} samples. Give samples or steps instead.")
                                    .with(formatCount(defaultSamples)));
        }
    } else if (scenario.job == Job::Supervised && training.padding == Padding::Packed &&
               training.software == noTrainer && 2 * averageLength(training) < training.sequence) {
        sentences.push_back(
            Phrase("Warnings", "A pass holds only its samples, about {0} tokens. If your trainer fills "
                               "whole rows of {1} tokens, set the padding to rows.")
                .with(formatNumber(training.microBatch * *training.averageSequence), formatExact(training.sequence)));
    }
}

void addUseCaution(const Scenario& scenario, const Estimate& result, Sentences& sentences) {
    const double runs = scenario.costs.runsPerMonth.value_or(0);
    if (result.memory.fits && runs > mostRunsPerMonth(scenario, result.trainingTime)) {
        sentences.push_back(
            Phrase("Warnings", "The runs of a month, {0} of them, would take {1}. The cost is that of nonstop use.")
                .with(formatNumber(runs), formatDuration(result.trainingTime * runs)));
    }
}

} // namespace

std::vector<Warning> warnings(const Scenario& scenario, const Estimate& result) {
    Sentences cautions = lackSentences(scenario);
    if (generates(scenario)) {
        std::ranges::move(generationCautions(scenario, result), std::back_inserter(cautions));
    }
    if (trains(scenario)) {
        std::ranges::move(trainerSurprises(scenario, result), std::back_inserter(cautions));
    }
    addBenchmarkCautions(scenario.hardware, cautions);
    addModelCautions(scenario.model, cautions);
    addRunCautions(scenario, cautions);
    addPointCautions(scenario, cautions);
    if (trains(scenario)) {
        addLengthCautions(scenario.training, result, cautions);
        addFormatCautions(scenario, cautions);
    }
    addContextCaution(scenario, cautions);
    addUseCaution(scenario, result, cautions);
    addMemoryCautions(scenario, result.memory, cautions);
    if (scenario.training.offloadTo == OffloadTarget::Nvme && result.memory.host > Bytes{}) {
        addSsdCautions(result, cautions);
    }

    std::vector<Warning> all;
    for (std::string& sentence : cautions) {
        all.push_back({WarningKind::Caution, std::move(sentence)});
    }
    for (std::string& sentence : extrapolations(scenario)) {
        all.push_back({WarningKind::Extrapolated, std::move(sentence)});
    }
    return all;
}

} // namespace ridgepoint
