#include "core/advice/goals.h"

#include "core/accuracy/evidence.h"
#include "core/advice/fastest_settings.h"
#include "core/advice/generation_ideas.h"
#include "core/advice/ideas.h"
#include "core/presets/sized_model.h"
#include "core/settings/setting_table.h"
#include "core/text/format.h"
#include "core/text/names.h"
#include "core/text/phrase.h"
#include "core/text/quantity.h"
#include "core/text/rounding.h"
#include "core/workspace/every_device.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace ridgepoint {
namespace {

constexpr int shownDigits = 3;

bool isInTime(const AdviceDraft& draft, const std::optional<Scenario>& scenario, std::optional<Seconds> deadline) {
    const std::optional<Seconds> time = scenario ? draft.leeway().timeIfAdvisable(*scenario) : std::nullopt;
    return time && (!deadline || *time <= *deadline);
}

/// It comes down from the top, because a small model may have too few heads or layers for the job's layout.
std::optional<Scenario> largestSize(const std::function<std::optional<Scenario>(double size)>& attempt) {
    constexpr double stride = 1.3;
    double size = largestModelSize;
    double tooLarge = size;
    std::optional<Scenario> best = attempt(size);
    while (!best && size > smallestModelSize) {
        tooLarge = size;
        size = std::max(roundedTo(size / stride, shownDigits), smallestModelSize);
        best = attempt(size);
    }
    while (best) {
        const double middle = roundedTo((size + tooLarge) / 2, shownDigits);
        if (middle <= size || middle >= tooLarge) {
            break;
        }
        if (std::optional<Scenario> larger = attempt(middle)) {
            best = std::move(larger);
            size = middle;
        } else {
            tooLarge = middle;
        }
    }
    return best;
}

std::optional<Advice> largestModel(const AdviceDraft& draft, const Idea& idea, bool mayAdjust,
                                   std::optional<Seconds> deadline) {
    constexpr double nearly = 0.97;
    const std::optional<Scenario> best = largestSize([&](double size) {
        Scenario sized = idea.scenario;
        sized.model = sizedModel(size);
        const std::optional<Scenario> fitting =
            mayAdjust ? fastestFit(draft.leeway(), sized, Offloading::Never) : sized;
        return isInTime(draft, fitting, deadline) ? fitting : std::nullopt;
    });
    if (!best) {
        return std::nullopt;
    }

    Advice advice = draft.describe(idea, *best);
    advice.changes.insert(advice.changes.begin(),
                          Phrase("Goal", "A model of {0} parameters").with(formatCount(best->model.parameters)));
    const bool isOutOfTime = deadline && advice.trainingTime > *deadline * nearly;
    if (best->model.parameters == largestModelSize) {
        advice.reason = Phrase("Goal", "No larger size is modelled.").text();
    } else if (advice.changes.size() == 1) {
        advice.reason = Phrase("Goal", "With the settings as they are.").text();
    } else {
        advice.reason = (isOutOfTime ? Phrase("Goal", "A larger one misses the deadline.")
                                     : Phrase("Goal", "A larger one leaves no room for error."))
                            .text();
    }
    return advice;
}

std::vector<Idea> tradesForSize(const AdviceDraft& draft) {
    Scenario decoder = draft.job();
    decoder.model = sizedModel(smallestModelSize);
    const AdviceDraft text(decoder); // LoRA applies to the sized model, even if not to the job's own
    if (!trains(decoder)) {
        std::vector<Idea> trades = quantizedWeights(text);
        trades.push_back(leanestGeneration(text));
        return trades;
    }
    std::vector<Idea> trades;
    if (!usesLora(decoder)) {
        trades = {leanStates(text).back(), loraWith(text, decoder.training.frozenWeights)};
    }
    trades.push_back(loraWith(text, WeightFormat::Nf4));
    return trades;
}

/// The job for as many whole steps as there is time for.
std::optional<Advice> longestRun(const AdviceDraft& draft, const Scenario& fitting, Seconds deadline) {
    const Estimate result = estimate(fitting);
    const double steps = std::floor(deadline / result.stepTime);
    const bool inTokens = result.tokensPerStep && trains(fitting);
    const double amount =
        roundedDownTo(steps * (inTokens ? *result.tokensPerStep : result.samplesPerStep), shownDigits);
    const char* key = !trains(fitting) ? "generation.requests" : inTokens ? "training.tokens" : "training.samples";
    const Phrase title = !trains(fitting) ? Phrase("Goal", "A run of {0} requests")
                         : inTokens       ? Phrase("Goal", "A run of {0} tokens")
                                          : Phrase("Goal", "A run of {0} samples");

    const Idea idea{AdviceKind::Quality, title.with(formatCount(amount)), draft.job()};
    Scenario run = fitting;
    run.training.epochs = 1;
    findSetting(key).set(run, std::floor(amount));
    if (steps < 1 || !isInRange(run, key) || !isInTime(draft, run, deadline)) {
        return std::nullopt;
    }
    Advice advice = draft.describe(idea, run);
    advice.reason = Phrase("Goal", "That is {0} of the planned run.")
                        .with(formatPercent(advice.trainingTime / result.trainingTime));
    return advice;
}

/// The idea with as few of the settings that leave the result alone as bring it in time. Says whether any do.
bool offerInTime(AdviceDraft& draft, const Idea& idea, Seconds deadline) {
    const Leeway& leeway = draft.leeway();
    const Scenario fused = withSetting(idea.scenario, &Training::kernels, fasterKernels(idea.scenario).back());
    for (const std::optional<Scenario>& trial :
         {withFittingBatch(leeway, idea.scenario),
          fastestFit(leeway, withoutWaste(leeway, idea.scenario), Offloading::AsLastResort),
          fastestFit(leeway, withoutWaste(leeway, fused), Offloading::AsLastResort)}) {
        if (isInTime(draft, trial, deadline)) {
            draft.offer(idea, trial);
            return true;
        }
    }
    return false;
}

void offerMildestInTime(AdviceDraft& draft, const std::vector<Idea>& ideas, Seconds deadline) {
    for (const Idea& idea : ideas) {
        if (offerInTime(draft, idea, deadline)) {
            return;
        }
    }
}

/// Settings that leave the result alone or, if they are not enough, each trade in quality on top of them.
void offerStackedSettings(AdviceDraft& draft, Seconds deadline) {
    if (offerInTime(draft, {AdviceKind::Exact, {}, draft.job()}, deadline)) {
        return;
    }
    offerMildestInTime(draft, narrowerPrecisions(draft), deadline);
    offerMildestInTime(draft, prunings(draft), deadline);
    offerMildestInTime(draft, leanStates(draft), deadline);
    const WeightFormat frozen = usesLora(draft.job()) ? WeightFormat::Bf16 : draft.job().training.frozenWeights;
    offerMildestInTime(draft, {loraWith(draft, frozen), loraWith(draft, WeightFormat::Nf4)}, deadline);
}

/// The fewest of the job's own devices that do it, and the most modest preset.
void offerModestHardware(AdviceDraft& draft, Seconds deadline) {
    const Scenario& job = draft.job();
    for (Count devices = 2 * job.cluster.devices; devices <= mostDevicesAdvised; devices *= 2) {
        if (const auto layout = fastestOn(draft.leeway(), job, devices, !draft.before().memory.fits);
            isInTime(draft, layout, deadline)) {
            draft.offer(moreDevices(draft, devices), layout);
            break;
        }
    }
    const std::vector<DeviceResult> devices = everyDevice(job);
    const auto slowest = std::find_if(devices.rbegin(), devices.rend(), [&](const DeviceResult& device) {
        return isInTime(draft, device.scenario, deadline);
    });
    if (slowest != devices.rend()) {
        draft.offer(onDevice(draft, slowest->scenario.hardware), slowest->scenario);
    }
}

std::vector<Advice> changesInTime(const Scenario& job, Seconds deadline) {
    AdviceDraft draft(job);
    offerStackedSettings(draft, deadline);
    offerModestHardware(draft, deadline);
    std::vector<Advice> items = draft.items();
    for (Advice& advice : advise(job).items) {
        if (advice.trainingTime <= deadline && std::ranges::count(items, advice.scenario, &Advice::scenario) == 0) {
            items.push_back(std::move(advice));
        }
    }
    return items;
}

std::string deadlineSummary(const AdviceDraft& draft, const Deadline& deadline, bool hasItems) {
    const Estimate& result = draft.before();
    const std::string time = formatCloseDuration(result.trainingTime);
    const std::string& limit = deadline.text;
    if (result.memory.fits && result.trainingTime <= deadline.time) {
        const Seconds longest = likelyRange(draft.job(), result).high;
        const Phrase text = longest <= deadline.time
                                ? Phrase("Goal", "It finishes in {0}, within {1}.")
                                : Phrase("Goal", "It should finish in {0}, within {1}, but may take up to {2}.");
        return text.with(time, limit, formatCloseDuration(longest));
    }
    if (!hasItems) {
        return Phrase("Goal", "Nothing like this job finishes within {0}.").with(limit);
    }
    const Phrase text = result.memory.fits
                            ? Phrase("Goal", "It takes {0}, so it misses {1}. Each of these finishes in time.")
                            : Phrase("Goal", "It does not fit as set. Each of these does, and finishes within {1}.");
    return text.with(time, limit);
}

std::string sizeSummary(const std::vector<Advice>& items, const std::optional<Deadline>& deadline) {
    const std::string limit = deadline ? deadline->text : std::string();
    if (items.empty()) {
        const Phrase text = deadline ? Phrase("Goal", "Not even a model of {0} fits and finishes within {1}.")
                                     : Phrase("Goal", "Not even a model of {0} fits.");
        return text.with(formatCount(smallestModelSize), limit);
    }
    const Phrase text = deadline ? Phrase("Goal", "Llama-like models of up to {0} fit without offloading and finish "
                                                  "within {1}.")
                                 : Phrase("Goal", "Llama-like models of up to {0} fit without offloading.");
    const Advice& largest = items.front();
    std::string summary = text.with(formatCount(largest.scenario.model.parameters), limit);
    if (largest.changes.size() > 1) {
        summary += ' ' + Phrase("Goal", "That size takes these changes: {0}.").with(largest.change(1));
    }
    return summary;
}

} // namespace

Deadline parseDeadline(std::string_view text) {
    return {parseDuration(text), std::string(trimmed(text))};
}

AdviceList largestModels(const Scenario& scenario, const std::optional<Deadline>& deadline) {
    const std::optional<Seconds> limit = deadline ? std::optional(deadline->time) : std::nullopt;
    constexpr double worthListing = 1.05;
    const AdviceDraft draft(scenario);
    std::vector<Advice> items;
    const auto add = [&](const Idea& idea, bool mayAdjust) {
        const std::optional<Advice> found = largestModel(draft, idea, mayAdjust, limit);
        const double toBeat = items.empty() ? 0 : items.front().scenario.model.parameters * worthListing;
        if (found && found->scenario.model.parameters > toBeat) {
            items.insert(items.begin(), *found);
        }
    };
    add({AdviceKind::Exact, {}, scenario}, false);
    add({AdviceKind::Exact, {}, scenario}, true);
    for (const Idea& trade : tradesForSize(draft)) {
        add(trade, true);
    }
    return {sizeSummary(items, deadline), items, AdviceGoal::LargestModel};
}

AdviceList meetDeadline(const Scenario& scenario, const Deadline& deadline) {
    const AdviceDraft draft(scenario);
    std::vector<Advice> items;
    if (!isInTime(draft, scenario, deadline.time)) {
        items = changesInTime(scenario, deadline.time);
    }
    const bool fits = draft.before().memory.fits;
    const std::optional<Scenario> fitting =
        fits ? scenario : fastestFit(draft.leeway(), scenario, Offloading::AsLastResort);
    if (const std::optional<Advice> run = fitting ? longestRun(draft, *fitting, deadline.time) : std::nullopt) {
        items.push_back(*run);
    }
    if (scenario.model.shape.family == Family::Decoder) {
        if (const auto model = largestModel(draft, {AdviceKind::Quality, {}, scenario}, !fits, deadline.time)) {
            items.push_back(*model);
        }
    }
    std::ranges::stable_sort(items, std::greater(), &Advice::speedup);
    return {deadlineSummary(draft, deadline, !items.empty()), items, AdviceGoal::Deadline};
}

} // namespace ridgepoint
