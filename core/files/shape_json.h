#pragma once

#include "core/schema/fields.h"

// A model that is given by its shape.
namespace ridgepoint {

/// From the keys under "model.". Those left out are as in plain blocks of the family. Throws InputError.
Model modelFromShapeFields(const Fields& fields);

/// The dimensions, and each detail in which the model differs from plain blocks.
nlohmann::ordered_json shapeJson(const Model& model);

/// A row for each field of a transformer's shape but its family, and for the checkpoint's format: all that a file needs
/// to hold an imported model. Unlike a setting, each changes its field alone, and has no label.
const std::vector<Setting>& shapeFields();

} // namespace ridgepoint
