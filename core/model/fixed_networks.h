#pragma once

#include "core/model/model.h"

#include <vector>

// The two networks that are not transformers, layer by layer.
namespace ridgepoint {

/// A convolution or a dense layer, seen as the matmul that it runs as. Counts are per sample.
struct Layer {
    double positions; // of the output: 1 for a dense layer
    double inputChannels;
    double outputChannels;
    double kernelArea = 1;
    double stride = 1;
    bool batchNorm = false; // otherwise it has a bias
    bool endsResidualBlock = false;
    bool readsData = false; // so it needs no input gradient

    double weights() const { return inputChannels * kernelArea * outputChannels; }
    double parameters() const { return weights() + (batchNorm ? 2 : 1) * outputChannels; }
    double inputElements() const { return positions * stride * stride * inputChannels; }
    double outputElements() const { return positions * outputChannels; }
};

/// The layers of ResNet-50 or of DLRM's two MLPs, with hidden channels scaled by `width`.
std::vector<Layer> fixedLayers(Family family, double width = 1);

inline constexpr double resNetImageSide = 224;

// NVIDIA/DeepLearningExamples, DLRM "small".
inline constexpr double dlrmDenseFeatures = 13;
inline constexpr double dlrmTables = 26;
inline constexpr double dlrmRows = 32'709'138;
inline constexpr double dlrmEmbedding = 128;
inline constexpr double dlrmPairs = dlrmTables * (dlrmTables + 1) / 2; // dot products of tables and bottom MLP

} // namespace ridgepoint
