#include "ui/files/paths.h"

#include "core/base/system.h"

#include <QStandardPaths>

namespace ridgepoint {

QDir dataFolder(const QString& name) {
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/ridgepoint/" + name};
}

std::filesystem::path nativePath(const QString& path) {
    return pathFromText(path.toStdString());
}

} // namespace ridgepoint
