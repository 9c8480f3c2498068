#include "ui/files/paths.h"

#include <QStandardPaths>

namespace ridgepoint {

QDir dataFolder(const QString& name) {
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/ridgepoint/" + name};
}

std::filesystem::path nativePath(const QString& path) {
    return QFile::encodeName(path).toStdString();
}

} // namespace ridgepoint
