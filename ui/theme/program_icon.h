#pragma once

#include <QIcon>

namespace ridgepoint {

QIcon programIcon();

} // namespace ridgepoint
