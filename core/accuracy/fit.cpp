#include "core/accuracy/fit.h"

#include "core/accuracy/accuracy.h"
#include "core/text/rounding.h"

#include <algorithm>
#include <cmath>

// Robust least squares on the logarithms of the errors, by Gauss-Newton steps within the bounds.
namespace ridgepoint {
namespace {

using Vector = std::vector<double>;

constexpr double sourceNoise = 0.04;  // what one source's quirks typically do to its errors
constexpr double outlierError = 0.06; // beyond this, an error pulls no harder as it grows
constexpr double priorSpreads = 4;    // standard deviations between a constant's bounds
constexpr int iterations = 15;

/// Each constant is scaled, so that 0 is its prior and 1 is a standard deviation more.
class Problem {
public:
    explicit Problem(const std::vector<PublishedRun>& runs) : m_runs(runs), m_constants(boundedConstants()) {
        std::vector<std::pair<std::string, bool>> pools; // a source's speeds, or its memory peaks
        for (const PublishedRun& run : runs) {
            if (run.rate) {
                pools.emplace_back(run.source, true);
            }
            if (run.peakBytes) {
                pools.emplace_back(run.source, false);
            }
        }
        for (const auto& pool : pools) {
            m_weights.push_back(1 / (sourceNoise * sourceNoise * std::ranges::count(pools, pool)));
        }
    }

    std::size_t size() const { return m_constants.size(); }

    double clamped(std::size_t index, double position) const {
        const BoundedConstant& constant = m_constants[index];
        return std::clamp(position, (constant.min - constant.prior) / spread(constant),
                          (constant.max - constant.prior) / spread(constant));
    }

    Constants constantsAt(const Vector& position) const {
        Constants constants{};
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

    const std::vector<PublishedRun>& m_runs;
    std::vector<BoundedConstant> m_constants;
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

/// Equal factors up and down that hold 80% of the runs of a new source. Sources count evenly, and since they are few,
/// the share is raised by one source in their number, as in conformal prediction.
void setRange(Fit& fit) {
    struct Miss {
        double size;
        double weight;
    };
    const Accuracy accuracy = measureAccuracy(fit.constants, fit.leftOut);
    std::vector<Miss> misses;
    double sources = 0;
    for (const RunScore& run : accuracy.runs) {
        if (run.leftOut.speed) {
            const auto source = std::ranges::find(accuracy.bySource, run.run->source, &ScoreRow::name);
            misses.push_back({std::abs(std::log1p(*run.leftOut.speed)), 1.0 / source->leftOut.speed.runs});
            sources += misses.back().weight;
        }
    }
    std::ranges::sort(misses, {}, &Miss::size);
    double size = 0;
    double toCover = 0.8 * (sources + 1);
    for (auto miss = misses.begin(); miss != misses.end() && toCover > 0; ++miss) {
        size = miss->size;
        toCover -= miss->weight;
    }
    fit.constants.rangeLow = rounded(std::exp(-size));
    fit.constants.rangeHigh = rounded(std::exp(size));
}

} // namespace

Constants fitConstants(const std::vector<PublishedRun>& runs) {
    const Problem problem(runs);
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

Fit fitPublishedRuns() {
    Fit fit{fitConstants(publishedRuns()), {}};
    for (const PublishedRun& run : publishedRuns()) {
        if (!fit.leftOut.contains(run.source)) {
            std::vector<PublishedRun> others = publishedRuns();
            std::erase_if(others, [&run](const PublishedRun& other) { return other.source == run.source; });
            fit.leftOut[run.source] = fitConstants(others);
        }
    }
    setRange(fit);
    return fit;
}

} // namespace ridgepoint
