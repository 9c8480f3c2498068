#pragma once

#include "core/workspace/workspace.h"

// The prices behind a cost, with their dates.
namespace ridgepoint {

using Price = std::optional<double> Device::*;

/// "$6,950 (2026-11)", or without a date "$6,950".
std::string datedPrice(const Device& device, Price price);

/// What a scenario's cost rests on: "rented at $2.29/h (2026-10)".
std::string costBasis(const Scenario& scenario);

/// The dates of the prices that the visible scenarios pay, and which of them are the user's own. It may be empty.
std::string priceDatesSentence(const Workspace& workspace);

} // namespace ridgepoint
