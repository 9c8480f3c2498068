#include "ui/files/workspace_file.h"

#include "ui/files/atomic_write.h"
#include "ui/files/file_reading.h"
#include "ui/files/recent_files.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QRegularExpression>
#include <QUndoStack>

namespace ridgepoint {
namespace {

constexpr auto fingerprintHash = QCryptographicHash::Sha256;

/// Empty where there is no ordinary file. A time of change would miss a quick one, and mistake a mere touch for one.
QByteArray fingerprintOf(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(fingerprintHash);
    const bool read = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return read ? hash.result() : QByteArray();
}

/// Gives the fingerprint.
QByteArray writeWorkspaceFile(const Workspace& workspace, const QString& path) {
    const QByteArray bytes = QByteArray::fromStdString(writeWorkspace(workspace));
    writeFileAtomically(path, bytes);
    noteRecentFile(path);
    return QCryptographicHash::hash(bytes, fingerprintHash);
}

bool holdsSameWork(const Workspace& one, const Workspace& other) {
    return one.entries == other.entries && one.view.baseline == other.view.baseline &&
           one.view.sweep == other.view.sweep && one.view.charts == other.view.charts &&
           one.view.report == other.view.report;
}

} // namespace

WorkspaceFile::WorkspaceFile(Document& document, QObject* parent)
    : QObject(parent), m_document(document), m_saved(document.ownWorkspace()) {
    connect(&document, &Document::changed, this, &WorkspaceFile::changed);
    connect(&document, &Document::replaced, this, [this] {
        m_savedLesson = m_document.workspace();
        emit changed();
    });
}

QString WorkspaceFile::name() const {
    return m_name.isEmpty() ? tr("Untitled") : m_name;
}

QString WorkspaceFile::baseName() const {
    static const QRegularExpression suffix(R"(\.(ridgepoint|json|png|svg)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return name().remove(suffix);
}

bool WorkspaceFile::isModified() const {
    return !m_saved || !holdsSameWork(m_document.ownWorkspace(), *m_saved);
}

bool WorkspaceFile::wasChangedElsewhere(const QString& path) const {
    return isOwnFile(path) && fingerprintOf(path) != m_fingerprint;
}

bool WorkspaceFile::isLessonModified() const {
    return m_document.isBorrowed() && !holdsSameWork(m_document.workspace(), m_savedLesson);
}

void WorkspaceFile::start(Workspace workspace, const QString& name) {
    m_document.reset(std::move(workspace));
    adopt(m_document.workspace(), {}, name, {});
}

void WorkspaceFile::open(const ScenarioList& content, const QString& path) {
    const QFileInfo file(path);
    const QString own = content.kind() == FileKind::Workspace && file.isFile() ? file.absoluteFilePath() : QString();
    const QByteArray fingerprint = fingerprintOf(own);
    m_document.reset(content.workspace());
    adopt(m_document.workspace(), own, file.fileName(), fingerprint);
    noteRecentFile(path);
}

void WorkspaceFile::restore(Workspace workspace, const QString& path, const QByteArray& fingerprint) {
    m_document.reset(std::move(workspace));
    adopt(std::nullopt, path, QFileInfo(path).fileName(), fingerprint);
}

void WorkspaceFile::reload() {
    const QByteArray fingerprint = fingerprintOf(m_path);
    const Workspace theirs = openChosenFile(m_path).workspace();
    m_document.giveBack();
    m_document.edit(tr("Reload"), [&](Workspace& workspace) { workspace = theirs; });
    adopt(theirs, m_path, m_name, fingerprint);
    // Once it is undone, a save would erase their change after all.
    const QUndoStack& history = m_document.undoStack();
    m_undoOfReload = connect(&history, &QUndoStack::indexChanged, this, [this, reloaded = history.index()](int index) {
        if (index < reloaded) {
            m_fingerprint.clear();
        }
    });
}

void WorkspaceFile::saveAs(const QString& path) {
    const QFileInfo file(path);
    const QByteArray fingerprint = writeWorkspaceFile(m_document.ownWorkspace(), path);
    adopt(m_document.ownWorkspace(), file.absoluteFilePath(), file.fileName(), fingerprint);
}

void WorkspaceFile::saveLessonAs(const QString& path) {
    writeWorkspaceFile(m_document.workspace(), path);
    if (isOwnFile(path)) {
        m_saved.reset(); // no file holds the user's own workspace any more
    }
    m_savedLesson = m_document.workspace();
    emit changed();
}

bool WorkspaceFile::isOwnFile(const QString& path) const {
    return !m_path.isEmpty() && QFileInfo(path).isFile() && QFileInfo(path) == QFileInfo(m_path);
}

void WorkspaceFile::adopt(std::optional<Workspace> saved, const QString& path, const QString& name,
                          const QByteArray& fingerprint) {
    disconnect(m_undoOfReload);
    m_saved = std::move(saved);
    m_path = path;
    m_name = name;
    m_fingerprint = fingerprint;
    emit changed();
}

} // namespace ridgepoint
