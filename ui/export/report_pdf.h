#pragma once

#include "core/report/report.h"

#include <QByteArray>

namespace ridgepoint {

/// Numbered A4 pages, with text as text and charts as vectors.
QByteArray reportPdf(const Report& report);

} // namespace ridgepoint
