#include "core/cost/estimate.h"
#include "core/presets/trainers.h"
#include "core/settings/form_settings.h"
#include "core/settings/length_unit.h"
#include "core/settings/setting_matches.h"
#include "core/settings/setting_table.h"
#include "core/text/names.h"
#include "tests/support/core/near.h"
#include "tests/support/core/scenarios.h"

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

Scenario afterChoosing(Scenario scenario, std::string_view key, std::string_view text) {
    const Setting& setting = findFormSetting(key);
    setting.set(scenario, parseSetting(setting, text));
    return scenario;
}

std::string shownValue(const Scenario& scenario, std::string_view key) {
    const Setting& setting = findFormSetting(key);
    return spellSetting(setting, setting.get(scenario));
}

std::string unfoldedUnderRun(const Scenario& scenario) {
    std::vector<std::string> labels;
    for (const Setting& setting : formSettings()) {
        if (setting.section == Section::Run && setting.prominence == Prominence::Common &&
            showsInForm(setting, scenario) && setting.key != lengthUnitSetting().key) {
            labels.push_back(labelInJob(setting, scenario.job).text());
        }
    }
    return commaList(labels);
}

std::string bestMatch(std::string_view query, Job job = Job::Supervised) {
    const std::vector<SettingMatch> matches = matchingSettings(query, job);
    return matches.empty() ? "" : matches.front().setting->key;
}

} // namespace

class FormSettingsTest : public QObject {
    Q_OBJECT

private slots:
    void hasEveryKeyOfTheTable() {
        for (const Setting& setting : allSettings()) {
            QCOMPARE(findFormSetting(setting.key).key, setting.key);
        }
        QCOMPARE(findFormSetting("Training.Epochs").key, "training.epochs");
    }

    void followsTheOwnersOrder() {
        QCOMPARE(unfoldedUnderRun(scenarioWith({"training.samples=5000"})),
                 "Job, Trainer, Method, Samples, Average length, Sequence length, Epochs, Micro-batch, Checkpointing");
        QCOMPARE(unfoldedUnderRun(scenarioWith({"job=dpo", "training.samples=5000"})),
                 "Job, Trainer, Method, Samples (pairs), Average length, Sequence length, Epochs, Micro-batch (pairs), "
                 "Checkpointing");
        QCOMPARE(unfoldedUnderRun(scenarioWith({"job=grpo", "training.steps=500"})),
                 "Job, Trainer, Engine, Method, Steps, Prompt length, Output length, Longest output, Epochs, "
                 "Micro-batch, Checkpointing");
        QCOMPARE(unfoldedUnderRun(scenarioWith({"job=generation"})),
                 "Job, Engine, Requests, Prompt length, Output length, Longest output, Batch");
    }

    void qloraIsAMethodThatLoraTakesBack() {
        for (const Trainer& trainer : trainers()) {
            const std::string software = "training.software=" + trainer.id;
            const Scenario lora = scenarioWith({software});
            const Scenario qlora = afterChoosing(lora, "training.method", "qlora");
            QVERIFY2(qlora == scenarioWith({software, "training.method=qlora"}), trainer.id.c_str());
            QCOMPARE(shownValue(qlora, "training.method"), "qlora");
            QVERIFY(findSetting("training.method").get(qlora) == SettingValue(std::string("lora")));
            QVERIFY2(afterChoosing(qlora, "training.method", "lora") == lora, trainer.id.c_str());

            const Scenario full = afterChoosing(qlora, "training.method", "full");
            QCOMPARE(shownValue(full, "training.method"), "full");
            QCOMPARE(shownValue(afterChoosing(full, "training.method", "lora"), "training.method"), "lora");
        }
    }

    void qloraKeepsAFormatThatIsGiven() {
        const Scenario int8 = scenarioWith({"training.frozen_weights=int8"});
        QCOMPARE(shownValue(int8, "training.method"), "qlora");
        QVERIFY(afterChoosing(int8, "training.method", "qlora") == int8);

        const Scenario packed = scenarioWith({"model=gpt-oss-20b"});
        QVERIFY(afterChoosing(afterChoosing(packed, "training.method", "lora"), "training.method", "qlora") == packed);
    }

    void anotherUnitKeepsTheRunAsLong() {
        for (const char* job : {"job=supervised", "job=dpo", "job=grpo"}) {
            const Scenario given = scenarioWith({job, "training.samples=50000", "training.average_sequence=600",
                                                 "training.epochs=3", "training.accumulation=4"});
            for (const char* unit : {"samples", "tokens", "steps"}) {
                const Scenario changed = afterChoosing(given, "length_unit", unit);
                QCOMPARE(shownValue(changed, "length_unit"), unit);
                COMPARE_NEAR(estimate(changed).steps, estimate(given).steps, 1e-3);
                QVERIFY(afterChoosing(changed, "length_unit", "samples") == given);
            }
        }
    }

    void aRoundLengthComesBackRound() {
        const Scenario inSamples = afterChoosing(scenarioWith({}), "length_unit", "samples");
        QCOMPARE(inSamples.training.samples, 48'828.0); // 1e8 / 2,048 = 48,828.125
        QCOMPARE(lengthIn(LengthUnit::Tokens, inSamples), 1e8);
        QCOMPARE(lengthIn(LengthUnit::Steps, scenarioWith({"training.tokens=1"})), 1.0);
        QCOMPARE(lengthIn(LengthUnit::Tokens, scenarioWith({"training.steps=1e18"})), 1e18);
    }

    void imagesAreNotCountedInTokens() {
        const Scenario images = scenarioWith({"model=resnet-50"});
        QCOMPARE(lengthUnitOf(images), LengthUnit::Samples);
        QCOMPARE(lengthIn(LengthUnit::Samples, images), defaultSamples);
        QVERIFY(afterChoosing(images, "length_unit", "tokens") == images);
    }

    void findsSettingsByTrainersWords() {
        for (const auto& [query, key] : {std::pair{"batch size", "training.micro_batch"},
                                         {"Batch", "training.micro_batch"},
                                         {"per_device_train_batch_size", "training.micro_batch"},
                                         {"per device train", "training.micro_batch"},
                                         {"--per_device_train_batch_size=4", "training.micro_batch"},
                                         {"cutoff_len", "training.sequence"},
                                         {"cutoff_len: 2048", "training.sequence"},
                                         {"packing", "training.padding"},
                                         {"grad accum", "training.accumulation"},
                                         {"qlora", "training.method"},
                                         {"deepspeed", "cluster.sharding"},
                                         {"gradient checkpointing", "training.checkpointing"},
                                         {"bnb_4bit_use_double_quant", "training.double_quantization"},
                                         {"max steps", "training.steps"},
                                         {"samples", "training.samples"},
                                         {"r", "training.lora_rank"},
                                         {"2:4", "training.pruning"},
                                         {"data loader", "training.input_gb_s"},
                                         {"learning_rate: 2e-4", ""}}) {
            QVERIFY2(bestMatch(query) == key, (query + (" gives " + bestMatch(query))).c_str());
        }
        QCOMPARE(matchingSettings("batch size", Job::Supervised).front().alias, "batch_size");
    }

    void findsOnlySettingsOfTheJob() {
        QCOMPARE(bestMatch("batch size", Job::Generation), "generation.batch");
        QCOMPARE(bestMatch("num_generations", Job::Grpo), "rl.group");
        QCOMPARE(bestMatch("num_generations", Job::Dpo), "");
        for (const Setting& setting : allSettings()) {
            const Job job = *std::ranges::find_if(enumerators<Job>, [&](Job each) { return setting.jobs.has(each); });
            QCOMPARE(bestMatch(setting.key, job), setting.key);
        }
        QCOMPARE(bestMatch(""), "hardware");
    }
};

QTEST_APPLESS_MAIN(FormSettingsTest)
#include "form_settings_test.moc"
