#include "core/explain/verdict.h"
#include "core/scenario/conflicts.h"
#include "core/settings/setting_table.h"
#include "core/text/input_error.h"
#include "tests/support/core/random_scenario.h"
#include "tests/support/ui/chart_rig.h"
#include "tests/support/ui/dialog_answers.h"
#include "tests/support/ui/window_rig.h"
#include "ui/export/export_bytes.h"
#include "ui/files/file_reading.h"
#include "ui/files/paths.h"

#include <QTest>
#include <QtWidgets>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

constexpr int movesPerRound = 250; // fewer than the history holds
constexpr int movesPerPaint = 8;
constexpr int movesPerExport = 40;

/// Someone who does anything that the window allows, in any order.
class RandomUser {
public:
    RandomUser(const WindowRig& rig, std::mt19937_64& random) : m_rig(rig), m_random(random) {}

    void move() {
        const std::size_t roll = below(100);
        if (roll < 38) {
            changeSetting();
        } else if (roll < 52) {
            useChart();
        } else if (roll < 58) {
            drag();
        } else if (roll < 74) {
            m_rig.trigger(oneOf({"undo", "undo", "redo"}));
        } else if (roll < 84) {
            m_rig.window().showTab(allCharts[below(allCharts.size())]);
        } else if (roll < 99) {
            m_rig.trigger(oneOf({"duplicateScenario", "removeScenario", "showScenario", "makeBaseline", "nextScenario",
                                 "previousScenario", "copyModelToAll", "copyJobToAll", "everyDevice"}));
        } else {
            m_rig.trigger(oneOf({"darkTheme", "lightTheme", "showSide", "present"}));
        }
    }

    /// A sweep can be impossible for the scenarios at hand. An image must carry the workspace that is shown.
    bool exportsOrIsRefused() {
        constexpr int dpi = 72;
        const Workspace& workspace = m_rig.workspace();
        const ExportFormat format = chartFormats[below(chartFormats.size())];
        QByteArray bytes;
        try {
            bytes = chartBytes(Figure(workspace, workspace.view.tab),
                               {format, parsePaperSize("page", dpi), dpi, true, "training.epochs=1,2"});
        } catch (const InputError&) {
            return workspace.view.tab == Tab::Sweep;
        }
        return carriesWorkspace(format) ? scenariosIn(bytes.toStdString()).workspace().entries == workspace.entries
                                        : !bytes.isEmpty();
    }

private:
    std::size_t below(std::size_t count) { return m_random() % count; }
    QString oneOf(const QStringList& texts) { return texts[static_cast<qsizetype>(below(texts.size()))]; }

    void changeSetting() {
        const Setting& setting = allSettings()[below(allSettings().size())];
        const QString key = QString::fromStdString(setting.key);
        QWidget& control = m_rig.control(key);
        const QList<QCheckBox*> boxes = control.findChildren<QCheckBox*>();
        if (!control.isEnabled()) {
            m_rig.find<QCheckBox>("shareJob").click();
        } else if (const auto* list = qobject_cast<QComboBox*>(&control)) {
            m_rig.choose(key, list->itemData(static_cast<int>(below(list->count()))).toString());
        } else if (auto* box = qobject_cast<QCheckBox*>(&control)) {
            box->click();
        } else if (!boxes.isEmpty()) {
            boxes[static_cast<qsizetype>(below(boxes.size()))]->click();
        } else {
            editField(setting, control);
        }
    }

    void editField(const Setting& setting, QWidget& field) {
        const auto spelled = [&](double value) { return QString::fromStdString(spellSetting(setting, value)); };
        if (below(3) == 0) {
            QTest::keyClick(&field, below(2) == 0 ? Qt::Key_Up : Qt::Key_Down);
        } else {
            typeInto(field, oneOf({"1", "2", "8", "64", "0.5", "4,096", "8B", "", "0", "-3", "1e400", "nan", "<b>x",
                                   spelled(setting.minimum), spelled(setting.maximum)}));
        }
    }

    void useChart() {
        const QList<ChartView*> views = m_rig.window().findChildren<ChartView*>();
        const auto shown = std::ranges::find_if(views, &QWidget::isVisible);
        if (shown == views.end()) {
            return;
        }
        ChartView& view = **shown;
        const auto anywhere = [&] {
            return QPoint(static_cast<int>(below(view.width())), static_cast<int>(below(view.height())));
        };
        const QPoint place = anywhere();
        if (const std::size_t roll = below(4); roll == 0) {
            scrollOver(view, place, static_cast<int>(below(60)) - 10);
        } else if (roll == 1) {
            dragOver(view, place, anywhere());
        } else if (roll == 2) {
            QTest::mouseDClick(&view, Qt::LeftButton, {}, place);
        } else {
            emit view.customContextMenuRequested(place);
            const std::unique_ptr<QMenu> menu(view.findChild<QMenu*>("chartMenu"));
            QList<QAction*> items = menu->findChildren<QAction*>();
            items.removeIf([](const QAction* item) { return item->objectName().endsWith(".here"); });
            items[static_cast<qsizetype>(below(items.size()))]->trigger();
        }
        if (auto* note = view.findChild<QInputDialog*>()) {
            note->setTextValue(oneOf({"", "<b>x", QString("long ").repeated(300)}));
            note->accept();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
    }

    void drag() {
        auto& slider = m_rig.find<QSlider>(oneOf({"hardware.bandwidth_gb_s.slider", "model.parameters.slider"}));
        slider.setSliderDown(true);
        for (int move = 0; move < 3; ++move) {
            slider.setValue(static_cast<int>(below(slider.maximum() + 1)));
        }
        slider.setSliderDown(false);
    }

    const WindowRig& m_rig;
    std::mt19937_64& m_random;
};

} // namespace

class RandomUseTest : public QObject {
    Q_OBJECT

private slots:
    void aClickerGoesToAndFroThroughTheCourse() {
        const WindowRig rig;
        std::mt19937_64 random(17);
        rig.trigger("startCourse");
        while (rig.window().tutor().play() != nullptr) {
            const std::size_t roll = random() % 40;
            rig.trigger(roll == 0 ? "present" : (roll == 1 ? "previousStep" : "advanceLesson"));
            QCoreApplication::processEvents();
        }
        QVERIFY(rig.workspace() == defaultWorkspace());
    }

    void theWindowStaysTrueToItsWorkspace_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 12; ++seed) {
            QTest::addRow("seed %d", seed) << seed;
        }
    }

    void theWindowStaysTrueToItsWorkspace() {
        QFETCH(int, seed);
        std::mt19937_64 random(seed);
        const WindowRig rig;
        const DialogAnswers dismissed;
        const Workspace start = randomWorkspace(random);
        rig.window().files().file().start(start);
        RandomUser user(rig, random);
        for (int move = 1; move <= movesPerRound; ++move) {
            user.move();
            const Scenario& shown = rig.workspace().selected();
            QVERIFY(isConsistent(shown));
            QCOMPARE(rig.headline().toStdString(), verdict(shown, estimate(shown)).headline());
            if (move % movesPerPaint == 0) {
                QCoreApplication::processEvents();
            }
            if (move % movesPerExport == 0) {
                QVERIFY(user.exportsOrIsRefused());
            }
        }

        const QString path = rig.folders().path("random.ridgepoint");
        rig.window().files().file().saveAs(path);
        QCOMPARE(openScenarios(nativePath(path)).workspace(), rig.workspace());
        QVERIFY(rig.document().undoStack().index() > 10);
        rig.document().undoStack().setIndex(0);
        QCOMPARE(rig.workspace().entries, start.entries);
    }
};

QTEST_MAIN(RandomUseTest)
#include "random_use_test.moc"
