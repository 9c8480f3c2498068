#include "tests/support/core/imports.h"
#include "tests/support/core/input_error_of.h"
#include "tests/support/ui/dialog_answers.h"
#include "tests/support/ui/window_rig.h"
#include "ui/analysis/check_dialog.h"
#include "ui/forms/model_search.h"

#include <QTest>
#include <QtWidgets>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

const QByteArray recipe = "base_model: Qwen/Qwen3-8B\nadapter: qlora\nlora_r: 32\npeft_use_dora: true\n"
                          "sequence_len: 2048\nmicro_batch_size: 2\ngradient_accumulation_steps: 4\n";
const QByteArray progress = " 4%|▍ | 40/1000 [09:28<3:47:12, 14.20s/it]";

void fill(const QDialog& dialog, const QString& field, const QString& text) {
    findWidget<QLineEdit>(dialog, field).setText(text);
}

QString textsIn(const QWidget& widget) {
    QStringList texts;
    for (const QLabel* label : widget.findChildren<QLabel*>()) {
        texts << label->text() + label->accessibleName();
    }
    return texts.join('\n');
}

void open(const WindowRig& rig, const DialogAnswers::Answer& answer = press("import.accept")) {
    const DialogAnswers answers({answer});
    rig.drop(rig.folders().write("job.yml", recipe));
}

void paste(const WindowRig& rig, const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    rig.trigger("paste");
}

} // namespace

class RecipeDialogsTest : public QObject {
    Q_OBJECT

private slots:
    void aDroppedRecipeAsksForWhatItLacks() {
        const WindowRig rig;
        const Workspace before = rig.workspace();
        QString findings;
        open(rig, [&](QDialog& dialog) {
            fill(dialog, "import.samples", "50k");
            fill(dialog, "import.average", "600");
            findings = textsIn(findWidget<QWidget>(dialog, "import.findings"));
            press("import.accept")(dialog);
        });
        VERIFY_MENTIONS(findings, "lora_r: 32|peft_use_dora: true|Epochs: 1");
        const char* job = "model=qwen3-8b software=axolotl lora_rank=32 samples=50000 average_sequence=600";
        QCOMPARE(unmetSettings(rig.scenario(0), job), "");
        QCOMPARE(unmetSettings(rig.scenario(1), job), ""); // the GH200 beside it runs the same job
        QCOMPARE(rig.scenario(1).hardware.base, "gh200");
        rig.trigger("undo");
        QCOMPARE(rig.workspace(), before);
    }

    void theChosenDeviceBecomesTheSelectedScenario() {
        const WindowRig rig;
        rig.document().edit("Name", [](Workspace& workspace) {
            workspace.entries[1].scenario.name = "Ours";
            workspace.entries[1].scenario.costs.ownedDevices = 1;
        });
        open(rig, [](QDialog& dialog) {
            auto& devices = findWidget<QComboBox>(dialog, "import.device");
            devices.setCurrentIndex(devices.findText("GH200", Qt::MatchStartsWith));
            emit devices.activated(devices.currentIndex());
            press("import.accept")(dialog);
        });
        QCOMPARE(rig.workspace().view.selected, 1);
        QCOMPARE(rig.scenario(1).name, "Ours");
        QCOMPARE(unmetSettings(rig.scenario(1), "costs.owned_devices=1 lora_rank=32"), "");
        QCOMPARE(rig.scenario(0).hardware.base, "dgx-spark");
    }

    void aBadAnswerIsNamedAndCancellingChangesNothing() {
        const WindowRig rig;
        const Workspace before = rig.workspace();
        QString shown;
        bool mayGoOn = true;
        open(rig, [&](QDialog& dialog) {
            fill(dialog, "import.samples", "many");
            shown = textsIn(dialog);
            mayGoOn = findWidget<QPushButton>(dialog, "import.accept").isEnabled();
            press("import.cancel")(dialog);
        });
        VERIFY_MENTIONS(shown, "many|so it is 100M tokens.");
        QVERIFY(!mayGoOn);
        QCOMPARE(rig.workspace(), before);
    }

    void aModelThatIsNotFoundIsAskedFor() {
        const WindowRig rig;
        bool mayGoOn = true;
        QString shown;
        const DialogAnswers answers({[&](QDialog& dialog) {
            mayGoOn = findWidget<QPushButton>(dialog, "import.accept").isEnabled();
            shown = textsIn(dialog);
            press("import.model")(dialog);
            auto* search = dialog.findChild<ModelSearch*>();
            emit search->presetChosen("mistral-7b");
            search->close();
            press("import.accept")(dialog);
        }});
        paste(rig, "base_model: /models/<b>mine</b>\nlora_r: 4\nadapter: lora\n");
        QVERIFY(!mayGoOn);
        VERIFY_MENTIONS(shown, "Which model|/models/<b>mine</b>");
        QCOMPARE(unmetSettings(rig.scenario(0), "model=mistral-7b lora_rank=4"), "");
    }

    void aJobThatIsNotModelledIsRefused() {
        const WindowRig rig;
        const DialogAnswers answers;
        rig.drop(rig.folders().write("job.yml", recipe + "rl: ppo\n"));
        VERIFY_MENTIONS(answers.messages().join(' '), "job.yml|PPO");
        QVERIFY(!rig.window().isWindowModified());
    }

    void aLogIsCheckedAndCalibrates() {
        const WindowRig rig;
        open(rig);
        const DialogAnswers answers({press("import.accept")});
        rig.drop(rig.folders().write("train.log", progress));
        QCOMPARE(unmetSettings(rig.scenario(0), "lora_rank=32 samples=8000"), "");
        QCOMPARE(rig.find<QLineEdit>("check.rate").text(), "14.2 s/it");
        rig.click("check.calibrate");
        QCOMPARE(rig.document().selectedEstimate().stepTime.value, 14.2);
    }

    void aPastedProgressLineIsChecked() {
        const WindowRig rig;
        paste(rig, progress);
        QVERIFY(rig.window().findChild<CheckDialog*>()->isVisible());
        VERIFY_MENTIONS(textsIn(*rig.window().findChild<CheckDialog*>()), "14.2 s/it");
    }

    void otherPastedTextIsRefused() {
        const WindowRig rig;
        const DialogAnswers answers;
        paste(rig, "hello");
        VERIFY_MENTIONS(answers.messages().join(' '), "recipe|14.2 s/it");
    }

    void copiesTheLinesToChangeAndNeverWritesTheRecipe() {
        const WindowRig rig;
        QVERIFY(!rig.find<QWidget>("recipe.changes").isVisible());
        open(rig);
        QVERIFY(rig.find<QWidget>("recipe.changes").isVisible());
        rig.type("training.micro_batch", "8");
        const DialogAnswers answers({press("settings.copy"), [](QDialog& dialog) {
                                         findWidget<QComboBox>(dialog, "settings.trainer").setCurrentText("Unsloth");
                                         press("settings.copy")(dialog);
                                     }});
        rig.click("recipe.changes");
        QVERIFY2(QGuiApplication::clipboard()->text().endsWith("rest.\nmicro_batch_size: 8  # was 2\n"),
                 qPrintable(QGuiApplication::clipboard()->text()));
        rig.trigger("copySettings");
        VERIFY_MENTIONS(QGuiApplication::clipboard()->text(), "per_device_train_batch_size=8,|r=32,");
        rig.trigger("save");
        QCOMPARE(answers.dialogCount(), 3); // it asks for a name
        QCOMPARE(rig.folders().read("job.yml"), recipe);
    }
};

QTEST_MAIN(RecipeDialogsTest)
#include "recipe_dialogs_test.moc"
