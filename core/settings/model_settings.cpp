#include "core/cost/layers/network_cost.h"
#include "core/model/families.h"
#include "core/presets/defaults.h"
#include "core/presets/model_presets.h"
#include "core/presets/sized_model.h"
#include "core/schema/setting_rows.h"
#include "core/settings/setting_table.h"

#include <cmath>

namespace ridgepoint {
namespace {

using enum Prominence;

double parametersOf(const Scenario& scenario) {
    const Model& model = scenario.model;
    return model.source == ModelSource::Size
               ? model.parameters
               : std::round(countParameters(model.shape, scenario.training.sequence).total);
}

Setting modelPresetRow() {
    Setting row{.key = "model",
                .type = SettingType::Choice,
                .prominence = Common,
                .label = Phrase("setting", "Model"),
                .help = Phrase("setting", "The neural network that is trained, or that generates.")};
    for (const ModelPreset& preset : modelPresets()) {
        row.choices.push_back(choice(preset.id, preset.name));
    }
    row.idOfName = [](std::string_view name) { return std::optional(presetModelId(presetModel(name))); };
    row.labelOfId = [](const std::string& id) {
        return modelPresetOrNull(id) != nullptr ? modelLabel(presetModel(id)) : id;
    };
    row.get = [](const Scenario& scenario) {
        return scenario.model.source == ModelSource::Preset ? presetModelId(scenario.model)
                                                            : modelLabel(scenario.model);
    };
    row.set = [](Scenario& scenario, const SettingValue& value) {
        setModel(scenario, presetModel(std::get<std::string>(value)));
    };
    return row;
}

Setting sizeRow() {
    return {.key = "model.parameters",
            .type = SettingType::Integer,
            .prominence = Common,
            .label = Phrase("setting", "Model size"),
            .help = Phrase("setting", "The number of weights. Changing it gives a Llama-like model of that size, "
                                      "or scales a model that has several kinds of layer."),
            .unit = Unit::Parameters,
            .minimum = smallestModelSize,
            .maximum = largestModelSize,
            .get = parametersOf,
            .set = [](Scenario& scenario, const SettingValue& value) {
                reshapeModel(scenario,
                             resizedModel(scenario.model, std::get<double>(value), scenario.model.activeParameters));
            }};
}

Setting activeSizeRow() {
    const auto get = [](const Scenario& scenario) {
        const Model& model = scenario.model;
        if (model.source == ModelSource::Size && !model.scaledFrom) {
            return model.activeParameters ? SettingValue(*model.activeParameters) : SettingValue();
        }
        return model.shape.experts.count > 0 ? SettingValue(std::round(countParameters(model.shape).active))
                                             : SettingValue();
    };
    return {.key = "model.active_parameters",
            .type = SettingType::Integer,
            .label = Phrase("setting", "Active size"),
            .help = Phrase("setting", "The weights that one token uses. Fewer than all make a mixture of experts: "
                                      "memory for all, arithmetic for these."),
            .unit = Unit::Parameters,
            .minimum = smallestActiveSize,
            .maximum = largestModelSize,
            .whenUnset = Phrase("setting", "All"),
            .get = get,
            .set = [get](Scenario& scenario, const SettingValue& value) {
                if (value != get(scenario)) {
                    reshapeModel(scenario, resizedModel(scenario.model, parametersOf(scenario),
                                                        FieldCodec<std::optional<double>>().write(value)));
                }
            }};
}

std::optional<Phrase> transformersOnly(const Scenario& scenario) {
    return idleIf(!isTransformer(scenario.model.shape), Phrase("setting", "This network has a fixed shape."));
}

std::optional<Phrase> decodersOnly(const Scenario& scenario) {
    return idleIf(scenario.model.shape.family != Family::Decoder, Phrase("setting", "This applies to decoders alone."));
}

std::optional<Phrase> imagesOnly(const Scenario& scenario) {
    return idleIf(scenario.model.shape.family != Family::Vit,
                  Phrase("setting", "This applies to vision transformers alone."));
}

std::optional<Phrase> attentionOnly(const Scenario& scenario) {
    const ModelShape& shape = scenario.model.shape;
    return isTransformer(shape) ? idleIf(!hasAttention(shape), Phrase("setting", "This network has no attention."))
                                : transformersOnly(scenario);
}

/// `whyIdle`, or else that the model's stack has none of these parts.
auto needing(EnumSet<BlockPart> parts, std::optional<Phrase> (*whyIdle)(const Scenario&)) {
    return [=](const Scenario& scenario) {
        const ModelShape& shape = scenario.model.shape;
        return !shape.stack.empty() && !stacks(shape, parts) ? Phrase("setting", "This model's blocks have no MLP.")
                                                             : whyIdle(scenario);
    };
}

/// Experts take the place of a stack's MLPs, and give it back.
void swapFeedForward(ModelShape& shape, BlockPart former, BlockPart part) {
    for (BlockGroup& group : shape.stack) {
        if (group.parts.has(former)) {
            replacePart(group, former, part);
        }
    }
}

/// Carries an edit over to the dimensions that went with the old value, such as one key head per query head.
void followEdit(ModelShape& shape, const ModelShape& before) {
    const auto follow = [](Count& dimension, Count oldPartner, Count partner) {
        dimension = dimension == oldPartner && partner != oldPartner ? partner : dimension;
    };
    follow(shape.kvHeads, before.heads, shape.heads);
    if (shape.latent.kvRank == 0) {
        follow(shape.headDim, std::max<Count>(1, before.hidden / before.heads),
               std::max<Count>(1, shape.hidden / shape.heads));
    }
    follow(shape.experts.ffn, before.ffn, shape.ffn);
    if (shape.layers != before.layers && shape.stack.empty()) {
        shape.slidingLayers = before.slidingLayers * shape.layers / before.layers;
        const Count denseLayers = before.layers - before.experts.layers;
        shape.experts.layers = shape.experts.count > 0 ? std::max<Count>(1, shape.layers - denseLayers) : 0;
    }
    if (shape.experts.count == 0) {
        shape.experts = {};
        swapFeedForward(shape, BlockPart::Experts, BlockPart::Mlp);
    } else if (before.experts.count == 0) {
        shape = withExperts(shape, shape.experts.count, std::min(usualExpertsPerToken, shape.experts.count));
        swapFeedForward(shape, BlockPart::Mlp, BlockPart::Experts);
    }
}

Setting shapeEdit(Setting row) {
    row.prominence = Rare;
    row.set = [set = row.set, whyIdle = row.whyIdle](Scenario& scenario, const SettingValue& value) {
        if (whyIdle(scenario)) {
            return;
        }
        const ModelShape before = scenario.model.shape;
        set(scenario, value);
        Model& model = scenario.model;
        if (model.shape != before) {
            followEdit(model.shape, before);
            model = asEdited(model);
        }
    };
    return row;
}

template <typename Access>
Setting dimensionRow(Access access, Setting row, double minimum = 1) {
    row.minimum = minimum;
    row.maximum = largestDimension;
    row.leastUsual = 1000;
    row = bound(access, std::move(row));
    row.get = [get = row.get, whyIdle = row.whyIdle](const Scenario& scenario) {
        return whyIdle(scenario) ? SettingValue() : get(scenario);
    };
    return shapeEdit(std::move(row));
}

/// The same dimensions in plain blocks of another kind.
ModelShape rebuilt(const ModelShape& shape, Family family, bool gated) {
    constexpr Count usualVocab = 32000;
    constexpr Count usualImage = 224;
    constexpr Count usualPatch = 16;
    const Blocks blocks{shape.layers, shape.hidden, shape.heads, shape.ffn, shape.kvHeads, shape.headDim};
    const Count vocab = readsText(shape) ? shape.vocab : usualVocab;
    if (family != Family::Decoder) {
        return family == Family::Vit ? vitShape(blocks, usualImage, usualPatch) : encoderShape(blocks, vocab);
    }
    ModelShape decoder = decoderShape(blocks, vocab, gated, shape.tied);
    decoder.experts = shape.experts;
    if (!shape.stack.empty()) { // its groups stay, with all that they refer to
        decoder = shape;
        decoder.family = family;
        decoder.gated = gated;
    }
    return decoder;
}

Setting familyRow() {
    const FieldCodec<Family> codec{{"decoder", "encoder", "vit"}};
    return shapeEdit(
        {.key = "model.family",
         .type = SettingType::Choice,
         .label = Phrase("setting", "Family"),
         .help = Phrase("setting", "The kind of transformer."),
         .choices = {choice("decoder", Phrase("setting", "Decoder"),
                            Phrase("setting", "Predicts the next token, like GPT and Llama.")),
                     choice("encoder", Phrase("setting", "Encoder"),
                            Phrase("setting", "Reads a whole text at once, like BERT.")),
                     choice("vit", Phrase("setting", "Vision transformer"),
                            Phrase("setting", "Classifies an image from its patches."))},
         .get =
             [codec](const Scenario& scenario) {
                 return isTransformer(scenario.model.shape) ? codec.read(scenario.model.shape.family) : SettingValue();
             },
         .set =
             [codec](Scenario& scenario, const SettingValue& value) {
                 ModelShape& shape = scenario.model.shape;
                 shape = codec.write(value) == shape.family ? shape : rebuilt(shape, codec.write(value), true);
             },
         .whyIdle = transformersOnly});
}

Setting gatedRow() {
    Setting row = bound(
        inShape(&ModelShape::gated),
        {.key = "model.gated",
         .label = Phrase("setting", "Gated blocks"),
         .help = Phrase("setting",
                        "Llama-like blocks, whose MLP has three matrices. Otherwise they are like GPT-2's, with two."),
         .whyIdle = needing(feedForwardParts, decodersOnly)});
    row.set = [](Scenario& scenario, const SettingValue& value) {
        ModelShape& shape = scenario.model.shape;
        shape = std::get<bool>(value) == shape.gated ? shape : rebuilt(shape, Family::Decoder, !shape.gated);
    };
    return shapeEdit(std::move(row));
}

} // namespace

std::vector<Setting> modelSettings() {
    return inSection(
        Section::Model,
        {
            modelPresetRow(),
            sizeRow(),
            activeSizeRow(),
            familyRow(),
            dimensionRow(
                inShape(&ModelShape::layers),
                {.key = "model.layers",
                 .label = Phrase("setting", "Layers"),
                 .help = Phrase("setting",
                                "The number of blocks, one after the other. Where they are of several kinds, each kind "
                                "keeps its share."),
                 .whyIdle = transformersOnly}),
            dimensionRow(inShape(&ModelShape::hidden),
                         {.key = "model.hidden",
                          .label = Phrase("setting", "Hidden size"),
                          .help = Phrase("setting", "How many numbers stand for one token between the blocks."),
                          .whyIdle = transformersOnly}),
            dimensionRow(inShape(&ModelShape::heads),
                         {.key = "model.heads",
                          .label = Phrase("setting", "Attention heads"),
                          .help = Phrase("setting", "How many attention patterns a block computes side by side."),
                          .whyIdle = attentionOnly}),
            dimensionRow(inShape(&ModelShape::kvHeads),
                         {.key = "model.kv_heads",
                          .label = Phrase("setting", "Key and value heads"),
                          .help = Phrase(
                              "setting",
                              "With fewer of these than attention heads, groups of heads share their keys and values."),
                          .whyIdle = attentionOnly}),
            dimensionRow(
                inShape(&ModelShape::headDim),
                {.key = "model.head_dim",
                 .label = Phrase("setting", "Head size"),
                 .help = Phrase("setting",
                                "The width of one attention head: usually the hidden size divided by the heads."),
                 .whyIdle = attentionOnly}),
            dimensionRow(
                inShape(&ModelShape::ffn),
                {.key = "model.ffn",
                 .label = Phrase("setting", "MLP width"),
                 .help =
                     Phrase("setting", "The inner width of each block's feed-forward network, where most weights sit."),
                 .whyIdle = needing(EnumSet<BlockPart>::of(BlockPart::Mlp), transformersOnly)}),
            dimensionRow(inScan(&ScanShape::heads),
                         {.key = "model.scan_heads",
                          .label = Phrase("setting", "Scan heads"),
                          .help = Phrase("setting", "How many states a delta-net or Mamba layer carries side by side. "
                                                    "They set its width."),
                          .whyIdle = scansOnly}),
            dimensionRow(
                inShape(&ModelShape::vocab),
                {.key = "model.vocab",
                 .label = Phrase("setting", "Vocabulary"),
                 .help = Phrase(
                     "setting",
                     "The number of different tokens. The loss needs a score for each of them at every position."),
                 .whyIdle = textOnly}),
            gatedRow(),
            shapeEdit(bound(inShape(&ModelShape::tied),
                            {.key = "model.tied",
                             .label = Phrase("setting", "Tied embeddings"),
                             .help = Phrase("setting", "The input embedding and the output head share one matrix."),
                             .whyIdle = decodersOnly})),
            dimensionRow(
                inExperts(&ExpertShape::count),
                {.key = "model.experts",
                 .label = Phrase("setting", "Experts"),
                 .help = Phrase("setting", "The MLPs in each block of a mixture of experts; 0 for a dense model."),
                 .whyIdle = needing(feedForwardParts, decodersOnly)},
                0),
            dimensionRow(inExperts(&ExpertShape::perToken),
                         {.key = "model.experts_per_token",
                          .label = Phrase("setting", "Experts per token"),
                          .help = Phrase("setting", "How many of the experts each token is sent to."),
                          .whyIdle = expertsOnly}),
            dimensionRow(inShape(&ModelShape::image),
                         {.key = "model.image",
                          .label = Phrase("setting", "Image size"),
                          .help = Phrase("setting", "The side of an input image, in pixels."),
                          .whyIdle = imagesOnly}),
            dimensionRow(inShape(&ModelShape::patch),
                         {.key = "model.patch",
                          .label = Phrase("setting", "Patch size"),
                          .help = Phrase(
                              "setting",
                              "The side of the squares that an image is cut into, in pixels. Each becomes one token."),
                          .whyIdle = imagesOnly}),
        });
}

} // namespace ridgepoint
