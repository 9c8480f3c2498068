#include "ui/files/recovery.h"

#include "ui/files/atomic_write.h"
#include "ui/files/paths.h"

#include <QUuid>

namespace ridgepoint {
namespace {

constexpr int delayMs = 500;
constexpr qint64 longestPath = 1 << 16;

QDir recoveryFolder() {
    return dataFolder("recovery");
}

/// Empty where there is none.
QByteArray sideFile(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(longestPath) : QByteArray();
}

} // namespace

RecoveryCopy::RecoveryCopy() : RecoveryCopy(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128))) {}

RecoveryCopy::RecoveryCopy(QString stem)
    : m_stem(std::move(stem)), m_lock(std::make_unique<QLockFile>(m_stem + ".lock")) {
    m_lock->setStaleLockTime(0); // stale when its process is gone, however old it is
}

std::vector<RecoveryCopy> RecoveryCopy::abandoned() {
    std::vector<RecoveryCopy> copies;
    for (const QFileInfo& entry : recoveryFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        RecoveryCopy copy(entry.dir().filePath(entry.completeBaseName()));
        // On a full disk no lock can be made, and the work must still be offered.
        if (copy.m_lock->tryLock() || copy.m_lock->error() != QLockFile::LockFailedError) {
            copies.push_back(std::move(copy));
        }
    }
    return copies;
}

void RecoveryCopy::write(const Workspace& workspace, const QString& origin, const QByteArray& fingerprint) {
    if (!m_lock->isLocked()) {
        recoveryFolder().mkpath(".");
        m_lock->tryLock();
    }
    if (origin != this->origin()) {
        QFile::remove(path()); // the old work must never be taken for that of the new file
        writeFileAtomically(m_stem + ".origin", origin.toUtf8());
    }
    if (fingerprint != originFingerprint()) {
        writeFileAtomically(m_stem + ".fingerprint", fingerprint);
    }
    writeFileAtomically(path(), QByteArray::fromStdString(writeWorkspace(workspace)));
}

void RecoveryCopy::remove() {
    QFile::remove(path());
    QFile::remove(m_stem + ".origin");
    QFile::remove(m_stem + ".fingerprint");
    m_lock->unlock();
}

QString RecoveryCopy::path() const {
    return m_stem + ".json";
}

QString RecoveryCopy::origin() const {
    return QString::fromUtf8(sideFile(m_stem + ".origin"));
}

QByteArray RecoveryCopy::originFingerprint() const {
    return sideFile(m_stem + ".fingerprint");
}

QDateTime RecoveryCopy::written() const {
    return QFileInfo(path()).lastModified();
}

Autosave::Autosave(WorkspaceFile& file, QObject* parent) : QObject(parent), m_file(file) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMs);
    connect(&file, &WorkspaceFile::changed, this, &Autosave::schedule);
    connect(&file.document(), &Document::gestureEnded, this, &Autosave::schedule);
    connect(&m_delay, &QTimer::timeout, this, [this] {
        if (!m_file.document().isInGesture()) { // waiting for the disk would make a drag stutter
            flush();
        }
    });
}

bool Autosave::flush() {
    if (!m_file.isModified()) {
        discard();
        return true;
    }
    try {
        m_copy.write(m_file.document().ownWorkspace(), m_file.path(), m_file.fingerprint());
        m_failing = false;
    } catch (const FileError& error) {
        if (!std::exchange(m_failing, true)) {
            emit failed(QString::fromUtf8(error.what()));
        }
    }
    return !m_failing;
}

void Autosave::discard() {
    m_delay.stop();
    m_copy.remove();
}

void Autosave::schedule() {
    if (!m_delay.isActive()) {
        m_delay.start();
    }
}

} // namespace ridgepoint
