#include "ui/files/recent_files.h"

#include <QFileInfo>
#include <QSettings>

namespace ridgepoint {
namespace {

constexpr auto key = "files/recent";
constexpr qsizetype mostRecentFiles = 10;

} // namespace

QStringList recentFiles() {
    QStringList paths = QSettings().value(key).toStringList().mid(0, mostRecentFiles);
    paths.removeIf([](const QString& path) { return !QFileInfo(path).isAbsolute(); });
    return paths;
}

void noteRecentFile(const QString& path) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    QStringList paths = recentFiles();
    paths.removeAll(absolute);
    paths.prepend(absolute);
    QSettings().setValue(key, paths.mid(0, mostRecentFiles));
}

void clearRecentFiles() {
    QSettings().remove(key);
}

} // namespace ridgepoint
