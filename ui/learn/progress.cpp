#include "ui/learn/progress.h"

#include <QSettings>

namespace ridgepoint {
namespace {

constexpr auto progressGroup = "lessons";
constexpr auto latestKey = "lessons/latest";

QString progressKey(const std::string& lessonId, const char* name) {
    return QString("%1/%2/%3").arg(progressGroup, QString::fromStdString(lessonId), name);
}

} // namespace

std::size_t rememberedStep(const std::string& lessonId) {
    return QSettings().value(progressKey(lessonId, "step")).toUInt();
}

void rememberStep(const std::string& lessonId, std::size_t stepIndex) {
    QSettings().setValue(progressKey(lessonId, "step"), static_cast<uint>(stepIndex));
    QSettings().setValue(latestKey, QString::fromStdString(lessonId));
}

std::string latestLessonId() {
    return QSettings().value(latestKey).toString().toStdString();
}

bool isLessonFinished(const std::string& lessonId) {
    return QSettings().value(progressKey(lessonId, "finished")).toBool();
}

void rememberFinished(const std::string& lessonId) {
    QSettings().setValue(progressKey(lessonId, "finished"), true);
    rememberStep(lessonId, 0);
}

LessonRecord rememberedRecord(const Lesson& lesson) {
    return readRecord(lesson, QSettings().value(progressKey(lesson.id, "record")).toString().toStdString());
}

void rememberRecord(const Lesson& lesson, const LessonRecord& record) {
    QSettings().setValue(progressKey(lesson.id, "record"), QString::fromStdString(writeRecord(lesson, record)));
}

void forgetProgress() {
    QSettings().remove(progressGroup);
}

} // namespace ridgepoint
