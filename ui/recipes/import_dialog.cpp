#include "ui/recipes/import_dialog.h"

#include "core/base/mapped.h"
#include "core/base/system.h"
#include "core/check/measured_rate.h"
#include "core/explain/verdict.h"
#include "core/presets/defaults.h"
#include "core/presets/model_presets.h"
#include "core/recipes/recipe_model.h"
#include "core/settings/setting_table.h"
#include "ui/files/device_library.h"
#include "ui/files/file_reading.h"
#include "ui/files/import_reading.h"
#include "ui/forms/model_search.h"
#include "ui/recipes/import_findings.h"
#include "ui/theme/layouts.h"
#include "ui/theme/messages.h"
#include "ui/theme/text.h"

#include <QComboBox>
#include <QDragEnterEvent>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>

namespace ridgepoint {
namespace {

/// What holds while its field is empty.
QString valueInUse(const char* key, const Scenario& scenario) {
    const Setting& setting = findSetting(key);
    return toQString(describeSetting(setting, setting.get(scenario)));
}

} // namespace

ImportDialog::ImportDialog(ImportSources sources, QWidget* parent)
    : QDialog(parent), m_sources(std::move(sources)), m_title(makeParagraph()), m_answer(makeParagraph()),
      m_model(makeButton("import.model", tr("Choose the Model…"))), m_device(new QComboBox),
      m_count(makeField("import.devices", tr("How many devices run the job together"))),
      m_samples(makeField("import.samples", tr("The size of your data set: pairs in DPO, and completions in GRPO"))),
      m_average(makeField("import.average", tr("The mean length of a sample in tokens; in GRPO, of a completion"))),
      m_rate(makeField("import.rate", tr("If the job has run, its speed is checked against the estimate"))),
      m_findings(new QScrollArea), m_accept(makeButton("import.accept", tr("Show the Answer"))) {
    setObjectName("importDialog");
    setWindowTitle(tr("Your Job"));
    setAcceptDrops(true);
    m_title->setEmphasis(1.15, QFont::Bold);
    m_answer->setObjectName("import.answer");
    m_answer->setMinimumWidth(1);
    m_findings->setWidgetResizable(true);
    m_findings->setFrameShape(QFrame::NoFrame);
    m_findings->setAccessibleName(tr("What was read and assumed"));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_title);
    layout->addLayout(makeQuestions());
    layout->addWidget(m_answer);
    layout->addWidget(makeDivider());
    layout->addWidget(m_findings, 1);
    layout->addLayout(makeButtons());
    resizeInLines(*this, 44, 38);
    listDevices();
    refresh();
    m_questions->setRowVisible(m_model, !m_job || !needsModel(m_sources.recipe));
    (m_job ? static_cast<QWidget*>(m_samples) : m_model)->setFocus();
}

QString ImportDialog::rate() const {
    const QString typed = m_rate->text().trimmed();
    return typed.isEmpty() && m_job && m_job->measured ? toQString(m_job->measured->rate) : typed;
}

void ImportDialog::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFilesIn(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void ImportDialog::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    QTimer::singleShot(0, this, [this, paths = localFilesIn(*event->mimeData())] { addFiles(paths); });
}

QLineEdit* ImportDialog::makeField(const QString& name, const QString& help) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setToolTip(plainToolTip(help));
    field->setAccessibleDescription(help);
    field->setAcceptDrops(false); // a file is for the dialog
    connect(field, &QLineEdit::textChanged, this, &ImportDialog::refresh);
    return field;
}

QLayout* ImportDialog::makeQuestions() {
    m_device->setObjectName("import.device");
    m_device->setAccessibleName(tr("Device"));
    m_count->setAccessibleName(tr("Number of devices"));
    m_count->setMaximumWidth(4 * fontMetrics().height());
    connect(m_device, &QComboBox::activated, this, [this](int index) {
        setDevice(*m_sources.described, m_devices[static_cast<std::size_t>(index)]);
        refresh();
    });
    connect(m_model, &QPushButton::clicked, this, &ImportDialog::chooseModel);
    QHBoxLayout* machine = makeRow(nullptr);
    machine->addWidget(m_device, 1);
    machine->addWidget(new TextLabel("×"));
    machine->addWidget(m_count);
    m_questions = new QFormLayout;
    m_questions->addRow(tr("&Model"), m_model);
    m_questions->addRow(tr("Device"), machine);
    m_questions->addRow(tr("&Samples"), m_samples);
    m_questions->addRow(tr("Average &length"), m_average);
    m_questions->addRow(tr("Measured s&peed"), m_rate);
    return m_questions;
}

QLayout* ImportDialog::makeButtons() {
    QPushButton* add = makeButton("import.add", tr("&Add a Log or Another File…"),
                                  tr("A log, a file of DeepSpeed or accelerate, or the model's config.json"));
    QPushButton* cancel = makeButton("import.cancel", tr("Cancel"));
    connect(add, &QPushButton::clicked, this, [this] {
        addFiles(QFileDialog::getOpenFileNames(this, tr("Add a File"),
                                               toQString(textOfPath(m_sources.recipe.file.parent_path()))));
    });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_accept, &QPushButton::clicked, this, &QDialog::accept);
    m_accept->setDefault(true);
    QHBoxLayout* buttons = makeRow(nullptr);
    buttons->addWidget(add);
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(m_accept);
    return buttons;
}

/// It starts on the log's device, or else on the scenario's own.
void ImportDialog::listDevices() {
    Scenario& described = *m_sources.described;
    if (const HardwarePreset* logged = m_sources.log ? loggedDevice(*m_sources.log) : nullptr;
        logged != nullptr && logged->id != described.hardware.base) {
        setDevice(described, logged->device);
    }
    m_devices = mapped(hardwarePresets(), &HardwarePreset::device);
    std::ranges::move(savedDevices(), std::back_inserter(m_devices));
    if (std::ranges::count(m_devices, described.hardware) == 0) {
        m_devices.insert(m_devices.begin(), described.hardware);
    }
    m_device->clear();
    for (const Device& device : m_devices) {
        m_device->addItem(toQString(deviceLabel(device)));
    }
    m_device->setCurrentIndex(static_cast<int>(std::ranges::find(m_devices, described.hardware) - m_devices.begin()));
}

void ImportDialog::chooseModel() {
    auto* search = new ModelSearch({}, m_model);
    connect(search, &ModelSearch::presetChosen, this, [this](const std::string& id) { takeModel(presetModel(id)); });
    connect(search, &ModelSearch::configFound, this, [this](const HubId& id, const std::string& config) {
        attemptOrExplain(this, tr("The model was not imported."), [&] { takeModel(hubModel(id, config)); });
    });
    search->open(m_modelQuery);
}

void ImportDialog::takeModel(const Model& model) {
    m_sources.model = model;
    refresh();
    m_samples->setFocus();
}

void ImportDialog::addFiles(const QStringList& paths) {
    attemptOrExplain(this, tr("The file was not added."), [&] { m_sources = withChosenFiles(m_sources, paths); });
    listDevices();
    refresh();
}

ImportedJob ImportDialog::answeredJob() const {
    ReadOptions options{.decode = decodedText, .findConfig = cachedConfig};
    const auto answer = [&options](const char* key, const QLineEdit& field) {
        if (const std::string text = field.text().trimmed().toStdString(); !text.empty()) {
            parseSetting(findSetting(key), text); // so that its error does not speak of --set
            options.overrides.push_back(fmt::format("{}={}", key, text));
        }
    };
    answer("cluster.devices", *m_count);
    answer("training.samples", *m_samples);
    answer(averageLengthKey(jobOf(m_sources)), *m_average);
    if (const QString typed = m_rate->text().trimmed(); !typed.isEmpty()) {
        parseMeasuredRate(typed.toStdString());
    }
    return importJob(m_sources, options, KeyHints::Hidden);
}

void ImportDialog::refresh() {
    m_job.reset();
    try {
        m_job = answeredJob();
        showJob(*m_job);
    } catch (const MissingModel& missing) {
        m_modelQuery = toQString(missing.query());
        m_questions->setRowVisible(m_model, true);
        m_title->setText(tr("Which model is it?"));
        m_answer->setText(toQString(missing.what()));
    } catch (const InputError& error) {
        m_answer->setText(toQString(error.what()));
    }
    if (!m_job) {
        m_answer->setTone(Tone::Warning);
    }
    m_accept->setEnabled(m_job.has_value());
}

void ImportDialog::showJob(const ImportedJob& job) {
    const Scenario& scenario = job.scenario;
    const Estimate result = estimate(scenario);
    const Verdict words = verdict(scenario, result);
    m_title->setText(toQString(words.job));
    m_answer->setText(toQString(words.headline()));
    m_answer->setTone(result.memory.fits ? Tone::Good : Tone::Bad);
    m_model->setText(withoutMnemonic(toQString(modelLabel(scenario.model))));
    m_count->setPlaceholderText(valueInUse("cluster.devices", scenario));
    const Training& training = scenario.training;
    const bool hasLength = training.steps || training.tokens.value_or(defaultTokens) != defaultTokens;
    m_samples->setPlaceholderText(training.samples ? valueInUse("training.samples", scenario)
                                  : hasLength
                                      ? tr("Optional: the run has %1").arg(toQString(runLengthText(scenario, result)))
                                      : tr("How many are in your data?"));
    m_average->setPlaceholderText(
        training.averageSequence || generates(scenario)
            ? valueInUse(averageLengthKey(scenario.job), scenario)
            : tr("In tokens. Now the full %1").arg(valueInUse("training.sequence", scenario)));
    const bool hasRate = job.measured && !job.measured->rate.empty();
    m_rate->setPlaceholderText(hasRate ? toQString(job.measured->rate) : tr("Optional: 14.2 s/it, or a progress line"));
    m_findings->setWidget(makeImportFindings(job));
}

} // namespace ridgepoint
