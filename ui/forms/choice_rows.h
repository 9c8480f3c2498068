#pragma once

#include "ui/forms/setting_row.h"

class QCheckBox;
class QComboBox;

namespace ridgepoint {

class SwitchRow : public SettingRow {
public:
    SwitchRow(const Setting& setting, SettingEditor& editor, QWidget* parent);

private:
    void showValue(const SettingValue& value) override;

    QCheckBox* m_box;
};

/// One of several. Each item's data is the id of its choice.
class ChoiceRow : public SettingRow {
public:
    ChoiceRow(const Setting& setting, SettingEditor& editor, QWidget* parent,
              Placement placement = Placement::BesideLabel);

protected:
    /// Takes over an empty list of another kind.
    ChoiceRow(const Setting& setting, SettingEditor& editor, QWidget* parent, Placement placement, QComboBox* list);

    QComboBox& list() const { return *m_list; }
    void showValue(const SettingValue& value) override;
    virtual void pick(int index);

private:
    QComboBox* m_list;
};

/// Any of several. Each box is named "key.id".
class ChoicesRow : public SettingRow {
public:
    ChoicesRow(const Setting& setting, SettingEditor& editor, QWidget* parent);

private:
    void showValue(const SettingValue& value) override;
    void chooseTicked();

    std::vector<QCheckBox*> m_boxes;
};

} // namespace ridgepoint
