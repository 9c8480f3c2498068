#include "core/settings/setting_table.h"

#include <cmath>

namespace ridgepoint {
namespace {

Sharing sharingAmong(double users) {
    return {1 / users, 1 / users, 1 / users};
}

SettingValue equalUsersOf(const Scenario& scenario) {
    const double users = std::round(1 / scenario.sharing.bandwidth);
    return scenario.sharing == sharingAmong(users) ? SettingValue(users) : SettingValue();
}

void setEqualUsers(Scenario& scenario, const SettingValue& value) {
    if (const auto* users = std::get_if<double>(&value)) {
        scenario.sharing = sharingAmong(*users);
    }
}

} // namespace

const Setting& equalUsersSetting() {
    static const Setting users{
        .key = "users",
        .type = SettingType::Integer,
        .section = Section::Sharing,
        .label = Phrase("setting", "Users"),
        .help = Phrase("setting", "How many people share this machine equally. It sets the three shares below."),
        .minimum = 1,
        .maximum = 10'000,
        .whenUnset = Phrase("setting", "Unequal"),
        .get = equalUsersOf,
        .set = setEqualUsers};
    return users;
}

} // namespace ridgepoint
