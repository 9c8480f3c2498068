#pragma once

#include "ui/learn/tutor.h"
#include "ui/window/arrangement.h"
#include "ui/window/file_commands.h"

#include <QMainWindow>

namespace ridgepoint {

class Workbench;

/// The window. Its menus and workbench are built anew when the language changes; its document and file stay.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workspace workspace = defaultWorkspace());
    ~MainWindow() override;

    Document& document() { return m_document; }
    SettingEditor& editor() { return m_editor; }
    FileCommands& files() { return m_files; }
    Tutor& tutor() { return m_tutor; }
    /// Do not keep it beyond rebuilt().
    Workbench& workbench() const { return *m_workbench; }

    const Arrangement& arrangement() const { return m_arrangement; }
    /// Changes the layout, the theme or the size of type, and shows the result.
    void rearrange(const std::function<void(Arrangement&)>& change);

    /// Large type, and the charts as wide as they can be. Leaving it restores every size, and it is not remembered.
    void setPresenting(bool presenting);
    bool isPresenting() const { return m_beforePresenting.has_value(); }

    /// Unfolds the controls of these settings, scrolls to them and marks them. An empty list removes the marks.
    void highlightSettings(const std::vector<std::string>& keys);
    void showTab(Tab tab);

    /// A passing message at the foot of the window.
    void announce(const QString& message);

signals:
    void rebuilt();

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void build();
    void applyAppearance() const;
    void foldColumns();
    void remember() const;
    void refreshTitle();

    Document m_document;
    SettingEditor m_editor;
    FileCommands m_files;
    Arrangement m_arrangement;
    Tutor m_tutor{m_editor, *this, [this] { return m_files.confirmLessonDiscard(); }};
    Workbench* m_workbench = nullptr;
    std::optional<Arrangement> m_beforePresenting;
    QSize m_sizeBeforePresenting;
    int m_lineBeforePresenting = 0; // the height of a line of text
    QTimer m_rebuild;
};

/// On the very first start, shows a bar that says where to begin and offers the first lesson.
void offerFirstHint(MainWindow& window);

} // namespace ridgepoint
