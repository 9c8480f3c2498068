#pragma once

class QWidget;

// The window's commands. Each tells the user itself when it fails.
namespace ridgepoint {

class Document;

/// Opens the export dialog on the chart of the current tab.
void exportChart(Document& document, QWidget* parent);

/// Puts the chart of the current tab on the clipboard as it is zoomed, at the size last chosen in the dialog. True if
/// it did.
bool copyChart(const Document& document, QWidget* parent);

/// Asks for its title, author and sections and for a file, and writes the report as PDF or HTML. True if it did.
bool exportReport(Document& document, QWidget* parent);

} // namespace ridgepoint
