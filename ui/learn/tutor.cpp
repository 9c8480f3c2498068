#include "ui/learn/tutor.h"

#include "core/lessons/lesson.h"
#include "core/lessons/step_goal.h"
#include "core/workspace/sandbox_settings.h"
#include "ui/files/file_reading.h"
#include "ui/files/paths.h"
#include "ui/forms/quantity_field.h"
#include "ui/forms/setting_editor.h"
#include "ui/learn/lesson_panel.h"
#include "ui/learn/progress.h"
#include "ui/theme/messages.h"
#include "ui/theme/text.h"

#include <QCryptographicHash>
#include <QFileInfo>

#include <fmt/ranges.h>

#include <algorithm>

namespace ridgepoint {
namespace {

std::string idOfLessonFile(const QString& path) {
    const QByteArray place = QFileInfo(path).canonicalFilePath().toUtf8();
    return "file-" + QCryptographicHash::hash(place, QCryptographicHash::Sha1).toHex().toStdString();
}

void warnOfFaults(const Lesson& lesson, QWidget* parent) {
    constexpr std::size_t mostShown = 10;
    std::vector<std::string> faults = lessonFaults(lesson);
    faults.resize(std::min(faults.size(), mostShown));
    if (!faults.empty()) {
        TextMessageBox(parent, QMessageBox::Warning, Tutor::tr("Parts of this lesson disagree with the estimates."),
                       toQString(fmt::format("{}", fmt::join(faults, "\n"))))
            .exec();
    }
}

} // namespace

Tutor::Tutor(SettingEditor& editor, QWidget& window, std::function<bool()> confirmDiscard)
    : m_editor(editor), m_document(editor.document()), m_window(window), m_confirmDiscard(std::move(confirmDiscard)) {
    connect(&m_document, &Document::changed, this, &Tutor::observe);
    connect(&m_document, &Document::gestureEnded, this, &Tutor::observe);
    connect(&m_document, &Document::replaced, this, [this] {
        if (m_isPlaying && !m_document.isBorrowed()) {
            end();
        }
    });
}

void Tutor::start(const Lesson& lesson, std::optional<std::size_t> stepIndex) {
    if (mayLeaveStep()) {
        open(lesson, stepIndex);
    }
}

void Tutor::startCourse() {
    const std::vector<Lesson>& course = builtInLessons();
    auto next = std::ranges::find(course, latestLessonId(), &Lesson::id);
    if (next == course.end() || isLessonFinished(next->id)) {
        next = std::ranges::find_if_not(course, isLessonFinished, &Lesson::id);
    }
    start(next != course.end() ? *next : course.front());
}

void Tutor::startFile(const QString& path) {
    attemptOrExplain(&m_window, tr("The lesson %1 cannot be opened.").arg(QFileInfo(path).fileName()), [&] {
        requireNoStream(nativePath(path));
        Lesson lesson =
            readLesson(decodedText(readInputFile(nativePath(path))), {nativePath(path), {}, decodedText, cachedConfig});
        lesson.id = idOfLessonFile(path);
        warnOfFaults(lesson, &m_window);
        start(lesson);
    });
}

void Tutor::leave() {
    if (mayLeaveStep()) {
        m_document.giveBack();
    }
}

void Tutor::answer(double answer) {
    closeQuestion(answer);
}

void Tutor::showSolution() {
    m_play->noteSolutionShown();
    m_document.edit(tr("Show Me"), [this](Workspace& workspace) { workspace = m_play->step().solved; });
    observe();
}

void Tutor::restart() {
    if (m_play->stage() != StepStage::Summary) {
        openStep(m_play->stepIndex());
    } else if (mayLeaveStep()) {
        m_play->beginAttempt();
        openStep(0);
    }
}

void Tutor::goBack() {
    if (mayLeaveStep()) {
        const bool staysHere = m_play->stage() == StepStage::Summary || m_play->stepIndex() == 0;
        openStep(m_play->stepIndex() - (staysHere ? 0 : 1));
    }
}

void Tutor::goOn() {
    if (m_play->isLastStep() && m_play->stage() != StepStage::Summary) {
        showSummary();
    } else if (!mayLeaveStep()) {
        return;
    } else if (!m_play->isLastStep()) {
        openStep(m_play->stepIndex() + 1);
    } else if (const Lesson* following = followingLesson()) {
        open(*following);
    } else {
        m_document.giveBack();
    }
}

void Tutor::advance() {
    const StepStage seen = m_play->stage();
    QuantityField::finishTyping(m_window);
    if (m_play->stage() != seen) { // what was typed has met the goal
        return;
    }
    if (seen == StepStage::Predict && m_isPresenting) {
        closeQuestion(std::nullopt);
    } else if (seen == StepStage::Act && m_isPresenting) {
        showSolution();
    } else {
        goOn();
    }
}

const Lesson* Tutor::followingLesson() const {
    const std::vector<Lesson>& course = builtInLessons();
    const auto current = std::ranges::find(course, m_play->lesson().id, &Lesson::id);
    return course.end() - current > 1 ? &current[1] : nullptr;
}

void Tutor::showInWindow() {
    if (!m_isPlaying) {
        return;
    }
    QWidget* newPanel = nullptr;
    if (m_panel.isNull()) {
        m_panel = newPanel = new LessonPanel(*this, m_editor);
    }
    emit stepShown(newPanel);
    showStage();
}

void Tutor::setSurroundings(bool isPresenting, bool showsForm) {
    const bool differs = isPresenting != m_isPresenting || showsForm != m_showsForm;
    m_isPresenting = isPresenting;
    m_showsForm = showsForm;
    if (differs && m_isPlaying) {
        emit changed();
    }
}

std::vector<std::string> Tutor::settingsForPanel() const {
    std::vector<std::string> keys = openSettings();
    std::erase_if(keys, [this](const std::string& key) { return m_showsForm && sandboxSettingOrNull(key) == nullptr; });
    return keys;
}

/// What the step itself asked for is no work to lose.
bool Tutor::mayLeaveStep() const {
    QuantityField::finishTyping(m_window);
    return !m_isPlaying || !goesBeyondStep(m_play->step(), m_document.workspace()) || m_confirmDiscard();
}

void Tutor::open(const Lesson& lesson, std::optional<std::size_t> stepIndex) {
    m_keptRecord = rememberedRecord(lesson);
    m_play.emplace(lesson, m_keptRecord);
    if (m_keptRecord.isFinished && !stepIndex && !m_isPresenting) { // a lecturer wants it from the start
        openStep(m_play->lesson().steps.size() - 1);
        showSummary();
    } else {
        openStep(stepIndex.value_or(m_keptRecord.isFinished ? 0 : rememberedStep(m_play->lesson().id)));
    }
}

void Tutor::openStep(std::size_t index) {
    m_isPlaying = false; // until the document holds this step
    m_play->openStep(index);
    rememberStep(m_play->lesson().id, m_play->stepIndex());
    m_document.borrow(m_play->step().start);
    m_isPlaying = true;
    showInWindow();
}

void Tutor::showSummary() {
    m_play->showSummary();
    rememberFinished(m_play->lesson().id);
    showStage();
}

void Tutor::closeQuestion(std::optional<double> answer) {
    m_play->closeQuestion(answer);
    showStage();
}

/// Not before the prediction: a marked control invites the student to skip it.
std::vector<std::string> Tutor::openSettings() const {
    const bool areOpen = m_isPlaying && (m_play->stage() == StepStage::Act || m_play->stage() == StepStage::Explain);
    return areOpen ? m_play->step().highlight : std::vector<std::string>();
}

void Tutor::showStage() {
    std::vector<std::string> inForm = openSettings();
    std::erase_if(inForm, sandboxSettingOrNull);
    emit settingsMarked(inForm);
    m_document.setStaging(m_play->staging());
    m_document.selectGroup(m_play->step().dot);
    observe();
}

void Tutor::observe() {
    if (m_isPlaying && m_document.isBorrowed()) {
        m_play->observe(m_document.workspace());
        keepRecord();
        emit changed();
    }
}

void Tutor::keepRecord() {
    if (!m_document.isInGesture() && m_play->record() != m_keptRecord) {
        m_keptRecord = m_play->record();
        rememberRecord(m_play->lesson(), m_keptRecord);
    }
}

void Tutor::end() {
    m_isPlaying = false;
    m_panel->hide();
    m_panel->deleteLater(); // one of its buttons may be at work
    disconnect(this, &Tutor::changed, m_panel, nullptr);
    m_panel.clear();
    emit settingsMarked({});
    emit ended(tr("Your own workspace is back."));
}

QString numberedTitle(const Lesson& lesson) {
    const std::vector<Lesson>& course = builtInLessons();
    const auto place = std::ranges::find(course, lesson.id, &Lesson::id) - course.begin();
    return QString::number(place + 1) + ". " + toQString(lesson.title.shown());
}

} // namespace ridgepoint
