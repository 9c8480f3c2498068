#include "ui/forms/model_matches.h"

#include "core/cost/layers/network_cost.h"
#include "core/presets/model_presets.h"
#include "core/text/format.h"
#include "ui/files/hub_cache.h"
#include "ui/theme/text.h"

#include <QHeaderView>

#include <algorithm>

namespace ridgepoint {

ModelMatches::ModelMatches() {
    setAccessibleName(tr("Matching models"));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
}

void ModelMatches::find(const std::string& query, const QString& inUse) {
    clear();
    m_heading.clear();
    const ModelPreset* named = modelPresetOrNull(query);
    std::vector<const ModelPreset*> presets = searchModelPresets(query);
    if (named != nullptr && std::ranges::count(presets, named) == 0) {
        presets = {named};
    }
    QTreeWidgetItem* best = nullptr;
    for (const ModelPreset* preset : presets) {
        addHeading(toQString(preset->family));
        QTreeWidgetItem* item = addPreset(preset == named ? presetModel(query) : preset->model);
        if (best == nullptr || preset == named || (query.empty() && toQString(preset->id) == inUse)) {
            best = item;
        }
    }
    if (const std::optional<HubId> id = HubId::parse(query); named == nullptr && id && isCached(*id)) {
        addHeading(tr("In your Hugging Face cache"));
        best = addModel(id->text(), {});
        best->setData(0, CachedId, best->text(0));
    }
    setCurrentItem(best);
    updateGeometry();
}

QSize ModelMatches::sizeHint() const {
    int height = 0;
    for (int row = 0; row < topLevelItemCount(); ++row) {
        height += topLevelItem(row)->sizeHint(0).height();
    }
    return {QTreeWidget::sizeHint().width(), height};
}

void ModelMatches::step(int key) {
    const bool up = key == Qt::Key_Up || key == Qt::Key_PageUp;
    const bool byPage = key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    const QModelIndex next = moveCursor(byPage ? (up ? MovePageUp : MovePageDown) : (up ? MoveUp : MoveDown), {});
    if (next.flags().testFlag(Qt::ItemIsEnabled)) {
        setCurrentIndex(next);
        scrollTo(indexAbove(next)); // its heading, if it is the first of a family
        scrollTo(next);
    }
}

/// Nothing, if the last heading says the same.
void ModelMatches::addHeading(const QString& text) {
    if (std::exchange(m_heading, text) == text) {
        return;
    }
    auto* heading = new QTreeWidgetItem(this, {text});
    heading->setFlags(Qt::NoItemFlags);
    heading->setFont(0, headingFont());
    heading->setForeground(0, toneColour(Tone::Muted, palette()));
    heading->setTextAlignment(0, Qt::AlignLeft | Qt::AlignBottom);
    heading->setSizeHint(0, {0, fontMetrics().height() * 3 / 2});
}

QTreeWidgetItem* ModelMatches::addPreset(const Model& model) {
    QTreeWidgetItem* item = addModel(modelLabel(model), formatCount(countParameters(model.shape).total));
    item->setData(0, PresetId, toQString(presetModelId(model)));
    return item;
}

QTreeWidgetItem* ModelMatches::addModel(const std::string& name, const std::string& size) {
    auto* item = new QTreeWidgetItem(this, {toQString(name), toQString(size)});
    item->setForeground(1, toneColour(Tone::Muted, palette()));
    item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    item->setSizeHint(0, {0, fontMetrics().height() * 4 / 3});
    return item;
}

} // namespace ridgepoint
