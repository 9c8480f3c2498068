#include "core/charts/axis_span.h"
#include "core/files/scenario_file.h"
#include "core/report/axis_range_text.h"
#include "core/report/report_summary.h"
#include "core/report/shared_settings.h"
#include "core/report/slider_page.h"
#include "core/workspace/workspace_edits.h"
#include "tests/support/core/input_error_of.h"
#include "tests/support/core/workspaces.h"

#include <QTest>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

Workspace withChartEdits(const std::string& edits) {
    return readWorkspace(R"({"scenarios": [{}, {"hardware": "gh200"}], "view": {"charts": )" + edits + "}}");
}

QStringList headingsOf(const Report& report) {
    QStringList headings;
    for (const ReportBlock& block : report.blocks) {
        if (const auto* heading = std::get_if<ReportHeading>(&block); heading != nullptr && !heading->minor) {
            headings << QString::fromStdString(heading->text);
        }
    }
    return headings;
}

} // namespace

class AuthoringTest : public QObject {
    Q_OBJECT

private slots:
    void theReportNamesTheMethodAndTheBasisOfACost() {
        const Workspace workspace =
            workspaceWith({{"training.method=qlora", "training.samples=500", "costs.owned_devices=1"}});
        const std::vector<Estimate> estimates = estimateAll(workspace);
        const std::vector<ShownScenario> shown = shownScenarios(workspace, estimates);
        QStringList settings;
        for (const SharedSetting& shared : sharedSettings(shown)) {
            settings << QString::fromStdString(shared.setting->key + '=' + shared.value);
        }
        QVERIFY(settings.contains("training.method=QLoRA") && settings.filter("training.tokens").isEmpty());
        QVERIFY(verdictCards(shown).at(0).detail.ends_with("Cost: owned already, so only electricity."));
    }

    void aChartTakesTheAuthorsEdits() {
        const Workspace workspace = withChartEdits(R"({"roofline": {"title": "Mine", "caption": "", "footer": false,
            "hide": ["scenario2.roof", "scenario1.matmuls"], "show": ["roof.fp8"], "x_range": [10, "2k"],
            "notes": [{"text": "Look", "at": [100, 20]}]}})");
        const Chart chart = Figure(workspace, Tab::Roofline).chart();
        const Panel& panel = chart.panels.at(0);
        QCOMPARE(chart.title + chart.subtitle + chart.footer, "Mine");
        QVERIFY(fittedSpans(panel).x.range == AxisRange({10, 2000}));
        QCOMPARE(std::ranges::count(panel.lines, scenarioInk(1), &Line::ink), 0);
        QCOMPARE(std::ranges::count(panel.lines, "FP8 250", &Line::label), 1);
        QVERIFY(std::ranges::none_of(panel.dots, [](const Dot& dot) { return dot.label.starts_with("Matmuls"); }));
        QCOMPARE(panel.notes.at(0).note.text, "Look");
        QCOMPARE(Figure(workspace, Tab::Time).chart().title, "Where the time goes");
    }

    void editsFollowAScenarioThatIsRenamedOrMovesUp() {
        Workspace workspace = withChartEdits(R"({"roofline": {"hide": ["scenario2.matmuls"]}})");
        renameScenario(workspace, 1, "Cloud");
        removeScenario(workspace, 0);
        const std::vector<ChartChoice> choices = Figure(workspace, Tab::Roofline).chart().choices;
        const auto choice =
            std::ranges::find(choices, "Cloud · Matmuls", [](const ChartChoice& one) { return one.name.text; });
        QVERIFY(choice != choices.end() && !choice->shown);
    }

    void aNewScenarioInheritsNoEdits() {
        Workspace workspace = withChartEdits(R"({"flow": {"hide": ["scenario2.machine", "operations"],
                                                          "notes": [{"text": "x", "panel": "scenario2.machine", "at": [0, 0]}]}})");
        removeScenario(workspace, 1);
        QVERIFY(workspace.view.charts[Tab::Flow] == ChartEdits({.shown = {{"operations", false}}}));
    }

    void aSharedRoofStaysHiddenWhicheverScenarioIsSelected() {
        Workspace workspace = workspaceWith({{}, {"training.micro_batch=1"}});
        workspace.view.charts[Tab::Roofline].shown["scenario1.roof"] = false;
        for (const std::size_t selected : {0, 1}) {
            workspace.view.selected = selected;
            QVERIFY(Figure(workspace, Tab::Roofline).chart().panels.at(0).lines.empty());
        }
    }

    void panelsCanBeChosenButNotAllBeHidden() {
        const auto panelsWith = [](const std::string& edits) {
            return Figure(withChartEdits(edits), Tab::Time).chart().panels;
        };
        const std::vector<Panel> one = panelsWith(R"({"time": {"hide": ["run", "limits", "scenario1.step"]}})");
        QCOMPARE(one.size(), 1U);
        QVERIFY(!one[0].besidePrevious && !one[0].sharesScale && one[0].title.ends_with("GH200"));
        QCOMPARE(panelsWith(R"({"time": {"hide": ["run", "limits", "scenario1.step", "scenario2.step"]}})").size(), 4U);
    }

    void aRangeThatAnAxisCannotShowIsPassedOver() {
        QVERIFY(!Figure(withChartEdits(R"({"roofline": {"x_range": [0, 5]}})"), Tab::Roofline)
                     .chart()
                     .panels.at(0)
                     .x.fixed);
        for (const auto& [chart, edits] : {std::pair(Tab::Roofline, R"({"roofline": {"x_range": [1e-300, 1e30]}})"),
                                           std::pair(Tab::Timeline, R"({"timeline": {"x_range": [100, 200]}})")}) {
            QVERIFY(!Figure(withChartEdits(edits), chart).chart().panels.at(0).x.fixed);
        }
    }

    void anotherSweepForgetsWhatWasSaidOfTheLast() {
        View view = withChartEdits(R"({"sweep": {"title": "Mine", "x_range": [1, 5], "footer": false}})").view;
        view.setSweep({.vary = {"model.parameters=1B..8B/8"}});
        QVERIFY(view.charts[Tab::Sweep] == ChartEdits({.title = "Mine", .showsFooter = false}));
        view.setSweep({"mfu"});
        QVERIFY(view.charts[Tab::Sweep] == ChartEdits({.showsFooter = false}));
    }

    void aNoteFollowsItsDotAndKeepsItInSight() {
        Workspace workspace =
            withChartEdits(R"({"roofline": {"notes": [{"text": "x", "mark": "scenario1.embedding", "at": [1, 1]}]}})");
        const Panel panel = Figure(workspace, Tab::Roofline).chart().panels.at(0);
        QVERIFY(panel.notes.at(0).note.at ==
                std::ranges::find(panel.dots, MarkTag{0, static_cast<int>(Group::Embedding)}, &Dot::tag)->at);
        workspace.entries[0].visible = false;
        QVERIFY(Figure(workspace, Tab::Roofline).chart().panels.at(0).notes.empty());
    }

    void aRangeOfTimeGoesToThePanelsThatItSuits() {
        const auto fixedWith = [](const std::string& range) {
            const Chart chart = Figure(withChartEdits(R"({"time": {"x_range": )" + range + "}}"), Tab::Time).chart();
            return std::ranges::find_if(chart.panels, [](const Panel& panel) { return panel.x.fixed.has_value(); })
                ->key;
        };
        QCOMPARE(fixedWith("[0, 2]"), "scenario1.step");
        QCOMPARE(fixedWith("[0, 36000]"), "run");
    }

    void aChartOfSomeScenariosSaysSoAndSpeaksOnlyOfThose() {
        const Chart chart = Figure(crowdedWorkspace(), Tab::Timeline).chart();
        QCOMPARE(chart.legend.back().label, "2 of 8 scenarios");
        VERIFY_MENTIONS(QString::fromStdString(chart.footer), "(DGX Spark / GH200)");
    }

    void badEditsAreRefusedByName() {
        const std::vector<std::pair<const char*, const char*>> cases{
            {R"({"rofline": {}})", "rofline|roofline"},
            {R"({"flow": 3})", "view.charts.flow|object"},
            {R"({"flow": {"titel": "x"}})", "titel|title"},
            {R"({"time": {"x_range": [5, 1]}})", "view.charts.time.x_range|larger"},
            {R"({"time": {"x_range": "1..5"}})", "x_range|two numbers"},
            {R"({"time": {"type_size": 0}})", "type_size|4"},
            {R"({"time": {"background": "pink"}})", "background|transparent"},
            {R"({"time": {"notes": [{"text": "x"}]}})", "notes.at|two numbers"},
            {R"({"time": {"labels": [{"mark": "x", "offset": [1e9, 0]}]}})", "labels.offset|1,000"}};
        for (const auto& [edits, words] : cases) {
            VERIFY_MENTIONS(inputErrorOf([text = edits] { withChartEdits(text); }), words);
        }
    }

    void rangesAreReadInTheirAxisUnits() {
        const auto read = [](const char* text, TickStyle ticks) { return parseAxisRange(text, {.ticks = ticks}); };
        QVERIFY(read(" 0.5 .. 2k ", TickStyle::Number) == AxisRange({0.5, 2000}));
        QVERIFY(read("100M..8B", TickStyle::Tally) == AxisRange({1e8, 8e9}));
        QVERIFY(read("250..500ms", TickStyle::Duration) == AxisRange({0.25, 0.5}));
        QVERIFY(read("30m..2 h", TickStyle::Duration) == AxisRange({1800, 7200}));
        QVERIFY(read("0..50%", TickStyle::Percent) == read("0..0.5", TickStyle::Percent));
        QVERIFY(read("0..50", TickStyle::Percent) == AxisRange({0, 0.5}));
        QVERIFY(read("1GB..2 TB", TickStyle::Traffic) == AxisRange({1e9, 2e12}));
        QVERIFY(read("$0..$5k", TickStyle::Dollars) == AxisRange({0, 5000}));
        QCOMPARE(spellAxisRange({0.07, 0.5}, {.ticks = TickStyle::Percent}), "7..50%");
        VERIFY_MENTIONS(inputErrorOf([&] { read("1-5", TickStyle::Number); }), "1-5|1..1000");
        VERIFY_MENTIONS(inputErrorOf([&] { read("5..5", TickStyle::Number); }), "larger");
        VERIFY_MENTIONS(inputErrorOf([] { parseAxisRange("0..5", {.scale = AxisScale::Log}); }), "above zero");
    }

    void aSliderMovesTheSelectedDeviceAndTheAxesHoldStill() {
        const SliderPage page =
            sliderPage(Figure(defaultWorkspace(), Tab::Roofline), "hardware.bandwidth_gb_s=100,300,20000");
        QCOMPARE(page.setting, "DGX Spark · Memory bandwidth");
        QCOMPARE(page.first, 1U);
        const auto spansOf = [&page](std::size_t frame) {
            return fittedSpans(page.frames.at(frame).chart.value().panels.at(0));
        };
        QVERIFY(spansOf(0) == spansOf(2));
        QVERIFY(page.frames[0].verdicts.at(0).headline != page.frames[2].verdicts.at(0).headline);
        QCOMPARE(page.frames[0].verdicts.at(1).headline, page.frames[2].verdicts.at(1).headline);
    }

    void aSliderOfTheJobMovesAllScenariosAndExplainsConflicts() {
        const Figure figure(defaultWorkspace(), Tab::Memory);
        const SliderPage page = sliderPage(figure, "training.micro_batch=1,4096");
        QVERIFY(!page.frames.at(0).verdicts.at(1).alarming && page.frames.at(1).verdicts.at(1).alarming);
        const SliderPage split = sliderPage(figure, "cluster.tensor_parallel=1,2");
        QVERIFY(split.frames.at(0).chart && !split.frames.at(1).chart && !split.frames[1].problem.empty());
        VERIFY_MENTIONS(inputErrorOf([&] { sliderPage(figure, "training.micro_batch=1..500/500"); }), "at most 100");
    }

    void theReportHasTheSectionsThatWereChosen() {
        Workspace workspace = crowdedWorkspace();
        workspace.view.report = {"Plan B", "Platform team",
                                 EnumSet<ReportSection>::of(ReportSection::Charts, ReportSection::BuyOrRent)};
        const Report report = buildReport(workspace, "2026-12-30");
        QCOMPARE(report.title + report.author, "Plan BPlatform team");
        QCOMPARE(headingsOf(report), QStringList({"Summary", "Verdicts and cautions", "Comparison", "What would help",
                                                  "How far to trust this", "Assumptions and sources"}));
    }
};

QTEST_APPLESS_MAIN(AuthoringTest)
#include "authoring_test.moc"
