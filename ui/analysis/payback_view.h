#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QComboBox;

namespace ridgepoint {

class ChartView;
class QuantityField;
class TextLabel;

/// Buy or rent: the use and each scenario's way to pay, then the answer in words, then its chart.
class PaybackView : public QWidget {
    Q_OBJECT

public:
    explicit PaybackView(Document& document, QWidget* parent = nullptr);

    void refresh();

protected:
    void changeEvent(QEvent* event) override;

private:
    QLayout* makeControls();
    QComboBox* makePaymentBox(std::size_t place);
    void enterRuns(const QString& text, bool finished);
    void stepRuns(bool up);
    void choosePayment(std::size_t entry, std::size_t option);
    void showRuns();
    void showPayments(QComboBox& box, std::size_t entry, const std::string& label);

    Document& m_document;
    QuantityField* m_runs;
    std::vector<QComboBox*> m_payments; // one for each visible scenario, and the rest hidden
    std::vector<std::size_t> m_entries; // of those
    TextLabel* m_answer;
    TextLabel* m_reasons;
    ChartView* m_chart;
    TextLabel* m_note;
    bool m_isTyping = false;
};

} // namespace ridgepoint
