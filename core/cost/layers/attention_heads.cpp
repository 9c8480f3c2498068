#include "core/cost/layers/attention_heads.h"

#include "core/cost/layers/mlp.h"
#include "core/cost/layers/normalization.h"

#include <cmath>

namespace ridgepoint {
namespace {

/// The keys that an average query attends to, in a kernel that skips what is masked.
double visibleKeys(const SelfAttention& layer, double length) {
    const double window = layer.window;
    if (!layer.causal) {
        return window > 0 && window < 2 * length ? window - window * window / (4 * length) : length;
    }
    if (window == 0 || window >= length) {
        return length / 2;
    }
    if (layer.chunked) {
        const double last = std::fmod(length, window);
        return ((length - last) * window + last * last) / (2 * length);
    }
    return window - window * window / (2 * length);
}

/// Elements per token of queries, keys, values and output. Only flash kernels share keys and values among heads.
double operandWidth(const HeadWidths& widths, const Setup& setup) {
    const bool repeated = setup.attention == Attention::Masked;
    return widths.queries + widths.attended +
           (repeated ? widths.queries + widths.attended : widths.keys + widths.values);
}

/// With an explicit mask, the kernel computes every score and reads the mask.
Work fusedScores(const SelfAttention& layer, const HeadWidths& widths, const LayerWork& work) {
    const bool masked = work.setup.attention == Attention::Masked;
    const double length = masked ? work.pass.length : work.pass.span;
    const double keys = masked ? length : visibleKeys(layer, length);
    const double elements = operandWidth(widths, work.setup) + (masked ? length : 0);
    const ParallelAxis& ring = work.setup.layout.context; // each device's keys come by in turn
    return {FusedAttention{layer.headDim, ring.part(length)}, work.setup.precision,
            Flops{2 * work.tokens() * keys * (widths.queries + widths.attended)},
            Bytes{work.tokens() * elements * work.setup.sizes.activation * ring.members}, work.layers * ring.members};
}

/// The keys that an average token of an engine's pass attends to.
double keysBefore(const SelfAttention& layer, const Pass& pass) {
    const auto summed = [&layer](double length) { return length * visibleKeys(layer, length); };
    const double last = std::max(pass.lastPosition, pass.firstPosition + 1);
    return (summed(last) - summed(pass.firstPosition)) / (last - pass.firstPosition);
}

/// Prefill is a trainer's kernel that also writes the cache. Decode reads the cache once for each token.
void listCachedScores(const SelfAttention& layer, const HeadWidths& widths, const LayerWork& work) {
    const Setup& setup = work.setup;
    const Serving& serving = setup.serving.value();
    const double pairs = work.tokens() * keysBefore(layer, work.pass);
    const double bytesEach = widths.cached * serving.cacheBytes;
    if (!work.pass.decodes) {
        const double streamed = operandWidth(widths, setup) * setup.sizes.activation + bytesEach;
        work.addForward("attention", {FusedAttention{layer.headDim, work.pass.lastPosition},
                                      setup.precision,
                                      Flops{2 * pairs * (widths.queries + widths.attended)},
                                      Bytes{work.tokens() * streamed + pairs * bytesEach / work.pass.length},
                                      work.layers,
                                      {.state = {(work.tokens() + pairs / work.pass.length) * bytesEach}}});
        return;
    }
    work.addForward("attention", {Streaming::Cache,
                                  setup.precision,
                                  Flops{2 * pairs * widths.perCached},
                                  Bytes{pairs * bytesEach},
                                  work.layers,
                                  {.state = {pairs * bytesEach}}});
    if (serving.traits.eager && layer.keysAndValues != KeysAndValues::Shared) {
        // It is read and written to append a token, and again where grouped keys are repeated for each head.
        const double copies = 2 + setup.constants.eagerCacheCopies * (std::max(0.0, widths.queries / widths.keys - 1));
        work.addForward("cache_copy",
                        streamingWork(setup, pairs, 0, bytesEach * copies, 2 * work.layers, Streaming::Copy));
    }
}

/// Every score, masked or not, goes to memory between two batched matmuls. The backward pass has two such pairs.
Work naiveScores(const HeadWidths& widths, const LayerWork& work, double pairs) {
    const double matrices = 2 * pairs * work.layers * work.pass.samples * widths.heads;
    const double headDim = (widths.queries + widths.attended) / (2 * widths.heads);
    Work matmuls =
        matmulWork(work.setup, {matrices, work.pass.length, headDim, work.pass.length}, work.setup.precision);
    matmuls.launches = 2 * pairs * work.layers;
    return matmuls;
}

/// Llama-like code and autocast both run an eager softmax in FP32.
bool upcastsSoftmax(const SelfAttention& layer, const Setup& setup) {
    return setup.kernels.keepsIntermediates && setup.sizes.activation < 4 &&
           (layer.norm == Norm::Rms || setup.autocast());
}

/// Eager: scale, mask and softmax, each a kernel; in FP32 also two casts.
Work softmax(const SelfAttention& layer, const HeadWidths& widths, const LayerWork& work, Phase phase) {
    const Setup& setup = work.setup;
    const bool isForward = phase == Phase::Forward;
    const double a = setup.sizes.activation;
    const double mask = layer.dropout ? 1 : 0;
    const double fused = isForward ? 2 * a + mask * (a + 1) : 3 * a + mask;
    const double eager = (upcastsSoftmax(layer, setup) ? 28 : (isForward ? 6 : 5) * a) + mask * (2 * a + 1);
    return streamingWork(setup, work.tokens() * widths.heads * work.pass.length, isForward ? 6 : 5,
                         setup.kernels.asFused(fused, eager), setup.kernels.asFused(2, 9) * work.layers);
}

Elementwise rotaryKernels(const Setup& setup, double width) {
    const double a = setup.sizes.activation;
    const double s = setup.sizes.stream;
    return {"rotary", setup.kernels.spellsOut ? Traffic{3, 10 * s, 16 * s, 10, 18} : Traffic{3, 2 * a, 2 * a, 1, 1},
            width};
}

/// An output gate works like that of an MLP.
Mlp gateOf(const SelfAttention& layer) {
    return {.hidden = layer.hidden, .width = layer.heads * layer.headDim, .gated = true};
}

} // namespace

void forwardHeads(const SelfAttention& layer, const HeadWidths& widths, const LayerWork& work) {
    const Setup& setup = work.setup;
    work.addForward(normKernels(setup, layer.norm, widths.normed, setup.sizes.projected, 2));
    work.addForward(rotaryKernels(setup, layer.rotary ? widths.rotated : 0));
    if (setup.serving) {
        listCachedScores(layer, widths, work);
    } else if (setup.attention == Attention::Naive) {
        work.addForward("attention", naiveScores(widths, work, 1), setup.recomputed.attention);
        work.addForward("softmax", softmax(layer, widths, work, Phase::Forward), setup.recomputed.attention);
    } else {
        work.addForward("attention", fusedScores(layer, widths, work), setup.recomputed.attention);
    }
    if (layer.gate != AttentionGate::None) {
        forward(gateOf(layer), work);
    }
}

void backwardHeads(const SelfAttention& layer, const HeadWidths& widths, const LayerWork& work) {
    const Setup& setup = work.setup;
    if (layer.gate != AttentionGate::None) {
        backward(gateOf(layer), work);
    }
    if (setup.attention == Attention::Naive) {
        work.add("softmax", Phase::Backward, softmax(layer, widths, work, Phase::Backward));
        work.add("attention", Phase::Backward, naiveScores(widths, work, 2));
    } else { // five matmuls against the forward's two, since the scores are computed again
        const Work scores = fusedScores(layer, widths, work);
        work.add("attention", Phase::Backward,
                 {scores.kernel, scores.precision, scores.flops * 2.5, scores.bytes * 2, 3 * scores.launches});
    }
    work.addBackward(rotaryKernels(setup, layer.rotary ? widths.rotated : 0));
    work.addBackward(normKernels(setup, layer.norm, widths.normed, setup.sizes.projected, 2));
}

Saved savedByHeads(const SelfAttention& layer, const HeadWidths& widths, const Setup& setup, double length) {
    const double a = setup.sizes.activation;
    const double inputs = widths.queries + widths.keys + widths.values;
    Saved bytes{.all = savedNormBytes(setup, layer.norm, widths.normed, setup.sizes.projected),
                .kept = keptOutputBytes(setup, inputs + setup.layout.streamPart(layer.hidden))};
    bytes.kept += setup.training.checkpointing == Checkpointing::Full ? 0 : widths.attended * a;
    if (setup.attention == Attention::Naive) { // it repeats grouped keys and values for every head
        const double each = upcastsSoftmax(layer, setup) ? 4 + a : a + (layer.dropout ? a : 0);
        bytes.scratch = widths.heads * length * (each + (layer.dropout ? 1 : 0));
        bytes.all += (2 * widths.queries + widths.attended) * a + bytes.scratch;
    } else {
        const double mask = setup.attention == Attention::Masked ? length * a : 0; // each layer converts its own
        bytes.all += operandWidth(widths, setup) * setup.sizes.projected + 4 * widths.heads + mask;
    }
    bytes.all += layer.gate != AttentionGate::None ? widths.attended * setup.sizes.projected : 0;
    if (setup.layout.context.isSplit()) { // keys and values with their gradients, at work and on their way
        bytes.scratch += 4 * (widths.keys + widths.values) * a;
    }
    return bytes;
}

double headVectors(const SelfAttention& layer) {
    const double keyed = layer.keysAndValues == KeysAndValues::Shared ? 0 : 1;
    const EnumArray<QueryKeyNorm, double> normedHeads{{0, 1 + keyed, layer.heads + keyed * layer.kvHeads, 0}};
    return normParameters(layer.norm, normedHeads[layer.queryKeyNorm] * layer.headDim) +
           (layer.sinks ? layer.heads : 0);
}

} // namespace ridgepoint
