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
    enum class Style { Body, Lead, Note, Bullet };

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

using ReportBlock = std::variant<ReportHeading, ReportText, ReportCard, ReportTable, Chart>;

struct Report {
    std::string title;
    std::string subtitle;
    std::vector<ReportBlock> blocks{};
};

/// The verdicts, the comparison, the advice, the charts, the error range and the assumptions of the visible scenarios.
Report buildReport(const Workspace& workspace, const std::string& date);

} // namespace ridgepoint
