#include "ui/forms/model_list.h"

#include "ui/forms/model_search.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>

namespace ridgepoint {

void ModelList::showPopup() {
    search({});
    hidePopup(); // releases the arrow, which a click has pressed
}

/// One pasted line is a model's name. Several are left to the window, as a recipe.
bool ModelList::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste) &&
        !QGuiApplication::clipboard()->text().trimmed().contains('\n')) {
        event->accept();
        return true;
    }
    return QComboBox::event(event);
}

void ModelList::keyPressEvent(QKeyEvent* event) {
    const QString typed = event->text();
    const bool isCommand = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (event->matches(QKeySequence::Paste)) {
        search(QGuiApplication::clipboard()->text().trimmed());
    } else if (!isCommand && !typed.isEmpty() && typed.front().isLetterOrNumber()) {
        search(typed);
    } else {
        QComboBox::keyPressEvent(event);
    }
}

void ModelList::search(const QString& query) {
    auto* popup = new ModelSearch(currentData().toString(), this);
    connect(popup, &ModelSearch::presetChosen, this, &ModelList::presetChosen);
    // Queued, so that a dialog about the config does not open within a signal of the network.
    connect(popup, &ModelSearch::configFound, this, &ModelList::configFound, Qt::QueuedConnection);
    popup->open(query);
}

} // namespace ridgepoint
