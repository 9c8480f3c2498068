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
    /// For Save As: a name of the user's own, without the suffix of the file that it came from.
    QString baseName() const;
    /// The tab and the selection are saved too, but a change of them alone is not work to lose.
    bool isModified() const;

    /// Of the bytes that were last read from path(), or written to it.
    const QByteArray& fingerprint() const { return m_fingerprint; }
    /// Whether saving to `path` would erase what another program or window wrote there since.
    bool wasChangedElsewhere(const QString& path) const;

    /// Whether a lesson's workspace shows, and was edited since it was put up or saved.
    bool isLessonModified() const;

    /// Shows a workspace that has no file.
    void start(Workspace workspace, const QString& name = {});
    /// Shows what was read from `path`. Throws InputError.
    void open(const ScenarioList& content, const QString& path);
    /// Shows work that was never saved, and belongs in `path` if that is not empty.
    void restore(Workspace workspace, const QString& path, const QByteArray& fingerprint);
    /// Reads path() again, as a step that can be undone. Throws InputError.
    void reload();

    // Each throws FileError.
    void saveAs(const QString& path);
    /// Writes a copy of the lesson's workspace. The user's own keeps its file.
    void saveLessonAs(const QString& path);

signals:
    /// The path, the name, or the workspace.
    void changed();

private:
    bool isOwnFile(const QString& path) const;
    void adopt(std::optional<Workspace> saved, const QString& path, const QString& name, const QByteArray& fingerprint);

    Document& m_document;
    std::optional<Workspace> m_saved;
    Workspace m_savedLesson;
    QByteArray m_fingerprint;
    QMetaObject::Connection m_undoOfReload;
    QString m_path;
    QString m_name;
};

} // namespace ridgepoint
