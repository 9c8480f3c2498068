#pragma once

#include <QWidget>

namespace ridgepoint::test {

[[noreturn]] void reportMissingWidget(const QString& objectName);

/// The descendant with this object name. A missing one ends the test with its name.
template <typename Widget>
Widget& findWidget(const QObject& parent, QAnyStringView objectName) {
    auto* found = parent.findChild<Widget*>(objectName.toString());
    if (found == nullptr) {
        reportMissingWidget(objectName.toString());
    }
    return *found;
}

} // namespace ridgepoint::test
