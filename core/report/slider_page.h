#pragma once

#include "core/report/figure.h"
#include "core/report/report.h"

namespace ridgepoint {

inline constexpr std::size_t mostSliderValues = 100;

struct SliderFrame {
    std::string value; // "273 GB/s"
    std::optional<Chart> chart;
    std::vector<ReportCard> verdicts{};
    std::string problem{}; // where the settings conflict, and so there is no chart
};

/// A chart and the verdicts at each value of one setting, as plain data. The axes hold still from frame to frame.
struct SliderPage {
    std::string title{};
    std::string setting{}; // with whose it is, unless all scenarios take the value
    std::vector<SliderFrame> frames{};
    std::size_t first = 0; // the frame nearest to the selected scenario as it is set
};

/// From text as for --vary. Throws InputError, also for too many values.
SweepAxis sliderAxis(std::string_view slider);

/// A range that was made for a sweep's line, with as many values as suit a slider.
std::string withFewerValues(const std::string& vary);

/// As in the window, a value goes to the selected scenario, and one of the model or
/// the job also to the others if all run one job. Throws InputError.
SliderPage sliderPage(const Figure& figure, std::string_view slider);

} // namespace ridgepoint
