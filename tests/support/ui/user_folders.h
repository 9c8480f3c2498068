#pragma once

#include <QTemporaryDir>

namespace ridgepoint::test {

/// Empty settings, data and Hugging Face folders for as long as it lives, so that no test sees or changes the user's
/// own. It also forbids going online.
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
