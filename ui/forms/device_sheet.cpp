#include "ui/forms/device_sheet.h"

#include "core/presets/hardware_presets.h"
#include "ui/theme/text.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace ridgepoint {
namespace {

Tone toneOf(Provenance provenance) {
    switch (provenance) {
    case Provenance::Measured: return Tone::Good;
    case Provenance::Derived:
    case Provenance::Assumed: return Tone::Warning;
    case Provenance::Edited: return Tone::Accent;
    case Provenance::Published:
    case Provenance::SecondHand: break;
    }
    return Tone::Muted;
}

QString figureTable(const Device& device, const QPalette& palette) {
    QString rows;
    bool shaded = true;
    for (const DeviceFigure& figure : deviceFigures(device)) {
        rows += QString("<tr bgcolor='%1'><td>%2</td><td align='right'>%3</td><td>&nbsp;%4</td></tr>")
                    .arg(palette.color(shaded ? QPalette::Window : QPalette::Base).name(), toHtml(figure.label),
                         toHtml(figure.value),
                         tonedHtml(provenanceLabel(figure.provenance), toneOf(figure.provenance), palette));
        shaded = !shaded;
    }
    return "<table width='100%' cellspacing='0' cellpadding='3'>" + rows + "</table>";
}

QString paragraphs(const QString& heading, const std::vector<std::string>& texts) {
    static const QRegularExpression address(R"((https?://[^\s<']*[^\s<'.,;)]))");
    QString html = texts.empty() ? QString() : "<h4>" + heading + "</h4>";
    for (const std::string& text : texts) {
        html += "<p style='margin:4px 0'>" + toHtml(text).replace(address, "<a href='\\1'>\\1</a>") + "</p>";
    }
    return html;
}

} // namespace

QString deviceSheet(const Device& device, const QPalette& palette) {
    const QString title = "<h3>" + toHtml(device.name) + "</h3>";
    if (device.base.empty()) {
        return title + figureTable(device, palette);
    }
    const HardwarePreset& preset = findHardwarePreset(device.base);
    return title + "<p><a href='#notes'>" + QCoreApplication::translate("DeviceSheet", "Go to the notes and sources") +
           "</a></p>" + figureTable(device, palette) + "<p><a name='notes'>&nbsp;</a></p>" +
           paragraphs(QCoreApplication::translate("DeviceSheet", "Notes"), translatedNotes(preset)) +
           paragraphs(QCoreApplication::translate("DeviceSheet", "Sources"), preset.sources);
}

} // namespace ridgepoint
