#pragma once

#include "core/base/enum_array.h"
#include "core/base/plane.h"

#include <map>
#include <string>
#include <vector>

// What an author has made of a chart or of the report. It names marks and panels by their keys, and so outlasts changes
// to the scenarios.
namespace ridgepoint {

enum class Background { White, Transparent, Dark };

inline constexpr double smallestTypeSize = 4; // in points
inline constexpr double largestTypeSize = 72;
inline constexpr double furthestLabel = 1000; // in ems

/// Text with an arrow.
struct ChartNote {
    std::string text;
    std::string panel{};
    ChartPoint at{};          // of the arrow's tip
    ChartPoint offset{5, -3}; // from there to the middle of the text, in ems to the right and down
    std::string mark{};       // the dot that the tip follows, if any

    bool operator==(const ChartNote&) const = default;
};

/// How the keys of a scenario's marks and panels start. It keeps its colour when it is renamed, or others come and go.
std::string scenarioKey(int colour);

struct ChartEdits {
    std::optional<std::string> title{}; // unset: the chart's own; empty: none
    std::optional<std::string> caption{};
    bool showsFooter = true;
    bool showsAll = false;               // every roof and dot, and not just those that matter
    std::map<std::string, bool> shown{}; // roofs, dots and panels that were switched on or off
    AxisRanges ranges{};
    std::optional<double> typeSize{}; // in points; unset: that of the paper's size
    Background background = Background::White;
    std::map<std::string, ChartPoint> labels{}; // from their marks, as a note's offset
    std::vector<ChartNote> notes{};

    /// Also forgets the single switches.
    void showAll(bool all);
    /// So that the next scenario of this colour does not inherit its edits.
    void forgetScenario(int colour);
    /// Takes the ranges that it has, rounded to three digits of their length.
    void keepZoom(const AxisRanges& zoom);

    bool operator==(const ChartEdits&) const = default;
};

/// Those after the summary, in their order.
enum class ReportSection { Verdicts, Comparison, BuyOrRent, Advice, Charts, Trust, Assumptions };
inline constexpr auto allReportSections = enumerators<ReportSection>;

struct ReportEdits {
    std::string title{}; // empty: the usual one
    std::string author{};
    EnumSet<ReportSection> leftOut{};

    bool operator==(const ReportEdits&) const = default;
};

} // namespace ridgepoint
