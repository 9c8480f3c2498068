#pragma once

#include "core/accuracy/accuracy.h"

#include <QDialog>

class QLabel;
class QTreeWidget;

namespace ridgepoint {

class ChartView;
class Document;

/// Predicted against measured for every published run. A click adds a run to the workspace. It deletes itself.
class AccuracyDialog : public QDialog {
    Q_OBJECT

public:
    explicit AccuracyDialog(Document& document, QWidget* parent = nullptr);

private:
    void fillTable();
    void showRun(std::size_t index);
    void loadRun(std::size_t index);

    Document& m_document;
    Accuracy m_accuracy;
    ChartView* m_chart;
    QTreeWidget* m_table;
    QLabel* m_source;
    QLabel* m_outcome;
};

} // namespace ridgepoint
