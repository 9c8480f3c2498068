#include "app/export_edits.h"

#include "app/console.h"
#include "core/charts/edited_chart.h"
#include "core/explain/names.h"
#include "core/files/edits_json.h"
#include "core/json/writing.h"
#include "core/report/axis_range_text.h"
#include "core/text/input_error.h"

namespace ridgepoint {
namespace {

std::optional<std::string> textOf(const Invocation& invocation, const char* option) {
    std::optional<std::string> text = invocation.value(option);
    if (text && !isUtf8(*text)) {
        throw InputError(Phrase("command", "{0}: the text is not in UTF-8.").with(option));
    }
    return text;
}

void editLook(ChartEdits& edits, const Invocation& invocation) {
    if (invocation.has("--title") && invocation.has("--no-title")) {
        throw InputError(Phrase("command", "--title and --no-title exclude each other.").text());
    }
    if (invocation.has("--no-title")) {
        edits.title = edits.caption = "";
    }
    for (const auto& [option, text] : {std::pair("--title", &edits.title), std::pair("--caption", &edits.caption)}) {
        *text = invocation.has(option) ? textOf(invocation, option) : *text;
    }
    edits.showsFooter &= !invocation.has("--no-footer");
    if (invocation.has("--show-all")) {
        edits.showAll(true);
    }
    if (const auto size = invocation.value("--type-size")) {
        edits.typeSize = readTypeSize("--type-size", *size);
    }
    if (const auto background = invocation.value("--background")) {
        edits.background = readBackground("--background", *background);
    }
}

/// One that the chart cannot show is noted, and left out.
void editRange(Figure& figure, const Invocation& invocation, const char* option, Axis Panel::*direction) {
    const auto text = invocation.value(option);
    if (!text) {
        return;
    }
    const Chart chart = figure.chart();
    const Axis* axis = rangedAxis(chart, direction);
    Workspace workspace = figure.workspace();
    AxisRanges& ranges = workspace.view.charts[workspace.view.tab].ranges;
    try {
        (direction == &Panel::x ? ranges.x : ranges.y) = parseAxisRange(*text, axis != nullptr ? *axis : Axis());
    } catch (const InputError& error) {
        throw InputError(option + std::string(": ") + error.what());
    }
    const Figure ranged = figure.with(std::move(workspace));
    if (axis != nullptr && rangedAxis(ranged.chart(), direction)->fixed) {
        figure = ranged;
    } else {
        printError(Phrase("command", "{0} has no effect on this chart.").with(option));
    }
}

} // namespace

Figure editedFigure(Workspace workspace, Tab chart, const Invocation& invocation) {
    editLook(workspace.view.charts[chart], invocation);
    const auto operation = invocation.value("--operation");
    Figure figure(std::move(workspace), chart, operation ? std::optional(findGroup(*operation)) : std::nullopt);
    editRange(figure, invocation, "--x-range", &Panel::x);
    editRange(figure, invocation, "--y-range", &Panel::y);
    return figure;
}

void editReport(ReportEdits& edits, const Invocation& invocation) {
    edits.title = textOf(invocation, "--title").value_or(edits.title);
    edits.author = textOf(invocation, "--author").value_or(edits.author);
    if (const auto sections = invocation.value("--sections")) {
        const EnumSet<ReportSection> wanted = readSections("--sections", *sections);
        for (const ReportSection section : allReportSections) {
            edits.leftOut.set(section, !wanted.has(section));
        }
    }
}

void noteIdleOptions(const Invocation& invocation, ExportFormat format, std::optional<Tab> chart) {
    const auto note = [&](bool isIdle, const Phrase& message, std::initializer_list<const char*> options) {
        for (const char* option : options) {
            if (isIdle && invocation.has(option)) {
                printError(message.with(option));
            }
        }
    };
    note(!chart || format == ExportFormat::Csv, Phrase("command", "{0} has no effect on a report or on CSV."),
         {"--size", "--dpi", "--no-title", "--caption", "--no-footer", "--x-range", "--y-range", "--type-size",
          "--background"});
    note(chart.has_value(), Phrase("command", "{0} has no effect on this chart."), {"--author", "--sections"});
    note(chart != Tab::Roofline, Phrase("command", "{0} has an effect only on the roofline."), {"--show-all"});
    note(chart != Tab::Flow && chart != Tab::Roofline,
         Phrase("command", "{0} has an effect only on the flow and the roofline."), {"--operation"});
}

} // namespace ridgepoint
