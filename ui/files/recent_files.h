#pragma once

#include <QStringList>

namespace ridgepoint {

/// Absolute paths, the latest first.
QStringList recentFiles();
void noteRecentFile(const QString& path);
void clearRecentFiles();

} // namespace ridgepoint
