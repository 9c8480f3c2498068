#include "tests/support/ui/user_folders.h"

#include "tests/support/core/run_program.h"
#include "ui/window/application.h"

#include <QDir>
#include <QSettings>

namespace ridgepoint::test {

UserFolders::UserFolders() {
    describeApplication();
    qputenv("XDG_DATA_HOME", QFile::encodeName(path("data")));
    for (const QString& name : hubVariables()) {
        qunsetenv(qPrintable(name));
    }
    qputenv("HF_HOME", QFile::encodeName(path("huggingface")));
    qputenv("HF_HUB_OFFLINE", "1");
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, path("config"));
}

QString UserFolders::write(const QString& name, const QByteArray& content) const {
    QFile file(path(name));
    if (!QFileInfo(file).dir().mkpath(".") || !file.open(QIODevice::WriteOnly) || file.write(content) < 0) {
        qFatal("Cannot write %s", qPrintable(name));
    }
    return file.fileName();
}

QByteArray UserFolders::read(const QString& name) const {
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace ridgepoint::test
