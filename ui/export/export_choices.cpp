#include "ui/export/export_choices.h"

#include "core/text/input_error.h"
#include "ui/theme/text.h"

#include <QSettings>

namespace ridgepoint {

ExportChoices ExportChoices::remembered() {
    const QSettings settings;
    const ExportChoices defaults;
    const auto text = [&settings](const char* key, const QVariant& otherwise) {
        return settings.value(key, otherwise).toString();
    };
    ExportChoices choices{.size = text("export/size", defaults.size),
                          .embedsWorkspace = settings.value("export/workspace", true).toBool()};
    try {
        choices.format = formatOfFile('.' + text("export/format", "png").toStdString(), false);
        choices.dpi = parseDpi(text("export/dpi", defaultDpi).toStdString());
        choices.options();
        return choices;
    } catch (const InputError&) {
        return {.embedsWorkspace = choices.embedsWorkspace};
    }
}

void ExportChoices::remember() const {
    QSettings settings;
    settings.setValue("export/format", toQString(extensionOf(format)));
    settings.setValue("export/size", size);
    settings.setValue("export/dpi", dpi);
    settings.setValue("export/workspace", embedsWorkspace);
}

ExportOptions ExportChoices::options() const {
    return {format, parsePaperSize(size.toStdString(), dpi), dpi, embedsWorkspace};
}

} // namespace ridgepoint
