#include "core/cost/layers/parameters.h"

#include "core/model/fixed_networks.h"
#include "core/cost/layers/parameter_parts.h"

namespace ridgepoint {
namespace {

double normParameters(const ModelShape& shape) {
    return (shape.norm == Norm::Layer ? 2.0 : 1.0) * shape.hidden;
}

double queryKeyNormParameters(const ModelShape& shape) {
    switch (shape.queryKeyNorm) {
    case QueryKeyNorm::PerHead: return 2.0 * shape.headDim;
    case QueryKeyNorm::AllHeads: return static_cast<double>(shape.heads + shape.kvHeads) * shape.headDim;
    case QueryKeyNorm::None: break;
    }
    return 0;
}

double embeddingParameters(const ModelShape& shape, Count sequence) {
    const double hidden = shape.hidden;
    if (shape.family == Family::Vit) {
        const double patchProjection = (static_cast<double>(shape.patch) * shape.patch * shape.channels + 1) * hidden;
        const double classToken = hidden;
        return patchProjection + classToken + (patchCount(shape) + 1) * hidden;
    }
    const Count positions = shape.context > 0 ? shape.context : sequence;
    return hidden * (shape.vocab + shape.tokenTypes + (shape.learnedPositions ? positions : 0));
}

double headParameters(const ModelShape& shape) {
    const double hidden = shape.hidden;
    const double vocabularyProjection = shape.tied ? 0 : hidden * shape.vocab;
    const double denseLayer = hidden * (hidden + 1);
    const double classifier = shape.classes * (shape.family == Family::Decoder ? hidden : hidden + 1);
    switch (shape.head) {
    case Head::Vocabulary: return vocabularyProjection;
    case Head::MaskedToken: return denseLayer + normParameters(shape) + vocabularyProjection + shape.vocab;
    case Head::Pooler: return denseLayer + classifier;
    case Head::Classifier: return classifier;
    case Head::None: break;
    }
    return 0;
}

} // namespace

ParameterParts transformerParameters(const ModelShape& shape, const Projections& projections, Count sequence) {
    ParameterParts parts;
    for (const Projection& projection : projections) {
        const double biases = projection.biased ? projection.outputs : 0;
        const double unusedCopies = projection.layers * (projection.copies - projection.perToken);
        parts.matrices += projection.weights();
        parts.vectors += projection.layers * projection.copies * biases;
        parts.skipped += unusedCopies * (projection.inputs * projection.outputs + biases);
    }
    const double latentNorms = shape.latent.kvRank > 0 ? shape.latent.kvRank + shape.latent.queryRank : 0;
    const double sinks = shape.attentionSinks ? shape.heads : 0;
    parts.vectors += shape.layers * (shape.normsPerLayer * normParameters(shape) + queryKeyNormParameters(shape) +
                                     latentNorms + sinks);
    parts.embedding = embeddingParameters(shape, sequence);
    parts.head = normParameters(shape) + headParameters(shape) + shape.extraParameters;
    return parts;
}

ParameterParts fixedNetworkParameters(Family family, double width) {
    ParameterParts parts;
    for (const Layer& layer : fixedLayers(family, width)) {
        parts.matrices += layer.weights();
        parts.vectors += layer.parameters() - layer.weights();
    }
    parts.tables = family == Family::Dlrm ? dlrmRows * dlrmEmbedding : 0;
    return parts;
}

ParameterCounts countParameters(const ModelShape& shape, Count sequence) {
    const ParameterParts parts = isTransformer(shape) ? transformerParameters(shape, Projections(shape), sequence)
                                                      : fixedNetworkParameters(shape.family);
    return {parts.total(), parts.total() - parts.skipped};
}

} // namespace ridgepoint
