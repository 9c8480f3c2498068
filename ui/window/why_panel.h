#pragma once

#include "core/explain/arithmetic.h"
#include "ui/document/document.h"

#include <QWidget>

class QComboBox;
class QVBoxLayout;

namespace ridgepoint {

class TextLabel;

/// The arithmetic of the selected dot, or of the whole step, with the numbers filled in.
class WhyPanel : public QWidget {
    Q_OBJECT

public:
    explicit WhyPanel(Document& document, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Line {
        TextLabel* label;
        TextLabel* sum;
    };

    void refresh();
    void listGroups();
    void showLines(const std::vector<ArithmeticLine>& lines);

    Document& m_document;
    QComboBox* m_picker;
    std::vector<std::optional<Group>> m_groups; // as in the picker
    TextLabel* m_meaning;
    TextLabel* m_conclusion;
    QVBoxLayout* m_sums;
    std::vector<Line> m_lines;
};

} // namespace ridgepoint
