#include "tests/support/ui/window_rig.h"

#include "ui/forms/settings_form.h"
#include "ui/window/workbench.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QTest>
#include <QWindow>

namespace ridgepoint::test {

WindowRig::WindowRig() {
    restart();
    m_window->resize(1280, 720);
    QCoreApplication::processEvents();
}

void WindowRig::restart() {
    m_window.reset();
    m_window = std::make_unique<MainWindow>();
    m_window->show();
    if (!QTest::qWaitForWindowActive(m_window.get())) {
        qFatal("The window did not open");
    }
}

QWidget& WindowRig::control(const QString& key) const {
    return m_window->workbench().form().reveal(key.toStdString()).control();
}

void WindowRig::type(const QString& key, const QString& text) const {
    typeInto(control(key), text);
}

void WindowRig::choose(const QString& key, const QString& id) const {
    auto& list = dynamic_cast<QComboBox&>(control(key));
    const int index = list.findData(id);
    if (index < 0) {
        reportMissingWidget(key + '=' + id);
    }
    list.setCurrentIndex(index);
    emit list.activated(index);
}

QString WindowRig::note(const QString& key) const {
    const auto* label = m_window->findChild<QLabel*>(key + ".note");
    return label != nullptr && !label->isHidden() ? label->text() : QString();
}

void WindowRig::click(const QString& name) const {
    auto& widget = find<QWidget>(name);
    QCoreApplication::processEvents();
    QTest::mouseClick(&widget, Qt::LeftButton, {}, QPoint(8, widget.height() / 2));
}

void WindowRig::trigger(const QString& action) const {
    find<QAction>(action).trigger();
}

QList<QAction*> WindowRig::itemsOf(const QString& menu) const {
    auto& found = find<QMenu>(menu);
    emit found.aboutToShow();
    return found.actions();
}

void WindowRig::drop(const QString& path) const {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const QPoint place = m_window->rect().center();
    QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(m_window->windowHandle(), &enter);
    QCoreApplication::sendEvent(m_window->windowHandle(), &drop);
    QCoreApplication::processEvents();
}

QString WindowRig::headline() const {
    return find<QLabel>("verdictHeadline").accessibleName();
}

void typeInto(QWidget& field, const QString& text) {
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&field, Qt::Key_Backspace);
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Return);
}

} // namespace ridgepoint::test
