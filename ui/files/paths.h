#pragma once

#include <QDir>

#include <filesystem>

namespace ridgepoint {

/// A folder under the user's data folder, such as ~/.local/share/ridgepoint/devices. It may not exist yet.
QDir dataFolder(const QString& name);

/// For core, which has no QString.
std::filesystem::path nativePath(const QString& path);

} // namespace ridgepoint
