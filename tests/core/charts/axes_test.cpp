#include "core/charts/axis_ticks.h"
#include "core/charts/contour.h"
#include "tests/support/core/near.h"

#include <QTest>

using namespace ridgepoint;

namespace {

QString tickLabels(const Axis& axis, AxisRange range, double room) {
    QStringList labels;
    for (const Tick& tick : axisTicks(axis, {range, axis.scale}, room)) {
        labels << QString::fromStdString(tick.label);
    }
    return labels.join('|');
}

} // namespace

class AxesTest : public QObject {
    Q_OBJECT

private slots:
    void ticksReadAsPeopleWriteThem() {
        QCOMPARE(tickLabels({.scale = AxisScale::Log}, {0.1, 1e4}, 8), "0.1|1|10|100|1k|10k");
        QCOMPARE(tickLabels({.scale = AxisScale::Log, .ticks = TickStyle::Tally}, {1e8, 1e11}, 5), "100M|1B|10B|100B");
        QCOMPARE(tickLabels({.ticks = TickStyle::Percent}, {0, 1}, 2), "0|50%|100%");
        QCOMPARE(tickLabels({.scale = AxisScale::Log, .ticks = TickStyle::Duration}, {3000, 4 * 86400}, 8),
                 "1 h|3 h|8 h|24 h|3 days");
        QCOMPARE(tickLabels({.ticks = TickStyle::Duration}, {0, 30 * 3600}, 3), "0|10 h|20 h|30 h");
        QCOMPARE(tickLabels({.ticks = TickStyle::Duration}, {0, 4 * 86400}, 4), "0|1 day|2 days|3 days|4 days");
        QCOMPARE(tickLabels({.ticks = TickStyle::Gibibytes}, {0, 120}, 3), "0|50 GiB|100 GiB");
        QCOMPARE(tickLabels({.scale = AxisScale::Log, .ownTicks = {1, 4, 16}}, {1, 16}, 10), "1|4|16");
        QCOMPARE(tickLabels({.wholeNumbers = true}, {1, 3}, 10), "1|2|3");
        QCOMPARE(tickLabels({.categories = {"BF16", "FP8"}}, {-0.5, 1.5}, 10), "BF16|FP8");
    }

    void ticksStayDistinctAfterADeepZoom() {
        QCOMPARE(tickLabels({.scale = AxisScale::Log}, {1000.05, 1000.35}, 4), "1,000.1|1,000.2|1,000.3");
    }

    void zoomKeepsThePointUnderThePointer() {
        const AxisSpan whole{{1, 1e4}, AxisScale::Log};
        const AxisSpan closer = zoomed(whole, 0.5, 2, whole);
        COMPARE_NEAR(closer.range.low, 10, 1e-9);
        COMPARE_NEAR(closer.range.high, 1000, 1e-9);
    }

    void zoomAndPanCannotLoseTheChart() {
        const AxisSpan whole{{0, 10}};
        COMPARE_NEAR(zoomed(whole, 0, 1e-9, whole).range.high, 30, 1e-9);
        COMPARE_NEAR(zoomed(whole, 0, 1e9, whole).range.high, 1e-5, 1e-9);
        COMPARE_NEAR(panned(whole, 100, whole).range.low, 8, 1e-9);
    }

    void cellsOnALogAxisMeetAtGeometricMeans() {
        const std::vector<double> edges = cellEdges({1, 100}, AxisScale::Log);
        QCOMPARE(edges.size(), 3U);
        COMPARE_NEAR(edges[0], 0.1, 1e-9);
        COMPARE_NEAR(edges[1], 10, 1e-9);
        COMPARE_NEAR(edges[2], 1000, 1e-9);
    }

    void contourOfAPlaneIsOneStraightLine() {
        const auto curves = zeroContours(4, 3, [](std::size_t column, std::size_t) { return column - 1.25; });
        QCOMPARE(curves.size(), 1U);
        QCOMPARE(curves[0].size(), 3U);
        for (const ChartPoint& point : curves[0]) {
            QCOMPARE(point.x, 1.25);
        }
    }

    void contourAroundAPeakIsClosed() {
        const auto curves =
            zeroContours(3, 3, [](std::size_t column, std::size_t row) { return column == 1 && row == 1 ? 1 : -1; });
        QCOMPARE(curves.size(), 1U);
        QCOMPARE(curves[0].size(), 5U);
        QVERIFY(curves[0].front() == curves[0].back());
    }

    void contourStopsAtAGap() {
        const auto curves =
            zeroContours(2, 5, [](std::size_t column, std::size_t row) { return row == 2 ? NAN : column - 0.5; });
        QCOMPARE(curves.size(), 2U);
    }
};

QTEST_APPLESS_MAIN(AxesTest)
#include "axes_test.moc"
