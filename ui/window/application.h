#pragma once

#include <QIcon>

namespace ridgepoint {

/// Names the running application, which also decides where QSettings keeps its file.
void describeApplication();

QIcon programIcon();

} // namespace ridgepoint
