#pragma once

#include "core/files/scenario_list.h"
#include "ui/document/document.h"

namespace ridgepoint {

/// Which file the user's workspace came from, and whether it has changed since. It asks no questions.
class WorkspaceFile : public QObject {
    Q_OBJECT

public:
    explicit WorkspaceFile(Document& document, QObject* parent = nullptr);

    Document& document() const { return m_document; }

    /// Where Save writes. Empty unless a workspace file was opened or saved: a handwritten scenario, a config.json
    /// or an exported chart is never overwritten.
    const QString& path() const { return m_path; }
    /// For the title bar.
    QString name() const;
    /// The tab, the selection and the sweep shown are saved too, but a change of them alone is not work to lose.
    bool isModified() const;

    /// Shows a workspace that has no file.
    void start(Workspace workspace, const QString& name = {});
    /// Shows what was read from `path`. Throws InputError.
    void open(const ScenarioList& content, const QString& path);
    /// Shows work that was never saved, and belongs in `path` if that is not empty.
    void restore(Workspace workspace, const QString& path);
    /// Throws FileError.
    void saveAs(const QString& path);

signals:
    /// The path, the name, or the workspace.
    void changed();

private:
    void adopt(std::optional<Workspace> saved, const QString& path, const QString& name);

    Document& m_document;
    std::optional<Workspace> m_saved;
    QString m_path;
    QString m_name;
};

} // namespace ridgepoint
