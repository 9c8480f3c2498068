#include "core/advice/goals.h"
#include "core/charts/roofline_chart.h"
#include "core/charts/time_chart.h"
#include "core/check/check.h"
#include "core/explain/results.h"
#include "core/explain/verdict.h"
#include "core/explain/warnings.h"
#include "core/presets/engines.h"
#include "core/report/figure.h"
#include "core/settings/setting_table.h"
#include "tests/support/core/input_error_of.h"
#include "tests/support/core/near.h"
#include "tests/support/core/scenarios.h"
#include "tests/support/core/workspaces.h"

#include <nlohmann/json.hpp>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

QString warningsOf(const Scenario& scenario) {
    QString all;
    for (const Warning& warning : warnings(scenario, estimate(scenario))) {
        all += QString::fromStdString(warning.sentence) + '\n';
    }
    return all;
}

QString linesOf(const AdviceList& advice) {
    QString all;
    for (const Advice& item : advice.items) {
        all += QString::fromStdString(item.change() + ' ' + item.how().value_or("")) + '\n';
    }
    return all;
}

nlohmann::json jsonWith(const std::vector<std::string>& settings) {
    const Scenario scenario = scenarioWith(settings);
    return nlohmann::json::parse(writeEstimate(scenario, estimate(scenario)));
}

} // namespace

class JobAnswersTest : public QObject {
    Q_OBJECT

private slots:
    void theJsonListsStagesThatSumToTheStep() {
        for (const auto& [job, names] : {std::pair{"job=supervised", "train update "},
                                         {"job=generation", "prefill decode "},
                                         {"job=dpo", "score train update "},
                                         {"job=grpo", "transfer prefill decode score train update "}}) {
            const nlohmann::json json =
                jsonWith({job, "rl.reference=true", "rl.rescore=true", "generation.longest_output=900"});
            std::string listed;
            double seconds = 0;
            for (const nlohmann::json& stage : json.at("stages")) {
                listed += stage.at("name").get<std::string>() + ' ';
                seconds += stage.at("seconds").get<double>();
            }
            QCOMPARE(listed, names);
            COMPARE_NEAR(seconds, json.at("step_seconds").get<double>(), 1e-12);
            QCOMPARE(json.at("generation").is_null(),
                     !listed.starts_with("prefill") && !listed.starts_with("transfer"));
        }
    }

    void theVerdictGivesBothRatesAndTheFirstToken() {
        const Scenario job = scenarioWith({"job=generation", "generation.batch=8", "training.software=trl"});
        const Verdict answer = verdict(job, estimate(job));
        QCOMPARE(answer.job, "Llama 3.1 8B, generation, vLLM, BF16, 8 × (512 + 512) tokens");
        VERIFY_MENTIONS(QString::fromStdString(answer.headline() + answer.reasons()),
                        "tokens/s in all|Each sequence|first token|Memory has room");
        QCOMPARE(warningsOf(job), "");
    }

    void aCacheThatDoesNotFitSaysWhatWould() {
        Scenario job = scenarioWith({"job=generation", "generation.batch=256", "generation.context=8000"});
        const auto limits =
            QRegularExpression(R"(batch of up to (\d+) .* up to (\d),(\d+) tokens)").match(warningsOf(job));
        QVERIFY(limits.hasMatch());
        // 114 GiB less 15 of weights and about 1 of buffers, at 128 KiB a token.
        COMPARE_NEAR(limits.captured(1).toDouble(), 98 * 8192.0 / 9024, 0.02);
        COMPARE_NEAR((limits.captured(2) + limits.captured(3)).toDouble(), 98 * 8192.0 / 256 - 512, 0.02);
        job.generation.batch = limits.captured(1).toInt();
        QVERIFY(estimate(job).memory.fits);
        ++job.generation.batch;
        QVERIFY(!estimate(job).memory.fits);
        VERIFY_MENTIONS(warningsOf(scenarioWith({"job=generation", "model=llama-3.1-70b"})), "weights alone");
    }

    void warnsOfWhatAnEngineOrATrainerLacks() {
        VERIFY_MENTIONS(warningsOf(scenarioWith({"job=generation", "generation.weights=q4_k_m"})),
                        "vLLM has no switch");
        VERIFY_MENTIONS(warningsOf(scenarioWith({"job=generation", "hardware=m4-max"})), "vLLM does not run");
        VERIFY_MENTIONS(warningsOf(scenarioWith({"job=grpo", "training.software=llm.c"})),
                        "Job: GRPO|Rough|groups of 8");
        VERIFY_MENTIONS(warningsOf(scenarioWith({"job=grpo", "rl.engine_memory=5%"})), "is given 5%|waves");
        VERIFY_MENTIONS(warningsOf(scenarioWith({"job=generation", "generation.longest_output=4096"})),
                        "No output reaches 4,096");
        QVERIFY(!warningsOf(scenarioWith({"job=grpo", "training.software=unsloth"})).contains("groups"));
    }

    void refusesWhatIsNotModelledByName() {
        VERIFY_MENTIONS(inputErrorOf([] { scenarioWith({"job=PPO"}); }), "PPO|not modelled");
        VERIFY_MENTIONS(inputErrorOf([] { scenarioWith({"job=dpo", "model=bert-base"}); }), "job|decoder");
        VERIFY_MENTIONS(inputErrorOf([] {
                            scenarioWith({"job=grpo", "generation.longest_output=100"});
                        }),
                        "longest_output (100)");
    }

    void aTrainersDefaultsFollowTheJob() {
        Scenario job = scenarioWith({"training.software=trl"});
        const Scenario supervised = job;
        applySetting(job, "job", "dpo");
        QVERIFY(job.rl.reference && job.training.loss == Loss::Plain);
        applySetting(job, "job", "grpo");
        QVERIFY(!job.rl.reference && !job.rl.rescore && engineOf(job).id == "transformers");
        QVERIFY(job == readScenario(writeScenario(supervised), {.overrides = {"job=grpo"}}));
        applySetting(job, "generation.engine", "vllm");
        QVERIFY(job.rl.rescore && job.rl.engineMemory == 0.3);
        applySetting(job, "job", "supervised");
        QVERIFY(job == supervised);
    }

    // 273 GB/s reads the 15 GB that a token needs 18 times a second.
    void aDecodeRateBeyondTheBandwidthIsImpossible() {
        const Scenario job = scenarioWith({"job=generation"});
        const auto checkOf = [](const Scenario& scenario, double rate) {
            return checkRate(scenario, {RateUnit::TokensPerSecond, rate});
        };
        QCOMPARE(checkOf(job, 14).verdict, RateVerdict::Plausible);
        QVERIFY(checkOf(job, 18).verdict != RateVerdict::Impossible);
        QCOMPARE(checkOf(job, 18.3).verdict, RateVerdict::Impossible);
        QCOMPARE(servedFormat(checkOf(job, 40).explanations.front().scenario), ServedFormat::Int4);
        // With 15 GB of cache too, it is half of that.
        QCOMPARE(checkOf(scenarioWith({"job=generation", "generation.context=114000"}), 9.2).verdict,
                 RateVerdict::Impossible);
    }

    void aDecodeRateAfterALongPromptIsRecognized() {
        const Scenario job = scenarioWith({"job=generation", "generation.prompt=16384", "generation.output=32"});
        const RateCheck check = checkRate(job, {RateUnit::TokensPerSecond, 12.5});
        QCOMPARE(check.verdict, RateVerdict::Plausible);
        VERIFY_MENTIONS(QString::fromStdString(check.summary), "decode alone");
        QVERIFY(check.calibrated.value().generation == job.generation);
        COMPARE_NEAR(estimate(check.calibrated.value()).generation.value().decodeRate, 12.5, 0.04);
        // The prompt's matmuls alone take 1.8 s at the peak.
        QCOMPARE(checkRate(job, {RateUnit::TotalSeconds, 1.8}).verdict, RateVerdict::Impossible);
    }

    void adviceFindsALargeBatchForExpertsAndCombinesTrades() {
        QCOMPARE_GE(
            advise(scenarioWith({"job=generation", "model=gpt-oss-120b"})).items.front().scenario.generation.batch, 64);
        VERIFY_MENTIONS(
            linesOf(advise(scenarioWith({"job=generation", "model=llama-3.1-70b", "generation.context=300000"}))),
            "weights + FP8 cache");
    }

    void adviceKnowsTheLeversOfGeneration() {
        VERIFY_MENTIONS(
            linesOf(advise(scenarioWith({"job=generation", "generation.batch=4", "generation.context=8192"}))),
            "sequences In vLLM: --max-num-seqs|INT4|--quantization fp8|FP8 cache");
        VERIFY_MENTIONS(
            linesOf(advise(scenarioWith({"job=generation", "hardware=gh200", "generation.engine=transformers"}))),
            "Generate with");
        VERIFY_MENTIONS(linesOf(advise(scenarioWith({"job=generation", "model=llama-3.1-70b"}))), "FP8 weights");
        VERIFY_MENTIONS(linesOf(advise(scenarioWith({"job=grpo", "training.software=trl"}))),
                        "use_vllm=True|max_completion_length=256|Batch of 32");
        VERIFY_MENTIONS(
            linesOf(meetDeadline(scenarioWith({"job=generation", "generation.requests=1000"}), parseDeadline("1h"))),
            "requests|sequences");
    }

    void chartsShowTheStages() {
        const Workspace workspace =
            workspaceWith({{"job=grpo", "rl.reference=true", "rl.rescore=true", "generation.longest_output=900"}});
        const std::vector<Estimate> estimates = estimateAll(workspace);
        QString rows;
        for (const Chart chart = timeChart(workspace, estimates); const BarRow& row : chart.panels.at(2).rows) {
            rows += QString::fromStdString(row.label) + ';';
        }
        QCOMPARE(rows, "Handover to the engine;Prefill;Decode;Decode, long tail;Scoring by the reference;Scoring by "
                       "the policy;Policy training;Update;");
        QString dots;
        for (const Chart chart = rooflineChart(workspace, estimates); const Dot& dot : chart.panels.front().dots) {
            dots += QString::fromStdString(dot.label);
        }
        VERIFY_MENTIONS(dots, "Prefill|Decode|Policy training");
    }
};

QTEST_APPLESS_MAIN(JobAnswersTest)
#include "job_answers_test.moc"
