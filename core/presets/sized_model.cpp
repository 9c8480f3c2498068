#include "core/presets/sized_model.h"

#include "core/model/families.h"
#include "core/presets/model_presets.h"
#include "core/presets/scaled_stack.h"
#include "core/text/format.h"
#include "core/text/input_error.h"
#include "core/text/phrase.h"

#include <algorithm>
#include <array>
#include <cmath>

// Depth, width, heads and vocabulary follow real models, and the MLP takes the parameters that are left. The estimate
// uses them unrounded, so that it moves smoothly with size. For the same reason embeddings are never tied.
namespace ridgepoint {
namespace {

struct Proportions {
    double parameters;
    double layers;
    double hidden;
    double heads;
    double vocab;
};

constexpr std::array landmarks{
    Proportions{smallestActiveSize, 8, 80, 4, 2048},
    Proportions{1e7, 12, 208, 4, 8192},
    Proportions{1.25e8, 16, 672, 10.5, 32000},   // heads of 64, as in GPT-2
    Proportions{1.2e9, 20, 2048, 32, 64000},     // as wide as Llama 3.2 1B, with as many embedding parameters
    Proportions{3.2e9, 26, 3072, 32, 96000},     // as wide as Llama 3.2 3B
    Proportions{8.03e9, 32, 4096, 32, 128256},   // Llama 3.1 8B
    Proportions{13e9, 40, 5120, 40, 128256},     // Llama 2 13B, with Llama 3's vocabulary
    Proportions{70.6e9, 80, 8192, 64, 128256},   // Llama 3.1 70B
    Proportions{406e9, 126, 16384, 128, 128256}, // Llama 3.1 405B
    Proportions{largestModelSize, 176, 30720, 240, 128256},
};

constexpr double widestTensorParallel = 8; // one node: it divides the whole heads of every model from about 0.6B up
constexpr Count context = 131072;

/// Makes a dimension whole, or leaves it as it is.
struct Rounding {
    bool whole;

    double operator()(double value, double step = 1) const {
        return whole ? step * std::max(1.0, std::round(value / step)) : value;
    }
    double up(double value) const { return whole ? std::ceil(value) : value; }
    /// As in Llama 3: a power of two up to 32.
    double heads(double count) const {
        return whole && count < 32 ? std::exp2(std::round(std::log2(count))) : (*this)(count, widestTensorParallel);
    }
};

/// Each dimension grows about as the cube root of the size, so that is the scale to interpolate on.
Proportions proportionsAt(double parameters) {
    const auto* above = std::find_if(landmarks.begin() + 1, landmarks.end() - 1,
                                     [&](const Proportions& mark) { return mark.parameters >= parameters; });
    const auto* below = above - 1;
    const double start = std::cbrt(below->parameters);
    const double way = (std::cbrt(parameters) - start) / (std::cbrt(above->parameters) - start);
    return {parameters, std::lerp(below->layers, above->layers, way), std::lerp(below->hidden, above->hidden, way),
            std::lerp(below->heads, above->heads, way), std::lerp(below->vocab, above->vocab, way)};
}

Dimensions dimensionsWithoutMlp(double parameters, Rounding round) {
    const Proportions wanted = proportionsAt(parameters);
    const double heads = round.heads(wanted.heads);
    const double headDim = round(wanted.hidden / heads, 2); // rotated in pairs
    return {.layers = round(wanted.layers),
            .hidden = heads * headDim,
            .heads = heads,
            .kvHeads = std::min(heads / 4, widestTensorParallel),
            .headDim = headDim,
            .vocab = Rounding{true}(wanted.vocab, round.whole ? 64 : 8)}; // an unaligned head runs slower
}

/// The rows of `hidden` parameters that each layer has left after embeddings, attention and norms. One unit of a gated
/// MLP's width takes three, and a router one an expert.
double mlpRows(double parameters, const Dimensions& sizes) {
    const double outsideBlocks = (2 * sizes.vocab + 1) * sizes.hidden;
    const double attentionRows = 2 * (sizes.heads + sizes.kvHeads) * sizes.headDim;
    return (parameters - outsideBlocks) / (sizes.layers * sizes.hidden) - attentionRows - ModelShape().normsPerLayer;
}

/// Eight, or fewer and wider ones where the router of so many would crowd them out.
double expertsPerToken(double usedRows, double skippedRows) {
    constexpr double largestRouterShare = 0.1;
    const double router = largestRouterShare * usedRows;
    const double rest = usedRows - router;
    return std::clamp((router * rest - skippedRows) / (skippedRows + rest), 1.0, 8.0);
}

/// Routed experts and a shared one of about their width, as in DeepSeek-V3. Dense blocks turn into such blocks as the
/// size outgrows the active size, and at twice that all have: a model that is nearly all active is nearly dense.
void addExperts(Dimensions& sizes, double parameters, double active, Rounding round) {
    sizes.expertLayers = round(sizes.layers * std::min(1.0, parameters / active - 1));
    const double usedRows = mlpRows(active, sizes);
    const double skippedRows = (parameters - active) / (sizes.expertLayers * sizes.hidden);
    const double chosen = round(expertsPerToken(usedRows, skippedRows));

    // usedRows = 3 (chosen + 1) width + count, and skippedRows = 3 (count - chosen) width: solve for width.
    const double discriminant = (usedRows - chosen) * (usedRows - chosen) - 4 * (chosen + 1) * skippedRows;
    if (discriminant < 0) {
        throw InputError(Phrase("model", "model.active_parameters: {0} is too few for a model of {1}, whose router "
                                         "alone would use them up. Real models keep 2% or more active.")
                             .with(formatCount(active), formatCount(parameters)));
    }
    const double idealWidth = (usedRows - chosen + std::sqrt(discriminant)) / (6 * (chosen + 1));
    sizes.expertsPerToken = chosen;
    sizes.expertFfn = round(skippedRows / (3 * round.up(skippedRows / (3 * idealWidth))));
    sizes.experts = chosen + round(skippedRows / (3 * sizes.expertFfn));
    sizes.sharedFfn = round((usedRows - sizes.experts) / 3 - chosen * sizes.expertFfn); // it takes up the rounding
}

Dimensions dimensionsFor(double parameters, double active, Rounding round) {
    Dimensions sizes = dimensionsWithoutMlp(active, round);
    sizes.ffn = round(mlpRows(active, sizes) / 3, widestTensorParallel);
    if (active < parameters) {
        addExperts(sizes, parameters, active, round);
    }
    return sizes;
}

ModelShape wholeShape(const Dimensions& sizes) {
    const auto count = [](double whole) { return static_cast<Count>(whole); };
    ModelShape shape = decoderShape(
        {count(sizes.layers), count(sizes.hidden), count(sizes.heads), count(sizes.ffn), count(sizes.kvHeads)},
        count(sizes.vocab));
    shape.context = context;
    shape.experts = {count(sizes.experts), count(sizes.expertsPerToken), count(sizes.expertFfn), count(sizes.sharedFfn),
                     count(sizes.expertLayers)};
    return shape;
}

void requireWithin(const char* key, double value, double least, double most) {
    if (std::isnan(value) || value < least || value > most) {
        throw InputError(Phrase("model", "{0}: {1} is out of range. It must be from {2} to {3}.")
                             .with(key, formatExact(value), formatCount(least), formatCount(most)));
    }
}

} // namespace

Model sizedModel(double parameters, std::optional<double> activeParameters) {
    const double active = activeParameters.value_or(parameters);
    requireWithin("model.parameters", parameters, smallestModelSize, largestModelSize);
    requireWithin("model.active_parameters", active, smallestActiveSize, parameters);

    Model model;
    model.source = ModelSource::Size;
    model.parameters = parameters;
    model.activeParameters = activeParameters;
    model.shape = wholeShape(dimensionsFor(parameters, active, {.whole = true}));
    model.shape.unrounded = dimensionsFor(parameters, active, {.whole = false});
    return model;
}

Model resizedModel(const Model& model, double parameters, std::optional<double> activeParameters) {
    Model resized = sizedModel(parameters, activeParameters);
    resized.standInFor = model.standInFor;
    if (!model.shape.stack.empty() && !activeParameters) {
        resized.name = model.source == ModelSource::Preset ? modelLabel(model) : model.name;
        resized.scaledFrom = model.scaledFrom.value_or(model.shape);
        resized.shape = scaledStack(*resized.scaledFrom, parameters);
    }
    return resized;
}

} // namespace ridgepoint
