#include "ui/files/atomic_write.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace ridgepoint {
namespace {

class AtomicWrite {
    Q_DECLARE_TR_FUNCTIONS(AtomicWrite)

public:
    explicit AtomicWrite(const QString& path) : m_path(path), m_target(path) {}

    void write(QByteArrayView bytes) const {
        requireWritableTarget();
        QSaveFile file(m_path);
        // commit() overlooks a failure of its own flush before Qt 6.8, and would put a short file in place.
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), bytes.size()) != bytes.size() ||
            !file.flush() || !file.commit()) {
            fail(file.errorString());
        }
    }

private:
    void requireWritableTarget() const {
        const QFileInfo folder(m_target.absolutePath());
        if (m_target.isDir()) {
            fail(tr("it is a folder"));
        } else if (m_target.exists() && !m_target.isFile()) {
            fail(tr("it is not a regular file"));
        } else if (!folder.isDir()) {
            fail(tr("its folder does not exist"));
        } else if (m_target.exists() && !m_target.isWritable()) {
            fail(tr("the file is read-only"));
        } else if (!m_target.isSymLink() && !folder.isWritable()) {
            fail(tr("its folder is read-only"));
        }
    }

    [[noreturn]] void fail(const QString& cause) const {
        const QString message =
            m_target.isFile() ? tr("Cannot write %1: %2. The existing file is unchanged.") : tr("Cannot write %1: %2.");
        throw FileError(message.arg(QDir::toNativeSeparators(m_path), cause).toStdString());
    }

    QString m_path;
    QFileInfo m_target;
};

} // namespace

void writeFileAtomically(const QString& path, QByteArrayView bytes) {
    AtomicWrite(path).write(bytes);
}

} // namespace ridgepoint
