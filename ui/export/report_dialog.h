#pragma once

#include "core/workspace/chart_edits.h"

#include <QDialog>

class QCheckBox;
class QLineEdit;

namespace ridgepoint {

class Document;

/// Asks for the report's title, author and sections, which the workspace keeps, and saves it.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ReportDialog(Document& document, QWidget* parent = nullptr);

private:
    void save();

    Document& m_document;
    QLineEdit* m_title;
    QLineEdit* m_author;
    EnumArray<ReportSection, QCheckBox*> m_sections;
};

} // namespace ridgepoint
