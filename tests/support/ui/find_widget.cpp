#include "tests/support/ui/find_widget.h"

#include <stdexcept>

namespace ridgepoint::test {

void reportMissingWidget(const QString& objectName) {
    throw std::runtime_error("no widget named " + objectName.toStdString());
}

} // namespace ridgepoint::test
