#include "core/accuracy/fit.h"

#include "core/accuracy/accuracy.h"
#include "core/text/rounding.h"

#include <algorithm>
#include <cmath>
#include <tuple>

// Robust least squares on the logarithms of the errors, by Gauss-Newton steps within the bounds.
namespace ridgepoint {
namespace {

using Vector = std::vector<double>;

/// What one source's quirks typically do to its errors.
constexpr EnumArray<RunKind, double> sourceNoise{{0.04, 0.04, 0.06, 0.12}};
constexpr double outlierError = 0.06; // beyond this, an error pulls no harder as it grows
constexpr double priorSpreads = 4;    // standard deviations between a constant's bounds
constexpr int iterations = 15;

/// Each constant is scaled, so that 0 is its prior and 1 is a standard deviation more.
class Problem {
public:
    /// Of the engines' constants or of the others. Those that it does not fit are as in `given`.
    Problem(std::vector<PublishedRun> runs, bool ofEngines, const Constants& given)
        : m_runs(std::move(runs)), m_constants(boundedConstants()), m_given(given) {
        std::erase_if(m_runs, [=](const PublishedRun& run) { return (run.kind != RunKind::Training) != ofEngines; });
        std::erase_if(m_constants, [=](const BoundedConstant& constant) { return constant.ofEngines != ofEngines; });
        std::vector<std::tuple<std::string, RunKind, bool>> pools; // a source's speeds of a kind, or its memory peaks
        for (const PublishedRun& run : m_runs) {
            if (run.rate) {
                pools.emplace_back(run.source, run.kind, true);
            }
            if (run.peakBytes) {
                pools.emplace_back(run.source, run.kind, false);
            }
        }
        for (const auto& pool : pools) {
            const double noise = sourceNoise[std::get<RunKind>(pool)];
            m_weights.push_back(1 / (noise * noise * std::ranges::count(pools, pool)));
        }
    }

    std::size_t size() const { return m_constants.size(); }

    double clamped(std::size_t index, double position) const {
        const BoundedConstant& constant = m_constants[index];
        return std::clamp(position, (constant.min - constant.prior) / spread(constant),
                          (constant.max - constant.prior) / spread(constant));
    }

    Constants constantsAt(const Vector& position) const {
        Constants constants = m_given;
        for (std::size_t index = 0; index < size(); ++index) {
            const BoundedConstant& constant = m_constants[index];
            constants.*constant.member = constant.prior + position[index] * spread(constant);
        }
        return constants;
    }

    Vector residuals(const Vector& position) const {
        const Constants constants = constantsAt(position);
        Vector logs;
        for (const PublishedRun& run : m_runs) {
            const RunErrors errors = runErrors(run, constants);
            for (const std::optional<double>& error : {errors.speed, errors.memory}) {
                if (error) {
                    logs.push_back(std::log1p(*error));
                }
            }
        }
        return logs;
    }

    /// Sources count evenly, and large errors less (the pseudo-Huber loss).
    double weight(std::size_t index, double residual) const {
        return m_weights[index] / std::hypot(1.0, residual / outlierError);
    }

private:
    static double spread(const BoundedConstant& constant) { return (constant.max - constant.min) / priorSpreads; }

    std::vector<PublishedRun> m_runs;
    std::vector<BoundedConstant> m_constants;
    Constants m_given;
    Vector m_weights;
};

/// How each residual changes with each constant.
std::vector<Vector> slopesAt(const Problem& problem, const Vector& position, const Vector& residuals) {
    constexpr double nudge = 1e-4;
    std::vector<Vector> slopes;
    for (std::size_t constant = 0; constant < problem.size(); ++constant) {
        Vector nudged = position;
        nudged[constant] += nudge;
        Vector& column = slopes.emplace_back(problem.residuals(nudged));
        std::ranges::transform(column, residuals, column.begin(), [](double a, double b) { return (a - b) / nudge; });
    }
    return slopes;
}

/// Solves the linearized problem one constant at a time, which makes bounds a matter of clamping.
void improve(const Problem& problem, Vector& position) {
    constexpr int sweeps = 100;
    Vector residuals = problem.residuals(position);
    const std::vector<Vector> slopes = slopesAt(problem, position, residuals);
    Vector weights;
    for (std::size_t row = 0; row < residuals.size(); ++row) {
        weights.push_back(problem.weight(row, residuals[row]));
    }
    for (std::size_t turn = 0; turn < sweeps * problem.size(); ++turn) {
        const std::size_t constant = turn % problem.size();
        const Vector& column = slopes[constant];
        double gradient = position[constant]; // the prior's part
        double curvature = 1;
        for (std::size_t row = 0; row < column.size(); ++row) {
            gradient += weights[row] * column[row] * residuals[row];
            curvature += weights[row] * column[row] * column[row];
        }
        const double move = problem.clamped(constant, position[constant] - gradient / curvature) - position[constant];
        position[constant] += move;
        std::ranges::transform(residuals, column, residuals.begin(),
                               [move](double residual, double slope) { return residual + slope * move; });
    }
}

/// To three digits: the runs know no more, and the last bits of a logarithm differ between platforms.
double rounded(double value) {
    return value <= 0 ? 0 : roundedTo(value, 3);
}

/// The factor up and down that holds 80% of these left-out runs, counted both by run and with sources weighing evenly.
double factorHolding(std::vector<RunScore> runs) {
    constexpr double share = 0.8;
    const auto miss = [](const RunScore& run) { return std::abs(std::log1p(run.leftOut.speed.value())); };
    std::ranges::sort(runs, {}, miss);
    std::map<std::string, double> runsOfSource;
    for (const RunScore& run : runs) {
        ++runsOfSource[run.run->source];
    }
    double runsToCover = share * runs.size();
    double sourcesToCover = share * runsOfSource.size();
    double size = 0;
    for (auto run = runs.begin(); run != runs.end() && std::max(runsToCover, sourcesToCover) > 0; ++run) {
        size = miss(*run);
        runsToCover -= 1;
        sourcesToCover -= 1 / runsOfSource[run->run->source];
    }
    return std::ceil(100 * std::exp(size)) / 100;
}

/// Each kind of evidence has its own, which is wider than that of the kind before it.
RangeFactors rangeOf(const Accuracy& accuracy, RunKind kind) {
    constexpr double leastStep = 0.05;
    constexpr int fewestRuns = 10; // with fewer, all runs of the kind count
    RangeFactors factors;
    double least = 1;
    for (const Evidence evidence : enumerators<Evidence>) {
        std::vector<RunScore> runs = accuracy.runs;
        std::erase_if(runs, [kind](const RunScore& run) { return !run.leftOut.speed || run.run->kind != kind; });
        if (std::ranges::count(runs, evidence, &RunScore::evidence) >= fewestRuns) {
            std::erase_if(runs, [evidence](const RunScore& run) { return run.evidence != evidence; });
        }
        least = factors[evidence] = rounded(std::max(least + leastStep, factorHolding(runs)));
    }
    return factors;
}

Constants solved(const Problem& problem) {
    Vector position(problem.size());
    for (int iteration = 0; iteration < iterations; ++iteration) {
        improve(problem, position);
    }
    Constants constants = problem.constantsAt(position);
    for (const BoundedConstant& constant : boundedConstants()) {
        constants.*constant.member = rounded(constants.*constant.member);
    }
    return constants;
}

} // namespace

Constants fitConstants(const std::vector<PublishedRun>& runs) {
    return solved({runs, true, solved({runs, false, {}})});
}

Fit fitPublishedRuns() {
    Fit fit{fitConstants(publishedRuns()), {}};
    for (const PublishedRun& run : publishedRuns()) {
        if (!fit.leftOut.contains(run.source)) {
            std::vector<PublishedRun> others = publishedRuns();
            std::erase_if(others, [&run](const PublishedRun& other) { return other.source == run.source; });
            fit.leftOut[run.source] = solved({others, run.kind != RunKind::Training,
                                              fit.constants}); // a source has runs for only one of the two fits
        }
    }
    const Accuracy accuracy = measureAccuracy(fit.constants, fit.leftOut);
    for (const RunKind kind : enumerators<RunKind>) {
        fit.ranges[kind] = rangeOf(accuracy, kind);
    }
    return fit;
}

} // namespace ridgepoint
