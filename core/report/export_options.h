#pragma once

#include "core/workspace/workspace.h"

#include <array>
#include <string_view>

// What to export, and how. Each function that reads text throws InputError, naming what is allowed.
namespace ridgepoint {

enum class ExportFormat { Png, Pdf, Svg, Csv, Html };
inline constexpr std::array chartFormats{ExportFormat::Png, ExportFormat::Pdf, ExportFormat::Svg, ExportFormat::Csv,
                                         ExportFormat::Html};
inline constexpr std::array reportFormats{ExportFormat::Pdf, ExportFormat::Html};

inline constexpr double millimetresPerInch = 25.4;
inline constexpr double pointsPerInch = 72;
inline constexpr int defaultDpi = 300;
inline constexpr int lowestDpi = 36;
inline constexpr int highestDpi = 2400;

struct PaperSize {
    double width = 0; // in inches
    double height = 0;
    double typeSize = 0;           // in points
    bool heightIsFlexible = false; // it follows the number of rows of a bar chart
    bool typeIsChosen = false;     // by the author, so the plot gives way to it

    PaperSize with(const ChartEdits& edits) const {
        return {width, height, edits.typeSize.value_or(typeSize), heightIsFlexible, edits.typeSize.has_value()};
    }
};

/// The width of a report's text.
inline constexpr PaperSize reportChartSize{174 / millimetresPerInch, 110 / millimetresPerInch, 7.5, true};

struct ExportOptions {
    ExportFormat format = ExportFormat::Png;
    PaperSize paper{};
    int dpi = defaultDpi;
    bool embedsWorkspace = true;
    std::string slider{}; // of an HTML page, as for --vary
};

/// Unset for "report".
std::optional<Tab> parseChartName(std::string_view name);

/// "png"
std::string_view extensionOf(ExportFormat format);
ExportFormat formatOfFile(std::string_view path, bool isReport);
bool carriesWorkspace(ExportFormat format);

/// "slide", "page", "column", or a width and a height in mm, cm, in or px: "120x80mm", "1600x900px".
PaperSize parsePaperSize(std::string_view text, int dpi);
int parseDpi(std::string_view text);

inline constexpr double mostPixels = 100e6; // 400 MB while it is drawn

/// Throws for an image too large to hold in memory.
void requireDrawable(double widthPixels, double heightPixels);

} // namespace ridgepoint
