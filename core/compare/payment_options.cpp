#include "core/compare/payment_options.h"

#include "core/scenario/conflicts.h"
#include "core/settings/setting_table.h"
#include "core/text/names.h"
#include "core/workspace/workspace_edits.h"

#include <cmath>
#include <set>

namespace ridgepoint {
namespace {

std::string optionLabel(Payment payment, Count owned, Count devices) {
    const bool rents = payment == Payment::Rent;
    if (owned == 0) {
        return (rents ? Phrase("Payback", "Rent") : Phrase("Payback", "Buy")).text();
    }
    if (owned == devices) {
        return Phrase("Payback", "Already own").text();
    }
    return (rents ? Phrase("Payback", "Own {0}, rent {1}") : Phrase("Payback", "Own {0}, buy {1}"))
        .with(owned, devices - owned);
}

/// From one device to two, and back.
std::vector<PaymentOption> withAnotherCount(Count devices) {
    if (devices == 1) {
        return {{Phrase("Payback", "Own 1, buy a second").text(), Payment::Buy, 1, 2}};
    }
    if (devices == 2) {
        return {{Phrase("Payback", "Buy just one").text(), Payment::Buy, 0, 1},
                {Phrase("Payback", "Rent just one").text(), Payment::Rent, 0, 1}};
    }
    return {};
}

} // namespace

void PaymentOption::applyTo(Scenario& scenario) const {
    scenario.costs.payment = payment;
    scenario.costs.ownedDevices = ownedDevices;
    if (std::optional<double>& steps = scenario.training.steps) { // the same data
        steps = std::ceil(*steps * static_cast<double>(scenario.cluster.devices) / static_cast<double>(devices));
    }
    scenario.cluster.devices = devices;
}

std::vector<PaymentOption> paymentOptions(const Scenario& scenario) {
    const Count devices = scenario.cluster.devices;
    const Count owned = devices - devicesToPayFor(scenario);
    const std::pair current{owned, rentedDevices(scenario) > 0 ? Payment::Rent : Payment::Buy};
    const std::set ways{current,
                        std::pair{Count{0}, Payment::Buy},
                        std::pair{Count{0}, Payment::Rent},
                        std::pair{Count{1}, Payment::Buy},
                        std::pair{devices / 2, Payment::Buy},
                        std::pair{devices, Payment::Buy}};
    std::vector<PaymentOption> options;
    options.reserve(ways.size());
    for (const auto& way : ways) {
        options.push_back(
            {optionLabel(way.second, way.first, devices), way.second, way.first, devices, way == current});
    }
    for (const PaymentOption& option : withAnotherCount(devices)) {
        Scenario changed = scenario;
        option.applyTo(changed);
        if (isConsistent(changed)) {
            options.push_back(option);
        }
    }
    return options;
}

std::string currentPaymentLabel(const Scenario& scenario) {
    const Count devices = scenario.cluster.devices;
    return optionLabel(prefersRenting(scenario) ? Payment::Rent : Payment::Buy, devices - devicesToPayFor(scenario),
                       devices);
}

void setRunsPerMonth(Workspace& workspace, std::string_view text) {
    const Setting& setting = findSetting("costs.runs_per_month");
    setInAll(workspace, setting, trimmed(text).empty() ? SettingValue() : parseSetting(setting, text));
}

} // namespace ridgepoint
