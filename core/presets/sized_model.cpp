#include "core/presets/sized_model.h"

#include "core/model/families.h"
#include "core/text/format.h"
#include "core/text/input_error.h"
#include "core/text/phrase.h"

#include <algorithm>
#include <array>
#include <cmath>

// Depth, width and vocabulary follow real models in steps of a few percent, and the MLP takes the parameters that are
// left. So results move smoothly with size. For the same reason embeddings are never tied: there is no half-way.
namespace ridgepoint {
namespace {

struct Proportions {
    double parameters;
    double layers;
    double hidden;
    double vocab;
};

constexpr std::array landmarks{
    Proportions{smallestActiveSize, 8, 80, 2048},
    Proportions{1e7, 12, 208, 8192},
    Proportions{1.25e8, 16, 672, 32000},
    Proportions{1.2e9, 20, 2048, 64000},    // as wide as Llama 3.2 1B, with as many embedding parameters
    Proportions{3.2e9, 26, 3072, 96000},    // as wide as Llama 3.2 3B
    Proportions{8.03e9, 32, 4096, 128256},  // Llama 3.1 8B
    Proportions{13e9, 40, 5120, 128256},    // Llama 2 13B, with Llama 3's vocabulary
    Proportions{70.6e9, 80, 8192, 128256},  // Llama 3.1 70B
    Proportions{406e9, 126, 16384, 128256}, // Llama 3.1 405B
    Proportions{largestModelSize, 176, 30720, 128256},
};

constexpr Count widestTensorParallel = 8; // one node: it divides the heads of every model from about 0.6B up
constexpr Count context = 131072;

Count nearestMultiple(double value, Count step) {
    return step * std::llround(value / static_cast<double>(step));
}

/// Each dimension grows about as the cube root of the size, so that is the scale to interpolate on.
Proportions proportionsAt(double parameters) {
    const auto* above = std::find_if(landmarks.begin() + 1, landmarks.end() - 1,
                                     [&](const Proportions& mark) { return mark.parameters >= parameters; });
    const auto* below = above - 1;
    const double start = std::cbrt(below->parameters);
    const double way = (std::cbrt(parameters) - start) / (std::cbrt(above->parameters) - start);
    return {parameters, std::lerp(below->layers, above->layers, way), std::lerp(below->hidden, above->hidden, way),
            std::lerp(below->vocab, above->vocab, way)};
}

/// As in Llama 3: up to 32 heads that widen with the model, then more heads of about 128.
Count headsFor(double hidden) {
    constexpr double widestSmallHead = 96;
    constexpr double largeHead = 128;
    Count heads = 4;
    while (heads < 32 && hidden > widestSmallHead * static_cast<double>(heads)) {
        heads *= 2;
    }
    return std::max(heads, nearestMultiple(hidden / largeHead, widestTensorParallel));
}

ModelShape shapeWithoutMlp(double parameters) {
    const Proportions wanted = proportionsAt(parameters);
    const Count heads = headsFor(wanted.hidden);
    const Count headDim = nearestMultiple(wanted.hidden / static_cast<double>(heads), 2); // rotated in pairs
    const Blocks blocks{.layers = std::llround(wanted.layers),
                        .hidden = heads * headDim,
                        .heads = heads,
                        .kvHeads = std::min(heads / 4, widestTensorParallel)};
    ModelShape shape = decoderShape(blocks, nearestMultiple(wanted.vocab, 64));
    shape.context = context;
    return shape;
}

/// A row is `hidden` parameters in every layer. One unit of a gated MLP's width takes three, and a router one an
/// expert.
double rowsOf(double parameters, const ModelShape& shape) {
    return parameters / static_cast<double>(shape.layers * shape.hidden);
}

/// The rows that are left of `parameters` after embeddings, attention and norms.
double mlpRows(double parameters, const ModelShape& shape) {
    const Count outsideBlocks = (2 * shape.vocab + 1) * shape.hidden;
    const Count attentionRows = 2 * (shape.heads + shape.kvHeads) * shape.headDim;
    return rowsOf(parameters - static_cast<double>(outsideBlocks), shape) -
           static_cast<double>(attentionRows + shape.normsPerLayer);
}

/// Routed experts and a shared one of about their width, as in DeepSeek-V3. The shared one takes up the rounding.
std::optional<ExpertShape> fitExperts(double activeRows, double skippedRows, Count perToken) {
    // activeRows = 3 (perToken + 1) width + count, and skippedRows = 3 (count - perToken) width: solve for width.
    const auto used = static_cast<double>(perToken);
    const double discriminant = (activeRows - used) * (activeRows - used) - 4 * (used + 1) * skippedRows;
    if (discriminant < 0) {
        return std::nullopt;
    }
    const double idealWidth = (activeRows - used + std::sqrt(discriminant)) / (6 * (used + 1));
    const double width = std::max(1.0, std::floor(skippedRows / (3 * std::ceil(skippedRows / (3 * idealWidth)))));
    const Count count = perToken + std::max(1LL, std::llround(skippedRows / (3 * width)));
    const Count sharedWidth = std::llround((activeRows - static_cast<double>(count)) / 3 - used * width);
    return ExpertShape{.count = count, .perToken = perToken, .ffn = std::llround(width), .sharedFfn = sharedWidth};
}

/// Eight experts a token, or fewer and wider ones where the router of so many would crowd them out.
ExpertShape expertsFor(const ModelShape& shape, double parameters, double active) {
    constexpr double largestRouterShare = 0.1;
    const double activeRows = mlpRows(active, shape);
    for (Count perToken = 8; perToken >= 1; --perToken) {
        std::optional<ExpertShape> experts = fitExperts(activeRows, rowsOf(parameters - active, shape), perToken);
        if (experts && (perToken == 1 || static_cast<double>(experts->count) <= largestRouterShare * activeRows)) {
            experts->layers = shape.layers;
            return *experts;
        }
    }
    throw InputError(Phrase("model", "model.active_parameters: {0} is too few for a model of {1}, whose router alone "
                                     "would use them up. Real models keep 2% or more active.")
                         .with(formatCount(active), formatCount(parameters)));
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
    model.shape = shapeWithoutMlp(active);
    model.shape.ffn = nearestMultiple(mlpRows(active, model.shape) / 3, widestTensorParallel);
    if (active < parameters) {
        model.shape.experts = expertsFor(model.shape, parameters, active);
    }
    return model;
}

} // namespace ridgepoint
