#pragma once

#include "core/import/hf_keys.h"
#include "core/import/model_types.h"

// The stages of modelFromHfConfig().
namespace ridgepoint {

/// Everything but the head: the type's shape, changed by the keys that the type obeys.
ModelShape readHfBody(const HfKeys& config, const ModelType& type);

/// The keys of width and depth that the config lacks, so that its type's defaults stand in.
std::vector<std::string> sizesLeftOut(const HfKeys& config);

/// Gives the shape the head of the class in `architectures`. Any other class keeps the type's usual head.
void readHfHead(const HfKeys& config, ModelShape& shape);

/// The nearest format to that of a `quantization_config`; BF16 if it tells neither a known method nor a width.
WeightFormat readHfQuantization(const HfKeys& quantization);

} // namespace ridgepoint
