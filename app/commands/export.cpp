#include "app/console.h"
#include "app/export_edits.h"
#include "app/scenario_input.h"
#include "core/base/system.h"
#include "core/text/input_error.h"
#include "ui/export/export_bytes.h"
#include "ui/files/atomic_write.h"

#include <QApplication>

namespace ridgepoint {
namespace {

ExportOptions optionsOf(const Invocation& invocation, bool isReport) {
    const auto dpiText = invocation.value("--dpi");
    const int dpi = dpiText ? parseDpi(*dpiText) : defaultDpi;
    const ExportFormat format = formatOfFile(*invocation.value("--output"), isReport);
    if (invocation.has("--slider") != (format == ExportFormat::Html && !isReport)) {
        throw InputError(
            (invocation.has("--slider")
                 ? Phrase("command", "--slider needs a chart, and a file whose name ends with .html.")
                 : Phrase("command",
                          "A chart as .html needs --slider KEY=VALUES. Without one, use .png, .pdf, .svg or .csv."))
                .text());
    }
    return {format, parsePaperSize(invocation.value("--size").value_or("page"), dpi), dpi,
            !invocation.has("--no-workspace"), invocation.value("--slider").value_or("")};
}

void chooseSweep(Workspace& workspace, const Invocation& invocation, std::optional<Tab> chart) {
    SweepView sweep = workspace.view.sweep;
    if (chart && chart != Tab::Sweep && (invocation.has("--vary") || invocation.has("--result"))) {
        throw InputError(Phrase("command", "--vary and --result need --chart sweep or --chart report.").text());
    }
    if (invocation.has("--vary")) {
        sweep.vary = invocation.values("--vary");
        if (!trains(workspace.selected()) && sweep.result == SweepView().result) { // a larger batch is a longer run
            sweep.result = "tokens_per_s";
        }
    }
    if (const auto result = invocation.value("--result")) {
        sweep.result = findScalarResult(*result).key;
    }
    workspace.view.setSweep(std::move(sweep));
}

/// Qt remarks on a missing XDG_RUNTIME_DIR, which is usual where there is no desktop, and which an export never uses.
void printQtMessage(QtMsgType /*type*/, const QMessageLogContext& /*context*/, const QString& message) {
    if (!message.startsWith("QStandardPaths:")) {
        printError(message.toStdString());
    }
}

int runExport(const Invocation& invocation) {
    const std::optional<Tab> chart = parseChartName(*invocation.value("--chart"));
    const ExportOptions options = optionsOf(invocation, !chart);
    Workspace workspace = readWorkspace(invocation);
    chooseSweep(workspace, invocation, chart);
    if (!chart && invocation.has("--vary")) {
        computeSweep(workspace); // a report would leave out a sweep that is wrong, but this one was asked for
    }
    const std::optional<Figure> figure =
        chart ? std::optional(editedFigure(workspace, *chart, invocation)) : std::nullopt;
    if (!chart) {
        editReport(workspace.view.report, invocation);
    }
    noteIdleOptions(invocation, options.format, chart);

    qInstallMessageHandler(printQtMessage);
    if (!alwaysHasDisplay()) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME"); // a desktop's theme may want a display
    }
    std::string name = "ridgepoint";
    std::array<char*, 2> arguments{name.data(), nullptr};
    int count = 1;
    const QApplication application(count, arguments.data());

    for (const QString& warning : {missingFontWarning(figure ? figure->workspace() : workspace),
                                   figure ? smallerTypeWarning(*figure, options.paper) : ""}) {
        if (!warning.isEmpty() && options.format != ExportFormat::Csv) {
            printError(warning.toStdString());
        }
    }
    const QByteArray bytes = figure ? chartBytes(*figure, options) : reportBytes(workspace, options.format);
    writeFileAtomically(QString::fromStdString(*invocation.value("--output")), bytes);
    return exitSuccess;
}

} // namespace

Command exportCommand() {
    return {
        .name = "export",
        .summary = Phrase("command", "Write a chart or the report to a file"),
        .readsScenarios = true,
        .options =
            {{.name = "--chart",
              .value = "NAME",
              .help = Phrase("command", "roofline, flow, time, timeline, memory, memory-timeline, sweep, compare, "
                                        "payback, sandbox or report"),
              .required = true},
             {.name = "--output",
              .value = "OUT",
              .help = Phrase("command", "The file to write: .png, .pdf, .svg or .csv for a chart, .html with --slider, "
                                        ".pdf or .html for the report"),
              .shortName = "-o",
              .required = true},
             {.name = "--size",
              .value = "SIZE",
              .help = Phrase("command", "slide, page (the default), column, or a size such as 120x80mm or 1600x900px")},
             {.name = "--dpi", .value = "N", .help = Phrase("command", "The resolution of a PNG; 300 by default")},
             {.name = "--vary",
              .value = "KEY=VALUES",
              .help = Phrase("command", "The setting of a sweep, as for the sweep command; two give a heat map"),
              .repeatable = true},
             {.name = "--result",
              .value = "KEY",
              .help = Phrase("command", "What a sweep plots, such as tokens_per_s, speedup or time_share.bandwidth")},
             {.name = "--no-workspace", .help = Phrase("command", "Leave the workspace out of a PNG or SVG")},
             {.name = "--slider",
              .value = "KEY=VALUES",
              .help = Phrase("command", "Write a page with the chart and the verdicts at each value, and a slider")},
             {.name = "--operation",
              .value = "ID",
              .help = Phrase("command", "The operation whose flow is shown, such as matmuls or optimizer")},
             {.name = "--title", .value = "TEXT", .help = Phrase("command", "The title of the chart or the report")},
             {.name = "--no-title", .help = Phrase("command", "Leave out the title and the caption")},
             {.name = "--caption", .value = "TEXT", .help = Phrase("command", "The line under the title")},
             {.name = "--no-footer", .help = Phrase("command", "Leave out the assumptions under the chart")},
             {.name = "--x-range",
              .value = "A..B",
              .help = Phrase("command", "The range of the x axis, such as 1..1000 or 0..50ms")},
             {.name = "--y-range", .value = "A..B", .help = Phrase("command", "The range of the y axis")},
             {.name = "--show-all", .help = Phrase("command", "Show every roof and dot of the roofline")},
             {.name = "--type-size",
              .value = "POINTS",
              .help = Phrase("command", "The size of the type; by default it follows --size")},
             {.name = "--background",
              .value = "NAME",
              .help = Phrase("command", "white (the default), transparent or dark")},
             {.name = "--author", .value = "TEXT", .help = Phrase("command", "The author of the report")},
             {.name = "--sections",
              .value = "LIST",
              .help = Phrase("command", "What follows the report's summary: none, or any of verdicts, comparison, "
                                        "payback, advice, charts, trust and assumptions")}},
        .examples = {"ridgepoint export --chart roofline -o roofline.png",
                     "ridgepoint export --chart sweep --vary hardware.bandwidth_gb_s=100..8000/64log --size column -o "
                     "sweep.pdf",
                     "ridgepoint export --chart flow --slider hardware.bandwidth_gb_s=100..4000/16log -o flow.html",
                     "ridgepoint export --chart report -o report.html"},
        .run = runExport};
}

} // namespace ridgepoint
