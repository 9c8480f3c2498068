#include "core/charts/axis_span.h"
#include "core/charts/staged_chart.h"
#include "core/explain/sandbox_work.h"
#include "core/report/figure.h"
#include "tests/support/core/lessons.h"
#include "tests/support/core/near.h"

#include <QTest>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

Chart staged(Tab tab, const LessonStep& step, const Workspace& now, Veil veil = Veil::None) {
    return stagedChart(tab, now, estimateAll(now), {.interactive = true}, {step.start, step.solved, veil});
}

std::optional<Dot> dotNamed(const Panel& panel, const std::string& key) {
    const auto found = std::ranges::find(panel.dots, key, [](const Dot& dot) { return dot.name.key; });
    return found == panel.dots.end() ? std::nullopt : std::optional(*found);
}

} // namespace

class TeachingChartsTest : public QObject {
    Q_OBJECT

private slots:
    /// On a Spark: 273 GB/s, and 125 TFLOP/s in BF16.
    void theSandboxIsTheTextbookRoofline() {
        using enum SandboxOperation;
        const Scenario spark = defaultWorkspace().selected();
        const SandboxWork sum = sandboxWork({VectorSum, 1000, 7, 9, Precision::Fp32}, spark);
        QCOMPARE(sum.flops.value, 1000.0);
        QCOMPARE(sum.bytes.value, 12000.0);
        COMPARE_NEAR(sum.rate().value, 273e9 / 12, 1e-9);
        const SandboxWork product = sandboxWork({MatrixVector, 30, 20, 9, Precision::Fp4}, spark);
        QCOMPARE(product.flops.value, 1200.0);
        QCOMPARE(product.bytes.value, (600 + 20 + 30) / 2.0);
        const SandboxWork matmul = sandboxWork({Matmul, 4000, 3000, 2000, Precision::Bf16}, spark);
        QCOMPARE(matmul.flops.value, 48e9);
        QCOMPARE(matmul.bytes.value, 2 * (12e6 + 6e6 + 8e6));
        COMPARE_NEAR(matmul.rate().value, 125e12, 1e-9);
    }

    void theSandboxSaysWhichFormatRuns() {
        const Arithmetic arithmetic =
            explainSandbox({SandboxOperation::VectorSum, 1000, 1, 1, Precision::Fp4}, doublingStep().start.selected());
        QVERIFY(arithmetic.conclusion.ends_with("This device has no FP4, and uses BF16."));
        QCOMPARE(arithmetic.lines.at(2).sum, "3k × 2 B = 6 kB");
    }

    void theSandboxHasOneDotOnStillAxes() {
        Workspace workspace = defaultWorkspace();
        const Panel usual = Figure(workspace, Tab::Sandbox).chart().panels.at(0);
        QCOMPARE(std::ranges::count(usual.dots, DotStyle::Filled, &Dot::style), 1);
        workspace.view.sandbox = {SandboxOperation::VectorSum, 8, 8, 8, Precision::Fp32};
        const Figure figure(workspace, Tab::Sandbox);
        QVERIFY(fittedSpans(figure.chart().panels.at(0)) == fittedSpans(usual));
        QVERIFY2(figure.csv().find("\nDGX Spark,vector-sum,fp32,8,,,8,96,") != std::string::npos, figure.csv().c_str());
    }

    void whatMovedLeavesAGhostAndTheAxesHoldStill() {
        const LessonStep step = doublingStep();
        const Panel before = staged(Tab::Roofline, step, step.start).panels.at(0);
        const Panel after = staged(Tab::Roofline, step, step.solved).panels.at(0);
        QVERIFY(fittedSpans(before) == fittedSpans(after));
        QVERIFY(!dotNamed(before, "ghost.scenario1.step"));
        QVERIFY(!dotNamed(after, "ghost.scenario2.step"));
        QCOMPARE(dotNamed(after, "ghost.scenario1.roof.ridge").value().at.x, 500.0);
        const ChartPoint from = dotNamed(before, "scenario1.step").value().at;
        QVERIFY(dotNamed(after, "ghost.scenario1.step").value().at == from);
        const auto arrow = std::ranges::find(after.arrows, from, &Arrow::from);
        QVERIFY(arrow != after.arrows.end() && arrow->to == dotNamed(after, "scenario1.step").value().at);
        QCOMPARE(std::ranges::count(after.lines, "was 200 GB/s", &Line::label), 1);
    }

    void aBarKeepsItsOldEnd() {
        const LessonStep step = doublingStep();
        const Panel before = staged(Tab::Time, step, step.start).panels.at(0);
        const Panel after = staged(Tab::Time, step, step.solved).panels.at(0);
        QCOMPARE(after.rows.at(0).ghost.value(), before.rows.at(0).bars.back().to);
        QVERIFY(!after.rows.at(1).ghost);
    }

    void theAxesDoNotTellTheAnswer() {
        const LessonStep step = lessonWithStep(R"("task": "B", "solution": {"training.epochs": 100})").steps.front();
        const auto reachUnder = [&step](Veil veil) {
            return fittedSpans(staged(Tab::Time, step, step.start, veil).panels.at(0)).x.range.high;
        };
        COMPARE_NEAR(reachUnder(Veil::None) / reachUnder(Veil::Conclusions), 100, 0.2);
    }

    void aVeilLeavesNoConclusion() {
        const LessonStep step = doublingStep();
        const Panel panel = staged(Tab::Roofline, step, step.start, Veil::Conclusions).panels.at(0);
        QVERIFY(dotNamed(panel, "scenario1.step"));
        QVERIFY(std::ranges::all_of(panel.regions, [](const Region& region) { return region.label.empty(); }));
        QVERIFY(std::ranges::none_of(panel.dots, [](const Dot& dot) { return dot.hover != dot.label; }));
        QVERIFY(std::ranges::none_of(panel.lines, &Line::draggable));
        for (const Tab other : {Tab::Time, Tab::Memory, Tab::Flow, Tab::Timeline, Tab::MemoryTimeline, Tab::Sandbox}) {
            for (const Panel& hidden : staged(other, step, step.start, Veil::Conclusions).panels) {
                QVERIFY(hidden.dots.empty() && hidden.bands.empty() && hidden.title.empty());
                QVERIFY(std::ranges::all_of(hidden.rows, [](const BarRow& row) { return row.bars.empty(); }));
            }
        }
    }
};

QTEST_APPLESS_MAIN(TeachingChartsTest)
#include "teaching_charts_test.moc"
