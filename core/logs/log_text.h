#pragma once

#include <optional>
#include <string_view>

// The pieces of a log's line.

namespace ridgepoint {

/// Removes a number of zero or more, such as "1,736" or "2.4e+18", from the start of the text.
std::optional<double> takeLoggedNumber(std::string_view& text);

/// Likewise for "06:12", "7:19:52" or "4 days, 7:19:52", in seconds.
std::optional<double> takeClock(std::string_view& text);

/// One state of tqdm's bar: "Map: 45%|####5 | 45/100 [10:39<13:01, 14.20s/it]".
struct ProgressBar {
    std::string_view title;
    double done = 0;
    double total = 0;
    double elapsed = 0;
    double stepSeconds = 0;
};

/// Removes the first bar that shows a rate in steps, and all before it.
std::optional<ProgressBar> takeProgressBar(std::string_view& text);

/// Whether its title says that it counts something else, such as loading or evaluation.
bool isSideBar(const ProgressBar& bar);

/// Whether it starts anew with each epoch, as torchtune's does.
bool countsOneEpoch(const ProgressBar& bar);

} // namespace ridgepoint
