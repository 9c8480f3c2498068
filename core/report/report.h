#pragma once

#include "core/charts/chart.h"
#include "core/workspace/workspace.h"

#include <variant>

// A report as plain data, for PDF and HTML alike. All text is plain text, already translated.
namespace ridgepoint {

struct ReportHeading {
    std::string text;
    bool minor = false;
};

struct ReportText {
    enum class Style { Body, Lead, Note, Bullet, Choice };

    std::string text;
    Style style = Style::Body;
};

/// The answer for one scenario, beside a bar in its colour.
struct ReportCard {
    std::string title;
    Ink ink;
    std::string headline;
    bool alarming = false;
    std::string detail;
};

struct ReportTable {
    using Row = std::vector<std::string>;

    Row header;
    std::vector<Row> rows{};
};

struct PageBreak {};

using ReportBlock = std::variant<ReportHeading, ReportText, ReportCard, ReportTable, Chart, PageBreak>;

struct Report {
    std::string title;
    std::string subtitle;
    std::string author;
    std::vector<ReportBlock> blocks{};
    bool keepsSectionsWhole = false; // on one page each, where they fit
};

/// A summary of the visible scenarios, and then the sections that the author has not left out.
Report buildReport(const Workspace& workspace, const std::string& date);

std::string sectionLabel(ReportSection section);
/// "Training estimate"
std::string usualReportTitle(const Workspace& workspace);

} // namespace ridgepoint
