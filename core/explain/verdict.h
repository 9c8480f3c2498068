#pragma once

#include "core/cost/estimate.h"

namespace ridgepoint {

/// The answer in words, in pieces that a view lays out.
struct Verdict {
    bool fits = false;
    std::string fit;      // "Fits", "Does not fit"
    std::string time;     // "24 h"
    std::string range;    // "21–29 h"
    std::string evidence; // "Near published runs"
    std::string rate;     // "1,150 tokens/s"
    std::string memory;   // "61 of 113 GiB", "needs 140 of 113 GiB, 27 GiB too much"
    std::string job;      // "Llama 3.1 8B, LoRA, BF16, 100M tokens"
    std::string stages;   // "The rollout takes 80% of each step, at 55 tokens/s."; empty for supervised training
    std::string limit;    // "45% of each step waits on memory bandwidth; compute is the main limit."

    /// "Fits · 24 h (21–29 h) · 1,150 tokens/s · 61 of 113 GiB"
    std::string headline() const;
    /// The stages and the limit.
    std::string reasons() const;
    /// "With enough memory it would take 24 h (21–29 h), at 1,150 tokens/s."
    std::string timeWithEnoughMemory() const;
};

Verdict verdict(const Scenario& scenario, const Estimate& result);

/// "100M tokens", or for generation "8 × (512 + 512) tokens".
std::string runLengthText(const Scenario& scenario, const Estimate& result);

/// The format that an engine's weights have: "BF16".
std::string servedFormatLabel(const Scenario& scenario);

/// What the step waits on, and what limits it most.
std::string limitSentence(const Estimate& result);

/// "GH200 is 9x faster (2.7 h)." It says so when that scenario does not fit.
std::string comparisonSentence(const std::string& otherLabel, const Estimate& other, const Estimate& reference);

/// What is not modelled.
std::string scopeSentence();

} // namespace ridgepoint
