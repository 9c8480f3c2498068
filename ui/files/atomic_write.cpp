#include "ui/files/atomic_write.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace ridgepoint {
namespace {

/// The context of this file's translations.
struct AtomicWrite {
    Q_DECLARE_TR_FUNCTIONS(AtomicWrite)
};

} // namespace

void writeFileAtomically(const QString& path, QByteArrayView bytes) {
    const QFileInfo target(path);
    const QFileInfo folder(target.absolutePath());
    const auto fail = [&](const QString& cause) {
        const QString message = target.isFile()
                                    ? AtomicWrite::tr("Cannot write %1: %2. The existing file is unchanged.")
                                    : AtomicWrite::tr("Cannot write %1: %2.");
        throw FileError(message.arg(QDir::toNativeSeparators(path), cause).toStdString());
    };
    if (target.isDir()) {
        fail(AtomicWrite::tr("it is a folder"));
    } else if (target.exists() && !target.isFile()) {
        fail(AtomicWrite::tr("it is not a regular file"));
    } else if (!folder.isDir()) {
        fail(AtomicWrite::tr("its folder does not exist"));
    } else if (target.exists() && !target.isWritable()) {
        fail(AtomicWrite::tr("the file is read-only"));
    } else if (!target.isSymLink() && !folder.isWritable()) {
        fail(AtomicWrite::tr("its folder is read-only"));
    }
    QSaveFile file(path);
    // commit() overlooks a failure of its own flush before Qt 6.8, and would put a short file in place.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), bytes.size()) != bytes.size() || !file.flush() ||
        !file.commit()) {
        fail(file.errorString());
    }
}

} // namespace ridgepoint
