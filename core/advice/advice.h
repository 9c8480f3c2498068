#pragma once

#include "core/cost/estimate.h"

#include <string_view>
#include <vector>

namespace ridgepoint {

enum class AdviceKind {
    Exact,   // leaves the result of training as it is
    Quality, // may alter the model's quality
    Hardware
};
inline constexpr auto allAdviceKinds = enumerators<AdviceKind>;

std::string_view adviceKindId(AdviceKind kind);

/// With three digits below 2x, where most advice lies, so that two entries can be told apart.
std::string formatSpeedup(double speedup);

/// One change, or a combination. Its figures are those of estimate(scenario).
struct Advice {
    std::vector<std::string> changes;  // "FP8 matmuls", then whatever is changed along with it
    std::string reason;                // one line
    std::vector<std::string> switches; // what to type in the scenario's trainer, or for generation in its engine
    AdviceKind kind = AdviceKind::Exact;
    double speedup = 1; // see speedupOf()
    bool fits = false;
    Seconds trainingTime{};
    Bytes memory{}; // reserved, per device
    Scenario scenario;

    /// "QLoRA (4-bit weights) + Full checkpointing". With `skipped`, it starts that many changes later.
    std::string change(std::size_t skipped = 0) const;

    /// "In Unsloth: use_gradient_checkpointing=False". Unset for training without a trainer.
    std::optional<std::string> how() const;
};

enum class AdviceGoal { Improve, Deadline, LargestModel };

struct AdviceList {
    std::string summary;       // one sentence; it says so when nothing fits or nothing helps
    std::vector<Advice> items; // all of them fit; the best first
    AdviceGoal goal = AdviceGoal::Improve;

    std::string heading(AdviceKind kind) const; // "Same result"

    /// The answers to a goal include other models and shorter runs, against which a speed-up means nothing.
    bool showsSpeedups() const { return goal == AdviceGoal::Improve; }

    /// With a digit more against a deadline, so that 11.5 h does not read as 12 h.
    std::string timeOf(const Advice& item) const;
};

/// For a job that fits, the changes that make it faster. For one that does not, the fastest combinations that fit.
AdviceList advise(const Scenario& scenario);

/// For a short panel. Twice the bandwidth is the answer that many come for, and by its gain it would come last.
AdviceList withBandwidthFirst(AdviceList advice, const Scenario& job);

/// What `advise --json` prints. Each `scenario` is complete, and can be read back.
std::string writeAdvice(const AdviceList& advice);

} // namespace ridgepoint
