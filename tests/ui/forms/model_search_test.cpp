#include "core/presets/model_presets.h"
#include "tests/support/core/input_error_of.h"
#include "tests/support/ui/dialog_answers.h"
#include "tests/support/ui/local_hub.h"
#include "tests/support/ui/window_rig.h"

#include <QTest>
#include <QtWidgets>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

/// The window, with a hub of its own and the keyboard in its model list.
class SearchRig : public WindowRig {
public:
    SearchRig() {
        qputenv("HF_ENDPOINT", hub.address().toUtf8());
        qunsetenv("HF_HUB_OFFLINE");
        list().setFocus();
    }

    QComboBox& list() const { return find<QComboBox>("model"); }
    const Model& model() const { return scenario(0).model; }

    template <typename Widget>
    static Widget& inPopup(QAnyStringView name) {
        return findWidget<Widget>(*QApplication::activePopupWidget(), name);
    }
    static QString says() { return inPopup<QLabel>("modelSearchNote").text(); }

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const { QTest::keyClick(&focused(), key, modifiers); }
    void write(const QByteArray& text) const {
        for (const char letter : text) {
            QTest::keyClick(&focused(), letter);
        }
    }
    void paste(const QString& text) const {
        QGuiApplication::clipboard()->setText(text);
        key(Qt::Key_V, Qt::ControlModifier);
    }
    void fetch(const QString& id) const {
        paste(id);
        QTest::mouseClick(&inPopup<QPushButton>("fetchModel"), Qt::LeftButton);
    }

    LocalHub hub;

private:
    QWidget& focused() const {
        const QWidget* popup = QApplication::activePopupWidget();
        return popup != nullptr ? *popup->focusWidget() : list();
    }
};

} // namespace

class ModelSearchTest : public QObject {
    Q_OBJECT

private slots:
    void opensAtTheModelInUseWithEveryPresetUnderItsFamily() {
        const SearchRig rig;
        rig.click("model");
        const auto& matches = SearchRig::inPopup<QTreeWidget>("modelMatches");
        QCOMPARE(matches.currentItem()->text(0), "Llama 3.1 8B");
        int row = 0;
        std::string family = "none yet";
        for (const ModelPreset& preset : modelPresets()) {
            if (std::exchange(family, preset.family) != preset.family) {
                QVERIFY(matches.topLevelItem(row)->isDisabled());
                QCOMPARE(matches.topLevelItem(row++)->text(0).toStdString(), family);
            }
            QCOMPARE(matches.topLevelItem(row++)->text(0).toStdString(), preset.name);
        }
        QCOMPARE(matches.topLevelItemCount(), row);
    }

    void theArrowKeysSkipHeadings() {
        const SearchRig rig;
        rig.key(Qt::Key_Space);
        for (std::size_t step = 0; step < modelPresets().size(); ++step) {
            rig.key(Qt::Key_PageUp);
        }
        const auto& matches = SearchRig::inPopup<QTreeWidget>("modelMatches");
        for (const ModelPreset& preset : modelPresets()) {
            QCOMPARE(matches.currentItem()->text(0).toStdString(), preset.name);
            rig.key(Qt::Key_Down);
        }
        rig.key(Qt::Key_Escape);
        QVERIFY(QApplication::activePopupWidget() == nullptr);
        QCOMPARE(rig.workspace(), defaultWorkspace());
    }

    void typingNarrowsTheListAndEnterChooses() {
        const SearchRig rig;
        rig.write("llama 405");
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.model().name, "llama-3.1-405b");
        QCOMPARE(rig.list().currentText(), "Llama 3.1 405B");
        QVERIFY(QApplication::activePopupWidget() == nullptr);
    }

    void aPastedIdBringsItsFormat() {
        const SearchRig rig;
        rig.paste("unsloth/Qwen2.5-7B-Instruct-bnb-4bit\n");
        const auto& matches = SearchRig::inPopup<QTreeWidget>("modelMatches");
        QTest::mouseClick(matches.viewport(), Qt::LeftButton, {},
                          matches.visualItemRect(matches.currentItem()).center());
        QCOMPARE(rig.list().currentText(), "Qwen2.5 7B (NF4)");
        QCOMPARE(rig.scenario(0).training.frozenWeights, WeightFormat::Nf4);
        rig.choose("model", "qwen2.5-7b");
        QCOMPARE(rig.list().currentText(), "Qwen2.5 7B");
        QCOMPARE(rig.scenario(0).training.frozenWeights, WeightFormat::Bf16);
    }

    void aCachedModelIsOneUndoStepAndOpensFromAFile() {
        const SearchRig rig;
        rig.folders().write("huggingface/hub/models--lab--tiny/snapshots/a/config.json", llamaConfig(64));
        rig.paste("lab/tiny");
        rig.key(Qt::Key_Return);
        QTRY_COMPARE(rig.list().currentText(), "tiny");
        rig.trigger("undo");
        QCOMPARE(rig.workspace(), defaultWorkspace());
        rig.drop(rig.folders().write("job.json", R"({"model": "lab/tiny"})"));
        QTRY_COMPARE(rig.model().shape.hidden, 64);
        QVERIFY(rig.hub.requests().isEmpty());
    }

    void anUnknownIdIsFetchedOnlyByItsButton() {
        SearchRig rig;
        rig.hub.serve("lab/tiny", llamaConfig(64));
        rig.write("lab/tiny");
        rig.key(Qt::Key_Return);
        QTest::qWait(100);
        QVERIFY(rig.hub.requests().isEmpty());
        rig.key(Qt::Key_Return);
        QTRY_COMPARE(rig.model().name, "tiny");
        QCOMPARE(rig.hub.requests().size(), 1);
    }

    void aFailedFetchSaysWhyAndCanBeRepeated() {
        SearchRig rig;
        rig.hub.serve("lab/tiny", "", 403, "X-Error-Code: GatedRepo");
        rig.fetch("lab/tiny");
        QTRY_VERIFY(SearchRig::says().contains("is gated"));
        rig.hub.serve("lab/tiny", "<b>Sign in</b>");
        SearchRig::inPopup<QPushButton>("fetchModel").click();
        QTRY_VERIFY(rig.note("model").contains("config.json of \"lab/tiny\""));
        QCOMPARE(rig.workspace(), defaultWorkspace());
    }

    void theWindowAnswersDuringAFetchAndEscapeCancelsIt() {
        SearchRig rig;
        rig.fetch("lab/silent");
        QTRY_COMPARE(rig.hub.requests().size(), 1);
        VERIFY_MENTIONS(SearchRig::says(), "Fetching");
        rig.key(Qt::Key_Escape);

        rig.hub.serve("lab/tiny", llamaConfig(64));
        rig.fetch("lab/tiny");
        rig.key(Qt::Key_Escape);
        QTest::qWait(200);
        QCOMPARE(rig.workspace(), defaultWorkspace());
    }

    void aTypeThatIsNotModelledIsOfferedBySize() {
        SearchRig rig;
        rig.hub.serve("lab/novel", R"({"model_type": "novel", "hidden_size": 64})");
        const DialogAnswers answers;
        rig.fetch("lab/novel");
        QTRY_COMPARE(answers.dialogCount(), 1);
        VERIFY_MENTIONS(answers.messages().value(0), "novel");
    }

    void whatIsNoIdIsNotOffered() {
        const SearchRig rig;
        rig.paste("<b>no</b> such");
        QVERIFY(SearchRig::inPopup<QPushButton>("fetchModel").isHidden());
        VERIFY_MENTIONS(SearchRig::says(), "No preset matches");
        rig.key(Qt::Key_Down);
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.workspace(), defaultWorkspace());
    }
};

QTEST_MAIN(ModelSearchTest)
#include "model_search_test.moc"
