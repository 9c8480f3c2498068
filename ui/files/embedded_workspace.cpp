#include "ui/files/embedded_workspace.h"

#include "core/report/export_options.h"
#include "core/text/input_error.h"
#include "core/text/phrase.h"

#include <QImageReader>
#include <QXmlStreamReader>

namespace ridgepoint {
namespace {

constexpr auto pngKeyword = "ridgepoint-workspace";

/// QImageReader::text() would spare the pixels, but it collapses the spaces within names.
QString workspaceOfPng(const QByteArray& png) {
    QImageReader::setAllocationLimit(static_cast<int>(4 * mostPixels / 1e6)); // in MiB, so a little more
    return QImage::fromData(png, "PNG").text(pngKeyword);
}

/// It starts at the element, so that no fault in the drawing costs the workspace.
QString workspaceOfSvg(const QByteArray& svg) {
    const qsizetype start = svg.indexOf("<ridgepoint:workspace");
    QXmlStreamReader xml(start < 0 ? QByteArray() : svg.sliced(start));
    xml.setNamespaceProcessing(false);
    const QString text = xml.readNextStartElement() ? xml.readElementText() : QString();
    return xml.hasError() ? QString() : text;
}

} // namespace

void embedWorkspace(QImage& image, const std::string& json) {
    image.setText(pngKeyword, QString::fromStdString(json) + '\t'); // for a tab, Qt chooses iTXt, which is UTF-8
}

void embedWorkspace(QByteArray& svg, const std::string& json) {
    // XML cannot hold U+FFFE and U+FFFF in any form, so they are escaped as JSON.
    const QString text = QString::fromStdString(json).replace(u'\ufffe', "\\ufffe").replace(u'\uffff', "\\uffff");
    const QString metadata = R"(<metadata><ridgepoint:workspace xmlns:ridgepoint="urn:ridgepoint:workspace">)" +
                             text.toHtmlEscaped().replace("&quot;", "\"") + "</ridgepoint:workspace></metadata>\n";
    svg.insert(svg.lastIndexOf("</svg>"), metadata.toUtf8());
}

std::optional<std::string> embeddedWorkspace(const std::string& bytes) {
    const auto file = QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
    const bool isPng = file.startsWith("\x89PNG");
    const bool isSvg = file.contains("<svg") && QString::fromUtf8(file).remove(u'\ufeff').trimmed().startsWith('<');
    if (!isPng && !isSvg) {
        return std::nullopt;
    }
    const QString json = isPng ? workspaceOfPng(file) : workspaceOfSvg(file);
    if (json.isEmpty()) {
        throw InputError(Phrase("file", "This image carries no workspace, or it is damaged. Only Ridgepoint's own PNG "
                                        "and SVG exports carry one, and other programs may strip it.")
                             .text());
    }
    return json.toStdString();
}

} // namespace ridgepoint
