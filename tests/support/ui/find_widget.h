#pragma once

#include <QWidget>

namespace ridgepoint::test {

[[noreturn]] void reportMissingWidget(const QString& objectName);

/// The descendant with this object name. A missing one ends the test with its name.
template <typename Widget>
Widget& findWidget(const QObject& parent, const QString& objectName) {
    auto* found = parent.findChild<Widget*>(objectName);
    if (found == nullptr) {
        reportMissingWidget(objectName);
    }
    return *found;
}

} // namespace ridgepoint::test
