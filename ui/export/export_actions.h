#pragma once

class QWidget;

// The window's commands. Each tells the user itself when it fails.
namespace ridgepoint {

class Document;

/// Opens the export dialog on the chart of the current tab.
void exportChart(const Document& document, QWidget* parent);

/// Puts the chart of the current tab on the clipboard, at the size last chosen in the dialog. True if it did.
bool copyChart(const Document& document, QWidget* parent);

/// Asks for a file, and writes the report to it as PDF or HTML. True if it did.
bool exportReport(const Document& document, QWidget* parent);

} // namespace ridgepoint
