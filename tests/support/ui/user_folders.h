#pragma once

#include <QTemporaryDir>

namespace ridgepoint::test {

/// Empty settings and data folders for as long as it lives, so that no test sees or changes the user's own.
class UserFolders {
public:
    UserFolders();

    QString path(const QString& name) const { return m_root.filePath(name); }
    /// Returns the file's path.
    QString write(const QString& name, const QByteArray& content) const;
    QByteArray read(const QString& name) const;

private:
    QTemporaryDir m_root;
};

} // namespace ridgepoint::test
