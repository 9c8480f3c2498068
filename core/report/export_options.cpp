#include "core/report/export_options.h"

#include "core/text/format.h"
#include "core/text/input_error.h"
#include "core/text/names.h"
#include "core/text/phrase.h"
#include "core/text/quantity.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace ridgepoint {
namespace {

constexpr EnumArray<ExportFormat, std::string_view> extensions{{"png", "pdf", "svg", "csv", "html"}};

struct NamedSize {
    std::string_view name;
    PaperSize size;
};

constexpr std::array<NamedSize, 3> namedSizes{{
    {"slide", {40.0 / 3, 7.5, 13}},                                             // a 16:9 slide
    {"page", {170 / millimetresPerInch, 130 / millimetresPerInch, 8, true}},    // A4 or Letter, inside the margins
    {"column", {85 / millimetresPerInch, 110 / millimetresPerInch, 6.5, true}}, // of a two-column paper
}};

std::optional<double> unitsPerInch(std::string_view unit, int dpi) {
    if (unit == "mm" || unit == "cm") {
        return millimetresPerInch / (unit == "mm" ? 1 : 10);
    }
    if (unit == "in") {
        return 1;
    }
    return unit == "px" || unit.empty() ? std::optional<double>(dpi) : std::nullopt;
}

/// Small sizes keep the type of a column for as long as that leaves room for the chart. Large ones scale it up.
double typeSizeFor(double width, double height) {
    const double span = pointsPerInch * std::min(width, 1.5 * height);
    return std::max(span / 60, std::min(7.0, span / 38));
}

} // namespace

std::optional<Tab> parseChartName(std::string_view name) {
    std::vector<std::string> names;
    for (const Tab chart : allCharts) {
        if (normalizedName(name) == normalizedName(chartIds[chart])) {
            return chart;
        }
        names.emplace_back(chartIds[chart]);
    }
    if (normalizedName(name) == names.emplace_back("report")) {
        return std::nullopt;
    }
    throw InputError(Phrase("export", "--chart: {0} is not a chart. Did you mean {1}? The charts are {2}.")
                         .with(inQuotes(name), nearestName(name, names), commaList(names)));
}

std::string_view extensionOf(ExportFormat format) {
    return extensions[format];
}

ExportFormat formatOfFile(std::string_view path, bool isReport) {
    const std::string name = lowerCased(path);
    std::vector<std::string> allowed;
    for (const ExportFormat format : isReport ? std::span<const ExportFormat>(reportFormats) : chartFormats) {
        allowed.push_back('.' + std::string(extensionOf(format)));
        if (name.ends_with(allowed.back()) || (format == ExportFormat::Html && name.ends_with(".htm"))) {
            return format;
        }
    }
    const Phrase message = isReport
                               ? Phrase("export", "The name {0} gives no format of a report. End it with one of {1}.")
                               : Phrase("export", "The name {0} gives no format of a chart. End it with one of {1}.");
    throw InputError(message.with(inQuotes(path.substr(path.rfind('/') + 1)), commaList(allowed)));
}

bool carriesWorkspace(ExportFormat format) {
    return format == ExportFormat::Png || format == ExportFormat::Svg;
}

PaperSize parsePaperSize(std::string_view text, int dpi) {
    std::string spelled = lowerCased(text);
    std::erase(spelled, ' ');
    if (const auto* named = std::ranges::find(namedSizes, spelled, &NamedSize::name); named != namedSizes.end()) {
        return named->size;
    }
    std::string_view rest = spelled;
    const std::optional<Decimal> width = takeDecimal(rest);
    const std::size_t cross = rest.starts_with('x') ? 1 : (rest.starts_with("×") ? std::string_view("×").size() : 0);
    rest.remove_prefix(cross);
    const std::optional<Decimal> height = takeDecimal(rest);
    const std::optional<double> perInch = unitsPerInch(rest, dpi);
    if (!width || cross == 0 || !height || !perInch) {
        throw InputError(Phrase("export",
                                "{0} is not a size. Use slide, page or column, or a width and a height in mm, "
                                "cm, in or px, such as 120x80mm or 1600x900px.")
                             .with(inQuotes(text)));
    }
    const PaperSize size{width->value() / *perInch, height->value() / *perInch};
    const auto [shorter, longer] = std::minmax(size.width, size.height);
    constexpr double shortestSide = 0.5;
    constexpr double longestSide = 100;
    constexpr double greatestRatio = 4;
    if (!(shorter >= shortestSide && longer <= longestSide && longer <= greatestRatio * shorter)) {
        throw InputError(Phrase("export",
                                "The size {0} is not allowed. Each side takes {1} to {2} in ({3} to {4} px at "
                                "{5} dpi), and at most {6} times the other.")
                             .with(inQuotes(text), shortestSide, longestSide, formatExact(shortestSide * dpi),
                                   formatExact(longestSide * dpi), dpi, greatestRatio));
    }
    return {size.width, size.height, typeSizeFor(size.width, size.height)};
}

int parseDpi(std::string_view text) {
    std::string_view rest = trimmed(text);
    const std::optional<Decimal> number = takeDecimal(rest);
    const double dpi = number && (rest.empty() || normalizedName(rest) == "dpi") ? number->value() : 0;
    if (dpi < lowestDpi || dpi > highestDpi || dpi != std::round(dpi)) {
        throw InputError(Phrase("export", "--dpi: {0} is not allowed. Use a whole number from {1} to {2}.")
                             .with(inQuotes(text), lowestDpi, highestDpi));
    }
    return static_cast<int>(dpi);
}

void requireDrawable(double widthPixels, double heightPixels) {
    if (widthPixels * heightPixels > mostPixels) {
        throw InputError(Phrase("export",
                                "An image of {0} × {1} pixels is too large; the limit is {2} pixels. Lower the "
                                "resolution or the size, or export PDF or SVG.")
                             .with(formatExact(widthPixels), formatExact(heightPixels), formatCount(mostPixels)));
    }
}

} // namespace ridgepoint
