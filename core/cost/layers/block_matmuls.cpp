#include "core/cost/layers/matmul.h"
#include "core/cost/jobs/operations.h"

#include <algorithm>

namespace ridgepoint {
namespace {

using Kind = OperationKind;

// Sparse units do half the FLOPs at this share of the dense rate, so 1.3x as fast. With the cost of compressing the
// weights, that gives the 1.06x measured for a ViT-L step (pytorch/ao, torchao/sparsity/training).
constexpr double sparseShare = 0.62;

constexpr EnumArray<ProjectionRole, Kind, 9> kindOfRole{{Kind::AttentionIn, Kind::AttentionIn, Kind::AttentionIn,
                                                         Kind::AttentionOut, Kind::MlpIn, Kind::MlpOut, Kind::Router,
                                                         Kind::ExpertIn, Kind::ExpertOut}};

/// Elements that the blocks' matmuls read and write in one pass.
struct Operands {
    double inputs = 0;
    double outputs = 0;
    double weights = 0;
    double matrices = 0;
};

/// Under even routing, the expected number of experts that at least one token of the pass picks.
double touchedCopies(const Projection& projection, double tokens) {
    if (projection.copies == projection.perToken) {
        return projection.copies;
    }
    return projection.copies * (1 - std::pow(1 - projection.perToken / projection.copies, tokens));
}

/// One device's part of a projection, with its side-by-side matrices as one.
Matmul deviceMatmul(const Job& job, const Projection& projection) {
    const double touched = touchedCopies(projection, job.tokens());
    Matmul matmul{projection.layers * job.layerShare * touched, job.tokens() * projection.perToken / touched,
                  projection.inputs, projection.outputs};
    (projection.endsBranch() ? matmul.inputs : matmul.outputs) /= job.tensorParallel;
    return matmul;
}

bool runsSparse(const Job& job) {
    return job.training.pruning == Pruning::TwoOfFour && job.scenario.hardware.sparseUnits &&
           job.blockPrecision != Precision::Fp32;
}

Work onSparseUnits(Work work) {
    work.flops *= 0.5;
    work.computeSlowdown /= sparseShare;
    return work;
}

void addWeightMatmul(const Job& job, Step& step, const Projection& projection, Matmul matmul) {
    if (!job.tuned()) { // a hand-written trainer joins them
        matmul.count *= projection.matrices;
        matmul.outputs /= projection.matrices;
    }
    Work work = matmulWork(job, step, matmul, job.blockPrecision);
    if (projection.copies > 1 && !job.eager()) { // one grouped kernel serves all experts
        work.kernels = projection.layers * job.layerShare * projection.matrices;
    }
    const TimedWork dense = step.time(work);
    const TimedWork pruned = runsSparse(job) ? step.time(onSparseUnits(work)) : dense;
    const Kind kind = kindOfRole[projection.role];
    step.addForward(kind, pruned, job.recomputed.matmuls);
    step.addPerPass(kind, Phase::InputGradient, pruned);
    if (!job.lora) {
        step.addPerPass(kind, Phase::WeightGradient, dense);
    }
}

/// Bytes per element of an adapter's input and of its output, and kernels per adapter.
struct AdapterTraffic {
    double input;
    double output;
    double kernels;
};

/// Eager PEFT scales and adds in kernels of their own, and casts to and from FP32 adapters.
std::array<AdapterTraffic, 2> adapterTraffic(const Job& job) {
    const double a = job.sizes.activation;
    const double w = std::max(a, job.sizes.weight);
    const double cast = w > a ? w + a : 0;
    const double casts = w > a ? 2 : 0;
    return {{{job.asFused(a, w + cast), job.asFused(2 * a, 6 * a + cast), job.asFused(2, 4 + casts)},
             {job.asFused(3 * a, 2 * w + 3 * a + cast), job.asFused(2 * a, 4 * a + cast), job.asFused(4, 6 + casts)}}};
}

void addAdapters(const Job& job, Step& step, const Projection& projection, const Matmul& base) {
    const Adapters adapters = adaptersOn(projection, job.shape, job.training.loraTargets);
    if (adapters.count == 0) {
        return;
    }
    const double rank = job.training.loraRank;
    const double inputs = adapters.count * base.inputs;
    const double outputs = adapters.outputs * base.outputs / projection.outputs;
    const double launches = adapters.count * (job.eager() ? base.count : projection.layers * job.layerShare);
    const double slowdown = 1 / job.constants.matmulSustained +
                            job.constants.matmulRamp * step.tflopsPerMultiprocessor(job.precision) / rank;
    const auto work = [&](const AdapterTraffic& traffic, double matmuls) {
        const double weights = matmuls * rank * (inputs + outputs);
        const double streamed = base.rows * (inputs * traffic.input + outputs * traffic.output);
        return Work{job.precision,
                    {base.count * 2 * base.rows * weights},
                    {base.count * (streamed + weights * job.sizes.weight)},
                    launches * traffic.kernels,
                    slowdown,
                    job.kernelSlowdown()};
    };
    const auto [forward, backward] = adapterTraffic(job);
    step.addForward(Kind::Adapters, work(forward, 1), job.recomputed.matmuls);
    step.addPerPass(Kind::Adapters, Phase::Backward, work(backward, 2));
}

bool storedAsOperands(const Job& job) {
    const WeightFormat format = job.training.frozenWeights;
    return job.lora && ((format == WeightFormat::Fp8 && job.blockPrecision == Precision::Fp8) ||
                        (format == WeightFormat::Fp4 && job.blockPrecision == Precision::Fp4));
}

/// Each use of a quantized matrix first writes it out in the matmul's format.
void addDequantization(const Job& job, Step& step, const Operands& operands) {
    const Work work = streamingWork(step, operands.weights, 2, job.sizes.frozen + job.sizes.operand,
                                    2 * operands.matrices, job.constants.castSlowdown);
    step.addForward(Kind::Dequantization, work, job.recomputed.matmuls);
    step.addPerPass(Kind::Dequantization, Phase::Backward, work);
}

/// Weights that are kept wider or narrower than the matmul runs are cast on use, and their gradients cast back.
void addWeightCasts(const Job& job, Step& step, const Operands& operands) {
    const double copies = job.narrow() ? 2 : 1; // narrow matmuls need a transposed copy too
    const double slowdown = job.narrow() ? job.constants.castSlowdown : 1;
    const double weights = operands.weights / job.shards(Sharding::Zero3); // a shard is cast before it is gathered
    const Work cast =
        streamingWork(step, weights, 1, job.sizes.stored + copies * job.sizes.operand, operands.matrices, slowdown);
    if (job.tuned()) { // it keeps the copies until the weights change
        step.addOnce(Kind::Casts, Phase::Forward, cast);
        return;
    }
    step.addPerPass(Kind::Casts, Phase::Forward, cast);
    if (!job.lora && job.sizes.gradient != job.sizes.activation) {
        step.addPerPass(
            Kind::Casts, Phase::Backward,
            streamingWork(step, operands.weights, 1, job.sizes.gradient + job.sizes.activation, operands.matrices, 1));
    }
}

/// FP8 and FP4 matmuls need their inputs and output gradients scaled and cast, and transposed for the weight gradient.
/// A hand-written trainer casts in the kernel that made the tensor, without reading it again.
void addActivationCasts(const Job& job, Step& step, const Operands& operands) {
    const double bytesEach = (job.tuned() ? 0 : job.sizes.activation) + (job.lora ? 1 : 2) * job.sizes.operand;
    const double slowdown = job.tuned() ? 1 : job.constants.castSlowdown;
    step.addForward(Kind::Casts, streamingWork(step, operands.inputs, 3, bytesEach, 2 * operands.matrices, slowdown),
                    job.recomputed.matmuls);
    step.addPerPass(Kind::Casts, Phase::Backward,
                    streamingWork(step, operands.outputs, 3, bytesEach, 2 * operands.matrices, slowdown));
}

void addConversions(const Job& job, Step& step, const Operands& operands) {
    if (job.lora && job.training.frozenWeights != WeightFormat::Bf16) {
        if (!storedAsOperands(job)) {
            addDequantization(job, step, operands);
        }
    } else if (job.sizes.stored != job.sizes.operand) {
        addWeightCasts(job, step, operands);
    }
    if (job.narrow()) {
        addActivationCasts(job, step, operands);
    }
    if (runsSparse(job) && !job.lora) {
        // Read once; written at half size with 2-bit indices, both as it is and transposed.
        step.addPerPass(Kind::Sparsifying, Phase::Forward,
                        streamingWork(step, operands.weights, 4, 2 * job.sizes.operand + 0.25, operands.matrices,
                                      job.constants.castSlowdown));
    }
}

} // namespace

void addProjections(const Job& job, Step& step) {
    Operands operands;
    for (const Projection& projection : job.projections) {
        const Matmul matmul = deviceMatmul(job, projection);
        addWeightMatmul(job, step, projection, matmul);
        if (job.lora) {
            addAdapters(job, step, projection, matmul);
        }
        operands.inputs += matmul.count * matmul.rows * matmul.inputs;
        operands.outputs += matmul.count * matmul.rows * matmul.outputs;
        operands.weights += matmul.count * matmul.inputs * matmul.outputs;
        operands.matrices += (job.eager() ? matmul.count : projection.layers * job.layerShare) * projection.matrices;
    }
    addConversions(job, step, operands);
}

} // namespace ridgepoint
