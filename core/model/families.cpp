#include "core/model/families.h"

namespace ridgepoint {
namespace {

constexpr Count imageNetClasses = 1000;

ModelShape shapeOf(Family family, const Blocks& blocks) {
    ModelShape shape;
    shape.family = family;
    shape.layers = blocks.layers;
    shape.hidden = blocks.hidden;
    shape.heads = blocks.heads;
    shape.ffn = blocks.ffn;
    shape.kvHeads = blocks.kvHeads > 0 ? blocks.kvHeads : blocks.heads;
    shape.headDim = blocks.headDim > 0 ? blocks.headDim : blocks.hidden / blocks.heads;
    return shape;
}

/// The block of the original transformer, which GPT-2, BERT and ViT share.
ModelShape classicShapeOf(Family family, const Blocks& blocks) {
    ModelShape shape = shapeOf(family, blocks);
    shape.gated = false;
    shape.learnedPositions = true;
    shape.norm = Norm::Layer;
    shape.qkvBias = shape.outputBias = shape.mlpBias = true;
    return shape;
}

} // namespace

ModelShape decoderShape(const Blocks& blocks, Count vocab, bool gated, bool tied) {
    ModelShape shape = gated ? shapeOf(Family::Decoder, blocks) : classicShapeOf(Family::Decoder, blocks);
    shape.vocab = vocab;
    shape.tied = tied;
    shape.fusedQkv = !gated;
    return shape;
}

ModelShape encoderShape(const Blocks& blocks, Count vocab) {
    ModelShape shape = classicShapeOf(Family::Encoder, blocks);
    shape.vocab = vocab;
    shape.tokenTypes = 2;
    shape.dropout = true;
    shape.head = Head::None;
    return shape;
}

ModelShape vitShape(const Blocks& blocks, Count image, Count patch) {
    ModelShape shape = classicShapeOf(Family::Vit, blocks);
    shape.image = image;
    shape.patch = patch;
    shape.head = Head::Classifier;
    shape.classes = imageNetClasses;
    return shape;
}

ModelShape withExperts(ModelShape shape, Count count, Count perToken) {
    shape.experts = {
        .count = count, .perToken = perToken, .ffn = shape.ffn, .layers = shape.stack.empty() ? shape.layers : 0};
    return shape;
}

} // namespace ridgepoint
