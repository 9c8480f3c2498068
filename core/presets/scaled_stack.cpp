#include "core/presets/scaled_stack.h"

#include "core/cost/layers/network_cost.h"

#include <cmath>

namespace ridgepoint {
namespace {

/// The size of a head, the number of experts and the vocabulary stay, as they do within a family of real models.
ModelShape scaledBy(ModelShape shape, double factor) {
    const auto scaled = [factor](Count size) { return size > 0 ? std::max(1.0, size * factor) : 0; };
    const auto whole = [](double size) { return static_cast<Count>(std::llround(size)); };
    // Far below its own size, the embeddings alone would be too large. Rows of 8 keep the head aligned.
    constexpr double smallestWithWholeVocab = 0.25;
    if (factor < smallestWithWholeVocab) {
        shape.vocab = 8 * (1 + whole(shape.vocab * factor / smallestWithWholeVocab / 8));
        shape.perLayerVocab = std::min(shape.perLayerVocab, shape.vocab);
    }
    ExpertShape& experts = shape.experts;
    const Dimensions sizes{.layers = scaled(shape.layers),
                           .hidden = scaled(shape.hidden),
                           .heads = scaled(shape.heads),
                           .kvHeads = scaled(shape.kvHeads),
                           .headDim = static_cast<double>(shape.headDim),
                           .ffn = scaled(shape.ffn),
                           .vocab = static_cast<double>(shape.vocab),
                           .experts = static_cast<double>(experts.count),
                           .expertsPerToken = static_cast<double>(experts.perToken),
                           .expertFfn = scaled(experts.ffn),
                           .sharedFfn = scaled(experts.sharedFfn),
                           .scanHeads = scaled(shape.scan.heads),
                           .scanGroups = scaled(shape.scan.groups)};
    shape.unrounded = sizes;
    shape.layers = whole(sizes.layers);
    shape.hidden = whole(sizes.hidden);
    shape.kvHeads = whole(sizes.kvHeads);
    shape.heads = shape.kvHeads * std::max<Count>(1, whole(sizes.heads / shape.kvHeads));
    shape.ffn = whole(sizes.ffn);
    experts.ffn = whole(sizes.expertFfn);
    experts.sharedFfn = whole(sizes.sharedFfn);
    experts.latent = whole(scaled(experts.latent));
    shape.scan.heads = whole(sizes.scanHeads);
    shape.scan.groups = whole(sizes.scanGroups);
    for (Count* parameters : {&shape.extraParameters, &shape.towerParameters}) {
        *parameters = whole(*parameters * std::min(1.0, factor * factor));
    }
    return shape;
}

} // namespace

ModelShape scaledStack(const ModelShape& stack, double parameters) {
    constexpr double widestFactor = 1000;
    constexpr int halvings = 48;
    if (countParameters(stack).total == parameters) {
        return stack;
    }
    double low = 1 / widestFactor;
    double high = widestFactor;
    for (int halving = 0; halving < halvings; ++halving) {
        const double middle = std::sqrt(low * high);
        (countParameters(scaledBy(stack, middle)).total < parameters ? low : high) = middle;
    }
    return scaledBy(stack, high);
}

} // namespace ridgepoint
