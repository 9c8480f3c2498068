#include "ui/analysis/payback_view.h"

#include "core/charts/edited_chart.h"
#include "core/charts/payback_chart.h"
#include "core/compare/payback_text.h"
#include "core/compare/payment_options.h"
#include "core/settings/setting_table.h"
#include "ui/charts/chart_editor.h"
#include "ui/charts/mark_shapes.h"
#include "ui/forms/eliding_list.h"
#include "ui/forms/number_steps.h"
#include "ui/forms/quantity_field.h"
#include "ui/theme/layouts.h"
#include "ui/theme/text.h"

#include <QComboBox>
#include <QEvent>
#include <QGridLayout>
#include <QLineEdit>
#include <QScopedValueRollback>

namespace ridgepoint {
namespace {

const Setting& runsSetting() {
    return findSetting("costs.runs_per_month");
}

} // namespace

PaybackView::PaybackView(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_runs(new QuantityField), m_answer(makeParagraph()),
      m_reasons(makeParagraph()), m_chart(new ChartView), m_note(makeParagraph()) {
    m_answer->setObjectName("payback.answer");
    m_answer->setEmphasis(1, QFont::Bold);
    m_reasons->setObjectName("payback.reasons");
    m_chart->setObjectName("payback.chart");
    m_note->setObjectName("payback.note");
    m_note->setEmphasis(0.88);
    QVBoxLayout* layout = makeColumn(this, {}, 4);
    layout->addLayout(makeControls());
    layout->addWidget(m_answer);
    layout->addWidget(m_reasons);
    layout->addWidget(m_chart, 1);
    layout->addWidget(m_note);

    connect(m_runs, &QuantityField::entered, this, &PaybackView::enterRuns);
    connect(m_runs, &QuantityField::stepped, this, &PaybackView::stepRuns);
    connect(m_runs, &QuantityField::cancelled, this, &PaybackView::refresh);
    new ChartEditor(*m_chart, document, Tab::Payback);
    connect(m_chart, &ChartView::clicked, this, [this](const ChartHit& hit) {
        if (hit.tag.series >= 0) {
            m_document.changeView([&hit](View& view) { view.selected = static_cast<std::size_t>(hit.tag.series); });
        }
    });
}

/// The icons take the theme's colours, which reach this widget after its parent.
void PaybackView::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && isVisible()) {
        refresh();
    }
}

QLayout* PaybackView::makeControls() {
    constexpr int columns = 3;
    const QString label = toQString(runsSetting().label.text());
    m_runs->setObjectName("payback.runs");
    m_runs->setAccessibleName(label);
    m_runs->setToolTip(plainToolTip(toQString(runsSetting().help.text())));
    m_runs->lineEdit()->setPlaceholderText(toQString(describeSetting(runsSetting(), {})));
    QHBoxLayout* use = makeRow(nullptr);
    use->addWidget(new TextLabel(label));
    use->addWidget(m_runs, 1);

    auto* grid = new QGridLayout;
    grid->addLayout(use, 0, 0);
    for (int cell = 1; cell <= static_cast<int>(maxWorkspaceScenarios); ++cell) {
        m_payments.push_back(makePaymentBox(m_payments.size()));
        grid->addWidget(m_payments.back(), cell / columns, cell % columns);
        grid->setColumnStretch(cell % columns, 1);
    }
    return grid;
}

QComboBox* PaybackView::makePaymentBox(std::size_t place) {
    auto* box = new ElidingList;
    box->setObjectName(QString("payback.payment%1").arg(place));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(4);
    connect(box, &QComboBox::activated, this,
            [this, place](int option) { choosePayment(m_entries.at(place), static_cast<std::size_t>(option)); });
    return box;
}

void PaybackView::enterRuns(const QString& text, bool finished) {
    const QScopedValueRollback typing(m_isTyping, !finished);
    try {
        m_document.edit(toQString(runsSetting().label.text()),
                        [&text](Workspace& workspace) { setRunsPerMonth(workspace, text.toStdString()); });
        refresh();
    } catch (const InputError& error) {
        showRuns();
        m_note->setTone(Tone::Bad);
        m_note->setText(toQString(error.what()));
    }
}

void PaybackView::stepRuns(bool up) {
    const Payback payback = paybackOf(m_document.workspace(), m_document.estimates());
    enterRuns(toQString(spellSetting(runsSetting(), steppedValue(runsSetting(), payback.runsPerMonth, up))), true);
}

void PaybackView::choosePayment(std::size_t entry, std::size_t option) {
    m_document.edit(tr("Buy or rent"), [entry, option](Workspace& workspace) {
        Scenario& scenario = workspace.entries.at(entry).scenario;
        paymentOptions(scenario).at(option).applyTo(scenario);
    });
}

void PaybackView::refresh() {
    const Workspace& workspace = m_document.workspace();
    const Payback payback = paybackOf(workspace, m_document.estimates());
    showRuns();
    m_entries.clear();
    for (const PaybackLine& line : payback.lines) {
        QComboBox& box = *m_payments[m_entries.size()];
        showPayments(box, line.entry, line.label);
        box.setToolTip(plainToolTip(toQString(line.label + '\n' + outlayText(line))));
        m_entries.push_back(line.entry);
    }
    for (std::size_t place = 0; place < m_payments.size(); ++place) {
        m_payments[place]->setVisible(place < m_entries.size());
    }
    const PaybackText text = paybackText(payback, workspace, m_document.estimates());
    m_answer->setText(toQString(text.answer));
    m_reasons->setText(
        payback.lines.size() > 1 || !text.obstacles.empty()
            ? toQString(text.reasons())
            : tr("Add a scenario to hold this against: another device, or this one paid for otherwise."));
    m_reasons->setHidden(m_reasons->text().isEmpty());
    m_chart->setChart(withEdits(paybackChart(payback), workspace.view.charts[Tab::Payback]));
    m_note->setTone(Tone::Muted);
    m_note->setText(toQString(text.premises));
}

void PaybackView::showRuns() {
    if (!m_isTyping) {
        const std::optional<double> runs = sharedRunsPerMonth(m_document.workspace());
        m_runs->showText(runs ? toQString(spellSetting(runsSetting(), *runs)) : QString());
    }
}

void PaybackView::showPayments(QComboBox& box, std::size_t entry, const std::string& label) {
    const WorkspaceEntry& shown = m_document.workspace().entries[entry];
    const QIcon icon = scenarioIcon(shown.colour, palette());
    box.setAccessibleName(tr("Buy or rent: %1").arg(toQString(label)));
    box.clear();
    for (const PaymentOption& option : paymentOptions(shown.scenario)) {
        box.addItem(icon, tr("%1: %2").arg(toQString(option.label), toQString(label)));
        if (option.isCurrent) {
            box.setCurrentIndex(box.count() - 1);
        }
    }
}

} // namespace ridgepoint
