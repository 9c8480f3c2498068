#include "core/cost/layers/matmul.h"

namespace ridgepoint {

Work matmulWork(const Job& job, const Step& step, const Matmul& matmul, Precision precision) {
    const Constants& constants = job.constants;
    const bool narrow = precision != job.precision;
    const double operand = narrow ? job.sizes.operand : job.sizes.activation;
    const double in = matmul.rows * matmul.inputs;
    const double weights = matmul.inputs * matmul.outputs;
    const double out = matmul.rows * matmul.outputs;
    const double products = in * matmul.outputs;

    // The sum of 1/rows, 1/inputs and 1/outputs: a short side leaves tiles part-filled and pipelines part-primed.
    const double smallness = (in + weights + out) / products;
    const double ramp = constants.matmulRamp * step.tflopsPerMultiprocessor(precision) * smallness;
    const double share = constants.matmulSustained * (narrow ? constants.narrowMatmulShare : 1);
    // Operands are read again for each band of tiles, unless one side is so short that one band covers it.
    constexpr double bandRows = 512;
    const double shortness = bandRows * smallness;
    const double rereads = step.matmulRereads() / (1 + shortness * shortness);
    return {precision,
            {2 * matmul.count * products},
            {matmul.count * ((in + weights) * operand + out * job.sizes.activation)},
            matmul.count,
            1 / share + ramp,
            1,
            rereads};
}

void addOuterMatmul(const Job& job, Step& step, OperationKind kind, const Matmul& matmul, bool inputGradient) {
    const TimedWork work = step.time(matmulWork(job, step, matmul, job.precision));
    step.addPerPass(kind, Phase::Forward, work);
    if (inputGradient) {
        step.addPerPass(kind, Phase::InputGradient, work);
    }
    if (!job.lora) {
        step.addPerPass(kind, Phase::WeightGradient, work);
    }
}

} // namespace ridgepoint
