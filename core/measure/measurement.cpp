#include "core/measure/measurement.h"

#include "core/base/system.h"
#include "core/measure/host.h"
#include "core/measure/test_rig.h"
#include "core/text/format.h"
#include "core/text/phrase.h"
#include "core/text/quantity.h"

#include <algorithm>

namespace ridgepoint {
namespace {

/// Each doubles the arithmetic of the one before: from 0.17 to 171 FLOP/byte, well to both sides of any CPU's ridge.
constexpr std::size_t kernelCount = 11;

std::size_t multiplyAddsOf(std::size_t kernel) {
    return std::size_t{1} << kernel;
}

Bytes arraysBeyondCaches(std::size_t threads) {
    const Bytes wanted = std::max(gibibyte, 48 * mebibyte * static_cast<double>(threads));
    return std::min(wanted, availableMemory() / 4);
}

double toThreeDigits(double value) {
    return parseNumber(formatNumber(value, 3));
}

} // namespace

std::optional<Measurement> measureThisComputer(Progress& progress, const MeasuringPlan& plan) {
    const std::vector<int> processors = allowedProcessors();
    const Kernel kernel = availableKernels().front();
    Measurement result{processorName(), kernel.instructions, processors.size(), installedMemory(), {}, {}};
    for (std::size_t i = 0; i < kernelCount; ++i) {
        result.kernels.push_back({Flops{2.0 * static_cast<double>(multiplyAddsOf(i))} / bytesPerElement});
    }

    progress.done = 0;
    progress.total = plan.passes * (1 + kernelCount);
    TestRig rig(kernel, processors, plan.arrays.value_or(arraysBeyondCaches(processors.size())));
    // Every pass runs every kernel, so that a busy moment spoils one run of each rather than all runs of one.
    for (; progress.done < progress.total; ++progress.done) {
        if (progress.cancelled) {
            return std::nullopt;
        }
        const std::size_t i = progress.done % (1 + kernelCount);
        if (i == kernelCount) {
            result.registers.rates.push_back(rig.runFromRegisters(plan.roofRun));
        } else {
            result.kernels[i].rates.push_back(
                rig.runFromMemory(multiplyAddsOf(i), i == 0 ? plan.roofRun : plan.dotRun));
        }
    }
    return result;
}

Device measuredDevice(const Measurement& measurement) {
    Device device;
    device.name = measurement.processor.empty() ? Phrase("measure", "Measured CPU").text() : measurement.processor;
    device.peakTflops[Precision::Fp32] = toThreeDigits(measurement.peak() / teraflopPerSecond);
    device.bandwidthGbS = toThreeDigits(measurement.bandwidth() / gigabytePerSecond);
    device.achieved.bandwidth = 1; // it is no datasheet figure, but what a kernel reached
    device.memoryGib = toThreeDigits(measurement.memory / gibibyte);
    device.unifiedMemory = true;
    device.sparseUnits = false;
    return device;
}

} // namespace ridgepoint
