#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QPushButton;

namespace ridgepoint {

class TextLabel;
class WarningList;

/// The answer for the selected scenario, in words.
class VerdictPanel : public QWidget {
    Q_OBJECT

public:
    explicit VerdictPanel(Document& document, QWidget* parent = nullptr);

    /// All that it says, for the clipboard.
    QString plainText() const;

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void withhold();
    QString comparison() const;

    Document& m_document;
    TextLabel* m_subject;
    QPushButton* m_evidence;
    TextLabel* m_headline;
    TextLabel* m_summary;
    WarningList* m_warnings;
};

} // namespace ridgepoint
