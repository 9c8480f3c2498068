#pragma once

#include "core/cost/layers/layer.h"

namespace ridgepoint {

/// Elements that projections read and write in one pass.
struct Operands {
    double inputs = 0;
    double outputs = 0;
    double weights = 0;
    double matrices = 0; // launches
};

/// What brings these operands, with weights that are stored so, into the format of their matmuls.
void listConversions(const LayerWork& work, const Operands& operands, const Storage& storage);

} // namespace ridgepoint
