#include "core/compare/prices.h"

#include "core/presets/hardware_presets.h"
#include "core/settings/setting_table.h"
#include "core/text/format.h"
#include "core/text/names.h"

#include <set>

namespace ridgepoint {
namespace {

Price pricePaidBy(const Scenario& scenario) {
    return prefersRenting(scenario) ? &Device::rentalUsdPerHour : &Device::priceUsd;
}

std::string purchaseBasis(const Scenario& scenario) {
    const Costs& costs = scenario.costs;
    const Setting& lifetime = findSetting("costs.lifetime_years");
    const Phrase text = costs.runsPerMonth ? Phrase("Prices", "bought at {0} and used for {1}; runs a month: {2}")
                                           : Phrase("Prices", "bought at {0} and used nonstop for {1}");
    return text.with(datedPrice(scenario.hardware, &Device::priceUsd), describeSetting(lifetime, costs.lifetimeYears),
                     formatNumber(costs.runsPerMonth.value_or(0)));
}

/// The month of the preset's prices, "2026-11". Empty for a price that is unknown, edited, or of a custom device.
std::string priceDate(const Device& device, Price price) {
    const HardwarePreset* preset = device.base.empty() ? nullptr : hardwarePresetOrNull(device.base);
    return preset != nullptr && device.*price && device.*price == preset->device.*price ? preset->priced : "";
}

} // namespace

std::string datedPrice(const Device& device, Price price) {
    const Setting& setting =
        findSetting(price == &Device::priceUsd ? "hardware.price_usd" : "hardware.rental_usd_per_hour");
    const std::optional<double> dollars = device.*price;
    const std::string text = describeSetting(setting, dollars ? SettingValue(*dollars) : SettingValue());
    const std::string date = priceDate(device, price);
    return date.empty() ? text : fmt::format("{} ({})", text, date);
}

std::string costBasis(const Scenario& scenario) {
    const Count unowned = devicesToPayFor(scenario);
    if (unowned == 0) {
        return Phrase("Prices", "owned already, so only electricity").text();
    }
    const std::string paid =
        prefersRenting(scenario)
            ? Phrase("Prices", "rented at {0}").with(datedPrice(scenario.hardware, &Device::rentalUsdPerHour))
            : purchaseBasis(scenario);
    const Count owned = scenario.costs.ownedDevices;
    return owned == 0 ? paid : Phrase("Prices", "{0} owned already, and {1} {2}").with(owned, unowned, paid);
}

std::string priceDatesSentence(const Workspace& workspace) {
    const std::vector<std::string> labels = scenarioLabels(workspace);
    std::set<std::string> dates;
    std::vector<std::string> entered;
    for (std::size_t index = 0; index < labels.size(); ++index) {
        const Scenario& scenario = workspace.entries[index].scenario;
        const Price price = pricePaidBy(scenario);
        if (!workspace.entries[index].visible || devicesToPayFor(scenario) == 0 || !(scenario.hardware.*price)) {
            continue;
        }
        if (const std::string date = priceDate(scenario.hardware, price); date.empty()) {
            entered.push_back(labels[index]);
        } else {
            dates.insert(date);
        }
    }
    if (dates.empty()) {
        return entered.empty() ? "" : Phrase("Prices", "Prices are as you entered them.").text();
    }
    const Phrase text = entered.empty() ? Phrase("Prices", "Prices are of {0}.")
                                        : Phrase("Prices", "Prices are of {0}, but as you entered them for: {1}.");
    return text.with(commaList({dates.begin(), dates.end()}), commaList(entered));
}

} // namespace ridgepoint
