#include "core/advice/advice_draft.h"

#include "core/advice/fastest_settings.h"
#include "core/advice/ideas.h"
#include "core/cost/setup/roof.h"
#include "core/text/phrase.h"
#include "core/workspace/every_device.h"

#include <algorithm>

namespace ridgepoint {
namespace {

/// Nobody changes machine for less.
constexpr double worthMoving = 1.2;

template <typename Change>
void offerUpgrade(AdviceDraft& draft, const Phrase& title, std::string_view key, double leastSpeedup, Change change) {
    const Idea idea = draft.idea(AdviceKind::Hardware, title.text(), change);
    if (isInRange(idea.scenario, key)) {
        draft.offer(idea, withFittingBatch(draft.leeway(), idea.scenario), leastSpeedup);
    }
}

void doublePeaks(Scenario& scenario) {
    for (std::optional<double>& peak : scenario.hardware.peakTflops.values) {
        if (peak) {
            *peak *= 2;
        }
    }
}

void doubleNetwork(Scenario& scenario) {
    std::optional<double>& network = scenario.cluster.networkGbS;
    network = 2 * network.value_or(scenario.hardware.networkGbS.value_or(assumedNetworkGbS));
}

void offerUpgrades(AdviceDraft& draft) {
    // Shown however little it gains: that it gains little is the answer many come for.
    offerUpgrade(draft, Phrase("Advice", "Twice the bandwidth"), "hardware.bandwidth_gb_s", 1.005,
                 [](Scenario& scenario) { scenario.hardware.bandwidthGbS *= 2; });
    offerUpgrade(draft, Phrase("Advice", "Twice the compute"), "hardware.peak_tflops.fp4", noticeableSpeedup,
                 doublePeaks);
    offerUpgrade(draft, Phrase("Advice", "Twice the network speed"), "cluster.network_gb_s", 1.05, doubleNetwork);
    offerUpgrade(draft, Phrase("Advice", "An input pipeline that keeps up"), "training.input_gb_s", noticeableSpeedup,
                 [](Scenario& scenario) { scenario.training.inputGbS.reset(); });
}

Idea wholeMachine(const AdviceDraft& draft) {
    return draft.idea(AdviceKind::Hardware, Phrase("Advice", "The machine to yourself").text(),
                      [](Scenario& scenario) { scenario.sharing = {}; });
}

std::optional<Scenario> fitOn(const Leeway& leeway, const Scenario& moved, Offloading offloading) {
    return leeway.timeIfAdvisable(moved) ? moved : fastestFit(leeway, moved, offloading);
}

/// The landmarks, and the fastest preset of all. Twenty devices would bury the rest of the advice.
void offerOtherDevices(AdviceDraft& draft, double leastSpeedup) {
    const std::string& own = draft.job().hardware.base;
    double toBeat = leastSpeedup;
    for (const Device& device : landmarkDevices()) {
        const Idea idea = onDevice(draft, device);
        if (device.base != own &&
            draft.offer(idea, fitOn(draft.leeway(), idea.scenario, Offloading::AsLastResort), leastSpeedup)) {
            toBeat = std::max(toBeat, draft.items().back().speedup * worthMoving);
        }
    }
    Fastest fastest(draft.leeway());
    for (const Device& device : presetDevices()) {
        if (device.base != own) {
            fastest.consider(fitOn(draft.leeway(), onHardware(draft.job(), device), Offloading::Never));
        }
    }
    if (fastest.best()) {
        draft.offer(onDevice(draft, fastest.best()->hardware), fastest.best(), toBeat);
    }
}

/// The fewest datacentre devices of one node that hold a job for which no other single device will do.
void offerNode(AdviceDraft& draft, double leastSpeedup) {
    const Scenario& job = draft.job();
    if (std::ranges::any_of(draft.items(), [&](const Advice& item) {
            return item.scenario.hardware != job.hardware && !offloadsModelState(item.scenario);
        })) {
        return;
    }
    for (const char* id : {"gh200", "h100-sxm", "b200"}) {
        const Device& device = findHardwarePreset(id).device;
        const Count node = devicesPerNode(onHardware(job, device));
        for (Count devices = 2 * job.cluster.devices; devices <= node && id != job.hardware.base; devices *= 2) {
            if (draft.offer(onDevice(draft, device, devices),
                            fastestOn(draft.leeway(), onHardware(job, device), devices, true), leastSpeedup)) {
                return;
            }
        }
    }
}

} // namespace

void offerFasterHardware(AdviceDraft& draft) {
    offerUpgrades(draft);
    const Idea alone = wholeMachine(draft);
    draft.offer(alone, alone.scenario, noticeableSpeedup);
    if (const Count devices = 2 * draft.job().cluster.devices; devices <= mostDevicesAdvised) {
        draft.offer(moreDevices(draft, devices), fastestOn(draft.leeway(), draft.job(), devices, false), worthMoving);
    }
    offerOtherDevices(draft, worthMoving);
}

void offerFittingHardware(AdviceDraft& draft) {
    const double onThisMachine = draft.bestSpeedup(AdviceKind::Exact).value_or(0);
    if (const Idea alone = wholeMachine(draft); alone.scenario != draft.job()) {
        draft.offer(alone, fitOn(draft.leeway(), alone.scenario, Offloading::Never));
    }
    for (Count devices = 2 * draft.job().cluster.devices; devices <= mostDevicesAdvised; devices *= 2) {
        if (draft.offer(moreDevices(draft, devices), fastestOn(draft.leeway(), draft.job(), devices, true))) {
            break;
        }
    }
    offerOtherDevices(draft, onThisMachine * worthMoving);
    offerNode(draft, onThisMachine * worthMoving);
}

} // namespace ridgepoint
