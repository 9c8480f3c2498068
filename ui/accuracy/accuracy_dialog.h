#pragma once

#include "core/accuracy/accuracy_text.h"

#include <QDialog>

class QLabel;
class QTreeWidget;

namespace ridgepoint {

class ChartView;
class Document;

/// Predicted against measured for published runs. A click adds a run to the workspace. It deletes itself.
class AccuracyDialog : public QDialog {
    Q_OBJECT

public:
    /// All of them, or those nearest to the selected scenario.
    enum class Scope { All, Nearest };

    explicit AccuracyDialog(Document& document, QWidget* parent = nullptr, Scope scope = Scope::All);

private:
    void fillTable(const RunTable& runs);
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
