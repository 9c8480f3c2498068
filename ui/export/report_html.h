#pragma once

#include "core/report/report.h"

#include <QByteArray>

namespace ridgepoint {

/// One file that needs no other: its style and its charts are inside, and it has no script.
QByteArray reportHtml(const Report& report);

} // namespace ridgepoint
