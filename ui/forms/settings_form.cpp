#include "ui/forms/settings_form.h"

#include "core/settings/form_settings.h"
#include "ui/forms/form_section.h"
#include "ui/theme/layouts.h"

#include <QCoreApplication>
#include <QTimer>

#include <utility>

namespace ridgepoint {

SettingsForm::SettingsForm(SettingEditor& editor, QWidget* parent) : QScrollArea(parent) {
    setObjectName("settingsForm");
    setAccessibleName(tr("Settings of the selected scenario"));

    auto* content = new QWidget;
    QVBoxLayout* layout = makeColumn(content, {4, 2, 4, 6}, 5);
    m_sections.resize(formSections.size());
    for (const Section section : formSections) {
        auto* widget = new FormSection(section, editor, content);
        m_sections[static_cast<std::size_t>(section)] = widget;
        layout->addWidget(widget);
        connect(widget, &FormSection::unfolded, this,
                [this](QWidget* button) { scrollTo(*button, *button->parentWidget()); });
    }
    layout->addStretch();
    scrollAsColumn(*this, content);
    connect(&editor.document(), &Document::changed, this, &SettingsForm::refresh);
}

SettingRow& SettingsForm::reveal(std::string_view key) {
    const Setting& setting = findFormSetting(key);
    SettingRow& row = m_sections[static_cast<std::size_t>(setting.section)]->reveal(setting);
    scrollTo(row, row);
    return row;
}

void SettingsForm::highlight(const std::vector<std::string>& keys) {
    for (SettingRow* row : std::exchange(m_highlighted, {})) {
        row->setHighlighted(false);
    }
    if (m_ownFolds) {
        restoreFolds(*std::exchange(m_ownFolds, std::nullopt));
    }
    if (!keys.empty()) {
        m_ownFolds = folds();
    }
    for (const std::string& key : keys) {
        m_highlighted.push_back(&reveal(key));
        m_highlighted.back()->setHighlighted(true);
    }
}

QString SettingsForm::folds() const {
    QString digits;
    for (const FormSection* section : m_sections) {
        digits += QString::number(static_cast<int>(section->depth()));
    }
    return m_ownFolds.value_or(digits);
}

void SettingsForm::restoreFolds(const QString& folds) {
    for (std::size_t index = 0; index < m_sections.size() && std::cmp_less(index, folds.size()); ++index) {
        const int depth = folds[static_cast<qsizetype>(index)].digitValue();
        if (depth >= 0 && depth <= static_cast<int>(Prominence::Rare)) {
            m_sections[index]->setDepth(static_cast<Prominence>(depth));
        }
    }
}

void SettingsForm::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    refresh();
}

void SettingsForm::scrollTo(QWidget& first, QWidget& last) {
    QTimer::singleShot(0, &first, [this, &first, &last] {
        // An unfolded row has its place only once the request for a new layout has climbed to the scroll area.
        for (const QWidget* level = &first; level != this; level = level->parentWidget()) {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        }
        const int margin = fontMetrics().height();
        ensureVisible(0, last.mapTo(widget(), last.rect().bottomLeft()).y(), 0, margin);
        ensureVisible(0, first.mapTo(widget(), QPoint()).y(), 0, margin);
    });
}

void SettingsForm::refresh() {
    if (isVisible()) {
        for (FormSection* section : m_sections) {
            section->refresh();
        }
    }
}

QSize SettingsForm::minimumSizeHint() const {
    constexpr int linesForLabelAndField = 18;
    return {linesForLabelAndField * fontMetrics().height(), QScrollArea::minimumSizeHint().height()};
}

} // namespace ridgepoint
