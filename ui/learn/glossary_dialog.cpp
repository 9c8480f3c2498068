#include "ui/learn/glossary_dialog.h"

#include "core/lessons/glossary.h"
#include "ui/theme/layouts.h"
#include "ui/theme/text.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace ridgepoint {
namespace {

const GlossaryEntry& entryOfItem(const QListWidgetItem& item) {
    return findGlossaryEntry(item.data(Qt::UserRole).toString().toStdString());
}

/// A setting's row and its control are named after its key.
const GlossaryEntry* entryAround(const QWidget* widget) {
    for (; widget != nullptr; widget = widget->parentWidget()) {
        if (const GlossaryEntry* entry = glossaryEntryForSetting(widget->objectName().toStdString())) {
            return entry;
        }
    }
    return nullptr;
}

} // namespace

GlossaryDialog::GlossaryDialog(QWidget* parent)
    : QDialog(parent), m_search(new QLineEdit), m_terms(new QListWidget), m_term(makeParagraph()),
      m_definition(makeParagraph()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Glossary"));
    m_search->setObjectName("glossarySearch");
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_terms->setAccessibleName(tr("Terms"));
    m_term->setObjectName("glossaryTerm");
    m_term->setEmphasis(1.25, QFont::Bold);
    m_definition->setAlignment(Qt::AlignTop);
    m_definition->setTextInteractionFlags(Qt::TextSelectableByMouse);
    for (const GlossaryEntry& entry : glossary()) {
        (new QListWidgetItem(toQString(entry.term.text()), m_terms))->setData(Qt::UserRole, toQString(entry.id));
    }
    m_terms->sortItems();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false); // Enter after a search must not close it
    auto* layout = new QGridLayout(this);
    layout->setHorizontalSpacing(16);
    layout->addWidget(m_search, 0, 0);
    layout->addWidget(m_terms, 1, 0, 2, 1);
    layout->addWidget(m_term, 0, 1);
    layout->addWidget(m_definition, 1, 1);
    layout->addWidget(buttons, 2, 1);
    layout->setColumnStretch(0, 2);
    layout->setColumnStretch(1, 3);
    layout->setRowStretch(1, 1);
    resizeInLines(*this, 38, 22);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_search, &QLineEdit::textChanged, this, &GlossaryDialog::filter);
    connect(m_terms, &QListWidget::currentRowChanged, this, &GlossaryDialog::showCurrent);
    m_terms->setCurrentRow(0);
}

void GlossaryDialog::showTerm(const QString& id) {
    m_search->clear();
    for (int row = 0; row < m_terms->count(); ++row) {
        if (m_terms->item(row)->data(Qt::UserRole) == id) {
            m_terms->setCurrentRow(row);
        }
    }
}

/// The English term counts in any language, since papers and tools use it. A match in a term comes first.
void GlossaryDialog::filter(const QString& words) {
    const auto holds = [&](const std::string& text) {
        return toQString(text).contains(words.trimmed(), Qt::CaseInsensitive);
    };
    int firstByTerm = -1;
    int firstShown = -1;
    for (int row = m_terms->count() - 1; row >= 0; --row) {
        const GlossaryEntry& entry = entryOfItem(*m_terms->item(row));
        const bool byTerm = holds(entry.term.text()) || holds(entry.term.english());
        const bool shown = byTerm || holds(entry.definition.text());
        m_terms->setRowHidden(row, !shown);
        firstByTerm = byTerm ? row : firstByTerm;
        firstShown = shown ? row : firstShown;
    }
    m_terms->setCurrentRow(firstByTerm >= 0 ? firstByTerm : firstShown);
}

void GlossaryDialog::showCurrent() {
    const QListWidgetItem* item = m_terms->currentItem();
    m_term->setText(item != nullptr ? item->text() : QString());
    m_definition->setText(item != nullptr ? toQString(entryOfItem(*item).definition.text()) : tr("No term matches."));
}

void showGlossary(QWidget& window, const QString& id) {
    const auto open = window.findChildren<GlossaryDialog*>();
    GlossaryDialog* dialog = !open.isEmpty() && open.back()->isVisible() ? open.back() : new GlossaryDialog(&window);
    dialog->show();
    if (!id.isEmpty()) {
        dialog->showTerm(id);
    }
    dialog->raise();
    dialog->activateWindow();
}

QString glossaryTermAtHand() {
    for (const QWidget* widget : {QApplication::widgetAt(QCursor::pos()), QApplication::focusWidget()}) {
        if (const GlossaryEntry* entry = entryAround(widget)) {
            return toQString(entry->id);
        }
    }
    return {};
}

} // namespace ridgepoint
