#pragma once

#include "core/model/model.h"

namespace ridgepoint {

enum class Job { Supervised, Generation, Dpo, Grpo };

inline constexpr auto allJobs = EnumSet<Job>::of(Job::Supervised, Job::Generation, Job::Dpo, Job::Grpo);
inline constexpr auto trainingJobs = EnumSet<Job>::of(Job::Supervised, Job::Dpo, Job::Grpo);
inline constexpr auto generatingJobs = EnumSet<Job>::of(Job::Generation, Job::Grpo);
inline constexpr auto rlJobs = EnumSet<Job>::of(Job::Dpo, Job::Grpo);
/// Those whose samples are read, and not made.
inline constexpr auto datasetJobs = EnumSet<Job>::of(Job::Supervised, Job::Dpo);

/// How an engine stores weights. Auto is the checkpoint's format, or in GRPO the policy's.
enum class ServedFormat { Auto, Bf16, Fp8, Int8, Int4, Nf4, Fp4, Mxfp4, GgufQ8, GgufQ4, GgufQ4KM };
enum class CacheFormat { Bf16, Fp8 };

/// The `generation` object of a scenario file; docs/scenarios.md gives the meaning of each key.
struct Generation {
    std::size_t engine = 0; // its place among the engines
    ServedFormat weights = ServedFormat::Auto;
    CacheFormat cache = CacheFormat::Bf16;
    Count batch = 1;
    std::optional<double> requests{}; // unset: one batch on each replica
    double context = 0;
    double prompt = 512;
    double output = 512;
    std::optional<double> longestOutput{}; // unset: `output`

    /// Even an empty prompt has the token that starts the text.
    constexpr double promptTokens() const { return std::max(1.0, prompt); }
    constexpr double longest() const { return longestOutput.value_or(output); }
    bool operator==(const Generation&) const = default;
};

/// The `rl` object.
struct Rl {
    Count group = 8;
    bool reference = false;
    bool rescore = false;
    bool sharedWeights = false;
    std::optional<double> engineMemory{}; // unset: the engine and the trainer take turns

    bool operator==(const Rl&) const = default;
};

constexpr bool usuallyHasReference(Job job) {
    return job == Job::Dpo;
}

} // namespace ridgepoint
