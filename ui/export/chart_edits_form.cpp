#include "ui/export/chart_edits_form.h"

#include "core/charts/edited_chart.h"
#include "core/report/axis_range_text.h"
#include "core/text/input_error.h"
#include "ui/charts/chart_editor.h"
#include "ui/theme/layouts.h"
#include "ui/theme/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>

namespace ridgepoint {
namespace {

void showUnlessTyped(QLineEdit& field, const std::string& text) {
    if (!field.hasFocus() || !field.isModified()) {
        field.setText(toQString(text));
        field.setCursorPosition(0);
    }
}

} // namespace

ChartEditsForm::ChartEditsForm(QFormLayout& form, ChartEditor& editor)
    : QObject(&form), m_form(form),
      m_editor(editor), m_ranges{{{makeNamed<QLineEdit>("xRange"), &AxisRanges::x, &Panel::x},
                                  {makeNamed<QLineEdit>("yRange"), &AxisRanges::y, &Panel::y}}},
      m_footer(makeButton<QCheckBox>("footer", tr("Footer"), tr("The assumptions, below the chart"))),
      m_choices(makeButton("choices", tr("Show"), tr("Which roofs, dots and panels show"))),
      m_typeSize(makeNamed<QDoubleSpinBox>("typeSize")), m_background(makeNamed<QComboBox>("background")) {
    addText("title", tr("&Title"), &ChartEdits::title, &Chart::title);
    addText("caption", tr("Ca&ption"), &ChartEdits::caption, &Chart::subtitle);
    addRange(m_ranges[0], tr("&X range"));
    addRange(m_ranges[1], tr("&Y range"));
    m_typeSize->setRange(smallestTypeSize, largestTypeSize);
    m_typeSize->setDecimals(1);
    m_typeSize->setSingleStep(0.5);
    m_typeSize->setSuffix(tr(" pt"));
    m_typeSize->setKeyboardTracking(false);
    form.addRow(tr("Typ&e size"), m_typeSize);
    for (const Background background : enumerators<Background>) {
        m_background->addItem(backgroundLabel(background));
    }
    form.addRow(tr("&Background"), m_background);
    auto* menu = new QMenu(m_choices);
    m_choices->setMenu(menu);
    m_choices->setAutoDefault(false);
    QHBoxLayout* row = makeRow(nullptr);
    row->addWidget(m_footer);
    row->addWidget(m_choices);
    form.addRow(QString(), row);

    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        menu->clear();
        m_editor.addChoices(*menu);
    });
    connect(m_footer, &QCheckBox::clicked, this,
            [this](bool on) { m_editor.edit({}, [on](ChartEdits& edits) { edits.showsFooter = on; }); });
    connect(m_typeSize, &QDoubleSpinBox::valueChanged, this, [this](double size) {
        m_editor.edit({}, [&](ChartEdits& edits) {
            edits.typeSize = size == m_usualTypeSize ? std::nullopt : std::optional(size);
        });
    });
    connect(m_background, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_editor.edit({}, [index](ChartEdits& edits) { edits.background = static_cast<Background>(index); });
    });
}

void ChartEditsForm::addText(const char* name, const QString& label, std::optional<std::string> ChartEdits::*text,
                             std::string Chart::*own) {
    QLineEdit* field = m_texts.emplace_back(makeNamed<QLineEdit>(name));
    field->setPlaceholderText(tr("None"));
    field->setClearButtonEnabled(true);
    m_form.addRow(label, field);
    connect(field, &QLineEdit::textEdited, this, [this, text, own](const QString& typed) {
        const std::string written = typed.trimmed().toStdString();
        m_editor.edit({}, [&](ChartEdits& edits) {
            edits.*text = written == m_own.*own ? std::nullopt : std::optional(written);
        });
    });
}

void ChartEditsForm::addRange(RangeField& field, const QString& label) {
    field.text->setClearButtonEnabled(true);
    field.text->setToolTip(
        plainToolTip(tr("From and to, such as 1..1000, 0..50 ms or 0..64 GiB. Left empty, the axis fits the chart.")));
    m_form.addRow(label, field.text);
    connect(field.text, &QLineEdit::textEdited, this, [this, &field] { enterRange(field); });
}

void ChartEditsForm::enterRange(RangeField& field) {
    const std::string text = field.text->text().trimmed().toStdString();
    field.problem.clear();
    try {
        const auto range = text.empty() ? std::nullopt : std::optional(parseAxisRange(text, field.axis.value()));
        m_editor.edit({}, [&](ChartEdits& edits) { edits.ranges.*field.range = range; });
    } catch (const InputError& error) {
        field.problem = error.what();
    }
    emit rangeTyped();
}

void ChartEditsForm::show(const Chart& own, const ChartEdits& edits, double usualTypeSize) {
    const bool isOtherChart = own.title != m_own.title;
    m_own = {.title = own.title, .subtitle = own.subtitle};
    showUnlessTyped(*m_texts[0], edits.title.value_or(own.title));
    showUnlessTyped(*m_texts[1], edits.caption.value_or(own.subtitle));
    for (RangeField& field : m_ranges) {
        const Axis* axis = rangedAxis(own, field.direction);
        field.axis = axis != nullptr ? std::optional(*axis) : std::nullopt;
        m_form.setRowVisible(field.text, axis != nullptr);
        field.text->setPlaceholderText(tr("Fits the chart"));
        if (isOtherChart || field.problem.empty()) {
            field.problem.clear();
            showUnlessTyped(*field.text, axis != nullptr && axis->fixed ? spellAxisRange(*axis->fixed, *axis) : "");
        }
    }
    const QSignalBlocker sizeBlocker(m_typeSize);
    const QSignalBlocker backgroundBlocker(m_background);
    m_typeSize->setValue(usualTypeSize);
    m_usualTypeSize = m_typeSize->value(); // as the box rounds it
    m_typeSize->setValue(edits.typeSize.value_or(usualTypeSize));
    m_background->setCurrentIndex(static_cast<int>(edits.background));
    m_footer->setChecked(edits.showsFooter);
    m_choices->setVisible(!own.choices.empty());
}

void ChartEditsForm::setEnabled(bool enabled) {
    for (QWidget* control : std::initializer_list<QWidget*>{m_texts[0], m_texts[1], m_ranges[0].text, m_ranges[1].text,
                                                            m_footer, m_choices, m_typeSize, m_background}) {
        control->setEnabled(enabled);
    }
}

void ChartEditsForm::requireReadable() const {
    for (const RangeField& field : m_ranges) {
        if (!field.problem.empty() && field.text->isEnabled()) {
            throw InputError(field.problem);
        }
    }
}

} // namespace ridgepoint
