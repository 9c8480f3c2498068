#include "ui/charts/svg_groups.h"

#include <QRegularExpression>
#include <QSet>

namespace ridgepoint {
namespace {

/// "DGX Spark · Matmuls" gives "dgx-spark-matmuls". An id cannot start with a digit.
QString readableId(const QString& name) {
    static const QRegularExpression breaks(R"([^\p{L}\p{Nd}]+)");
    const QString id = name.toLower().split(breaks, Qt::SkipEmptyParts).join('-');
    return id.isEmpty() ? "marks" : id.front().isDigit() ? '_' + id : id;
}

} // namespace

QColor seriesStartColour(qsizetype series) {
    return QColor::fromRgba(0x01000000 | static_cast<QRgb>(series)); // nothing else is so nearly transparent
}

QString groupedBySeries(const QString& svg, const QStringList& seriesNames, const QString& idPrefix) {
    static const QRegularExpression group("<g ([^>]*)>(.*?)</g>", QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression start(R"re(^fill="#(\w{6})" fill-opacity="0\.0039)re");
    const qsizetype outer = svg.indexOf("<g ");
    const qsizetype inner = svg.indexOf('>', outer) + 1;
    QString grouped = svg.sliced(outer, inner - outer) + '\n';
    QSet<QString> taken;
    QString series = "background";
    QString open;
    for (const QRegularExpressionMatch& match : group.globalMatch(svg, inner)) {
        if (const QRegularExpressionMatch marker = start.match(match.captured(1)); marker.hasMatch()) {
            series = readableId(seriesNames.value(marker.captured(1).toInt(nullptr, 16)));
        } else if (!match.capturedView(2).trimmed().isEmpty()) {
            if (series != open) {
                QString id = series;
                for (int copy = 2; taken.contains(id); ++copy) {
                    id = series + '-' + QString::number(copy);
                }
                taken.insert(id);
                grouped += (open.isEmpty() ? "" : "</g>\n") + ("<g id=\"" + idPrefix + id + "\">\n");
                open = series;
            }
            grouped += match.captured() + '\n';
        }
    }
    return grouped + (open.isEmpty() ? "" : "</g>\n") + "</g>\n";
}

} // namespace ridgepoint
