#include "ui/document/document.h"

#include "core/scenario/conflicts.h"
#include "core/workspace/workspace_edits.h"

#include <QUndoGroup>
#include <QUndoStack>

#include <algorithm>

namespace ridgepoint {
namespace {

// A step holds two copies of the workspace, some 20 kB with eight scenarios. The limit keeps memory flat.
constexpr int undoLimit = 300;

QUndoStack* makeHistory(QUndoGroup* group) {
    auto* history = new QUndoStack(group);
    history->setUndoLimit(undoLimit);
    return history;
}

void keepIndicesInRange(Workspace& workspace) {
    const std::size_t last = workspace.entries.size() - 1;
    workspace.view.selected = std::min(workspace.view.selected, last);
    workspace.view.baseline = std::min(workspace.view.baseline, last);
}

} // namespace

class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& text, Workspace after)
        : QUndoCommand(text), m_document(document), m_gesture(document.m_gesture), m_before(document.m_workspace),
          m_after(std::move(after)) {}

    void undo() override { move(m_after, m_before); }
    void redo() override { move(m_before, m_after); }
    int id() const override { return m_gesture; }

    bool mergeWith(const QUndoCommand* next) override {
        m_after = static_cast<const Step*>(next)->m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    /// The tab and the sweep stay as the user has them now, unless this step changed them.
    void move(const Workspace& from, Workspace to) {
        const View& current = m_document.m_workspace.view;
        if (to.view.tab == from.view.tab) {
            to.view.tab = current.tab;
        }
        if (to.view.sweep == from.view.sweep) {
            to.view.sweep = current.sweep;
        }
        m_document.show(std::move(to));
    }

    Document& m_document;
    int m_gesture;
    Workspace m_before;
    Workspace m_after;
};

Document::Document(Workspace workspace, QObject* parent)
    : QObject(parent), m_histories(new QUndoGroup(this)), m_ownHistory(makeHistory(m_histories)),
      m_borrowedHistory(makeHistory(m_histories)) {
    reset(std::move(workspace));
}

void Document::edit(const QString& undoText, const std::function<void(Workspace&)>& change) {
    Workspace edited = m_workspace;
    change(edited);
    keepIndicesInRange(edited);
    for (const WorkspaceEntry& entry : edited.entries) {
        requireConsistent(entry.scenario);
    }
    if (edited != m_workspace) {
        undoStack().push(new Step(*this, undoText, std::move(edited)));
    }
}

void Document::editSelected(const QString& undoText, const std::function<void(Scenario&)>& change) {
    edit(undoText, [&](Workspace& workspace) { change(workspace.selected()); });
}

void Document::setSharesJob(bool shares) {
    if (shares != m_sharesJob) {
        m_sharesJob = shares;
        emit sharesJobChanged(shares);
    }
}

void Document::adopt(const QString& undoText, const std::function<void(Workspace&)>& change) {
    edit(undoText, [&](Workspace& workspace) {
        change(workspace);
        if (const std::size_t index = workspace.view.selected; m_sharesJob) {
            spreadJobChanges(workspace, index, m_workspace.entries.at(index).scenario);
        }
    });
}

void Document::beginGesture() {
    if (!isInGesture()) {
        m_gesture = ++m_gestureCount;
    }
}

void Document::endGesture() {
    if (isInGesture()) {
        m_gesture = noGesture;
        emit gestureEnded();
    }
}

void Document::changeView(const std::function<void(View&)>& change) {
    const View before = m_workspace.view;
    change(m_workspace.view);
    keepIndicesInRange(m_workspace);
    if (m_workspace.view != before) {
        emit changed();
    }
}

void Document::reset(Workspace workspace) {
    m_setAside.reset();
    m_ownHistory->clear();
    replace(std::move(workspace), m_ownHistory);
}

void Document::borrow(Workspace workspace) {
    if (!m_setAside) {
        m_setAside = m_workspace;
    }
    replace(std::move(workspace), m_borrowedHistory);
}

void Document::giveBack() {
    if (m_setAside) {
        Workspace own = std::move(*m_setAside);
        m_setAside.reset();
        replace(std::move(own), m_ownHistory);
    }
}

bool Document::isBorrowed() const {
    return m_setAside.has_value();
}

const Workspace& Document::ownWorkspace() const {
    return m_setAside ? *m_setAside : m_workspace;
}

void Document::setStaging(std::optional<Staging> staging) {
    m_staging = std::move(staging);
    emit stagingChanged();
}

void Document::selectGroup(std::optional<Group> group) {
    if (group != m_selectedGroup) {
        m_selectedGroup = group;
        emit selectedGroupChanged();
    }
}

Workspace Document::workspaceAsSeen() const {
    Workspace seen = m_workspace;
    for (const Tab chart : allCharts) {
        seen.view.charts[chart].keepZoom(m_zooms[chart]);
    }
    return seen;
}

QUndoStack& Document::undoStack() const {
    return *m_histories->activeStack();
}

void Document::show(Workspace workspace) {
    for (const Tab chart : allCharts) { // a hidden chart cannot tell that its zoom is void
        if (workspace.view.charts[chart].ranges != m_workspace.view.charts[chart].ranges) {
            m_zooms[chart] = {};
        }
    }
    m_workspace = std::move(workspace);
    m_estimates.clear();
    for (const WorkspaceEntry& entry : m_workspace.entries) {
        m_estimates.push_back(estimate(entry.scenario));
    }
    emit changed();
}

void Document::replace(Workspace workspace, QUndoStack* history) {
    m_gesture = noGesture;
    m_borrowedHistory->clear();
    m_histories->setActiveStack(history);
    keepIndicesInRange(workspace);
    m_staging.reset();
    show(std::move(workspace));
    emit stagingChanged();
    selectGroup(std::nullopt);
    setSharesJob(hasOneJob(m_workspace));
    emit replaced();
}

} // namespace ridgepoint
