#pragma once

#include "core/report/export_options.h"

#include <QString>

namespace ridgepoint {

/// What the export dialog remembers from one use to the next.
struct ExportChoices {
    ExportFormat format = ExportFormat::Png;
    QString size = "page"; // as for parsePaperSize()
    int dpi = defaultDpi;
    bool embedsWorkspace = true;

    /// Damaged settings give the defaults.
    static ExportChoices remembered();
    void remember() const;

    /// Throws InputError for a size that is not allowed.
    ExportOptions options() const;
};

} // namespace ridgepoint
