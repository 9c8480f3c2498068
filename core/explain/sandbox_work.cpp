#include "core/explain/sandbox_work.h"

#include "core/explain/names.h"
#include "core/text/format.h"

namespace ridgepoint {
namespace {

constexpr PerPrecision<double> bytesOfAValue{{4, 4, 2, 2, 1, 0.5}};

/// Counts of one operation, each with its sum as a student would write it.
struct SandboxCounts {
    std::string name;
    double flops;
    std::string flopsSum;
    double values; // read and written
    std::string valuesSum;
};

SandboxCounts countsOf(const Sandbox& sandbox) {
    const double m = sandbox.m;
    const double n = sandbox.n;
    const double k = sandbox.k;
    const auto filled = [&](const std::string& pattern) {
        return fmt::format(fmt::runtime(pattern), formatExact(m), formatExact(n), formatExact(k));
    };
    switch (sandbox.operation) {
    case SandboxOperation::VectorSum:
        return {filled(Phrase("sandbox", "Sum of two vectors of {0}").text()), m, filled("M = {0}"), 3 * m,
                filled("3M = 3 × {0}")};
    case SandboxOperation::MatrixVector:
        return {filled(Phrase("sandbox", "Matrix of {0} × {2} times a vector").text()), 2 * m * k,
                filled("2MK = 2 × {0} × {2}"), m * k + k + m, filled("MK + K + M = {0} × {2} + {2} + {0}")};
    case SandboxOperation::Matmul: break;
    }
    return {filled(Phrase("sandbox", "Matmul of {0} × {2} by {2} × {1}").text()), 2 * m * n * k,
            filled("2MNK = 2 × {0} × {1} × {2}"), m * k + k * n + m * n,
            filled("MK + KN + MN = {0} × {2} + {2} × {1} + {0} × {1}")};
}

std::string sandboxConclusion(const Sandbox& sandbox, const SandboxWork& work) {
    const Phrase side = work.isMemoryBound()
                            ? Phrase("sandbox", "Memory-bound: left of the ridge at {0}, with {1} of the peak.")
                            : Phrase("sandbox", "Compute-bound: right of the ridge at {0}, with {1} of the peak.");
    std::string text = side.with(formatNumber(work.roof.ridge().value), formatShare(work.rate() / work.roof.compute));
    if (work.roof.precision != sandbox.precision) {
        text += ' ' + Phrase("sandbox", "This device has no {0}, and uses {1}.")
                          .with(precisionLabel(sandbox.precision), precisionLabel(work.roof.precision));
    }
    return text;
}

} // namespace

SandboxWork sandboxWork(const Sandbox& sandbox, const Scenario& scenario) {
    const SandboxCounts counts = countsOf(sandbox);
    const Roof roof = ratedRoof(scenario, sandbox.precision);
    return {roof, {counts.flops}, {counts.values * bytesOfAValue[roof.precision]}};
}

Arithmetic explainSandbox(const Sandbox& sandbox, const Scenario& scenario) {
    const SandboxCounts counts = countsOf(sandbox);
    const SandboxWork work = sandboxWork(sandbox, scenario);
    const std::string flops = formatFlops(work.flops);
    const std::string bytes = formatTraffic(work.bytes);
    const std::string intensity = formatIntensity(work.intensity());
    return {
        .title = counts.name,
        .meaning =
            Phrase("sandbox", "This is the best case: each value moves once, and the chip reaches its ratings.").text(),
        .lines = {{Phrase("sandbox", "FLOPs").text(), counts.flopsSum + " = " + flops},
                  {Phrase("sandbox", "Values").text(), counts.valuesSum + " = " + formatCount(counts.values)},
                  {Phrase("sandbox", "Bytes").text(), fmt::format("{} × {} B = {}", formatCount(counts.values),
                                                                  bytesOfAValue[work.roof.precision], bytes)},
                  {Phrase("sandbox", "Intensity").text(), quotient(flops, bytes, intensity)},
                  {Phrase("sandbox", "Speed").text(),
                   fmt::format("min({} × {}, {}) = {}", intensity, formatRate(work.roof.bandwidth),
                               formatRate(work.roof.compute), formatRate(work.rate()))}},
        .conclusion = sandboxConclusion(sandbox, work)};
}

} // namespace ridgepoint
