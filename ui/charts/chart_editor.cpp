#include "ui/charts/chart_editor.h"

#include "ui/document/document.h"
#include "ui/theme/text.h"

#include <QInputDialog>
#include <QMenu>

#include <algorithm>

namespace ridgepoint {
namespace {

void tick(QAction* action, bool isOn) {
    action->setCheckable(true);
    action->setChecked(isOn);
}

} // namespace

ChartEditor::ChartEditor(ChartView& view, Document& document, std::optional<Tab> chart)
    : QObject(&view), m_view(view), m_document(document), m_chart(chart) {
    view.setEditable(true);
    view.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&view, &QWidget::customContextMenuRequested, this, &ChartEditor::showMenu);
    connect(&view, &ChartView::labelMoved, this, [this](const LabelGrab& label) {
        edit(label.part == LabelGrab::Part::Label ? tr("Move a Label") : tr("Move a Note"),
             [&](ChartEdits& edits) { keepGrabbed(edits, m_view.chart(), label); });
    });
    connect(&view, &ChartView::noteOpened, this,
            [this](std::size_t note) { askForNote(note, edits().notes.at(note)); });
    connect(&view, &ChartView::wholeChartWanted, this,
            [this] { edit(tr("Fit the Axes"), [](ChartEdits& edits) { edits.ranges = {}; }); });
    connect(&view, &ChartView::zoomChanged, this,
            [this] { m_document.noteZoom(this->chart(), m_view.zoomedRanges()); });
    connect(&document, &Document::replaced, &view, &ChartView::resetZoom);
}

Tab ChartEditor::chart() const {
    return m_chart.value_or(m_document.workspace().view.tab);
}

const ChartEdits& ChartEditor::edits() const {
    return m_document.workspace().view.charts[chart()];
}

void ChartEditor::edit(const QString& undoText, const std::function<void(ChartEdits&)>& change) {
    m_document.edit(undoText, [&](Workspace& workspace) { change(workspace.view.charts[chart()]); });
}

QAction* ChartEditor::addEdit(QMenu& menu, const QString& name, const QString& text,
                              const std::function<void(ChartEdits&)>& change) {
    QAction* action = menu.addAction(withoutMnemonic(text));
    action->setObjectName(name);
    connect(action, &QAction::triggered, this, [this, text, change] { edit(text, change); });
    return action;
}

void ChartEditor::addChoices(QMenu& menu) {
    const std::vector<ChartChoice>& choices = m_view.chart().choices;
    if (chart() == Tab::Roofline) {
        tick(addEdit(menu, "showAll", tr("All Roofs and Dots"),
                     [](ChartEdits& edits) { edits.showAll(!edits.showsAll); }),
             edits().showsAll);
    }
    const EnumArray<ChoiceKind, QString> titles{{tr("Roofs"), tr("Dots"), tr("Panels")}};
    const bool hasOneLeft = std::ranges::count(choices, true, &ChartChoice::shown) == 1;
    EnumArray<ChoiceKind, QMenu*> lists;
    for (const auto& [kind, name, shown] : choices) {
        if (lists[kind] == nullptr) {
            lists[kind] = menu.addMenu(titles[kind]);
        }
        QAction* action = addEdit(*lists[kind], toQString(name.key), lineOfText(name.text),
                                  [key = name.key, wanted = !shown](ChartEdits& edits) { edits.shown[key] = wanted; });
        tick(action, shown);
        action->setDisabled(shown && hasOneLeft);
    }
}

void ChartEditor::addSpotItems(QMenu& menu, const ChartSpot& spot) {
    if (spot.label && spot.label->part != LabelGrab::Part::Label) {
        const std::size_t note = spot.label->note;
        menu.addAction(tr("Edit Note…"), this, [this, note] { askForNote(note, edits().notes.at(note)); })
            ->setObjectName("editNote");
        addEdit(menu, "removeNote", tr("Remove Note"), [note](ChartEdits& edits) {
            edits.notes.erase(edits.notes.begin() + static_cast<std::ptrdiff_t>(note));
        });
    } else if (spot.place) {
        menu.addAction(tr("Add a Note Here…"), this, [this, place = *spot.place] { askForNote({}, place); })
            ->setObjectName("addNote");
    }
    if (spot.label && edits().labels.contains(spot.label->key)) {
        addEdit(menu, "putLabelBack", tr("Put the Label Back"),
                [key = spot.label->key](ChartEdits& edits) { edits.labels.erase(key); });
    }
    if (spot.hit && spot.hit->kind == MarkKind::Dot) {
        const std::string key = m_view.chart().panels[spot.hit->panel].dots[spot.hit->mark].name.key;
        if (std::ranges::any_of(m_view.chart().choices,
                                [&key](const ChartChoice& choice) { return choice.name.key == key; })) {
            addEdit(menu, "hideDot", tr("Hide This Dot"), [key](ChartEdits& edits) { edits.shown[key] = false; });
        }
    }
}

/// What only an export shows. Its dialog has the rest, beside a preview.
void ChartEditor::addPaperItems(QMenu& menu) {
    const auto addWindowItem = [&](const char* name, const QString& text) {
        if (auto* action = m_view.window()->findChild<QAction*>(name)) {
            menu.addAction(text, action, &QAction::trigger)->setObjectName(name + QString(".here"));
        }
    };
    addWindowItem("exportChart", tr("Title, Caption, Axes and Type…"));
    tick(addEdit(menu, "footer", tr("Footer in Exports"),
                 [](ChartEdits& edits) { edits.showsFooter = !edits.showsFooter; }),
         edits().showsFooter);
    QMenu& backgrounds = *menu.addMenu(tr("Background of Exports"));
    for (const Background background : enumerators<Background>) {
        tick(addEdit(backgrounds, QString("background%1").arg(static_cast<int>(background)),
                     backgroundLabel(background), [background](ChartEdits& edits) { edits.background = background; }),
             edits().background == background);
    }
    addEdit(menu, "resetChart", tr("Reset the Chart"), [](ChartEdits& edits) {
        edits = {};
    })->setEnabled(edits() != ChartEdits());
    menu.addSeparator();
    addWindowItem("copyChart", tr("Copy Chart"));
    addWindowItem("exportChart", tr("Export Chart…"));
}

void ChartEditor::showMenu(QPoint position) {
    const ChartSpot spot = m_view.spotAt(position);
    auto* menu = new QMenu(&m_view);
    menu->setObjectName("chartMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addSpotItems(*menu, spot);
    menu->addSeparator();
    addChoices(*menu);
    if (const AxisRanges zoom = m_view.zoomedRanges(); zoom != AxisRanges()) {
        addEdit(*menu, "keepZoom", tr("Keep This Zoom"), [zoom](ChartEdits& edits) { edits.keepZoom(zoom); });
    }
    if (edits().ranges != AxisRanges()) {
        addEdit(*menu, "fitAxes", tr("Fit the Axes"), [](ChartEdits& edits) { edits.ranges = {}; });
    }
    menu->addSeparator();
    addPaperItems(*menu);
    m_document.changeView([this](View& view) { view.tab = chart(); }); // of two on a page, exports take this one
    menu->popup(m_view.mapToGlobal(position));
}

void ChartEditor::askForNote(std::optional<std::size_t> index, const ChartNote& note) {
    auto* dialog = new QInputDialog(&m_view);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Note"));
    dialog->setLabelText(tr("Afterwards you can drag the note, and the tip of its arrow."));
    dialog->setTextValue(toQString(note.text));
    connect(dialog, &QInputDialog::textValueSelected, this, [this, index, note](const QString& text) {
        edit(tr("Note"), [&](ChartEdits& edits) {
            ChartNote& written = index ? edits.notes.at(*index) : edits.notes.emplace_back(note);
            written.text = text.trimmed().toStdString();
            std::erase_if(edits.notes, [](const ChartNote& one) { return one.text.empty(); });
        });
    });
    dialog->open();
}

QString backgroundLabel(Background background) {
    const EnumArray<Background, QString> labels{
        {ChartEditor::tr("White"), ChartEditor::tr("Transparent"), ChartEditor::tr("Dark")}};
    return labels[background];
}

} // namespace ridgepoint
