#pragma once

#include "core/scenario/training.h"

#include <array>

namespace ridgepoint {

enum class ProjectionRole {
    AttentionIn, // queries, keys and values, or their latents
    LatentQuery,
    LatentKeyValue,
    AttentionOut,
    MlpIn, // of the dense MLP, or of the experts that every token uses
    MlpOut,
    Router,
    ExpertIn,
    ExpertOut
};

/// The weight matrices of a transformer block that read one input.
struct Projection {
    ProjectionRole role;
    double layers;
    double inputs;
    double outputs;  // of all matrices together
    double matrices; // side by side: 3 for separate query, key and value
    bool biased;
    double copies;   // experts
    double perToken; // how many of the copies a token uses

    double weights() const { return layers * copies * inputs * outputs; }
    /// Whether it writes to the residual stream. Tensor parallelism splits these by input, and the others by output.
    bool endsBranch() const {
        return role == ProjectionRole::AttentionOut || role == ProjectionRole::MlpOut ||
               role == ProjectionRole::ExpertOut;
    }
};

/// Every weight matmul in the blocks of a transformer. Empty for other networks.
class Projections {
public:
    explicit Projections(const ModelShape& shape);

    const Projection* begin() const { return m_items.data(); }
    const Projection* end() const { return m_items.data() + m_size; }

private:
    void add(const Projection& projection) { m_items.at(m_size++) = projection; }
    void addAttention(const ModelShape& shape);
    void addMlp(const ModelShape& shape, double layers, double width);
    void addExperts(const ModelShape& shape);

    std::array<Projection, 11> m_items;
    std::size_t m_size = 0;
};

/// The LoRA adapters on one copy of a projection.
struct Adapters {
    double count;
    double outputs; // of all adapters together
};

/// As in PEFT, a fused matrix takes one adapter if any of its parts is a target.
Adapters adaptersOn(const Projection& projection, const ModelShape& shape, EnumSet<LoraTarget> targets);

constexpr Count valueDim(const ModelShape& shape) {
    return shape.latent.kvRank > 0 ? shape.latent.valueDim : shape.headDim;
}

/// The patches of an image, without the class token.
constexpr Count patchCount(const ModelShape& shape) {
    return (shape.image / shape.patch) * (shape.image / shape.patch);
}

} // namespace ridgepoint
