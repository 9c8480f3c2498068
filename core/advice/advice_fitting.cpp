#include "core/advice/advice_draft.h"

#include "core/advice/fastest_settings.h"
#include "core/advice/ideas.h"

namespace ridgepoint {
namespace {

/// The fastest combination on the device, and one that offloads if that is clearly faster or the only way.
void offerExactFits(AdviceDraft& draft) {
    const Scenario& job = draft.job();
    Fastest onDevice(draft.leeway());
    onDevice.consider(fastestFit(draft.leeway(), job, Offloading::Never));
    onDevice.consider(fastestOn(draft.leeway(), job, job.cluster.devices, true));
    constexpr double worthOffloading = 1.2;
    const double toBeat = draft.offer({}, onDevice.best()) ? draft.items().back().speedup * worthOffloading : 0;
    draft.offer({}, fastestFit(draft.leeway(), job, Offloading::WhenFaster), toBeat);
}

bool offerOnDevice(AdviceDraft& draft, const Idea& idea, double leastSpeedup) {
    return idea.scenario != draft.job() &&
           draft.offer(idea, fastestFit(draft.leeway(), idea.scenario, Offloading::Never), leastSpeedup);
}

/// LoRA as it is if that fits, and otherwise on 8-bit and on 4-bit weights.
void offerLora(AdviceDraft& draft, double leastSpeedup) {
    const WeightFormat format = draft.job().training.frozenWeights;
    if (offerOnDevice(draft, loraWith(draft, format), leastSpeedup)) {
        return;
    }
    if (format == WeightFormat::Bf16) {
        offerOnDevice(draft, loraWith(draft, WeightFormat::Fp8), leastSpeedup);
    }
    if (format == WeightFormat::Nf4 || format == WeightFormat::Fp4 || format == WeightFormat::Mxfp4) {
        return;
    }
    const Idea qlora = loraWith(draft, WeightFormat::Nf4);
    if (qlora.scenario != draft.job() && !offerOnDevice(draft, qlora, leastSpeedup)) {
        constexpr double worthBoth = 1.2; // offloading, and the trade in quality
        const double toBeat = draft.bestSpeedup(AdviceKind::Exact).value_or(0) * worthBoth;
        draft.offer(qlora, fastestFit(draft.leeway(), qlora.scenario, Offloading::AsLastResort), toBeat);
    }
}

} // namespace

void offerFittingSettings(AdviceDraft& draft) {
    offerExactFits(draft);

    // Nobody gives up quality to be slower than a job that already fits on the device.
    double leastSpeedup = 0;
    for (const Advice& exact : draft.items()) {
        if (exact.scenario.training.offload.empty()) {
            leastSpeedup = exact.speedup * noticeableSpeedup;
        }
    }
    if (!usesLora(draft.job())) {
        for (const Idea& idea : leanStates(draft)) {
            if (offerOnDevice(draft, idea, leastSpeedup)) {
                break;
            }
        }
    }
    offerOnDevice(draft, withoutUpcast(draft), leastSpeedup);
    offerOnDevice(draft, withoutExpertAdapters(draft), leastSpeedup);
    offerLora(draft, leastSpeedup);
}

} // namespace ridgepoint
