#include "core/compare/comparison.h"
#include "core/compare/contrast.h"
#include "core/report/figure.h"
#include "core/text/input_error.h"
#include "core/workspace/workspace_edits.h"
#include "tests/support/core/scenarios.h"
#include "tests/support/core/workspaces.h"

#include <QTest>

#include <set>

using namespace ridgepoint;
using namespace ridgepoint::test;
using Standing = ComparisonCell::Standing;

namespace {

Comparison compareAll(const Workspace& workspace) {
    return compare(workspace, estimateAll(workspace));
}

QStringList keysOf(const std::vector<ComparisonRow>& rows) {
    QStringList keys;
    for (const ComparisonRow& row : rows) {
        keys << QString::fromStdString(row.key);
    }
    return keys;
}

const ComparisonCell& cell(const std::vector<ComparisonRow>& rows, const char* key, std::size_t column) {
    return rows.at(keysOf(rows).indexOf(key)).cells.at(column);
}

} // namespace

class ComparisonTest : public QObject {
    Q_OBJECT

private slots:
    void givesRatiosToTheBaseline() {
        Workspace workspace = workspaceWith({{}, {"training.epochs=2"}});
        Comparison table = compareAll(workspace);
        QCOMPARE(keysOf(table.differences), QStringList{"training.epochs"});
        for (const char* key : {"training_seconds", "energy_joules", "cost_usd"}) {
            QCOMPARE(cell(table.results, key, 0).ratio, "");
            QCOMPARE(cell(table.results, key, 1).ratio,
                     key == std::string("training_seconds") ? "2x slower" : "2x more");
            QCOMPARE(cell(table.results, key, 1).standing, Standing::Worse);
        }
        QCOMPARE(cell(table.results, "tokens_per_s", 1).standing, Standing::Same);

        setBaseline(workspace, 1);
        table = compareAll(workspace);
        QCOMPARE(cell(table.results, "training_seconds", 0).ratio, "2x faster");
        QCOMPARE(cell(table.results, "cost_usd", 0).ratio, "2x less");
        QCOMPARE(cell(table.results, "tokens_per_s", 0).ratio, "same");
        QCOMPARE(cell(table.differences, "training.epochs", 0).standing, Standing::Different);
    }

    void keepsOneUnitInARow() {
        const Workspace workspace = workspaceWith({{}, {}});
        std::vector<Estimate> estimates = estimateAll(workspace);
        estimates[0].trainingTime = hour * 120;
        estimates[1].trainingTime = hour * 1.5;
        estimates[0].memory.reserved = gibibyte * 8;
        estimates[1].memory.reserved = mebibyte * 512;
        estimates[0].energyJoules = 3.6e6 * 20;
        estimates[1].energyJoules = 3.6e6 / 4;
        const Comparison table = compare(workspace, estimates);
        QCOMPARE(cell(table.results, "training_seconds", 0).text, "120 h");
        QCOMPARE(cell(table.results, "training_seconds", 1).withRatio(), "1.5 h (80x faster)");
        QCOMPARE(cell(table.results, "reserved_bytes", 1).withRatio(), "0.5 GiB (16x less)");
        QCOMPARE(cell(table.results, "energy_joules", 1).text, "0.25 kWh");
    }

    void datesOnlyThePricesThatAreNotEdited() {
        const Workspace workspace = workspaceWith({{}, {"name=Used", "hardware.price_usd=3000"}});
        const Comparison table = compareAll(workspace);
        QVERIFY(cell(table.assumptions, "hardware.price_usd", 0).text.ends_with(" (2026-11)"));
        QCOMPARE(cell(table.assumptions, "hardware.price_usd", 1).text.find("2026"), std::string::npos);
        QVERIFY(costSentence(workspace).ends_with(
            "nonstop use. Prices are of 2026-11, but as you entered them for: Used."));
        QCOMPARE(costSentence(workspaceWith({{"costs.runs_per_month=10"}})).find("nonstop"), std::string::npos);
    }

    void listsEditsOfAPresetButNotAllItsFigures() {
        const Comparison presets = compareAll(defaultWorkspace());
        QCOMPARE(keysOf(presets.differences),
                 (QStringList{"hardware", "hardware.bandwidth_gb_s", "hardware.peak_tflops.bf16"}));
        QCOMPARE(cell(presets.assumptions, "hardware.power_w", 0).text, "240 W");
        QCOMPARE(presets.assumptions.at(3).label, "Power per device");
        const Comparison edited = compareAll(workspaceWith({{}, {"hardware.l2_mib=48"}}));
        QVERIFY(keysOf(edited.differences).contains("hardware.l2_mib"));
    }

    void splitsAGainIntoComputeAndBandwidth() {
        const Comparison table = compareAll(workspaceWith({{}, {"hardware.bandwidth_gb_s=546"}, {"hardware=gh200"}}));
        QCOMPARE(cell(table.results, "gain.compute", 1).text, "0%");
        QCOMPARE(cell(table.results, "gain.bandwidth", 1).text, "100%");
        QCOMPARE_GT(cell(table.results, "gain.compute", 2).value.value(), 0.5);
    }

    void namesWhatElseDiffers() {
        const auto against = [](const std::vector<std::string>& settings) {
            return contrastSentence(scenarioWith({}), estimateWith({}), scenarioWith(settings), estimateWith(settings));
        };
        QCOMPARE(against({"hardware=gh200", "model=qwen3-8b", "training.precision=fp8"}),
                 "The jobs differ in: Model, Precision.");
        QCOMPARE(against({"training.software=unsloth"}), "The jobs differ in: Trainer.");
        QCOMPARE(against({"cluster.devices=2", "training.accumulation=2"}),
                 "The jobs differ in: Devices, Gradient accumulation.");
        QVERIFY(against({"hardware=gh200"}).starts_with("Of the difference"));
        QCOMPARE(against({}), "");
        QCOMPARE(editedDeviceSentence(scenarioWith({"hardware.bandwidth_gb_s=546"}), scenarioWith({"hardware=gh200"})),
                 "The peak or bandwidth of the DGX Spark is edited.");
    }

    void aMachineThatIsThereAlreadyIsNotDoubled() {
        Workspace workspace = workspaceWith({{}, {"hardware=gh200"}});
        takeOver(workspace, scenarioWith({"hardware=gh200"}));
        QCOMPARE(scenarioLabels(workspace), (std::vector<std::string>{"DGX Spark", "GH200"}));
        QCOMPARE(workspace.view.selected, 1U);
        takeOver(workspace, scenarioWith({"hardware=b200"}));
        QCOMPARE(scenarioLabels(workspace), (std::vector<std::string>{"DGX Spark", "B200"}));
    }

    void aChangeSpreadsToOtherJobsWithoutLevellingThem() {
        Workspace workspace = workspaceWith({{}, {"training.precision=fp8"}});
        const Scenario before = workspace.selected();
        workspace.selected() = scenarioWith({"model=qwen3-8b", "training.micro_batch=2", "hardware=gh200"});
        spreadJobChanges(workspace, 0, before);
        QVERIFY(workspace.entries[1].scenario ==
                scenarioWith({"model=qwen3-8b", "training.micro_batch=2", "training.precision=fp8"}));
    }

    void leavesOutWhatHasNoEffect() {
        const Workspace workspace =
            workspaceWith({{"training.method=full"}, {"training.method=full", "training.lora_rank=8"}});
        QVERIFY(compareAll(workspace).differences.empty());
    }

    void leavesOutHiddenScenariosButNotTheBaseline() {
        Workspace workspace = workspaceWith(std::vector<std::vector<std::string>>(3));
        setScenarioVisible(workspace, 0, false);
        setScenarioVisible(workspace, 1, false);
        const Comparison table = compareAll(workspace);
        QCOMPARE(table.columns.size(), 2);
        QCOMPARE(table.columns[1].entry, 2);
        QVERIFY_THROWS_EXCEPTION(InputError, setScenarioVisible(workspace, 2, false));
    }

    void keepsTheBaselineAndColoursThroughEdits() {
        Workspace workspace = defaultWorkspace();
        setBaseline(workspace, 1);
        renameScenario(workspace, 0, "Mine");
        duplicateScenario(workspace, 0);
        QCOMPARE(workspace.selected().name, "Mine copy");
        QCOMPARE(workspace.view.baseline, 2);
        QCOMPARE(workspace.entries[1].colour, 2);
        removeScenario(workspace, 0);
        QCOMPARE(workspace.entries[workspace.view.baseline].scenario.hardware.base, "gh200");
        duplicateScenario(workspace, 0);
        QCOMPARE(workspace.entries[1].colour, 0);
    }

    void holdsOneToEightScenarios() {
        Workspace full = workspaceWith(std::vector<std::vector<std::string>>(8));
        QVERIFY_THROWS_EXCEPTION(InputError, duplicateScenario(full, 0));
        Workspace single = workspaceWith({{}});
        QVERIFY_THROWS_EXCEPTION(InputError, removeScenario(single, 0));
    }

    void copiesTheJobToAllOrToNone() {
        Workspace workspace = workspaceWith({{"model=gpt2-xl", "training.micro_batch=7"}, {"hardware=gh200"}});
        copyJobToAll(workspace, 0);
        QVERIFY(workspace.entries[1].scenario ==
                scenarioWith({"hardware=gh200", "model=gpt2-xl", "training.micro_batch=7"}));

        // GPT-2 XL's 25 heads cannot be split in two.
        addScenario(workspace, scenarioWith({"cluster.devices=2", "cluster.tensor_parallel=2"}));
        const Workspace before = workspace;
        QVERIFY_THROWS_EXCEPTION(InputError, copyModelToAll(workspace, 0));
        QVERIFY(workspace == before);
    }

    void spreadsAJobOverEightDevices() {
        Workspace workspace = defaultWorkspace();
        workspace.entries[0].scenario.training.microBatch = 2;
        spreadOverDevices(workspace, 0);
        std::set<std::string> devices;
        std::set<int> colours;
        for (const WorkspaceEntry& entry : workspace.entries) {
            QCOMPARE(entry.scenario.training.microBatch, 2);
            devices.insert(entry.scenario.hardware.base);
            colours.insert(entry.colour);
        }
        QCOMPARE(devices.size(), 8);
        QCOMPARE(colours.size(), 8);
        QVERIFY(devices.contains("gh200"));
    }
};

QTEST_APPLESS_MAIN(ComparisonTest)
#include "comparison_test.moc"
