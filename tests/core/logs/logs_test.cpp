#include "core/check/measured_rate.h"
#include "tests/support/core/imports.h"
#include "tests/support/core/input_error_of.h"
#include "tests/support/core/near.h"

#include <QStringEncoder>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

/// 8 samples a step.
const std::string recipe = "base_model: meta-llama/Llama-3.2-1B\nsequence_len: 2048\nmicro_batch_size: 1\n"
                           "gradient_accumulation_steps: 8\n";

std::string clockLine(int step, int seconds, const char* figure = "loss") {
    return fmt::format(R"({{"current_steps": {}, "total_steps": 900, "{}": 1.5, "elapsed_time": "{}:{:02}:{:02}"}})"
                       "\n",
                       step, figure, seconds / 3600, seconds / 60 % 60, seconds % 60);
}

/// A line every ten steps, from `first` to `last`, with the clock at zero ten steps before.
std::string clockLines(int first, int last, int stepSeconds) {
    std::string lines;
    for (int step = first; step <= last; step += 10) {
        lines += clockLine(step, (step - first + 10) * stepSeconds);
    }
    return lines;
}

const std::string console = "Loading checkpoint shards: 100%|██| 4/4 [02:10<00:00, 32.50s/it]\n"
                            "Map: 100%|██| 8000/8000 [00:05<00:00, 1600.00 examples/s]\n"
                            "  0%|  | 0/1000 [00:00<?, ?it/s]\r  0%|  | 1/1000 [00:41<11:22:39, 41.00s/it]\r"
                            "  4%|▍ | 40/1000 [09:55<3:47:12, 14.20s/it]\r{'loss': '1.21', 'epoch': '0.04'}\n"
                            "  4%|▍ | 41/1000 [10:09<3:46:58, 14.20s/it]\r  4%|▍ | 42/1000 [10:23<3:46:44, 14.20s/it]\n"
                            "100%|██| 25/25 [00:10<00:00,  2.50it/s]\x1b[A\n";

Measured measuredOf(const ImportedJob& job) {
    return job.measured.value_or(Measured());
}

double stepOf(const std::string& log) {
    return stepSecondsOf(readLog(log)).value_or(0);
}

} // namespace

class LogsTest : public QObject {
    Q_OBJECT

private slots:
    void takesTheBarOfTraining() {
        QVERIFY(looksLikeLog(console));
        COMPARE_NEAR(stepOf(console), 14.2, 1e-9);
        QCOMPARE(readLog(console).steps, 1000);
        COMPARE_NEAR(stepOf("12%|█| 120/1000 [01:00<07:20,  2.00it/s]"), 0.5, 1e-9);
    }

    void anEvaluationAtTheStartIsNotTheTraining() {
        const std::string evaluation = "100%|█| 500/500 [02:00<00:00, 4.17it/s]\n{'eval_runtime': 120.0}\n";
        COMPARE_NEAR(stepOf(evaluation + " 1%| | 8/1000 [01:54<3:54:46, 14.20s/it]"), 14.2, 1e-9);
        VERIFY_MENTIONS(inputErrorOf([&] { readLog(evaluation); }), "evaluation");
    }

    void theRateOfABarIsNotBelievedBlindly() {
        const auto bars = [](int first, int last, int start, int pace, int shown) {
            std::string text;
            for (int step = first; step <= last; ++step) {
                const int seconds = start + (step - first + 1) * pace;
                text +=
                    fmt::format("\r 1%| | {}/1000 [{}:{:02}<10:00, {}s/it]", step, seconds / 60, seconds % 60, shown);
            }
            return text;
        };
        COMPARE_NEAR(stepOf(bars(1, 10, 330, 14, 33)), 14, 1e-9);                     // after a slow start
        COMPARE_NEAR(stepOf(bars(1, 90, 0, 14, 14) + bars(1, 30, 0, 7, 7)), 7, 1e-9); // started again
        const Measured resumed = measuredOf(imported(
            {recipe,
             bars(901, 1000, 0, 16, 16) +
                 "\n{'train_runtime': 1600.0, 'train_samples_per_second': 5.0, 'train_steps_per_second': 0.625}"}));
        QCOMPARE(resumed.rate, "16 s/it");
        QCOMPARE(resumed.samplesPerSecond.value_or(0), 0.5);
    }

    void readsANotebooksBar() {
        COMPARE_NEAR(stepOf("[ 40/1000 09:28 < 3:47:12, 0.07 it/s, Epoch 0.04/1]"), 14.2, 1e-9);
        COMPARE_NEAR(stepOf(" [60/60 07:30, Epoch 0/1]\nStep\tTraining Loss\n1\t1.8"), 7.5, 1e-9);
    }

    void packedRowsGiveTheLengthOfTheSamples() {
        const ImportedJob job = imported({recipe + "sample_packing: true\n", console}, {"training.samples=32768"});
        QCOMPARE(job.scenario.training.averageSequence, 500); // 1,000 steps of 8 x 2,048 tokens
    }

    void deepSpeedPrintsTheWholeBatch() {
        QCOMPARE(readLog("{\"train_batch_size\": 2,\n\"log_history\": [], \"global_step\": 9}").microBatch, 2);
        QCOMPARE(readLog("\"train_micro_batch_size_per_gpu\": 2,\n\"train_batch_size\": 8,\n" + console).microBatch, 2);
    }

    void blocksMayEndAnywhere() {
        for (const std::size_t size : {1, 7, 64}) {
            LogReader reader;
            for (std::size_t at = 0; at < console.size(); at += size) {
                reader.read(std::string_view(console).substr(at, size));
            }
            QVERIFY(reader.finish() == readLog(console));
        }
    }

    void readsWhatPowerShellRedirects() {
        const QByteArray wide =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromStdString(console));
        QVERIFY(looksLikeLog(wide.toStdString()));
        COMPARE_NEAR(stepOf(wide.toStdString()), 14.2, 1e-9);
    }

    void theClockIsNotMisled() {
        COMPARE_NEAR(stepOf(clockLines(10, 300, 6)), 6, 1e-9);
        COMPARE_NEAR(stepOf(clockLines(10, 300, 6) + clockLines(310, 400, 6)), 6, 1e-9); // resumed
        std::string evaluated;
        std::string interleaved;
        for (int step = 10; step <= 300; step += 10) {
            evaluated += clockLine(step, step * 9 - 30) + clockLine(step, step * 9, "eval_loss");
            interleaved += clockLine(step + 500, step * 6) + clockLine(step, step * 6);
        }
        COMPARE_NEAR(stepOf(evaluated), 6, 1e-9);
        COMPARE_NEAR(stepOf(interleaved), 6, 1e-9);
        COMPARE_NEAR(stepOf(R"({"current_steps": 1000, "loss": 1, "elapsed_time": "2 days, 2:00:00"})"), 180, 1e-9);
    }

    void aLineThatIsStillBeingWrittenChangesNothing() {
        const std::string whole = clockLines(10, 300, 6);
        const std::string next = clockLine(310, 1860);
        for (std::size_t length = 0; length < next.size(); ++length) {
            COMPARE_NEAR(stepOf(whole + next.substr(0, length)), 6, 1e-9);
            QCOMPARE(readLog(whole + next.substr(0, length)).steps, 900);
        }
    }

    void recoversTheLengthFromTheFlops() {
        // 1,235,814,400 weights less 128,256 x 2,048 in the embedding, and 4,000 samples of 250 tokens.
        const std::string results = fmt::format(R"({{"total_flos": {}, "train_runtime": 2000.0,
            "train_samples_per_second": 2.0, "train_steps_per_second": 0.25}})",
                                                6 * 973'146'112.0 * 4000 * 250);
        const ImportedJob job = imported({recipe, results});
        COMPARE_NEAR(measuredOf(job).averageSequence.value_or(0), 250, 1e-9);
        QCOMPARE(measuredOf(job).rate, "4 s/it");
        QCOMPARE(unmetSettings(job.scenario, "average_sequence=250 cluster.devices=1"), "");
        QVERIFY(!measuredOf(imported({results})).averageSequence); // without the model, the FLOPs say nothing
    }

    void aCheckpointGivesTheLengthButNoTime() {
        const ImportedJob job = imported({recipe, R"({"global_step": 100, "log_history": [
            {"loss": 1.0, "num_tokens": 240000.0, "step": 100}], "max_steps": 500, "num_input_tokens_seen": 0})"});
        QCOMPARE(unmetSettings(job.scenario, "average_sequence=300 samples=4000"), "");
        QCOMPARE(measuredOf(job).rate, "");
        VERIFY_MENTIONS(QString::fromStdString(commaList(job.assumed)), "no time");
    }

    void theLoggedBatchGivesTheDevices() {
        const std::string results =
            R"({"train_runtime": 100.0, "train_samples_per_second": 16.0, "train_steps_per_second": 0.5})";
        QCOMPARE(imported({recipe, results}).scenario.cluster.devices, 4);
        const ImportedJob told = imported({recipe, results}, {"cluster.devices=1"});
        QCOMPARE(measuredOf(told).rate, "16 samples/s");
        VERIFY_MENTIONS(QString::fromStdString(commaList(told.assumed)), "holds 32 samples|holds 8");
    }

    void theDataKeepsItsSizeUnderAnotherBatch() {
        const ImportedJob job = imported({R"({"log_history": [{"step": 50, "train_runtime": 100.0,
            "train_samples_per_second": 32.0, "train_steps_per_second": 0.5}], "max_steps": 50, "train_batch_size": 1})"});
        QCOMPARE(job.scenario.training.samples, 3200);
    }

    void aRoundedStepRateYieldsToSamples() {
        const ImportedJob job = imported(
            {recipe, R"({"train_runtime": 9e4, "train_samples_per_second": 0.027, "train_steps_per_second": 0.003})"});
        QCOMPARE(measuredOf(job).rate, "0.027 samples/s");
    }

    void readsUnslothsBanner() {
        const ImportedJob job = imported({"   \\\\   /|    NVIDIA GB10. Num GPUs = 1. Max memory: 119 GB.\n"
                                          "Num examples = 12,000 | Num Epochs = 2 | Total steps = 3,000\n"
                                          "Batch size per device = 2 | Gradient accumulation steps = 4\n"
                                          " 1%| | 30/3000 [01:30<2:28:30,  3.00s/it]"});
        QCOMPARE(
            unmetSettings(job.scenario,
                          "hardware=dgx-spark software=unsloth samples=12000 epochs=2 micro_batch=2 accumulation=4"),
            "");
    }

    void tokensThatCarryALossAreSaidToBeTooFew() {
        const ImportedJob job =
            imported({"Step 1 | loss:1.2 tokens_per_second_per_gpu:500.0\n"}, {"cluster.devices=2"});
        QCOMPARE(measuredOf(job).tokensPerSecond, 1000);
        VERIFY_MENTIONS(QString::fromStdString(commaList(job.assumed)), "carry a loss");
    }

    void refusesALogWithoutTraining() {
        VERIFY_MENTIONS(inputErrorOf([] { readLog(R"({"predict_runtime": 12.5})"); }), "prediction");
        VERIFY_MENTIONS(inputErrorOf([] { readLog("Loading: 100%|█| 4/4 [02:10<00:00, 32.50s/it]"); }), "No progress");
    }

    void aProgressLineIsARate() {
        QVERIFY(parseMeasuredRate("  4%|▍ | 40/1000 [09:55<3:47:12, 14.20s/it]") == parseMeasuredRate("14.2 s/it"));
    }

    void aProgressLineInACommentMakesNoLog() {
        QVERIFY(!looksLikeLog("// 4%|▍ | 40/1000 [09:55<3:47:12, 14.20s/it]\n{\"hardware\": \"gh200\"}"));
        QVERIFY(!looksLikeLog(recipe + "# 4%|▍ | 40/1000 [09:55<3:47:12, 14.20s/it]\n"));
    }
};

QTEST_APPLESS_MAIN(LogsTest)
#include "logs_test.moc"
