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

void editRange(std::optional<AxisRange>& range, const char* option, const std::string& text, const Axis* axis) {
    try {
        const AxisRange given = parseAxisRange(text, axis != nullptr ? *axis : Axis());
        range = axis != nullptr ? given : range;
    } catch (const InputError& error) {
        throw InputError(option + std::string(": ") + error.what());
    }
    if (axis == nullptr) {
        printError(Phrase("command", "{0} has no effect on this chart.").with(option));
    }
}

} // namespace

Figure editedFigure(Workspace workspace, Tab chart, const Invocation& invocation) {
    ChartEdits& edits = workspace.view.charts[chart];
    editLook(edits, invocation);
    const auto operation = invocation.value("--operation");
    const Figure figure(workspace, chart, operation ? std::optional(findGroup(*operation)) : std::nullopt);
    if (const auto text = invocation.value("--x-range")) {
        editRange(edits.ranges.x, "--x-range", *text, rangedAxis(figure.chart(), &Panel::x));
    }
    if (const auto text = invocation.value("--y-range")) {
        editRange(edits.ranges.y, "--y-range", *text, rangedAxis(figure.chart(), &Panel::y));
    }
    return figure.with(std::move(workspace));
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
