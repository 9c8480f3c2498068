#pragma once

#include <QDialog>

class QLineEdit;
class QListWidget;

namespace ridgepoint {

class TextLabel;

/// The terms in alphabetical order, with a search over terms and definitions. It deletes itself.
class GlossaryDialog : public QDialog {
    Q_OBJECT

public:
    explicit GlossaryDialog(QWidget* parent);

    void showTerm(const QString& id);

private:
    void filter(const QString& words);
    void showCurrent();

    QLineEdit* m_search;
    QListWidget* m_terms;
    TextLabel* m_term;
    TextLabel* m_definition;
};

/// Opens the window's glossary, or raises it. An empty id leaves it at the term that it shows.
void showGlossary(QWidget& window, const QString& id);

/// The id of the term for the setting under the pointer, or else for the one with the focus. May be empty.
QString glossaryTermAtHand();

} // namespace ridgepoint
