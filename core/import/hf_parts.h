#pragma once

#include "core/import/model_types.h"

// The stages of modelFromHfConfig(), and what they share.
namespace ridgepoint {

inline constexpr Count mostLayers = 10'000;
inline constexpr Count longestContext = 1'000'000'000;

/// Everything but the head: the type's shape, changed by the keys that the type obeys.
ModelShape readHfBody(const HfKeys& config, const ModelType& type);

void readExperts(const HfKeys& config, ModelDraft& draft);
void readWindow(const HfKeys& config, ModelDraft& draft);

/// The keys of width and depth that the config lacks, so that its type's defaults stand in.
std::vector<std::string> sizesLeftOut(const HfKeys& config);

/// Gives the shape the head of the class in `architectures`. Any other class keeps the type's usual head.
void readHfHead(const HfKeys& config, const ModelType& type, ModelShape& shape);

/// The nearest format to that of a `quantization_config`; BF16 if it tells neither a known method nor a width.
WeightFormat readHfQuantization(const HfKeys& quantization);

/// For a type that is not modelled: as if its keys meant what they usually do. Unset where they tell too little.
std::optional<ParameterCounts> roughSizeOf(const HfKeys& config);

template <typename Value>
void take(Value& field, const std::optional<Value>& given) {
    field = given.value_or(field);
}

/// For a key whose null switches a feature off, where its absence gives the default.
inline void takeOrClear(Count& field, const HfKeys& config, const char* name, Count most = HfKeys::largestCount) {
    field = config.isNull(name) ? 0 : config.count({name}, 0, most).value_or(field);
}

/// Calls `change` with each block and its number, from 0.
template <typename Change>
void forEachBlock(ModelDraft& draft, Change change) {
    for (Count layer = 0; BlockGroup & block : draft.blocks) {
        change(block, layer++);
    }
}

} // namespace ridgepoint
