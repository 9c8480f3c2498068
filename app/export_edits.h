#pragma once

#include "app/command.h"
#include "core/report/export_options.h"
#include "core/report/figure.h"

// The options of `export` that stand in for an author's edits. They override those in the workspace.
namespace ridgepoint {

Figure editedFigure(Workspace workspace, Tab chart, const Invocation& invocation);
void editReport(ReportEdits& edits, const Invocation& invocation);

/// A script may give the same options for every chart and format, so those that have no effect are noted and not
/// refused. Without a `chart`, it is the report.
void noteIdleOptions(const Invocation& invocation, ExportFormat format, std::optional<Tab> chart);

} // namespace ridgepoint
