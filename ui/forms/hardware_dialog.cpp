#include "ui/forms/hardware_dialog.h"

#include "core/presets/defaults.h"
#include "core/presets/hardware_presets.h"
#include "ui/files/device_library.h"
#include "ui/forms/device_sheet.h"
#include "ui/forms/focus_order.h"
#include "ui/theme/layouts.h"
#include "ui/theme/messages.h"
#include "ui/theme/text.h"

#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QTextBrowser>

#include <algorithm>

namespace ridgepoint {
namespace {

bool isRemembered(const std::string& name) {
    return std::ranges::count(savedDevices(), name, &Device::name) > 0;
}

} // namespace

HardwareDialog::HardwareDialog(const Scenario& scenario, QWidget* parent)
    : QDialog(parent), m_draft(Workspace{{{scenario}}, {}}), m_editor(m_draft), m_sheet(new QTextBrowser),
      m_name(new QLineEdit), m_remember(makeButton("rememberDevice", tr("&Remember"),
                                                   plainToolTip(tr("Add this device to the hardware list, by name")))),
      m_forget(makeButton("forgetDevice", tr("&Forget"), plainToolTip(tr("Take this name off the hardware list")))) {
    setWindowTitle(tr("Hardware"));
    m_sheet->setObjectName("deviceSheet");
    m_sheet->setAccessibleName(tr("Figures and sources"));
    m_sheet->setOpenExternalLinks(true);
    m_sheet->document()->setDocumentMargin(12);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("&Use This Device"), QDialogButtonBox::AcceptRole)->setObjectName("useDevice");
    QPushButton* custom = makeButton("customDevice", tr("&New Custom Device"),
                                     plainToolTip(tr("Start a device of your own from a copy of all these figures")));
    buttons->addButton(custom, QDialogButtonBox::ResetRole);
    connect(custom, &QPushButton::clicked, this, &HardwareDialog::startCustom);
    connect(buttons, &QDialogButtonBox::accepted, this, &HardwareDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* columns = new QHBoxLayout;
    columns->addWidget(makeFields(), 2);
    columns->addWidget(m_sheet, 3);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(columns);
    layout->addLayout(makeLibraryLine());
    layout->addWidget(buttons);
    orderFocusByTree(*this);

    connect(&m_draft, &Document::changed, this, &HardwareDialog::refresh);
    refresh();
    resizeInLines(*this, 62, 40);
    setMinimumWidth(width() * 3 / 4); // a label and its figure still fit side by side
}

void HardwareDialog::accept() {
    if (focusBadField()) {
        return;
    }
    Device named = device();
    if (!typedName().empty()) {
        named.name = typedName();
    }
    setDraft(named);
    QDialog::accept();
}

/// Enter confirms a field, and must not close the dialog as well.
void HardwareDialog::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!enter) {
        QDialog::keyPressEvent(event);
    }
}

QWidget* HardwareDialog::makeFields() {
    auto* content = new QWidget;
    QVBoxLayout* layout = tightColumn(content);
    for (const Setting& setting : deviceSettings()) {
        m_rows.push_back(makeSettingRow(setting, m_editor, content));
        layout->addWidget(m_rows.back());
    }
    layout->addStretch();
    return makeScrollColumn(content);
}

QLayout* HardwareDialog::makeLibraryLine() {
    auto* label = new QLabel(tr("N&ame"));
    label->setBuddy(m_name);
    m_name->setObjectName("deviceName");
    m_name->setPlaceholderText(tr("Name it to remember it as your own device"));
    const Device& start = device();
    if (start.base.empty() || start.name != findHardwarePreset(start.base).device.name) {
        m_name->setText(toQString(start.name));
    }
    connect(m_name, &QLineEdit::textChanged, this, &HardwareDialog::refreshLibraryButtons);
    connect(m_name, &QLineEdit::returnPressed, m_remember, &QPushButton::click);
    connect(m_remember, &QPushButton::clicked, this, &HardwareDialog::remember);
    connect(m_forget, &QPushButton::clicked, this, &HardwareDialog::forget);

    auto* line = new QHBoxLayout;
    line->addWidget(label);
    line->addWidget(m_name);
    line->addWidget(m_remember);
    line->addWidget(m_forget);
    return line;
}

void HardwareDialog::refresh() {
    QString reasonAbove;
    for (SettingRow* row : m_rows) {
        row->refresh(reasonAbove);
        reasonAbove = row->idleReason();
    }
    const int scrolled = m_sheet->verticalScrollBar()->value();
    m_sheet->setHtml(deviceSheet(device(), palette()));
    m_sheet->verticalScrollBar()->setValue(scrolled);
    refreshLibraryButtons();
}

void HardwareDialog::refreshLibraryButtons() {
    const bool known = isRemembered(typedName());
    m_remember->setEnabled(!typedName().empty());
    m_remember->setText(known ? tr("&Replace") : tr("&Remember"));
    m_forget->setEnabled(known);
}

bool HardwareDialog::focusBadField() {
    const auto bad = std::ranges::find_if(m_rows, &SettingRow::holdsBadInput);
    if (bad != m_rows.end()) {
        (*bad)->control().setFocus();
    }
    return bad != m_rows.end();
}

std::string HardwareDialog::typedName() const {
    return m_name->text().simplified().toStdString();
}

void HardwareDialog::setDraft(const Device& device) {
    m_draft.editSelected({}, [&](Scenario& scenario) { scenario.hardware = device; });
}

void HardwareDialog::remember() {
    if (focusBadField()) {
        return;
    }
    Device named = device();
    named.name = typedName();
    attemptOrExplain(this, tr("The device was not remembered."), [&] {
        if (const HardwarePreset* preset = hardwarePresetOrNull(named.name);
            preset != nullptr && !isRemembered(named.name)) {
            const QString cause = tr("In files and commands, that name stands for the preset %1. Choose another.");
            throw InputError(cause.arg(toQString(preset->shortName)).toStdString());
        }
        saveDevice(named);
        setDraft(named);
    });
    refreshLibraryButtons();
}

void HardwareDialog::forget() {
    forgetDevice(typedName());
    refreshLibraryButtons();
}

void HardwareDialog::startCustom() {
    Device custom = device();
    custom.base.clear();
    custom.name = tr("My device").toStdString();
    setDraft(custom);
    m_name->setText(toQString(custom.name));
    m_name->setFocus();
    m_name->selectAll();
}

void useDevice(Document& document, const Device& device) {
    document.editSelected(HardwareDialog::tr("Change Hardware"),
                          [&](Scenario& scenario) { setDevice(scenario, device); });
}

void editHardware(Document& document, QWidget* parent) {
    // Alone on its device, so that no figure conflicts with the scenario's cluster while it is being edited.
    Scenario alone = document.selectedScenario();
    alone.cluster = {};
    HardwareDialog dialog(alone, parent);
    if (dialog.exec() == QDialog::Accepted) {
        attemptOrExplain(parent, HardwareDialog::tr("This scenario cannot use the device."),
                         [&] { useDevice(document, dialog.device()); });
    }
}

} // namespace ridgepoint
