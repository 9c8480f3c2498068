#pragma once

#include "ui/forms/setting_row.h"

#include <QDialog>

class QLineEdit;
class QTextBrowser;

namespace ridgepoint {

/// Edits a copy of a device beside its figures and their sources, and remembers devices by name.
class HardwareDialog : public QDialog {
    Q_OBJECT

public:
    HardwareDialog(const Scenario& scenario, QWidget* parent);

    const Device& device() const { return m_draft.selectedScenario().hardware; }

    /// Stays open while a field holds bad input.
    void accept() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeFields();
    QLayout* makeLibraryLine();
    void refresh();
    void refreshLibraryButtons();
    bool focusBadField();
    std::string typedName() const;
    void setDraft(const Device& device);
    void remember();
    void forget();
    void startCustom();

    Document m_draft;
    SettingEditor m_editor;
    std::vector<SettingRow*> m_rows;
    QTextBrowser* m_sheet;
    QLineEdit* m_name;
    QPushButton* m_remember;
    QPushButton* m_forget;
};

/// Puts the selected scenario on this device, as one undo step. Throws InputError.
void useDevice(Document& document, const Device& device);

/// Runs the dialog on the selected scenario's device.
void editHardware(Document& document, QWidget* parent);

} // namespace ridgepoint
