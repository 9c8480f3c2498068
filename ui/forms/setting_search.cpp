#include "ui/forms/setting_search.h"

#include "core/settings/form_settings.h"
#include "core/settings/setting_matches.h"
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

/// "Micro-batch  ·  batch_size": the name that matched, or else the key in files.
QString matchText(const SettingMatch& match, Job job) {
    const Setting& setting = *match.setting;
    const std::string label = labelInJob(setting, job).text();
    if (match.alias.empty() && settingOrNull(setting.key) == nullptr) {
        return toQString(label);
    }
    return toQString(label + "  ·  " + (match.alias.empty() ? setting.key : match.alias));
}

class SettingSearch : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(SettingSearch)

public:
    SettingSearch(Job job, QWidget* parent)
        : QDialog(parent), m_job(job), m_list(new QListWidget),
          m_none(makeParagraph(tr("No setting of this job goes by that name."), Tone::Muted)) {
        setWindowTitle(tr("Find Setting"));
        auto* query = new QLineEdit;
        query->setPlaceholderText(tr("Type a word or your trainer's key, such as batch size or cutoff_len"));
        query->setAccessibleName(windowTitle());
        m_list->setAccessibleName(tr("Matching settings"));
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(query);
        layout->addWidget(m_none);
        layout->addWidget(m_list);
        connect(query, &QLineEdit::textChanged, this, &SettingSearch::list);
        connect(query, &QLineEdit::returnPressed, this, &QDialog::accept);
        connect(m_list, &QListWidget::itemActivated, this, &QDialog::accept);
        list({});
        resizeInLines(*this, 32, 24);
    }

    const Setting* chosen() const {
        return m_list->currentRow() < 0 ? nullptr : m_matches[m_list->currentRow()].setting;
    }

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
    void list(const QString& query) {
        m_matches = matchingSettings(query.toStdString(), m_job);
        m_none->setVisible(m_matches.empty());
        m_list->clear();
        for (const SettingMatch& match : m_matches) {
            auto* item = new QListWidgetItem(matchText(match, m_job), m_list);
            item->setToolTip(plainToolTip(toQString(match.setting->help.text())));
        }
        m_list->setCurrentRow(0);
    }

    Job m_job;
    QListWidget* m_list;
    TextLabel* m_none;
    std::vector<SettingMatch> m_matches;
};

} // namespace

const Setting* searchSettings(Job job, QWidget* parent) {
    SettingSearch search(job, parent);
    return search.exec() == QDialog::Accepted ? search.chosen() : nullptr;
}

} // namespace ridgepoint
