#include "core/model/network.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace ridgepoint {
namespace {

using enum Pointwise::Kind;

constexpr Count resNetBlocks = 16;

double scaled(double channels, double width) {
    return std::max(1.0, std::round(channels * width));
}

/// Many convolutions have outputs of one size, so what follows them is one group.
void addPointwise(Network& network, double count, const Pointwise& layer) {
    const auto like = std::ranges::find_if(network.groups, [&layer](const LayerGroup& group) {
        const auto* other = std::get_if<Pointwise>(&group.layer);
        return other != nullptr && *other == layer;
    });
    if (like != network.groups.end()) {
        like->count += count;
    } else {
        network.groups.push_back({count, layer});
    }
}

void addLayer(Network& network, double count, const Convolution& layer, std::initializer_list<Pointwise::Kind> after) {
    network.groups.push_back({count, layer});
    for (const Pointwise::Kind kind : after) {
        addPointwise(network, count, {kind, layer.outputChannels, layer.outputElements()});
    }
}

/// `side` is that of the output. Version 1.5 strides in the 3x3 convolution.
void addBottlenecks(Network& network, double count, double side, double inputs, double narrow, double stride) {
    const double positions = side * side;
    addLayer(network, count, {positions * stride * stride, inputs, narrow}, {BatchNorm, Relu});
    addLayer(network, count, {positions, narrow, narrow, 9, stride}, {BatchNorm, Relu});
    addLayer(network, count, {positions, narrow, 4 * narrow}, {BatchNorm, Relu, ResidualSum});
}

} // namespace

/// torchvision's.
Network resNet50(double width) {
    constexpr double imageSide = 224;
    Network network{.blocks = resNetBlocks, .sampleLength = 1, .sampleBytes = imageSide * imageSide * 3};
    double channels = scaled(64, width);
    addLayer(network, 1, {imageSide * imageSide / 4, 3, channels, 49, 2, true}, {BatchNorm, Relu});

    double side = imageSide / 4;
    double stageChannels = 64;
    for (const Count blocks : {3, 4, 6, 3}) {
        const double narrow = scaled(stageChannels, width);
        const double stride = stageChannels > 64 ? 2 : 1;
        side /= stride;
        addBottlenecks(network, 1, side, channels, narrow, stride);
        addLayer(network, 1, {side * side, channels, 4 * narrow, 1, stride}, {BatchNorm, Relu}); // the shortcut
        channels = 4 * narrow;
        addBottlenecks(network, blocks - 1, side, channels, narrow, 1);
        stageChannels *= 2;
    }
    addLayer(network, 1, {1, channels, 1000}, {BiasAndRelu});
    return network;
}

/// NVIDIA/DeepLearningExamples, DLRM "small".
Network dlrm(double width) {
    constexpr double denseFeatures = 13;
    constexpr EmbeddingTables tables{26, 32'709'138, 128};
    constexpr Interaction interaction{tables.tables + 1, tables.width}; // with the bottom MLP's output
    Network network{.embedding = tables,
                    .groups = {{1, interaction}},
                    .blocks = resNetBlocks, // assumed
                    .residual = false,
                    .sampleLength = 1,
                    .sampleBytes = 4 * (denseFeatures + tables.tables + 1)}; // 32-bit features, indices and label
    const auto addMlp = [&network](const auto& widths, bool readsData) {
        for (std::size_t index = 1; index < widths.size(); ++index) {
            addLayer(network, 1, {1, widths[index - 1], widths[index], 1, 1, readsData && index == 1}, {BiasAndRelu});
        }
    };
    addMlp(std::array{denseFeatures, scaled(512, width), scaled(256, width), tables.width}, true);
    addMlp(std::array{interaction.pairs() + tables.width, scaled(1024, width), scaled(1024, width), scaled(512, width),
                      scaled(256, width), 1.0},
           false);
    return network;
}

} // namespace ridgepoint
