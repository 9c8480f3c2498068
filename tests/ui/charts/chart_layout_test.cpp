#include "core/report/figure.h"
#include "tests/support/core/near.h"
#include "tests/support/core/random_scenario.h"
#include "tests/support/core/workspaces.h"
#include "tests/support/ui/paint_recorder.h"
#include "ui/charts/geometry.h"
#include "ui/charts/mark_shapes.h"
#include "ui/export/chart_sheet.h"

#include <QTest>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

/// The first text that overlaps another, or mark that leaves the sheet.
QString flawOf(const PaintRecorder& painted, const QRectF& sheet) {
    const QRectF bounds = sheet.adjusted(-1, -1, 1, 1);
    for (qsizetype index = 0; index < painted.texts.size(); ++index) {
        const PaintRecorder::Text& text = painted.texts[index];
        if (!bounds.contains(text.outline.boundingRect())) {
            return text.text + " is cut off";
        }
        for (const PaintRecorder::Text& other : painted.texts.first(index)) {
            if (text.outline.intersects(other.outline)) {
                return text.text + " overlaps " + other.text;
            }
        }
    }
    for (const QPolygonF& shape : painted.shapes) {
        if (!std::ranges::all_of(shape, [&](QPointF point) { return bounds.contains(point); })) {
            return "a shape leaves the sheet";
        }
    }
    return painted.texts.size() < 5 ? "it has next to no text" : "";
}

QString flawOnPaper(const Chart& chart, const char* size) {
    const ChartSheet sheet(chart, parsePaperSize(size, defaultDpi));
    PaintRecorder painted;
    ChartCanvas canvas(painted);
    sheet.draw(canvas, defaultDpi);
    return flawOf(painted, {{}, sheet.inches() * defaultDpi});
}

ChartStyle screenStyle() {
    return {ChartColours::paper(), QGuiApplication::font(), 12, Medium::Screen};
}

QString flawOnScreen(const Chart& chart, QSizeF size) {
    PaintRecorder painted;
    ChartCanvas canvas(painted);
    ChartPlot().draw(canvas, chart, layOutChart(chart, screenStyle(), size));
    return flawOf(painted, {{}, size});
}

QString flawOfDot(const ChartSheet& sheet, std::size_t index) {
    const PanelFrame& frame = sheet.layout().frames.at(0);
    const std::vector<Dot>& dots = sheet.chart().panels.at(0).dots;
    const QString name = QString::fromStdString(dots[index].name.text);
    const auto label = std::ranges::find(frame.labels, dots[index].name.key, &PlacedLabel::key);
    if (label == frame.labels.end()) {
        return name + " has no label";
    }
    const auto gapToLabel = [&](std::size_t dot) {
        const QPointF centre = frame.dots[dot].value();
        return lengthOf(movedInside({centre, QSizeF(0, 0)}, label->place.box.bounds).topLeft() - centre) -
               dotRadius(sheet.layout().style, dots[dot]);
    };
    for (std::size_t other = 0; other < dots.size(); ++other) {
        if (other == index || dots[other].style == DotStyle::Hollow || dots[other].emphasis == Emphasis::Faint) {
            continue;
        }
        if (lengthOf(frame.dots[other].value() - frame.dots[index].value()) <
            dotRadius(sheet.layout().style, dots[other])) {
            return name + " is hidden";
        }
        if (!label->place.leader && gapToLabel(other) < gapToLabel(index)) {
            return name + " seems to label another dot";
        }
    }
    return "";
}

Workspace sweeping(std::vector<std::string> vary) {
    Workspace workspace = crowdedWorkspace();
    workspace.view.sweep.vary = std::move(vary);
    return workspace;
}

} // namespace

class ChartLayoutTest : public QObject {
    Q_OBJECT

private slots:
    void textNeverOverlapsOrLeavesTheSheet_data() {
        QTest::addColumn<Chart>("chart");
        std::vector<Workspace> workspaces{defaultWorkspace(), crowdedWorkspace()};
        std::mt19937_64 random(5);
        while (workspaces.size() < 8) {
            workspaces.push_back(randomWorkspace(random));
            workspaces.back().view.sweep = {};
        }
        for (std::size_t index = 0; index < workspaces.size(); ++index) {
            for (const Tab tab : allCharts) {
                QTest::addRow("%s %zu", std::string(chartIds[tab]).c_str(), index)
                    << Figure(workspaces[index], tab).chart();
            }
        }
        const auto addSweep = [](const char* name, std::vector<std::string> vary) {
            QTest::newRow(name) << Figure(sweeping(std::move(vary)), Tab::Sweep).chart();
        };
        addSweep("bandwidth", {"hardware.bandwidth_gb_s=50..8000/64log"});
        addSweep("categories", {"hardware=dgx-spark,gh200,h100-sxm,a100-sxm-80,rtx-4090,rtx-pro-6000,b200,mi300x"});
        addSweep("one point", {"training.micro_batch=2"});
        addSweep("heat map", {"hardware.bandwidth_gb_s=50..8000/32log", "model.parameters=100M..400B/32log"});
        addSweep("heat map of categories",
                 {"training.precision=bf16,fp8,fp4", "model=gpt2,llama-3.1-8b,llama-3.1-70b"});
    }
    void textNeverOverlapsOrLeavesTheSheet() {
        QFETCH(Chart, chart);
        QCOMPARE(flawOnPaper(chart, "slide"), "");
        QCOMPARE(flawOnPaper(chart, "page"), "");
        QCOMPARE(flawOnPaper(chart, "column"), "");
        QCOMPARE(flawOnScreen(chart, {640, 480}), "");
    }

    void linesStayInsideTheAxesAtAnyZoom() {
        Chart chart = Figure(crowdedWorkspace(), Tab::Roofline).chart();
        Panel& panel = chart.panels.front();
        panel.dots.clear(); // one on the very edge may reach over it
        chart.legend.clear();
        const PanelSpans fitted = fittedSpans(panel);
        for (const double magnification : {0.4, 1.0, 10.0, 1000.0}) {
            const PanelSpans spans{zoomed(fitted.x, fitted.x.shareOf(125 / 0.273), magnification, fitted.x),
                                   zoomed(fitted.y, fitted.y.shareOf(125), magnification, fitted.y)};
            const ChartLayout layout = layOutChart(chart, screenStyle(), {800, 600}, {{0, spans}});
            PaintRecorder painted;
            ChartCanvas canvas(painted);
            ChartPlot().draw(canvas, chart, layout);
            QVERIFY(painted.shapes.size() >= 4);
            const QRectF axesWithTicks = layout.frames[0].area.adjusted(-6, -3, 3, 6);
            for (const QPolygonF& shape : painted.shapes.sliced(1)) { // after the background
                QVERIFY(axesWithTicks.contains(shape.boundingRect().adjusted(0, 0, 0.1, 0.1)));
            }
        }
    }

    void panelsOfOneJobShareTheirScale() {
        for (const Tab tab : {Tab::Time, Tab::Timeline}) {
            for (const char* size : {"slide", "page", "column"}) {
                const ChartSheet sheet(Figure(defaultWorkspace(), tab), parsePaperSize(size, defaultDpi));
                const auto lengthOfASecond = [&sheet](const char* key) {
                    const std::vector<Panel>& panels = sheet.chart().panels;
                    const PanelFrame& frame =
                        sheet.layout().frames.at(std::ranges::find(panels, key, &Panel::key) - panels.begin());
                    return frame.toPixel({1, 0}).x() - frame.area.left();
                };
                QCOMPARE(lengthOfASecond("scenario1.step"), lengthOfASecond("scenario2.step"));
            }
        }
    }

    void aPipeIsAsWideAsItsBandwidth() {
        const ChartSheet sheet(Figure(defaultWorkspace(), Tab::Flow), parsePaperSize("slide", defaultDpi));
        const auto busOf = [&sheet](std::size_t panel) { return sheet.layout().frames.at(panel).rows.at(0).track; };
        COMPARE_NEAR(busOf(1).height() / busOf(0).height(), 4000.0 / 273, 0.06);
        QCOMPARE(busOf(1).width(), busOf(0).width());
    }

    void everyStepAndMainOperationIsSeenAndNamedBesideItsOwnDot_data() {
        QTest::addColumn<Workspace>("workspace");
        QTest::newRow("eight") << crowdedWorkspace();
        QTest::newRow("opening") << defaultWorkspace();
        QTest::newRow("fp4") << workspaceWith({{},
                                               {"training.precision=fp4"},
                                               {"hardware.bandwidth_gb_s=546"},
                                               {"training.precision=fp4", "hardware.bandwidth_gb_s=546"}});
        QTest::newRow("dpo") << workspaceWith({{"job=dpo"}, {}});
    }
    void everyStepAndMainOperationIsSeenAndNamedBesideItsOwnDot() {
        QFETCH(Workspace, workspace);
        for (const char* size : {"slide", "page", "column"}) {
            const ChartSheet sheet(Figure(workspace, Tab::Roofline), parsePaperSize(size, defaultDpi));
            const std::vector<Dot>& dots = sheet.chart().panels.at(0).dots;
            for (std::size_t index = 0; index < dots.size(); ++index) {
                if (dots[index].style != DotStyle::Hollow && dots[index].emphasis != Emphasis::Faint) {
                    QCOMPARE(flawOfDot(sheet, index), "");
                }
            }
        }
    }

    void openingRooflineLabelsRidgesStepsAndMainOperations() {
        const Chart chart = Figure(defaultWorkspace(), Tab::Roofline).chart();
        PaintRecorder painted;
        ChartCanvas canvas(painted);
        ChartPlot().draw(canvas, chart, layOutChart(chart, screenStyle(), {660, 500}));
        for (const Dot& dot : chart.panels.front().dots) {
            const QString label = QString::fromStdString(dot.label);
            const bool minor = dot.style == DotStyle::Filled && dot.fineLabel;
            QVERIFY2(label.isEmpty() || minor ||
                         std::ranges::count(painted.texts, label, &PaintRecorder::Text::text) == 1,
                     qPrintable(label));
        }
    }

    void clippingCutsAtTheSides() {
        const QRectF area(0, 0, 10, 10);
        QCOMPARE(clipped({-10, 0, 10, 10}, area), QLineF(0, 5, 10, 10));
        QVERIFY(!clipped({-5, 4, 4, -5}, area));
        QCOMPARE(clippedRuns(QPolygonF({{1, 1}, {5, 1}, {6, NAN}, {7, 5}, {9, 5}}), area).size(), 2U);
    }

    void neighbouringBandsDifferInGrey() {
        const ChartColours colours = ChartColours::paper();
        for (const auto& [kind, count] : {std::pair(InkKind::Limit, 5), std::pair(InkKind::MemoryPart, 6)}) {
            for (int index = 1; index < count; ++index) {
                QVERIFY(std::abs(qGray(colours.of({kind, index}).rgb()) - qGray(colours.of({kind, index - 1}).rgb())) >
                        20);
            }
        }
    }
};

QTEST_MAIN(ChartLayoutTest)
#include "chart_layout_test.moc"
