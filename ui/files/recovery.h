#pragma once

#include "ui/files/workspace_file.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

#include <memory>

namespace ridgepoint {

/// A copy of unsaved work in the user's data folder, locked for as long as this object lives.
class RecoveryCopy {
public:
    /// A new one, with nothing on disk until write().
    RecoveryCopy();

    /// Those whose window is gone, the latest first.
    static std::vector<RecoveryCopy> abandoned();

    /// `origin` is the file that the work belongs in, if any, and `fingerprint` how it was. Throws FileError.
    void write(const Workspace& workspace, const QString& origin, const QByteArray& fingerprint);
    void remove();

    QString path() const;
    QString origin() const;
    QByteArray originFingerprint() const;
    QDateTime written() const;

private:
    explicit RecoveryCopy(QString stem);

    QString m_stem;
    std::unique_ptr<QLockFile> m_lock;
};

/// Keeps a RecoveryCopy for as long as the workspace has unsaved changes.
class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(WorkspaceFile& file, QObject* parent = nullptr);

    /// Brings the copy up to date at once, and tells whether it could.
    bool flush();
    /// For a window that closes with the user's consent.
    void discard();

signals:
    /// Once for a run of failures.
    void failed(const QString& message);

private:
    void schedule();

    WorkspaceFile& m_file;
    RecoveryCopy m_copy;
    QTimer m_delay;
    bool m_failing = false;
};

} // namespace ridgepoint
