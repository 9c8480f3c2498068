#include "core/presets/hardware_presets.h"
#include "core/settings/form_settings.h"
#include "core/settings/setting_table.h"
#include "tests/support/ui/dialog_answers.h"
#include "tests/support/ui/window_rig.h"
#include "ui/files/device_library.h"
#include "ui/forms/hardware_dialog.h"
#include "ui/forms/number_steps.h"

#include <QTest>
#include <QtWidgets>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

// 2 x (4 x 64 x 64 + 3 x 64 x 128 + 2 x 64) + 2 x 1000 x 64 + 64 parameters.
constexpr auto tinyLlama = R"({"model_type": "llama", "hidden_size": 64, "intermediate_size": 128,
    "num_hidden_layers": 2, "num_attention_heads": 4, "vocab_size": 1000, "tie_word_embeddings": false})";
constexpr double tinyLlamaParameters = 210'240;
constexpr auto refused = R"({"model_type": "novel", "num_hidden_layers": 6, "hidden_size": 256, "vocab_size": 40000,
    "num_attention_heads": 8, "num_key_value_heads": 2, "intermediate_size": 640, "hidden_act": "silu",
    "num_experts": 8})"; // as Mixtral, PyTorch counts 45,071,616 parameters, with 27,376,896 active

void dragAlong(QSlider& slider, std::initializer_list<double> shares) {
    const auto at = [&](double share) { return QPoint(static_cast<int>(slider.width() * share), slider.height() / 2); };
    QTest::mousePress(&slider, Qt::LeftButton, {}, at(*shares.begin()));
    for (const double share : shares) {
        QTest::mouseMove(&slider, at(share));
    }
    QTest::mouseRelease(&slider, Qt::LeftButton, {}, at(*std::rbegin(shares)));
}

} // namespace

class SettingsFormTest : public QObject {
    Q_OBJECT

private slots:
    void showsTheSettingsOfTheChosenJobAndNoOthers() {
        const WindowRig rig;
        auto& form = rig.find<QWidget>("settingsForm");
        const auto shows = [&form](const Setting& setting) {
            const auto* row = form.findChild<QWidget*>(QString::fromStdString(setting.key) + ".row");
            return row != nullptr && row->isVisible();
        };
        for (const Setting& setting : allSettings()) {
            rig.control(QString::fromStdString(setting.key));
        }
        for (const auto& [job, shown, hidden] : {std::array{"generation", "generation.batch", "training.method"},
                                                 {"grpo", "generation.output", "training.sequence"},
                                                 {"dpo", "rl.reference", "generation.engine"},
                                                 {"supervised", "training.checkpointing", "rl.reference"}}) {
            rig.choose("job", job);
            QVERIFY(shows(findSetting(shown)) && !shows(findSetting(hidden)));
            QCOMPARE(rig.scenario(1).job, rig.scenario(0).job);
            for (const Setting& setting : allSettings()) {
                QVERIFY2(shows(setting) == showsInForm(setting, rig.scenario(0)), setting.key.c_str());
            }
        }
        QVERIFY(rig.workspace() == defaultWorkspace());
    }

    void whatAnOwnerKnowsShowsWithoutScrolling() {
        const WindowRig rig;
        int above = 0;
        for (const char* name :
             {"model", "training.software", "training.method", "length_unit.samples", "training.tokens",
              "training.average_sequence", "training.epochs", "training.micro_batch", "training.checkpointing"}) {
            const auto& control = rig.find<QWidget>(name);
            QVERIFY2(control.visibleRegion().boundingRect() == control.rect(), name);
            const int top = control.mapTo(&rig.window(), QPoint()).y();
            QVERIFY2(std::exchange(above, top) < top, name);
        }
    }

    void methodOffersQlora() {
        const WindowRig rig;
        rig.choose("training.method", "qlora");
        QCOMPARE(rig.scenario(1).training.frozenWeights, WeightFormat::Nf4);
        rig.choose("training.method", "lora");
        QCOMPARE(rig.workspace(), defaultWorkspace());
        rig.choose("training.frozen_weights", "int8");
        QCOMPARE(rig.find<QComboBox>("training.method").currentText(), "QLoRA");
    }

    void aReopenedJobShowsTheLengthThatItWasGivenIn() {
        const WindowRig rig;
        rig.control("training.tokens");
        rig.control("training.steps");
        const QStringList units{"tokens", "steps", "samples"};
        for (const QString& given : units) {
            rig.drop(rig.folders().write(given + ".json", QString(R"({"training": {"%1": 750}})").arg(given).toUtf8()));
            QCOMPARE(rig.find<QAbstractSpinBox>("training." + given).text(), "750");
            for (const QString& unit : units) {
                QCOMPARE(rig.find<QWidget>("training." + unit).isVisible(), unit == given);
                QCOMPARE(rig.find<QRadioButton>("length_unit." + unit).isChecked(), unit == given);
            }
        }
    }

    void anotherUnitIsOneUndoStep() {
        const WindowRig rig;
        rig.click("length_unit.samples");
        QCOMPARE(rig.scenario(1).training.samples, 48'828.0);
        QCOMPARE(rig.find<QAbstractSpinBox>("training.samples").text(), "48,828");
        rig.trigger("undo");
        QCOMPARE(rig.workspace(), defaultWorkspace());
        rig.choose("model", "resnet-50");
        QVERIFY(rig.find<QWidget>("training.samples").isVisible());
        QVERIFY(!rig.find<QWidget>("length_unit.tokens").isEnabled());
    }

    void theUnitsAreOneTabStopWithArrowKeys() {
        const WindowRig rig;
        rig.find<QWidget>("training.tokens").setFocus();
        for (const auto& [key, stop] : {std::pair{Qt::Key_Backtab, "length_unit.tokens"},
                                        {Qt::Key_Left, "length_unit.samples"},
                                        {Qt::Key_Backtab, "training.method"},
                                        {Qt::Key_Tab, "length_unit.samples"},
                                        {Qt::Key_Tab, "training.samples"}}) {
            QTest::keyClick(rig.window().focusWidget(), key);
            QCOMPARE(rig.window().focusWidget()->objectName(), stop);
        }
    }

    void aRevealedUnitChangesNothingUntilItIsTypedIn() {
        const WindowRig rig;
        QWidget& steps = rig.control("training.steps");
        QVERIFY(steps.isVisible());
        QCOMPARE(rig.workspace(), defaultWorkspace());
        steps.setFocus();
        QTest::keyClick(&steps, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&steps, "60");
        QTRY_COMPARE(rig.scenario(0).training.steps, 60.0);
        QVERIFY(!rig.find<QWidget>("training.tokens").isVisible());
        rig.trigger("undo"); // which hides the field, and must not enter its text again
        QCOMPARE(rig.workspace(), defaultWorkspace());
    }

    void inDpoASampleIsAPair() {
        const WindowRig rig;
        rig.choose("job", "dpo");
        QCOMPARE(rig.control("training.samples").accessibleName(), "Samples (pairs)");
    }

    void aHeadingWithNothingMoreDoesNotUnfold() {
        const WindowRig rig;
        const auto& fold = rig.find<QWidget>(QString("section%1").arg(static_cast<int>(Section::Precision)));
        rig.choose("job", "generation");
        QVERIFY(fold.isVisible() && !fold.isEnabled());
        rig.choose("job", "grpo");
        QVERIFY(fold.isEnabled());
    }

    void theNarrowestColumnShowsWholeNumbers() {
        const WindowRig rig;
        rig.window().rearrange([](Arrangement& arrangement) { arrangement.settingsWidth = 1; });
        for (const char* key : {"hardware.peak_tflops.bf16", "hardware.peak_tflops.fp4", "hardware.memory_gib"}) {
            auto& field = *rig.control(key).findChild<QLineEdit*>();
            QCoreApplication::processEvents();
            field.grab();
            QCOMPARE(field.cursorPositionAt({0, 5}), 0);
            QCOMPARE(field.cursorPositionAt({field.width(), 5}), field.text().size());
        }
    }

    void aFieldThatIsTooNarrowKeepsItsLeadingDigits() {
        const WindowRig rig;
        QLineEdit field("125,000,000 TFLOP/s", &rig.window());
        field.resize(40, 24);
        field.show();
        const auto firstShown = [&field] {
            field.grab();
            return field.cursorPositionAt({0, 5});
        };
        QCOMPARE(firstShown(), 0);
        field.setFocus(Qt::TabFocusReason);
        QCOMPARE(firstShown(), 0);
        QCOMPARE(field.selectedText(), field.text());

        QTest::keyClicks(&field, "123456789");
        QVERIFY(firstShown() > 0); // the cursor stays in view while it is being typed
        QCOMPARE(field.cursorPosition(), 9);
        field.clearFocus();
        QCOMPARE(firstShown(), 0);
    }

    void aDeviceIsNotRememberedUnderAPresetsName() {
        const WindowRig rig;
        HardwareDialog dialog(defaultScenario(), nullptr);
        findWidget<QLineEdit>(dialog, "deviceName").setText("Spark");
        const DialogAnswers answers;
        findWidget<QPushButton>(dialog, "rememberDevice").click();
        QVERIFY(answers.messages().value(0).contains("preset DGX Spark"));
        QVERIFY(savedDevices().empty());
    }

    void everyShareShowsAsAPercentage() {
        const WindowRig rig;
        const auto shown = [&](const QString& key) { return rig.control(key).findChild<QLineEdit*>()->text(); };
        rig.type("hardware.achieved.bandwidth", "0.917875");
        QCOMPARE(shown("hardware.achieved.bandwidth"), "91.8%");
        rig.type("sharing.compute", "12.34%");
        QCOMPARE(shown("sharing.compute"), "12.34%");
    }

    void everySettingHasANamedControlWithATooltip() {
        const WindowRig rig;
        for (const Setting& setting : formSettings()) {
            const auto* const job =
                std::ranges::find_if(enumerators<Job>, [&](Job each) { return setting.jobs.has(each); });
            rig.choose("job", QString::fromStdString(findSetting("job").choices.at(static_cast<std::size_t>(*job)).id));
            const QWidget& control = rig.control(QString::fromStdString(setting.key));
            QCOMPARE(control.objectName().toStdString(), setting.key);
            QVERIFY2(control.isVisibleTo(&rig.window()), setting.key.c_str());
            QCOMPARE(control.accessibleName().toStdString(), setting.label.text());
            QVERIFY(control.toolTip().contains(QString::fromStdString(setting.help.text()).toHtmlEscaped()));
            QCOMPARE(control.isEnabled(), !setting.whyIdle(rig.scenario(0)));
        }
    }

    void readsInputAsPeopleWriteIt_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("text");
        QTest::addColumn<double>("value");
        QTest::newRow("terabytes") << "hardware.bandwidth_gb_s"
                                   << "4 TB/s" << 4000.0;
        QTest::newRow("separator") << "training.sequence"
                                   << " 4,096 " << 4096.0;
        QTest::newRow("multiplier") << "training.tokens"
                                    << "1.5T" << 1.5e12;
        QTest::newRow("point") << "training.micro_batch"
                               << "2.0" << 2.0;
    }

    void readsInputAsPeopleWriteIt() {
        QFETCH(QString, key);
        QFETCH(QString, text);
        QFETCH(double, value);
        const WindowRig rig;
        rig.type(key, text);
        QCOMPARE(rig.note(key), QString());
        QCOMPARE(std::get<double>(findSetting(key.toStdString()).get(rig.scenario(0))), value);
    }

    void badInputGetsANoteAndKeepsTheResult_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("text");
        QTest::newRow("fraction") << "training.micro_batch"
                                  << "2.5";
        QTest::newRow("negative") << "training.micro_batch"
                                  << "-1";
        QTest::newRow("blank") << "training.micro_batch"
                               << "";
        QTest::newRow("bits") << "hardware.bandwidth_gb_s"
                              << "273 Gbit/s";
        QTest::newRow("markup") << "model.parameters"
                                << "<b>big</b>";
        QTest::newRow("conflict") << "training.average_sequence"
                                  << "9000";
    }

    void badInputGetsANoteAndKeepsTheResult() {
        QFETCH(QString, key);
        QFETCH(QString, text);
        const WindowRig rig;
        const QString headline = rig.headline();
        rig.type(key, text);
        QVERIFY(!rig.note(key).isEmpty());
        QCOMPARE(rig.workspace(), defaultWorkspace());
        QCOMPARE(rig.headline(), headline);

        QTest::keyClick(&rig.control(key), Qt::Key_Escape);
        QCOMPARE(rig.note(key), QString());
    }

    void aPauseInTypingAppliesTheValue() {
        const WindowRig rig;
        QWidget& field = rig.control("training.micro_batch");
        QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&field, "16");
        QTRY_COMPARE(rig.scenario(0).training.microBatch, 16);
        QCOMPARE(rig.document().undoStack().count(), 1);
    }

    void arrowKeysStepToRoundValues() {
        const WindowRig rig;
        QTest::keyClick(&rig.control("training.micro_batch"), Qt::Key_Up);
        QCOMPARE(rig.scenario(0).training.microBatch, 8);
        QTest::keyClick(&rig.control("hardware.bandwidth_gb_s"), Qt::Key_Down);
        QCOMPARE(rig.scenario(0).hardware.bandwidthGbS, 200.0);
        QCOMPARE(steppedValue(findSetting("training.micro_batch"), 1, false), 1.0);
        QCOMPARE(steppedValue(findSetting("sharing.compute"), 0.25, true), 0.3);
    }

    void anIdleSettingIsDisabledAndSaysWhy() {
        const WindowRig rig;
        QVERIFY(rig.control("training.lora_rank").isEnabled());
        rig.choose("training.method", "full");
        QVERIFY(!rig.control("training.lora_rank").isEnabled());
        QCOMPARE(rig.note("training.lora_rank").toStdString(),
                 findSetting("training.lora_rank").whyIdle(rig.scenario(0))->text());
    }

    void aDragIsOneUndoStep() {
        const WindowRig rig;
        auto& slider = rig.find<QSlider>("hardware.bandwidth_gb_s.slider");
        dragAlong(slider, {0.5, 0.6, 0.7});
        const double first = rig.scenario(0).hardware.bandwidthGbS;
        QVERIFY(first > 2000);
        dragAlong(slider, {0.7, 0.4, 0.1});
        QCOMPARE(rig.document().undoStack().count(), 2);

        rig.trigger("undo");
        QCOMPARE(rig.scenario(0).hardware.bandwidthGbS, first);
        rig.trigger("undo");
        QCOMPARE(rig.workspace(), defaultWorkspace());
        QCOMPARE(rig.find<QAbstractSpinBox>("hardware.bandwidth_gb_s").text(), "273 GB/s");
    }

    void theJobGoesToAllAndTheHardwareToOne() {
        const WindowRig rig;
        dragAlong(rig.find<QSlider>("model.parameters.slider"), {0.2, 0.3});
        rig.type("hardware.bandwidth_gb_s", "546");
        QCOMPARE(rig.scenario(1).model.source, ModelSource::Size);
        QCOMPARE(rig.scenario(1).model, rig.scenario(0).model);
        QCOMPARE(rig.scenario(1).hardware, findHardwarePreset("gh200").device);

        rig.click("shareJob");
        rig.choose("training.precision", "fp8");
        QCOMPARE(rig.scenario(0).training.precision, Precision::Fp8);
        QCOMPARE(rig.scenario(1).training.precision, Precision::Bf16);
    }

    void ticksSeveralChoices() {
        const WindowRig rig;
        rig.control("training.offload");
        rig.click("training.offload.weights");
        rig.click("training.offload.optimizer");
        rig.click("training.offload.activations"); // which the trainer had ticked
        QCOMPARE(rig.scenario(0).training.offload, EnumSet<Offload>::of(Offload::Weights, Offload::Optimizer));
    }

    void aClosedFoldCountsItsChangedSettings() {
        const WindowRig rig;
        const QString fold = QString("section%1").arg(static_cast<int>(Section::Sharing));
        rig.type("sharing.bandwidth", "25%");
        rig.type("sharing.compute", "0.25");
        rig.click(fold);
        QVERIFY(!rig.find<QWidget>("sharing.compute").isVisible());
        QCOMPARE(rig.find<QWidget>(fold).accessibleDescription(), "2 changed");
    }

    void findsASettingByAWord() {
        const WindowRig rig;
        const DialogAnswers answers({enter("pipeline chunks")});
        QVERIFY(rig.window().findChild<QWidget*>("cluster.pipeline_chunks") == nullptr);
        rig.trigger("findSetting");
        QVERIFY(rig.find<QWidget>("cluster.pipeline_chunks").isVisible());
    }

    void findsASettingByATrainersWord() {
        const WindowRig rig;
        const DialogAnswers answers({enter("batch size")});
        rig.trigger("findSetting");
        QCOMPARE(rig.window().focusWidget(), &rig.find<QWidget>("training.micro_batch"));
    }

    void findingADisabledSettingTakesTheFocusFromAnother() {
        const WindowRig rig;
        const DialogAnswers answers({enter("expert parallel")});
        auto& model = rig.find<QWidget>("model");
        model.setFocus();
        QCOMPARE(rig.window().focusWidget(), &model);
        rig.trigger("findSetting");
        QVERIFY(rig.window().focusWidget() != &model);
    }

    void aPresetShowsItsSourcesAndDerivedFigures() {
        const WindowRig rig;
        QString sheet;
        const DialogAnswers answers({[&](QDialog& dialog) {
            sheet = findWidget<QTextBrowser>(dialog, "deviceSheet").toPlainText();
            dialog.accept();
        }});
        rig.click("hardwareDetails");
        QVERIFY(sheet.contains("273 GB/s"));
        QVERIFY(sheet.contains("derived", Qt::CaseInsensitive));
        QVERIFY(sheet.contains(QString::fromStdString(findHardwarePreset("dgx-spark").sources.front())));
        QCOMPARE(rig.document().undoStack().count(), 0);
    }

    void usersSetAllSharesInOneStep() {
        const WindowRig rig;
        rig.control("sharing.memory");
        const auto& users = rig.find<QAbstractSpinBox>("users");
        QCOMPARE(users.text(), "1");
        typeInto(rig.find<QWidget>("users"), "4");
        QVERIFY(rig.scenario(0).sharing == Sharing({0.25, 0.25, 0.25}));
        QCOMPARE(rig.document().undoStack().count(), 1);
        rig.type("sharing.memory", "50%");
        QCOMPARE(users.text(), "");
    }

    void remembersADeviceByName() {
        WindowRig rig;
        const QString name = "<b>R&D</b> / lab";
        const DialogAnswers answers({[&](QDialog& dialog) {
                                         press("customDevice")(dialog);
                                         QCOMPARE(findWidget<QLineEdit>(dialog, "deviceName").selectedText(),
                                                  "My device");
                                         typeInto(findWidget<QWidget>(dialog, "hardware.bandwidth_gb_s"), "1 TB/s");
                                         typeInto(findWidget<QWidget>(dialog, "deviceName"), name);
                                         press("useDevice")(dialog);
                                     },
                                     [](QDialog& dialog) {
                                         press("forgetDevice")(dialog);
                                         dialog.reject();
                                     }});
        rig.trigger("editHardware");
        const Device device = rig.scenario(0).hardware;
        QCOMPARE(device.base, std::string());
        QCOMPARE(device.bandwidthGbS, 1000.0);
        QVERIFY(device.unifiedMemory);
        QVERIFY(device.achieved == findHardwarePreset("dgx-spark").device.achieved);
        QCOMPARE(rig.find<QComboBox>("hardware").currentText(), name);

        rig.restart();
        rig.choose("hardware", "saved:" + name);
        QCOMPARE(rig.scenario(0).hardware, device);

        rig.trigger("editHardware");
        QVERIFY(savedDevices().empty());
    }

    void theHardwareEditorStaysOpenOnBadInput() {
        const WindowRig rig;
        bool stayedOpen = false;
        const DialogAnswers answers({[&](QDialog& dialog) {
            typeInto(findWidget<QWidget>(dialog, "hardware.memory_gib"), "lots");
            press("useDevice")(dialog);
            stayedOpen = dialog.isVisible();
            dialog.reject();
        }});
        rig.trigger("editHardware");
        QVERIFY(stayedOpen);
        QCOMPARE(rig.workspace(), defaultWorkspace());
    }

    void importsAConfigByMenu() {
        const WindowRig rig;
        const DialogAnswers answers({enter(rig.folders().write("작은 model/config.json", tinyLlama))});
        rig.trigger("importConfig");
        QCOMPARE(rig.document().estimates()[0].parameters, tinyLlamaParameters);
        QCOMPARE(rig.document().estimates()[1].parameters, tinyLlamaParameters);
        QCOMPARE(rig.find<QComboBox>("model").currentText(), "작은 model");
    }

    void importsADroppedConfigAsOneUndoStep() {
        const WindowRig rig;
        rig.drop(rig.folders().write("tiny/config.json", tinyLlama));
        QCOMPARE(rig.document().selectedEstimate().parameters, tinyLlamaParameters);
        rig.trigger("undo");
        QCOMPARE(rig.workspace(), defaultWorkspace());
    }

    void offersASizeForARefusedType() {
        const WindowRig rig;
        const auto withSize = [](const QString& shown, const QString& typed) {
            return [=](QDialog& dialog) {
                auto& size = findWidget<QLineEdit>(dialog, "model.parameters");
                const QString before = size.text();
                size.setText(typed);
                dialog.accept();
                QCOMPARE(before, shown);
            };
        };
        const DialogAnswers answers(
            {press("estimateBySize"), withSize("45.1M", "huge"), press(QMessageBox::Ok), withSize("huge", "50M")});
        rig.drop(rig.folders().write("config.json", refused));
        QVERIFY(answers.messages().first().contains("novel"));
        QVERIFY(!answers.messages().first().contains("model.parameters"));
        const Model model = rig.scenario(0).model;
        QCOMPARE(model.parameters, 50e6);
        QCOMPARE(model.activeParameters, 27.4e6);
        QCOMPARE(model.standInFor, "novel");
    }

    void aDenseStandInNeedsNoTyping() {
        const WindowRig rig;
        const DialogAnswers answers({press("estimateBySize"), [](QDialog& dialog) { dialog.accept(); }});
        rig.drop(rig.folders().write("config.json", QByteArray(refused).replace("num_experts", "unused")));
        QCOMPARE(rig.scenario(0).model.parameters, 24.4e6); // as Llama, PyTorch counts 24,415,488
        QVERIFY(!rig.scenario(0).model.activeParameters);
    }
};

QTEST_MAIN(SettingsFormTest)
#include "settings_form_test.moc"
