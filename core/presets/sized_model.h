#pragma once

#include "core/model/model.h"

namespace ridgepoint {

inline constexpr double smallestModelSize = 1e7;
inline constexpr double largestModelSize = 2e12;
inline constexpr double smallestActiveSize = 1e6;

/// A Llama-like decoder of this size; with `activeParameters`, a mixture of experts.
/// Throws InputError when no such model exists.
Model sizedModel(double parameters, std::optional<double> activeParameters = std::nullopt);

/// A stack of layer groups keeps its proportions, unless an active size is given; any other model gives way to
/// sizedModel(). A stand-in stays one.
Model resizedModel(const Model& model, double parameters, std::optional<double> activeParameters);

} // namespace ridgepoint
