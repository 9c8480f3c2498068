#pragma once

#include "core/charts/chart.h"

#include <QWidget>

#include <array>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLineEdit;
class QPushButton;

namespace ridgepoint {

class ChartEditor;

/// Rows of a form for the author's edits of one chart.
class ChartEditsForm : public QObject {
    Q_OBJECT

public:
    ChartEditsForm(QFormLayout& form, ChartEditor& editor);

    /// `own` has the captions that the chart has by itself. A field that is being typed in keeps its text.
    void show(const Chart& own, const ChartEdits& edits, double usualTypeSize);
    void setEnabled(bool enabled);

    /// Throws InputError while a typed range cannot be read.
    void requireReadable() const;

signals:
    void rangeTyped();

private:
    struct RangeField {
        QLineEdit* text;
        std::optional<AxisRange> AxisRanges::*range;
        Axis Panel::*direction;
        std::optional<Axis> axis{};
        std::string problem{};
    };

    void addText(const char* name, const QString& label, std::optional<std::string> ChartEdits::*text,
                 std::string Chart::*own);
    void addRange(RangeField& field, const QString& label);
    void enterRange(RangeField& field);

    QFormLayout& m_form;
    ChartEditor& m_editor;
    Chart m_own;
    std::vector<QLineEdit*> m_texts;
    std::array<RangeField, 2> m_ranges;
    QCheckBox* m_footer;
    QPushButton* m_choices;
    QDoubleSpinBox* m_typeSize;
    QComboBox* m_background;
    double m_usualTypeSize = 0;
};

} // namespace ridgepoint
