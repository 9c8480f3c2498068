#include "ui/theme/field_start.h"

#include <QEvent>
#include <QLineEdit>

namespace ridgepoint {
namespace {

/// A field scrolls to its cursor when it is painted, whether its text, its size or its font has changed.
class StartKeeper : public QObject {
    bool eventFilter(QObject* watched, QEvent* event) override {
        auto* field = event->type() == QEvent::Paint ? qobject_cast<QLineEdit*>(watched) : nullptr;
        if (field == nullptr || field->cursorPosition() == 0) {
            return false;
        }
        const QWidget* control = field->focusProxy() != nullptr ? field->focusProxy() : field;
        const int length = static_cast<int>(field->text().size());
        if (field->selectionLength() == length) {
            field->setSelection(length, -length);
        } else if (field->window()->focusWidget() != control) {
            field->setCursorPosition(0);
        }
        return false;
    }
};

} // namespace

void keepStartInView(QLineEdit& field) {
    static StartKeeper keeper;
    field.installEventFilter(&keeper);
}

} // namespace ridgepoint
