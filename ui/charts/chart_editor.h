#pragma once

#include "core/workspace/workspace.h"
#include "ui/charts/chart_view.h"

class QMenu;

namespace ridgepoint {

class Document;

/// Puts the author in charge of the chart in a view: its context menu, and dragging its labels and notes. Each edit is
/// one step of the document's history. Whoever sets the view's chart applies the edits.
class ChartEditor : public QObject {
    Q_OBJECT

public:
    /// The view owns it. Without a `chart`, it edits the document's current one.
    ChartEditor(ChartView& view, Document& document, std::optional<Tab> chart);

    /// Switches for the roofs, dots and panels.
    void addChoices(QMenu& menu);
    void edit(const QString& undoText, const std::function<void(ChartEdits&)>& change);

private:
    Tab chart() const;
    const ChartEdits& edits() const;
    void showMenu(QPoint position);
    QAction* addEdit(QMenu& menu, const QString& name, const QString& text,
                     const std::function<void(ChartEdits&)>& change);
    void addSpotItems(QMenu& menu, const ChartSpot& spot);
    void addPaperItems(QMenu& menu);
    /// Of an existing note, or of a new one at this place. Without text there is no note.
    void askForNote(std::optional<std::size_t> index, const ChartNote& note);

    ChartView& m_view;
    Document& m_document;
    std::optional<Tab> m_chart;
};

/// "Transparent"
QString backgroundLabel(Background background);

} // namespace ridgepoint
