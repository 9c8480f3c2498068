#pragma once

#include "core/schema/fields.h"

// The `hardware` value of a scenario.
namespace ridgepoint {

/// Every key under "hardware.".
std::vector<std::string> deviceKeys();

/// Sets the figures that the fields hold. Gives the keys of those that came from measurements.
std::vector<std::string> readFigures(const Fields& fields, Scenario& scenario);

/// Throws InputError for a custom device that lacks a figure which cannot be assumed.
void requireWholeDevice(const Device& device);

nlohmann::ordered_json deviceJson(const Device& device);

} // namespace ridgepoint
