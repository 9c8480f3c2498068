#pragma once

#include <QColor>
#include <QStringList>

// Qt's SVG generator writes one flat group for each change of pen or brush, and cannot name any. So each series starts
// with a box whose colour holds its number, and the groups are sorted into named ones afterwards.
namespace ridgepoint {

QColor seriesStartColour(qsizetype series);

/// The drawing in Qt's file, from its outer group on, without those boxes and without empty groups. Ids are made from
/// the names, are unique, and start with `idPrefix`.
QString groupedBySeries(const QString& svg, const QStringList& seriesNames, const QString& idPrefix);

} // namespace ridgepoint
