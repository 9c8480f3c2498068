#include "ui/forms/setting_search.h"

#include "core/settings/setting_table.h"
#include "ui/theme/layouts.h"
#include "ui/theme/text.h"

#include <QCoreApplication>
#include <QDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace ridgepoint {
namespace {

QString namesOf(const Setting& setting) {
    return toQString(setting.label.text() + ' ' + setting.key);
}

QString everythingAbout(const Setting& setting) {
    std::string text = setting.help.text();
    for (const Choice& choice : setting.choices) {
        text += ' ' + choice.label();
    }
    return namesOf(setting) + ' ' + toQString(text);
}

bool holdsAll(const QString& text, const QStringList& words) {
    return std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

class SettingSearch : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(SettingSearch)

public:
    SettingSearch(Job job, QWidget* parent) : QDialog(parent), m_job(job), m_list(new QListWidget) {
        setWindowTitle(tr("Find Setting"));
        auto* query = new QLineEdit;
        query->setPlaceholderText(tr("Type a word, such as offload or rank"));
        query->setAccessibleName(windowTitle());
        m_list->setAccessibleName(tr("Matching settings"));
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(query);
        layout->addWidget(m_list);
        connect(query, &QLineEdit::textChanged, this, &SettingSearch::list);
        connect(query, &QLineEdit::returnPressed, this, &QDialog::accept);
        connect(m_list, &QListWidget::itemActivated, this, &QDialog::accept);
        list({});
        resizeInLines(*this, 32, 24);
    }

    const Setting* chosen() const { return m_list->currentRow() < 0 ? nullptr : m_matches[m_list->currentRow()]; }

protected:
    /// The arrow keys move through the list while the query keeps the focus.
    void keyPressEvent(QKeyEvent* event) override {
        if (!m_matches.empty() && (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)) {
            const int step = event->key() == Qt::Key_Up ? -1 : 1;
            m_list->setCurrentRow(std::clamp(m_list->currentRow() + step, 0, m_list->count() - 1));
        } else {
            QDialog::keyPressEvent(event);
        }
    }

private:
    /// Those that match by name come first.
    void list(const QString& query) {
        const QStringList words = query.split(' ', Qt::SkipEmptyParts);
        m_matches.clear();
        for (const Setting& setting : allSettings()) {
            if (setting.jobs.has(m_job) && holdsAll(everythingAbout(setting), words)) {
                m_matches.push_back(&setting);
            }
        }
        std::ranges::stable_partition(m_matches, [&](const Setting* each) { return holdsAll(namesOf(*each), words); });
        m_list->clear();
        for (const Setting* setting : m_matches) {
            auto* item = new QListWidgetItem(toQString(setting->label.text() + "  ·  " + setting->key), m_list);
            item->setToolTip(plainToolTip(toQString(setting->help.text())));
        }
        m_list->setCurrentRow(0);
    }

    Job m_job;
    QListWidget* m_list;
    std::vector<const Setting*> m_matches;
};

} // namespace

const Setting* searchSettings(Job job, QWidget* parent) {
    SettingSearch search(job, parent);
    return search.exec() == QDialog::Accepted ? search.chosen() : nullptr;
}

} // namespace ridgepoint
