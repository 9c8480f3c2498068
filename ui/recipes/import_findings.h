#pragma once

#include "core/recipes/job_import.h"

class QWidget;

namespace ridgepoint {

/// What was assumed, what has no setting, and what was read.
QWidget* makeImportFindings(const ImportedJob& job);

} // namespace ridgepoint
