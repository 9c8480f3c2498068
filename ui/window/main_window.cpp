#include "ui/window/main_window.h"

#include "ui/files/import_reading.h"
#include "ui/forms/focus_order.h"
#include "ui/forms/settings_form.h"
#include "ui/theme/layouts.h"
#include "ui/window/application.h"
#include "ui/window/chart_tabs.h"
#include "ui/window/menus.h"
#include "ui/window/status_line.h"
#include "ui/window/workbench.h"

#include <QCloseEvent>
#include <QDir>
#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>

namespace ridgepoint {
namespace {

constexpr double presentationScale = 1.5;
constexpr int linesForThreeColumns = 75;
constexpr int messageMs = 8000;

} // namespace

MainWindow::MainWindow(Workspace workspace)
    : m_document(std::move(workspace)), m_editor(m_document), m_files(m_editor, this),
      m_arrangement(rememberedArrangement()) {
    setAcceptDrops(true);
    setWindowIcon(programIcon());
    applyAppearance();
    if (!restoreGeometry(m_arrangement.geometry)) {
        resizeInLines(*this, 96, 58);
    }
    build();

    m_rebuild.setSingleShot(true);
    connect(&m_rebuild, &QTimer::timeout, this, &MainWindow::build);
    connect(this, &MainWindow::rebuilt, &m_tutor, &Tutor::showInWindow);
    connect(&m_tutor, &Tutor::settingsMarked, this, &MainWindow::highlightSettings);
    connect(&m_tutor, &Tutor::ended, this, [this](const QString& message) {
        foldColumns();
        announce(message);
    });
    connect(&m_tutor, &Tutor::stepShown, this, [this](QWidget* newPanel) {
        if (newPanel != nullptr) {
            m_workbench->showGuest(newPanel);
            foldColumns();
        }
        rearrange([](Arrangement& arrangement) { arrangement.showsSide = true; });
    });
    connect(&m_files.file(), &WorkspaceFile::changed, this, &MainWindow::refreshTitle);
    connect(&m_files, &FileCommands::saved, this,
            [this](const QString& path) { announce(tr("Saved %1.").arg(QDir::toNativeSeparators(path))); });
    connect(&m_files.recipes(), &RecipeCommands::settingsCopied, this,
            [this] { announce(tr("The settings are on the clipboard.")); });
    connect(&m_files, &FileCommands::lessonChosen, &m_tutor, &Tutor::startFile);
    connect(&m_files.autosave(), &Autosave::failed, this, [this](const QString& cause) {
        announce(tr("Unsaved work is not protected against a crash. %1").arg(cause));
    });
}

/// The widgets refer to members, which would otherwise be destroyed first.
MainWindow::~MainWindow() {
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void MainWindow::rearrange(const std::function<void(Arrangement&)>& change) {
    change(m_arrangement);
    applyAppearance();
    const bool isOnStage = isPresenting() && m_tutor.play() != nullptr;
    m_workbench->setOnStage(isOnStage);
    statusBar()->setVisible(!isOnStage);
    m_tutor.setSurroundings(isPresenting(), m_arrangement.showsSettings);
    remember(); // at once, because the end of a desktop session may not close the window
}

void MainWindow::setPresenting(bool presenting) {
    if (presenting == isPresenting()) {
        return;
    }
    if (presenting) {
        m_beforePresenting = m_arrangement;
        m_beforePresenting->geometry = saveGeometry();
        m_sizeBeforePresenting = normalGeometry().size();
        m_lineBeforePresenting = fontMetrics().height();
        foldColumns();
        return;
    }
    rearrange([this](Arrangement& arrangement) {
        m_beforePresenting->theme = arrangement.theme;
        arrangement = *std::exchange(m_beforePresenting, std::nullopt);
        arrangement.showsSide |= m_tutor.play() != nullptr;
    });
    // Large type may have widened the window, and holds it so until every layout has heard of the small one.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::ApplicationFontChange);
    for (const QWidget* level = &m_workbench->tabs(); level != nullptr; level = level->parentWidget()) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
    if (!isMaximized() && !isFullScreen()) {
        resize(m_sizeBeforePresenting);
    }
}

void MainWindow::highlightSettings(const std::vector<std::string>& keys) {
    m_workbench->form().highlight(keys);
}

void MainWindow::showTab(Tab tab) {
    if (m_document.veil() == Veil::None) {
        m_document.changeView([tab](View& view) { view.tab = tab; });
    }
}

void MainWindow::announce(const QString& message) {
    statusBar()->showMessage(message, messageMs);
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        m_rebuild.start(); // later, because the menu that chose the language is still at work
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!m_files.confirmDiscard()) {
        event->ignore();
        return;
    }
    m_files.autosave().discard();
    remember();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (const QMimeData& dragged = *event->mimeData();
        dragged.hasUrls() ? !localFilesIn(dragged).isEmpty() : dragged.hasText()) {
        event->setDropAction(Qt::CopyAction); // a move would tell the file manager to delete it
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that a question does not keep the other program waiting.
    QTimer::singleShot(0, this, [this, paths = localFilesIn(*event->mimeData()), text = event->mimeData()->text()] {
        m_files.take(paths, text);
    });
}

void MainWindow::build() {
    if (m_workbench != nullptr) {
        m_arrangement.folds = m_workbench->form().folds();
        delete menuBar();
        delete statusBar();
        delete m_workbench;
    }
    m_workbench = new Workbench(m_editor, m_arrangement);
    setCentralWidget(m_workbench);
    m_workbench->showUnderAdvice(m_files.recipes().makeChangesButton());
    setStatusBar(new StatusLine);
    addMenus(*this);
    orderFocusByTree(*this);
    m_workbench->tabs().setFocus();
    refreshTitle();
    emit rebuilt();
}

void MainWindow::applyAppearance() const {
    applyTheme(m_arrangement.theme);
    applyTextScale(m_arrangement.textPercent / 100.0 * (isPresenting() ? presentationScale : 1));
}

/// While presenting, a lesson has its own controls, and else the side gives way on a small screen.
void MainWindow::foldColumns() {
    const bool hasLesson = m_tutor.play() != nullptr;
    rearrange([&](Arrangement& arrangement) {
        if (m_beforePresenting) {
            const double line = m_lineBeforePresenting * presentationScale;
            arrangement.showsSettings = m_beforePresenting->showsSettings && !hasLesson;
            arrangement.showsSide =
                hasLesson || (m_beforePresenting->showsSide && width() >= linesForThreeColumns * line);
        }
    });
}

void MainWindow::remember() const {
    Arrangement usual = m_beforePresenting.value_or(m_arrangement);
    usual.theme = m_arrangement.theme;
    usual.geometry = isPresenting() ? usual.geometry : saveGeometry();
    usual.folds = m_workbench->form().folds();
    rememberArrangement(usual);
}

void MainWindow::refreshTitle() {
    const WorkspaceFile& file = m_files.file();
    const bool inLesson = m_document.isBorrowed();
    setWindowTitle((inLesson ? tr("Lesson") : file.name().replace("[*]", "[*][*]")) + "[*] – Ridgepoint");
    setWindowModified(file.isModified() || file.isLessonModified());
}

} // namespace ridgepoint
