#pragma once

#include "ui/window/scenario_menu.h"

class QCheckBox;
class QGridLayout;
class QPushButton;

namespace ridgepoint {

class ScenarioChip;

/// The scenarios as chips, named "scenario0" to "scenario7". The form below edits the one that is selected.
class ScenarioBar : public QWidget {
    Q_OBJECT

public:
    ScenarioBar(SettingEditor& editor, ScenarioMenu& menu, QWidget* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    ScenarioChip* makeChip(std::size_t index, ScenarioMenu& menu);
    void refresh();
    int wantedColumns() const;
    void arrangeChips();

    Document& m_document;
    std::vector<ScenarioChip*> m_chips;
    QGridLayout* m_grid;
    int m_columns = 0;
    QPushButton* m_add;
    QCheckBox* m_share;
};

} // namespace ridgepoint
