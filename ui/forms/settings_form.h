#pragma once

#include "ui/forms/setting_row.h"

#include <QScrollArea>

namespace ridgepoint {

class FormSection;

/// A control for every row of the settings table, showing the selected scenario.
class SettingsForm : public QScrollArea {
    Q_OBJECT

public:
    explicit SettingsForm(SettingEditor& editor, QWidget* parent = nullptr);

    /// Unfolds a setting and scrolls to it. Throws InputError for an unknown key.
    SettingRow& reveal(std::string_view key);

    /// Reveals these settings, and marks them in place of those marked before, which fold away again.
    void highlight(const std::vector<std::string>& keys);

    /// How far each section is unfolded, as text for the remembered layout. Any other text is ignored.
    QString folds() const;
    void restoreFolds(const QString& folds);

    QSize minimumSizeHint() const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Shows the top of `first`, and as much as fits down to the bottom of `last`.
    void scrollTo(QWidget& first, QWidget& last);
    void refresh();

    std::vector<FormSection*> m_sections; // in the order of the enum
    std::vector<SettingRow*> m_highlighted;
    std::optional<QString> m_ownFolds; // from before the marked settings were revealed
};

} // namespace ridgepoint
