#pragma once

#include "tests/support/ui/find_widget.h"
#include "tests/support/ui/user_folders.h"
#include "ui/window/main_window.h"

namespace ridgepoint::test {

/// The real window at 1280x720, with what a user can do to it. Controls are named by their setting's key.
class WindowRig {
public:
    WindowRig();

    /// Ends the window as a crash would, unless it was closed, and starts another for the same user.
    void restart();

    const UserFolders& folders() const { return m_folders; }
    MainWindow& window() const { return *m_window; }
    Document& document() const { return m_window->document(); }
    const Workspace& workspace() const { return document().workspace(); }
    const Scenario& scenario(std::size_t index) const { return workspace().entries.at(index).scenario; }

    template <typename Widget>
    Widget& find(const QString& name) const {
        return findWidget<Widget>(*m_window, name);
    }

    /// Unfolds the form as far as it takes.
    QWidget& control(const QString& key) const;
    void type(const QString& key, const QString& text) const;
    void choose(const QString& key, const QString& id) const;
    /// What shows beside a control.
    QString note(const QString& key) const;

    void click(const QString& name) const;
    void trigger(const QString& action) const;
    /// The items of a menu, once it is open.
    QList<QAction*> itemsOf(const QString& menu) const;
    void drop(const QString& path) const;

    QString headline() const;

private:
    UserFolders m_folders;
    std::unique_ptr<MainWindow> m_window;
};

/// Replaces a field's text by typing, and presses Enter.
void typeInto(QWidget& field, const QString& text);

} // namespace ridgepoint::test
