#pragma once

#include "core/model/model.h"

namespace ridgepoint {

/// This stack of layer groups, made deeper and wider by one factor until it has so many parameters.
ModelShape scaledStack(const ModelShape& stack, double parameters);

} // namespace ridgepoint
