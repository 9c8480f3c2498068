#include "ui/forms/sandbox_controls.h"

#include "core/workspace/sandbox_settings.h"
#include "ui/document/document.h"
#include "ui/forms/number_steps.h"
#include "ui/theme/layouts.h"
#include "ui/theme/text.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QSlider>
#include <QSpinBox>

namespace ridgepoint {
namespace {

void setInSandbox(Document& document, const SandboxSetting& row, const SettingValue& value) {
    document.edit(QCoreApplication::translate("sandbox", "Change the Sandbox"),
                  [&](Workspace& workspace) { row.set(workspace.view.sandbox, value); });
}

/// Its arrows go to the next power of two.
class SizeField : public QSpinBox {
public:
    explicit SizeField(const Setting& setting) : m_setting(setting) {
        setRange(static_cast<int>(setting.minimum), static_cast<int>(setting.maximum));
        setLocale(QLocale::English); // as all other numbers
        setGroupSeparatorShown(true);
        setKeyboardTracking(false);
        setCorrectionMode(CorrectToNearestValue);
    }

    void stepBy(int steps) override { setValue(static_cast<int>(steppedValue(m_setting, value(), steps > 0))); }

private:
    const Setting& m_setting;
};

} // namespace

SandboxControls::SandboxControls(Document& document, const std::vector<const SandboxSetting*>& settings, int columns)
    : m_document(document) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 2, 6, 2);
    int place = 0;
    for (const SandboxSetting* row : settings) {
        const bool isSize = row->setting.type == SettingType::Integer;
        if (row->setting.key == "sandbox.m" && place % columns != 0) { // the sizes start a line
            place += columns - place % columns;
        }
        auto* cell = new QWidget;
        cell->setToolTip(plainToolTip(toQString(row->setting.help.text())));
        QHBoxLayout* line = makeRow(cell);
        line->addWidget(new TextLabel(toQString(row->setting.label.text())));
        line->addWidget(isSize ? makeSizeControl(*row) : makeChoiceControl(*row), 1);
        grid->addWidget(cell, place / columns, place % columns);
        grid->setColumnStretch(place++ % columns, 1);
        follow([this, cell, row] { cell->setEnabled(row->appliesTo(m_document.workspace().view.sandbox)); });
    }
}

QWidget* SandboxControls::makeChoiceControl(const SandboxSetting& row) {
    auto* list = makeNamed<QComboBox>(toQString(row.setting.key));
    list->setAccessibleName(toQString(row.setting.label.text()));
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const Choice& choice : row.setting.choices) {
        list->addItem(toQString(choice.label()), toQString(choice.id));
    }
    connect(list, &QComboBox::activated, this,
            [this, list, &row] { setInSandbox(m_document, row, list->currentData().toString().toStdString()); });
    follow([this, list, &row] {
        const SettingValue id = row.get(m_document.workspace().view.sandbox);
        list->setCurrentIndex(list->findData(toQString(std::get<std::string>(id))));
    });
    return list;
}

QWidget* SandboxControls::makeSizeControl(const SandboxSetting& row) {
    auto* field = new SizeField(row.setting);
    field->setObjectName(toQString(row.setting.key));
    auto* slider = makeNamed<QSlider>(field->objectName() + ".slider");
    slider->setOrientation(Qt::Horizontal);
    slider->setRange(0, DoublingScale::lastPosition);
    slider->setPageStep(DoublingScale::positionsPerDoubling);
    auto* both = new QWidget;
    QHBoxLayout* line = makeRow(both);
    for (QWidget* part : std::initializer_list<QWidget*>{field, slider}) {
        part->setAccessibleName(toQString(row.setting.label.text()));
        line->addWidget(part, part == slider ? 1 : 0);
    }
    connect(field, &QSpinBox::valueChanged, this,
            [this, &row](int size) { setInSandbox(m_document, row, static_cast<double>(size)); });
    connect(slider, &QSlider::sliderPressed, &m_document, &Document::beginGesture);
    connect(slider, &QSlider::sliderReleased, &m_document, &Document::endGesture);
    connect(slider, &QSlider::valueChanged, this,
            [this, &row](int position) { setInSandbox(m_document, row, DoublingScale::valueAt(position)); });
    follow([this, field, slider, &row] {
        const double size = std::get<double>(row.get(m_document.workspace().view.sandbox));
        const std::array blockers{QSignalBlocker(field), QSignalBlocker(slider)};
        field->setValue(static_cast<int>(size));
        if (DoublingScale::valueAt(slider->value()) != size) {
            slider->setValue(DoublingScale::positionOf(size));
        }
    });
    return both;
}

void SandboxControls::follow(const std::function<void()>& show) {
    show();
    connect(&m_document, &Document::changed, this, show);
}

} // namespace ridgepoint
