#include "core/import/hf_parts.h"

namespace ridgepoint {
namespace {

constexpr Count spanEnds = 2; // question answering scores where the answer starts, and where it ends

Count labelCount(const HfKeys& config) {
    const std::optional<HfKeys> labels = config.object("id2label");
    return config.count({"num_labels"}, 0).value_or(labels ? std::ssize(labels->names()) : 2);
}

Count denseLayerParameters(Count inputs, Count outputs) {
    return (inputs + 1) * outputs;
}

void classify(ModelShape& shape, Count classes) {
    shape.head = classes > 0 ? Head::Classifier : Head::None;
    shape.classes = classes;
}

void readDecoderHead(const HfKeys& config, std::string_view name, ModelShape& shape) {
    if (name.ends_with("ForSequenceClassification")) {
        classify(shape, labelCount(config));
    } else if (name.ends_with("ForTokenClassification") || name.ends_with("ForQuestionAnswering")) {
        classify(shape, name.ends_with("ForQuestionAnswering") ? spanEnds : labelCount(config));
        shape.extraParameters += shape.classes; // these two have a bias, unlike a decoder's usual classifier
    } else if (name.ends_with("DoubleHeadsModel")) {
        shape.extraParameters += denseLayerParameters(shape.hidden, 1);
    } else if (name.ends_with("Model") && !name.ends_with("LMHeadModel")) {
        shape.head = Head::None;
    }
}

void readEncoderHead(const HfKeys& config, std::string_view name, ModelShape& shape) {
    constexpr Count nextSentenceClasses = 2;
    if (name.ends_with("ForMaskedLM") || name.ends_with("LMHeadModel") || name.ends_with("ForPreTraining")) {
        shape.head = Head::MaskedToken;
        shape.extraParameters = shape.tied ? 0 : shape.vocab; // the projection then keeps a second bias
        if (name.ends_with("ForPreTraining")) {
            shape.extraParameters += denseLayerParameters(shape.hidden, shape.hidden + nextSentenceClasses);
        }
    } else if (name.ends_with("ForSequenceClassification")) {
        shape.classes = labelCount(config);
    } else if (name.ends_with("ForNextSentencePrediction")) {
        shape.classes = nextSentenceClasses;
    } else if (name.ends_with("ForMultipleChoice")) {
        shape.classes = 1;
    } else if (name.ends_with("ForTokenClassification") || name.ends_with("ForQuestionAnswering")) {
        classify(shape, labelCount(config));
    }
}

/// ModernBERT's: every head but the bare model's starts with a dense layer and a norm, and its biases are optional.
void readLeanEncoderHead(const HfKeys& config, std::string_view name, ModelShape& shape) {
    if (name.ends_with("Model")) {
        shape.head = Head::None;
        return;
    }
    shape.extraParameters -= config.flag({"classifier_bias"}).value_or(false) ? 0 : shape.hidden;
    if (name.empty() || name.ends_with("ForMaskedLM")) {
        shape.extraParameters -= config.flag({"decoder_bias"}).value_or(true) ? 0 : shape.vocab;
        return;
    }
    shape.head = Head::Pooler;
    shape.classes = name.ends_with("ForMultipleChoice") ? 1 : labelCount(config);
    shape.extraParameters += (shape.norm == Norm::Layer ? 2 : 1) * shape.hidden;
}

void readVitHead(const HfKeys& config, std::string_view name, ModelShape& shape) {
    if (name.ends_with("ForImageClassification")) {
        classify(shape, labelCount(config));
    } else if (name.ends_with("ForMaskedImageModeling")) {
        const Count stride = config.count({"encoder_stride"}, 1, 128).value_or(16);
        shape.head = Head::None;
        shape.extraParameters = shape.hidden + denseLayerParameters(shape.hidden, stride * stride * shape.channels);
    } else if (const Count width = config.count({"pooler_output_size"}).value_or(shape.hidden); width != shape.hidden) {
        shape.head = Head::None;
        shape.extraParameters = denseLayerParameters(shape.hidden, width);
    }
}

} // namespace

void readHfHead(const HfKeys& config, const ModelType& type, ModelShape& shape) {
    const std::vector<std::string> classNames = config.texts("architectures");
    const std::string name = classNames.empty() ? "" : classNames.front();
    if (shape.family == Family::Decoder) {
        readDecoderHead(config, name, shape);
        shape.extraParameters += type.biasedLogits && shape.head == Head::Vocabulary ? shape.vocab : 0;
    } else if (shape.head == Head::MaskedToken) {
        readLeanEncoderHead(config, name, shape);
    } else if (shape.family == Family::Encoder) {
        readEncoderHead(config, name, shape);
    } else {
        readVitHead(config, name, shape);
    }
}

} // namespace ridgepoint
