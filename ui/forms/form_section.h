#pragma once

#include "core/settings/length_unit.h"
#include "ui/forms/setting_row.h"

namespace ridgepoint {

class FoldButton;

/// The settings of one section. The common ones show, the others fold away, and the rare ones fold again.
/// Only those of the selected scenario's job are there. Rows are built when they are first unfolded.
class FormSection : public QWidget {
    Q_OBJECT

public:
    FormSection(Section section, SettingEditor& editor, QWidget* parent);

    void refresh();

    /// Unfolds as far as this row of formSettings() needs. A unit that the run is not given in gets a row too, until
    /// the unit, the job or the workspace changes.
    SettingRow& reveal(const Setting& setting);

    /// How far it is unfolded.
    Prominence depth() const;
    void setDepth(Prominence depth);

signals:
    /// The user has unfolded more of it, from this button down.
    void unfolded(QWidget* button);

private:
    struct Level {
        std::vector<const Setting*> settings;
        std::vector<SettingRow*> rows;
        QWidget* body = nullptr;
        FoldButton* button = nullptr; // opens it
    };

    Level& level(Prominence prominence) { return m_levels[prominence]; }
    void build(Level& level);
    bool has(Prominence prominence) const; // any setting of the selected job
    void showRowsOfJob();
    void applyFolds();
    void refreshHint(Prominence from);

    SettingEditor& m_editor;
    EnumArray<Prominence, Level> m_levels;
    std::pair<Job, LengthUnit> m_shownFor{};
    std::vector<const Setting*> m_revealed;
};

} // namespace ridgepoint
