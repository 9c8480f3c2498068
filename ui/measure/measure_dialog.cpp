#include "ui/measure/measure_dialog.h"

#include "core/measure/measurement_report.h"
#include "ui/charts/chart_view.h"
#include "ui/files/device_library.h"
#include "ui/forms/hardware_dialog.h"
#include "ui/theme/layouts.h"
#include "ui/theme/messages.h"
#include "ui/theme/text.h"

#include <QProgressBar>
#include <QPushButton>
#include <QStackedWidget>
#include <QTimer>

namespace ridgepoint {

using namespace std::chrono_literals;

MeasureDialog::MeasureDialog(Document& document, QWidget* parent, const MeasuringPlan& plan)
    : QDialog(parent), m_document(document), m_plan(plan), m_timer(new QTimer(this)), m_pages(new QStackedWidget),
      m_progressBar(new QProgressBar) {
    setWindowTitle(tr("Measure This Computer"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_timer->setInterval(100ms);
    connect(m_timer, &QTimer::timeout, this, &MeasureDialog::poll);

    m_pages->addWidget(makeIntroduction());
    m_pages->addWidget(makeResults());
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_pages, 1);
    layout->addLayout(makeButtons());
    resize(780, 600);
    refreshControls();
}

MeasureDialog::~MeasureDialog() {
    m_progress.cancelled = true;
}

void MeasureDialog::done(int result) {
    m_progress.cancelled = true;
    QDialog::done(result);
}

QWidget* MeasureDialog::makeIntroduction() {
    auto* page = new QWidget;
    const int margin = 4 * fontMetrics().height();
    QVBoxLayout* layout = makeColumn(page, {margin, 0, margin, 0}, fontMetrics().height());
    TextLabel* title = makeParagraph(tr("See the roofline of your own computer"));
    title->setEmphasis(1.5, QFont::DemiBold);
    layout->addStretch();
    layout->addWidget(title);
    layout->addWidget(makeParagraph(
        tr("Ridgepoint measures how fast this CPU multiplies and adds FP32 numbers, and how fast its memory supplies "
           "them. Those are the two roofs. It also runs kernels that do more and more arithmetic on the same bytes. "
           "Their dots climb the slope while they wait on memory, and level off past the ridge.")));
    layout->addWidget(makeParagraph(
        tr("It keeps every core busy for about ten seconds, so close other programs first. No GPU is measured."),
        Tone::Muted));
    layout->addStretch();
    return page;
}

QWidget* MeasureDialog::makeResults() {
    m_headline = makeParagraph();
    m_headline->setObjectName("headline");
    m_headline->setEmphasis(1.25, QFont::DemiBold);
    m_details = makeParagraph({}, Tone::Muted);
    m_details->setObjectName("details");
    m_warning = makeParagraph({}, Tone::Warning);
    m_chart = new ChartView;
    m_chart->setObjectName("chart");

    auto* page = new QWidget;
    QVBoxLayout* layout = makeColumn(page);
    for (TextLabel* label : {m_headline, m_details, m_warning}) {
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        layout->addWidget(label);
    }
    layout->addWidget(m_chart, 1);
    return page;
}

QLayout* MeasureDialog::makeButtons() {
    auto* layout = new QHBoxLayout;
    const auto addButton = [this, layout](const char* name, const QString& text, auto action) {
        QPushButton* button = makeButton(name, text);
        connect(button, &QPushButton::clicked, this, action);
        layout->addWidget(button);
        return button;
    };
    m_progressBar->setObjectName("progress");
    m_progressBar->setAccessibleName(tr("Progress of the measurement"));
    QSizePolicy keepingItsRoom = m_progressBar->sizePolicy();
    keepingItsRoom.setRetainSizeWhenHidden(true);
    m_progressBar->setSizePolicy(keepingItsRoom);
    layout->addWidget(m_progressBar, 1);

    m_start = addButton("start", {}, &MeasureDialog::start);
    m_use = addButton("use", tr("&Use as a Device"), &MeasureDialog::useAsDevice);
    m_use->setToolTip(plainToolTip(tr("Puts the selected scenario on this CPU, and keeps it among your devices.")));
    m_cancel = addButton("cancel", tr("Cancel"), [this] { m_progress.cancelled = true; });
    m_close = addButton("close", tr("Close"), &QDialog::reject);
    return layout;
}

void MeasureDialog::start() {
    m_progress.cancelled = false;
    m_work = std::async(std::launch::async, [this] { return measureThisComputer(m_progress, m_plan); });
    m_progressBar->reset();
    m_timer->start();
    refreshControls();
}

void MeasureDialog::poll() {
    if (m_work.wait_for(0ms) != std::future_status::ready) {
        m_progressBar->setMaximum(static_cast<int>(m_progress.total));
        m_progressBar->setValue(static_cast<int>(m_progress.done));
        return;
    }
    m_timer->stop();
    try {
        if (std::optional<Measurement> measurement = m_work.get()) {
            showResults(std::move(*measurement));
        }
    } catch (const std::exception& error) {
        showError(this, tr("This computer could not be measured."), error);
    }
    refreshControls();
}

void MeasureDialog::showResults(Measurement measurement) {
    m_headline->setText(toQString(measurementHeadline(measurement)));
    m_details->setText(toQString(measurementDetails(measurement)));
    m_warning->setText(toQString(measurementWarning(measurement)));
    m_warning->setHidden(m_warning->text().isEmpty());
    m_chart->setChart(measurementChart(measurement));
    m_measurement = std::move(measurement);
    m_pages->setCurrentIndex(1);
}

void MeasureDialog::refreshControls() {
    const bool measuring = m_work.valid();
    m_progressBar->setVisible(measuring);
    m_cancel->setVisible(measuring);
    m_close->setVisible(!measuring);
    m_start->setText(m_measurement ? tr("&Measure Again") : tr("&Measure"));
    m_start->setEnabled(!measuring);
    m_use->setEnabled(!measuring && m_measurement);

    QPushButton* const whenIdle = m_measurement ? m_use : m_start;
    QPushButton* const next = measuring ? m_cancel : whenIdle;
    next->setDefault(true);
    next->setFocus();
}

void MeasureDialog::useAsDevice() {
    const Device device = measuredDevice(*m_measurement);
    try {
        useDevice(m_document, device);
    } catch (const std::exception& error) {
        showError(this, tr("The selected scenario cannot run on this CPU."), error);
        return;
    }
    try {
        saveDevice(device);
    } catch (const std::exception& error) {
        showError(this, tr("This CPU is in use, but could not be kept among your devices."), error);
    }
    accept();
}

} // namespace ridgepoint
