#pragma once

#include "core/advice/advice.h"
#include "core/advice/leeway.h"
#include "core/settings/trainer_defaults.h"

namespace ridgepoint {

/// A change with its name, before any settings are adjusted to make it fit.
struct Idea {
    AdviceKind kind = AdviceKind::Exact;
    std::string title; // empty where describeChanges() says it all
    Scenario scenario;
};

/// Collects the advice for one job.
class AdviceDraft {
public:
    explicit AdviceDraft(const Scenario& job) : m_job(job), m_before(estimate(job)), m_leeway(job, m_before) {}

    const Scenario& job() const { return m_job; }
    const Estimate& before() const { return m_before; }
    const Leeway& leeway() const { return m_leeway; }
    const std::vector<Advice>& items() const { return m_items; }

    /// The job with one change, which its trainer's defaults follow.
    template <typename Change>
    Idea idea(AdviceKind kind, std::string title, Change change) const {
        return {kind, std::move(title), withChange(m_job, change)};
    }

    /// The advice for `adjusted`, which is the idea's scenario with settings that leave its result as it is.
    Advice describe(const Idea& idea, const Scenario& adjusted) const;

    /// Adds it, unless `adjusted` is unset, gains less than `leastSpeedup` or is listed already. Says whether it did.
    bool offer(const Idea& idea, const std::optional<Scenario>& adjusted, double leastSpeedup = 0);

    std::optional<double> bestSpeedup(AdviceKind kind) const;

    /// The fastest first.
    std::vector<Advice> ranked() const;

private:
    std::string reasonFor(const Idea& idea, const Scenario& adjusted, const Estimate& after) const;
    std::string caveatsOf(const Scenario& adjusted, const Estimate& after) const;

    Scenario m_job;
    Estimate m_before;
    Leeway m_leeway;
    std::vector<Advice> m_items;
};

/// A smaller gain is lost in the estimate's own error.
inline constexpr double noticeableSpeedup = 1.02;

/// What may cost quality has to gain more.
inline constexpr double worthTheRisk = 1.05;

void offerGenerationSettings(AdviceDraft& draft);
void offerFasterSettings(AdviceDraft& draft);
void offerFasterHardware(AdviceDraft& draft);
void offerOtherTrainer(AdviceDraft& draft);
void offerFittingSettings(AdviceDraft& draft);
void offerFittingHardware(AdviceDraft& draft);

/// What differs, in a few words each: "Full checkpointing". It knows the settings that leave the result of training
/// as it is; whoever changes another one names it.
std::vector<std::string> describeChanges(const Scenario& before, const Scenario& after);

} // namespace ridgepoint
