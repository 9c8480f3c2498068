#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QComboBox;
class QTableView;
class QToolButton;

namespace ridgepoint {

class ChartView;
class ComparisonModel;
class PaybackView;
class TextLabel;

/// The scenarios side by side, as a table, as bars, or by what they cost over time.
class ComparePanel : public QWidget {
    Q_OBJECT

public:
    explicit ComparePanel(Document& document, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    using Edit = void (*)(Workspace&, std::size_t index);

    QLayout* makeToolbar();
    void addViewButtons(QLayout& bar);
    void setUpTable();
    void edit(const QString& undoText, Edit change, std::size_t index);
    void select(std::size_t entry);
    void refresh();
    void showBars();
    void showBaselines();
    void sizeTable();
    void showNote(const QString& problem);

    Document& m_document;
    QComboBox* m_baseline;
    ComparisonModel* m_model;
    QTableView* m_table;
    ChartView* m_chart;
    PaybackView* m_payback;
    TextLabel* m_note;
    QToolButton* m_showBars = nullptr;
    QToolButton* m_showPayback = nullptr;
};

} // namespace ridgepoint
