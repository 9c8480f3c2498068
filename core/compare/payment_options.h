#pragma once

#include "core/workspace/workspace.h"

namespace ridgepoint {

/// One way to come by a scenario's devices, as a menu offers it.
struct PaymentOption {
    std::string label; // "Own 1, buy 1"
    Payment payment = Payment::Buy;
    Count ownedDevices = 0;
    Count devices = 1;
    bool isCurrent = false;

    void applyTo(Scenario& scenario) const;
};

/// Buying, renting and owning all the devices, owning some, and going from one to two or back. Exactly one is current.
std::vector<PaymentOption> paymentOptions(const Scenario& scenario);

std::string currentPaymentLabel(const Scenario& scenario);

/// For every scenario. Blank text means nonstop. Throws InputError.
void setRunsPerMonth(Workspace& workspace, std::string_view text);

} // namespace ridgepoint
