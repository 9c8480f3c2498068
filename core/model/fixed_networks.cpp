#include "core/model/fixed_networks.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace ridgepoint {
namespace {

double scaled(double channels, double width) {
    return std::max(1.0, std::round(channels * width));
}

Layer convolution(double outputSide, double inputs, double outputs, double kernelSide, double stride) {
    return {outputSide * outputSide, inputs, outputs, kernelSide * kernelSide, stride, true};
}

/// torchvision's ResNet-50 (v1.5), which strides in the 3x3 convolution.
std::vector<Layer> resNetLayers(double width) {
    double channels = scaled(64, width);
    std::vector<Layer> layers{convolution(resNetImageSide / 2, 3, channels, 7, 2)};
    layers.front().readsData = true;

    double side = resNetImageSide / 4;
    double stageChannels = 64;
    for (const int blocks : {3, 4, 6, 3}) {
        const double narrow = scaled(stageChannels, width);
        for (int block = 0; block < blocks; ++block) {
            const double stride = block == 0 && stageChannels > 64 ? 2 : 1;
            layers.push_back(convolution(side, channels, narrow, 1, 1));
            side /= stride;
            layers.push_back(convolution(side, narrow, narrow, 3, stride));
            if (block == 0) {
                layers.push_back(convolution(side, channels, 4 * narrow, 1, stride));
            }
            channels = 4 * narrow;
            layers.push_back(convolution(side, narrow, channels, 1, 1));
            layers.back().endsResidualBlock = true;
        }
        stageChannels *= 2;
    }
    layers.push_back({1, channels, 1000});
    return layers;
}

std::vector<Layer> dlrmLayers(double width) {
    const std::array bottom{dlrmDenseFeatures, scaled(512, width), scaled(256, width), dlrmEmbedding};
    const std::array top{dlrmPairs + dlrmEmbedding, scaled(1024, width), scaled(1024, width),
                         scaled(512, width),        scaled(256, width),  1.0};
    std::vector<Layer> layers;
    const auto addMlp = [&layers](const auto& widths) {
        for (std::size_t index = 1; index < widths.size(); ++index) {
            layers.push_back({1, widths[index - 1], widths[index]});
        }
    };
    addMlp(bottom);
    addMlp(top);
    layers.front().readsData = true;
    return layers;
}

} // namespace

std::vector<Layer> fixedLayers(Family family, double width) {
    return family == Family::ResNet50 ? resNetLayers(width) : dlrmLayers(width);
}

} // namespace ridgepoint
