#include "ui/files/workspace_file.h"

#include "ui/files/atomic_write.h"
#include "ui/files/recent_files.h"

#include <QFileInfo>

namespace ridgepoint {

WorkspaceFile::WorkspaceFile(Document& document, QObject* parent)
    : QObject(parent), m_document(document), m_saved(document.ownWorkspace()) {
    connect(&document, &Document::changed, this, &WorkspaceFile::changed);
}

QString WorkspaceFile::name() const {
    return m_name.isEmpty() ? tr("Untitled") : m_name;
}

bool WorkspaceFile::isModified() const {
    const Workspace& now = m_document.ownWorkspace();
    return !m_saved || now.entries != m_saved->entries || now.view.baseline != m_saved->view.baseline;
}

void WorkspaceFile::start(Workspace workspace, const QString& name) {
    m_document.reset(std::move(workspace));
    adopt(m_document.workspace(), {}, name);
}

void WorkspaceFile::open(const ScenarioList& content, const QString& path) {
    const QFileInfo file(path);
    m_document.reset(content.workspace());
    adopt(m_document.workspace(), content.kind() == FileKind::Workspace ? file.absoluteFilePath() : QString(),
          file.fileName());
    noteRecentFile(path);
}

void WorkspaceFile::restore(Workspace workspace, const QString& path) {
    m_document.reset(std::move(workspace));
    adopt(std::nullopt, path, QFileInfo(path).fileName());
}

void WorkspaceFile::saveAs(const QString& path) {
    const QFileInfo file(path);
    writeFileAtomically(path, QByteArray::fromStdString(writeWorkspace(m_document.ownWorkspace())));
    adopt(m_document.ownWorkspace(), file.absoluteFilePath(), file.fileName());
    noteRecentFile(path);
}

void WorkspaceFile::adopt(std::optional<Workspace> saved, const QString& path, const QString& name) {
    m_saved = std::move(saved);
    m_path = path;
    m_name = name;
    emit changed();
}

} // namespace ridgepoint
