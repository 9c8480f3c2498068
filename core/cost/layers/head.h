#pragma once

#include "core/cost/layers/normalization.h"

#include <cmath>

// What comes after the layers: the head's matmuls, and the loss.
namespace ridgepoint {

inline double logitsPerRow(const OutputHead& head, const Layout& layout) {
    return layout.tensor.part(head.everyToken ? head.vocab : head.classes);
}

/// Calls `add` with the work of each of the head's matmuls. Gives the number of logits.
template <typename Add>
double forEachHeadMatmul(const OutputHead& head, const LayerWork& work, Add add) {
    const Setup& setup = work.setup;
    const double rows = head.everyToken ? work.tokens() * work.pass.scored : work.pass.samples;
    const bool hasDenseLayer = head.kind == Head::MaskedToken || head.kind == Head::Pooler;
    const double logits = head.kind == Head::None ? 0 : logitsPerRow(head, setup.layout);
    for (const double outputs : {hasDenseLayer ? setup.layout.tensor.part(head.hidden) : 0, logits}) {
        if (outputs > 0) {
            // The fast kernels need rows that start at multiples of 16 bytes. Tuned trainers pad the vocabulary.
            const bool aligned = std::fmod(outputs * setup.sizes.activation, 16) == 0 || setup.kernels.joinsMatrices ||
                                 setup.layout.tensor.isSplit();
            add(matmulWork(setup, {1, rows, head.hidden, outputs}, setup.precision,
                           aligned ? Tiled::Form::Dense : Tiled::Form::Misaligned));
        }
    }
    return rows * logits;
}

/// Eager: a cast to FP32, log-softmax, and a dense FP32 gradient on the way back.
inline void addLoss(const OutputHead& head, const LayerWork& work, Phase phase, double logits) {
    const Setup& setup = work.setup;
    const auto asWritten = [&setup](double fused, double eager) {
        return setup.loss() == Loss::Fused ? fused : setup.kernels.asFused(fused, eager);
    };
    const double a = setup.sizes.activation;
    const double cast = a < 4 ? a + 4 : 0;
    const bool isForward = phase == Phase::Forward;
    const double bytesEach = (isForward ? asWritten(a, 8 + cast) : asWritten(2 * a, 16 + cast)) +
                             (head.softCapped ? asWritten(0, 6 * a) : 0);
    if (logits > 0) {
        work.add("loss", phase, streamingWork(setup, logits, isForward ? 4 : 3, bytesEach, asWritten(1, 5)));
    }
}

inline void addWeights(const OutputHead& head, const WeightList& list) {
    const double norm = normParameters(head.norm, head.hidden);
    const double vocabulary = head.tied ? 0 : head.hidden * head.vocab;
    const double dense = head.hidden * (head.hidden + 1);
    const double classifier = head.classes * (head.hidden + (head.classifierBias ? 1 : 0));
    const EnumArray<Head, double> byKind{
        {vocabulary, dense + norm + vocabulary + head.vocab, dense + classifier, classifier, 0}};
    list.weights.headMatrix = head.everyToken ? head.hidden * head.vocab : classifier;
    list.weights.head += norm + byKind[head.kind] + head.extraParameters;
}

/// An engine scores the last token of each sequence, and draws the next. A pipeline's stages share that time.
inline void listSampling(const OutputHead& head, const LayerWork& work) {
    const Setup& setup = work.setup;
    const double rows = work.tokens() * work.pass.scored;
    const double logits = logitsPerRow(head, setup.layout);
    const double share = setup.layout.pipeline.part(1);
    work.addForward("head", servedMatmulWork(setup, {share, rows, head.hidden, logits}, setup.precision,
                                             setup.serving.value().ends));
    work.addForward("sampling", streamingWork(setup, share * rows * logits, 4, setup.kernels.asFused(10, 30),
                                              share * setup.kernels.asFused(4, 40)));
}

inline void forward(const OutputHead& head, const LayerWork& work) {
    if (work.setup.serving) {
        listSampling(head, work);
        return;
    }
    const auto add = [&work](const Work& matmul) { work.addForward("head", matmul); };
    addLoss(head, work, Phase::Forward, forEachHeadMatmul(head, work, add));
}

inline void backward(const OutputHead& head, const LayerWork& work) {
    const auto add = [&work](const Work& matmul) {
        work.add("head", Phase::InputGradient, matmul);
        if (work.setup.trains(End::Head)) {
            work.add("head", Phase::WeightGradient, matmul);
        }
    };
    addLoss(head, work, Phase::Backward, forEachHeadMatmul(head, work, add));
}

/// What is live at the loss: the final norm's input and output, the cast matrix, and the logits with their gradients.
inline Bytes bytesAtLoss(const OutputHead& head, const Setup& setup, const Pass& pass) {
    constexpr Bytes largestSlices = gibibyte * 4; // beyond this, a chunked loss takes more slices instead
    const KernelTraits& kernels = setup.kernels;
    const double a = setup.sizes.activation;
    const double tokens = pass.samples * pass.longestLength;
    const double logits = (head.everyToken ? tokens * pass.scored : pass.samples) * logitsPerRow(head, setup.layout);
    const EnumArray<Loss, double> byLoss{{logits * (kernels.plainLogitCopies * a + kernels.plainLogitFp32Copies * 4),
                                          logits * a, // a fused kernel overwrites the logits with their gradient
                                          std::min(logits * (kernels.chunkedLogitCopies * a), largestSlices.value)}};
    const double castWeights = setup.autocast() ? setup.layout.tensor.part(setup.weights.headMatrix) * a : 0;
    return {byLoss[setup.loss()] + castWeights +
            tokens * setup.layout.streamPart(head.hidden) * (setup.sizes.stream + a)};
}

} // namespace ridgepoint
