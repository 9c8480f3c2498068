#pragma once

#include "core/presets/hardware_presets.h"

// Changes that bring the defaults of other settings with them.
namespace ridgepoint {

inline constexpr Count usualExpertsPerToken = 2; // as in Mixtral

/// The number of devices follows a preset that is a whole cluster. Another machine drops the calibration.
void setDevice(Scenario& scenario, const Device& device);

/// `frozen_weights` follows usualFrozenWeights() unless it was changed, and `method` follows where LoRA does not
/// apply.
void reshapeModel(Scenario& scenario, Model model);

/// Likewise, and another model drops the calibration.
void setModel(Scenario& scenario, const Model& model);

/// The checkpoint's format, or BF16 where the trainer cannot train that format packed.
WeightFormat usualFrozenWeights(const Scenario& scenario);

} // namespace ridgepoint
