#pragma once

#include "core/report/figure.h"
#include "ui/document/document.h"
#include "ui/export/export_choices.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;
class QStackedWidget;

namespace ridgepoint {

class AxisEditor;
class ChartEditsForm;
class SheetPreview;
class TextLabel;

/// Chooses a chart, its format and its size beside a preview, lets the author edit it, and saves or copies it. The
/// edits reach the document as one step when it closes.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ExportDialog(Document& document, QWidget* parent = nullptr);

    void done(int result) override;

private:
    QWidget* makeForm();
    QWidget* makeButtons();
    void showChoices(const ExportChoices& choices);
    ExportChoices choices() const;
    ExportOptions options() const;
    void chooseSlider(const std::optional<std::string>& slider);
    void refresh();
    /// Returns what the export will measure. Throws InputError.
    QString showPreview();
    void save();
    void copy();

    Document& m_document;
    Document m_draft;
    EnumArray<Tab, ChartEdits> m_asOpened;
    std::string m_sliderValues;
    std::optional<Figure> m_figure;
    QFormLayout* m_form;
    QComboBox* m_chart;
    QComboBox* m_format;
    QComboBox* m_size;
    QLineEdit* m_customSize;
    QSpinBox* m_dpi;
    AxisEditor* m_slider;
    QCheckBox* m_embed;
    TextLabel* m_note;
    QStackedWidget* m_previews;
    SheetPreview* m_sheet;
    QPlainTextEdit* m_data;
    ChartEditsForm* m_edits = nullptr;
    QList<QWidget*> m_actions;
};

} // namespace ridgepoint
