#include "ui/learn/tutor.h"

#include "core/lessons/lesson.h"
#include "core/lessons/step_goal.h"
#include "ui/document/document.h"
#include "ui/files/file_reading.h"
#include "ui/files/paths.h"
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

Tutor::Tutor(Document& document, QWidget& window, std::function<bool()> confirmDiscard)
    : m_document(document), m_window(window), m_confirmDiscard(std::move(confirmDiscard)) {
    connect(&document, &Document::changed, this, &Tutor::observe);
    connect(&document, &Document::replaced, this, [this] {
        if (m_play && !m_document.isBorrowed()) {
            end();
        }
    });
}

void Tutor::start(const Lesson& lesson) {
    if (mayLeaveStep()) {
        open(lesson, rememberedStep(lesson.id));
    }
}

void Tutor::startCourse() {
    const std::vector<Lesson>& course = builtInLessons();
    const auto next = std::ranges::find_if_not(course, isLessonFinished, &Lesson::id);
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

void Tutor::guess(std::size_t choice) {
    m_play->setGuess(choice);
    markControls();
    emit changed();
}

void Tutor::showSolution() {
    m_document.edit(tr("Show Me"), [this](Workspace& workspace) { workspace = m_play->step().solved; });
}

void Tutor::restartStep() {
    open(m_play->lesson(), m_play->stepIndex());
}

void Tutor::goBack() {
    if (mayLeaveStep()) {
        open(m_play->lesson(), m_play->stepIndex() - 1);
    }
}

void Tutor::goOn() {
    if (!mayLeaveStep()) {
        return;
    }
    if (!m_play->isLastStep()) {
        open(m_play->lesson(), m_play->stepIndex() + 1);
        return;
    }
    rememberFinished(m_play->lesson().id);
    if (const Lesson* following = followingLesson()) {
        open(*following, rememberedStep(following->id));
    } else {
        m_document.giveBack();
    }
}

const Lesson* Tutor::followingLesson() const {
    const std::vector<Lesson>& course = builtInLessons();
    const auto current = std::ranges::find(course, m_play->lesson().id, &Lesson::id);
    return course.end() - current > 1 ? &current[1] : nullptr;
}

/// What the step itself asked for is no work to lose.
bool Tutor::mayLeaveStep() const {
    return !m_play || !goesBeyondStep(m_play->step(), m_document.workspace()) || m_confirmDiscard();
}

void Tutor::open(Lesson lesson, std::size_t stepIndex) {
    m_play.emplace(std::move(lesson), stepIndex);
    rememberStep(m_play->lesson().id, m_play->stepIndex());
    m_document.borrow(m_play->step().start);
    showInWindow();
}

void Tutor::showInWindow() {
    if (!m_play) {
        return;
    }
    QWidget* newPanel = nullptr;
    if (m_panel.isNull()) {
        m_panel = newPanel = new LessonPanel(*this, m_document);
    }
    emit stepShown(newPanel);
    markControls();
    emit changed();
}

/// Not before the prediction: a marked control invites the student to skip it, and a dot's arithmetic gives it away.
void Tutor::markControls() {
    const bool marks = m_play && m_play->stage() != StepStage::Predict;
    emit settingsMarked(marks ? m_play->step().highlight : std::vector<std::string>());
    m_document.selectGroup(marks ? m_play->step().dot : std::nullopt);
}

void Tutor::observe() {
    if (m_play && m_document.isBorrowed()) {
        m_play->observe(m_document.workspace());
        emit changed();
    }
}

void Tutor::end() {
    m_play.reset();
    m_panel->hide();
    m_panel->deleteLater(); // one of its buttons may be at work
    m_panel.clear();
    markControls();
    emit ended(tr("Your own workspace is back."));
}

} // namespace ridgepoint
