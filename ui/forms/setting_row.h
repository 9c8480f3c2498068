#pragma once

#include "ui/forms/setting_editor.h"

#include <QWidget>

class QHBoxLayout;
class QVBoxLayout;

namespace ridgepoint {

class TextLabel;

/// One setting of the form: its label, its control, and a note for bad input or for why it does not apply.
class SettingRow : public QWidget {
    Q_OBJECT

public:
    const Setting& setting() const { return m_setting; }
    QWidget& control() const { return *m_control; }

    /// Shows the selected scenario, touching only what changed. A reason that the row above already gives is left to
    /// the tooltip.
    void refresh(const QString& reasonAbove);
    /// Why the setting does not apply; empty if it does.
    const QString& idleReason() const { return m_idleReason; }

    /// Hides the row, and drops what was being typed, which losing the focus would otherwise enter.
    void withdraw();

    bool holdsBadInput() const { return !m_error.isEmpty(); }

    void setHighlighted(bool highlighted);
    bool isHighlighted() const { return m_highlighted; }

protected:
    SettingRow(const Setting& setting, SettingEditor& editor, QWidget* parent);

    enum class Placement { BesideLabel, UnderLabel, WithoutLabel };
    void setControl(QWidget* control, Placement placement);
    void addBeside(QWidget* widget);
    void addBelow(QWidget* widget);
    /// Makes the wheel scroll the form instead of changing this widget's value.
    void ignoreWheel(QWidget* widget);

    virtual void showValue(const SettingValue& value) = 0;
    /// For what depends on more of the scenario than the value.
    virtual void showContext(const Scenario& /*scenario*/) {}
    /// What the control shows. It is redrawn when this changes.
    virtual SettingValue valueOf(const Scenario& scenario) const;

    /// Runs an edit. If that throws InputError, the row shows the message and this returns false.
    bool attempt(const std::function<void()>& edit);
    /// Sets the value, or puts the control back and says why not.
    void choose(const SettingValue& value);
    void showCurrent();
    SettingEditor& editor() const { return m_editor; }

    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showLabel(Job job);
    void describe();
    void showNote();

    const Setting& m_setting;
    SettingEditor& m_editor;
    QVBoxLayout* m_lines;
    QHBoxLayout* m_firstLine;
    QWidget* m_control = nullptr;
    TextLabel* m_label = nullptr;
    TextLabel* m_note = nullptr;
    std::optional<SettingValue> m_shown;
    QString m_error;
    QString m_idleReason;
    bool m_reasonRepeats = false;
    bool m_highlighted = false;
};

/// The row with the right control for the setting's type.
SettingRow* makeSettingRow(const Setting& setting, SettingEditor& editor, QWidget* parent);

} // namespace ridgepoint
