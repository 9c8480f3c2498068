#pragma once

#include "core/compare/payback.h"

namespace ridgepoint {

/// Each part is a few sentences. All but the first may be empty.
struct PaybackText {
    std::string answer;     // which scenario costs least, and the next
    std::string breakEvens; // of the first purchases in the ranking
    std::string obstacles;  // why scenarios are no candidates
    std::string premises;   // the use that is assumed, the dates of the prices, and what is left out
    std::string runTimes;   // which are often the reason to buy

    /// All but the answer and the premises.
    std::string reasons() const;
    /// For a chart's caption, whose legend has the run times.
    std::string details() const;
    std::string whole() const;
};

PaybackText paybackText(const Payback& payback, const Workspace& workspace, std::span<const Estimate> estimates);

/// When the line pays for itself, or why it is no candidate. Empty for one that has no rival.
std::string paybackSentence(const Payback& payback, const PaybackLine& line);

/// "$6,950 up front, then $0.86 a run of 24 h".
std::string outlayText(const PaybackLine& line);

/// "10 runs a month".
std::string useText(const Payback& payback);

/// "12 days", "14 months", "5.2 years".
std::string formatMonths(double months);

} // namespace ridgepoint
