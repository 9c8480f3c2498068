#include "core/accuracy/nearest_runs.h"

#include "core/base/mapped.h"
#include "core/cost/layers/network_cost.h"
#include "core/cost/setup/roof.h"
#include "core/text/names.h"
#include "core/text/phrase.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ridgepoint {
namespace {

/// A job's sizes in doublings.
struct Profile {
    const Scenario* scenario;
    double peak;
    double bandwidth;
    double parameters;
    double length;
    double tokens; // of a pass
    double devices;
};

Profile profileOf(const Scenario& scenario) {
    const Training training = withSampleLengths(scenario);
    const Generation& generation = scenario.generation;
    const Roof roof = ratedRoof(scenario, Precision::Bf16);
    const double usual = training.padding == Padding::Packed ? averageLength(training) : training.sequence;
    const double trained = readsText(scenario.model.shape) ? usual : 1;
    const double length = trains(scenario) ? trained : generation.context + generation.prompt + generation.output;
    return {&scenario,
            std::log2(roof.compute.value),
            std::log2(roof.bandwidth.value),
            std::log2(countParameters(scenario.model.shape).active),
            std::log2(length),
            std::log2(trains(scenario) ? length * training.microBatch : generation.batch),
            std::log2(scenario.cluster.devices)};
}

int widthClass(Precision precision) {
    return precision < Precision::Fp16 ? 32 : precision < Precision::Fp8 ? 16 : 8;
}

EnumArray<Aspect, double> distancesBetween(const Profile& one, const Profile& other) {
    const auto apart = [&](double Profile::*size) { return std::abs(one.*size - other.*size); };
    const auto unlike = [&](auto trait) { return trait(*one.scenario) != trait(*other.scenario) ? 1.0 : 0.0; };
    using Job = const Scenario&;
    EnumArray<Aspect, double> distances{{
        0.5 * (unlike([](Job job) { return std::string_view(job.hardware.base); }) + apart(&Profile::peak) +
               apart(&Profile::bandwidth)) +
            2 * unlike([](Job job) { return job.hardware.platform; }),
        2 * unlike([](Job job) { return job.model.shape.family; }) +
            1.2 * unlike([](Job job) { return job.model.shape.experts.count > 0; }) +
            0.5 * (unlike([](Job job) { return job.model.shape.stack.empty(); }) +
                   unlike([](Job job) { return hasScans(job.model.shape); })),
        0.45 * apart(&Profile::parameters),
        0.8 * unlike(usesLora) + 0.3 * unlike(isQuantized),
        0.6 * unlike([](Job job) { return job.training.kernels; }) +
            0.5 * unlike([](Job job) { return job.training.attention == Attention::Naive; }) +
            unlike([](Job job) { return hasScans(job.model.shape) && job.training.scan == ScanKernel::Plain; }),
        0.6 * unlike([](Job job) { return widthClass(job.training.precision); }),
        0.15 * apart(&Profile::tokens) + 0.1 * apart(&Profile::length),
        0.25 * unlike([](Job job) { return job.training.checkpointing == Checkpointing::None; }),
        0.3 * apart(&Profile::devices) + 0.5 * unlike([](Job job) { return job.cluster.devices == 1; }) +
            0.7 * unlike([](Job job) { return job.cluster.dataParallel() == job.cluster.devices; }) +
            0.7 * unlike([](Job job) { return expertParallel(job) > 1; }) +
            0.7 * unlike([](Job job) { return job.cluster.contextParallel > 1; }),
        unlike(offloadsModelState),
        5 * unlike([](Job job) { return job.job; }),
        generates(*one.scenario) ? unlike([](Job job) { return job.generation.engine; }) : 0,
    }};
    if (!trains(*one.scenario)) {
        for (const Aspect ofTrainers : {Aspect::Method, Aspect::Kernels, Aspect::Checkpointing, Aspect::Offloading}) {
            distances[ofTrainers] = 0;
        }
        distances[Aspect::Precision] = 0.3 * unlike(servedFormat);
        distances[Aspect::Cluster] = unlike([](Job job) { return job.cluster.tensorParallel > 1; }) +
                                     unlike([](Job job) { return job.cluster.pipelineParallel > 1; });
    }
    return distances;
}

} // namespace

double Neighbour::distance() const {
    return std::accumulate(distances.values.begin(), distances.values.end(), 0.0);
}

std::vector<Aspect> Neighbour::differences() const {
    constexpr double worthNaming = 0.2;
    std::vector aspects(enumerators<Aspect>.begin(), enumerators<Aspect>.end());
    std::erase_if(aspects, [this](Aspect aspect) { return distances[aspect] < worthNaming; });
    std::ranges::stable_sort(aspects, std::greater(), [this](Aspect aspect) { return distances[aspect]; });
    return aspects;
}

std::vector<Neighbour> nearestRuns(const Scenario& scenario, std::size_t count, std::string_view leftOut) {
    const std::vector<PublishedRun>& runs = publishedRuns();
    static const std::vector<Profile> profiles =
        mapped(runs, [](const PublishedRun& run) { return profileOf(run.scenario); });
    const Profile own = profileOf(scenario);
    std::vector<Neighbour> nearest;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const PublishedRun& run = runs[index];
        const bool isOfJob = run.scenario.job == scenario.job || (run.kind == RunKind::Rl && rlJobs.has(scenario.job));
        if (isOfJob && run.rate && !run.repeatsScenario && run.source != leftOut) {
            const Neighbour next{&run, distancesBetween(own, profiles[index])};
            nearest.insert(std::ranges::upper_bound(nearest, next.distance(), {}, &Neighbour::distance), next);
            nearest.resize(std::min(nearest.size(), count));
        }
    }
    return nearest;
}

std::string describeDifferences(const Neighbour& neighbour) {
    static constexpr EnumArray<Aspect, Phrase> names{
        {Phrase("Accuracy", "device"), Phrase("Accuracy", "kind of model"), Phrase("Accuracy", "model size"),
         Phrase("Accuracy", "method"), Phrase("Accuracy", "kernels"), Phrase("Accuracy", "precision"),
         Phrase("Accuracy", "batch and length"), Phrase("Accuracy", "checkpointing"), Phrase("Accuracy", "cluster"),
         Phrase("Accuracy", "offloading"), Phrase("Accuracy", "job"), Phrase("Accuracy", "engine")}};
    return commaList(mapped(neighbour.differences(), [](Aspect aspect) { return names[aspect].text(); }));
}

} // namespace ridgepoint
