#include "core/compare/contrast.h"

#include "core/presets/hardware_presets.h"
#include "core/settings/setting_table.h"
#include "core/settings/trainer_defaults.h"
#include "core/text/format.h"
#include "core/text/names.h"

#include <cmath>
#include <numeric>

namespace ridgepoint {
namespace {

/// The labels of the settings in which the jobs differ. What follows from the model or the trainer is named by that.
std::vector<std::string> jobDifferences(const Scenario& one, const Scenario& other) {
    std::vector<std::string> labels;
    if (one.model.shape != other.model.shape) {
        labels.push_back(findSetting("model").label.text());
    }
    if (one.job != other.job) {
        labels.push_back(findSetting("job").label.text());
        return labels;
    }
    if (doTheSame(one, other)) {
        return labels;
    }
    for (const Setting& setting : allSettings()) {
        if (!describesJob(setting) || setting.section == Section::Model || setting.get(one) == setting.get(other)) {
            continue;
        }
        const auto isChosen = [&setting](const Scenario& job) {
            return !setting.whyIdle(job) && setting.get(job) != usualValue(setting, job);
        };
        if (isChosen(one) || isChosen(other)) {
            labels.push_back(setting.label.text());
        }
    }
    return labels;
}

} // namespace

std::optional<PerLimit<double>> gainByLimit(const Scenario& one, const Estimate& result, const Scenario& other,
                                            const Estimate& otherResult) {
    constexpr double noticeable = 1.05;
    const double ratio = result.trainingTime / otherResult.trainingTime;
    const bool hasOtherRequests = !trains(one) && allRequests(one) != allRequests(other);
    if (one.hardware == other.hardware || hasOtherRequests || std::abs(std::log(ratio)) < std::log(noticeable) ||
        !jobDifferences(one, other).empty()) {
        return std::nullopt;
    }
    const Estimate& slower = ratio > 1 ? result : otherResult;
    const Estimate& faster = ratio > 1 ? otherResult : result;
    PerLimit<double> saved;
    for (const Limit limit : allLimits) {
        const Seconds less =
            slower.trainingTime * slower.timeShare[limit] - faster.trainingTime * faster.timeShare[limit];
        saved[limit] = std::max(0.0, less.value);
    }
    const double all = std::accumulate(saved.values.begin(), saved.values.end(), 0.0);
    for (double& share : saved.values) {
        share /= all;
    }
    return saved;
}

std::string editedDeviceSentence(const Scenario& one, const Scenario& other) {
    for (const Device* device : {&one.hardware, &other.hardware}) {
        if (one.hardware.base != other.hardware.base && !device->base.empty() && !runsLikePreset(*device)) {
            return Phrase("Compare", "The peak or bandwidth of the {0} is edited.").with(deviceLabel(*device));
        }
    }
    return {};
}

std::string contrastSentence(const Scenario& one, const Estimate& result, const Scenario& other,
                             const Estimate& otherResult) {
    constexpr std::size_t mostNamed = 4;
    if (std::vector<std::string> labels = jobDifferences(one, other); !labels.empty()) {
        if (one.cluster.devices != other.cluster.devices) {
            labels.insert(labels.begin(), findSetting("cluster.devices").label.text());
        }
        const std::size_t unnamed = labels.size() - std::min(labels.size(), mostNamed);
        labels.resize(labels.size() - unnamed);
        const Phrase text = unnamed > 0 ? Phrase("Compare", "The jobs differ in: {0}, and {1} more.")
                                        : Phrase("Compare", "The jobs differ in: {0}.");
        return text.with(commaList(labels), unnamed);
    }
    const std::optional<PerLimit<double>> gain = gainByLimit(one, result, other, otherResult);
    if (!gain) {
        return {};
    }
    return Phrase("Compare", "Of the difference, {0} is compute and {1} is memory bandwidth.")
        .with(formatPercent((*gain)[Limit::Compute]), formatPercent((*gain)[Limit::Bandwidth]));
}

} // namespace ridgepoint
