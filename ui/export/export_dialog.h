#pragma once

#include "core/report/figure.h"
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

class SheetPreview;
class TextLabel;

/// Chooses a chart, its format and its size beside a preview, and saves or copies it.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ExportDialog(Workspace workspace, QWidget* parent = nullptr);

private:
    QLayout* makeForm();
    QWidget* makeButtons();
    void showChoices(const ExportChoices& choices);
    ExportChoices choices() const;
    void refresh();
    /// Returns what the export will measure. Throws InputError.
    QString showPreview();
    void save();
    void copy();

    Workspace m_workspace;
    std::optional<Figure> m_figure;
    QFormLayout* m_form;
    QComboBox* m_chart;
    QComboBox* m_format;
    QComboBox* m_size;
    QLineEdit* m_customSize;
    QSpinBox* m_dpi;
    QCheckBox* m_embed;
    TextLabel* m_note;
    QStackedWidget* m_previews;
    SheetPreview* m_sheet;
    QPlainTextEdit* m_data;
    QList<QWidget*> m_actions;
};

} // namespace ridgepoint
