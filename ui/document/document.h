#pragma once

#include "core/charts/staged_chart.h"

#include <QObject>

#include <functional>

class QUndoGroup;
class QUndoStack;

namespace ridgepoint {

/// The open workspace, its estimates and its undo history. Every panel reads it and edits through it.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Workspace workspace, QObject* parent = nullptr);

    const Workspace& workspace() const { return m_workspace; }
    /// One per entry of the workspace.
    const std::vector<Estimate>& estimates() const { return m_estimates; }
    const Scenario& selectedScenario() const { return m_workspace.selected(); }
    const Estimate& selectedEstimate() const { return m_estimates[m_workspace.view.selected]; }

    /// One undoable step. If `change` throws InputError, or leaves a scenario inconsistent, the error propagates
    /// and nothing changes.
    void edit(const QString& undoText, const std::function<void(Workspace&)>& change);
    void editSelected(const QString& undoText, const std::function<void(Scenario&)>& change);

    /// Whether edits of the model and the job go to every scenario. Hardware, cluster and sharing never do.
    /// It starts on for a workspace whose scenarios all run the same job.
    bool sharesJob() const { return m_sharesJob; }
    void setSharesJob(bool shares);

    /// As edit(), for a change that leaves the scenario that it changed selected. It respects sharesJob().
    void adopt(const QString& undoText, const std::function<void(Workspace&)>& change);

    /// The edits between these two calls, such as those of a drag, undo as one step.
    void beginGesture();
    void endGesture();
    bool isInGesture() const { return m_gesture != noGesture; }

    /// Changes the tab or the selection. It is not an undo step.
    void changeView(const std::function<void(View&)>& change);

    /// Replaces the user's workspace and forgets the history. It ends a borrowing.
    void reset(Workspace workspace);

    /// Shows another workspace with a history of its own, as a lesson does, until giveBack().
    void borrow(Workspace workspace);
    void giveBack();
    bool isBorrowed() const;
    /// The user's own workspace, also while another is shown.
    const Workspace& ownWorkspace() const;

    /// The lesson's step that the borrowed workspace stands in. Any other workspace ends it.
    const std::optional<Staging>& staging() const { return m_staging; }
    void setStaging(std::optional<Staging> staging);
    Veil veil() const { return m_staging ? m_staging->veil : Veil::None; }

    /// The dot whose arithmetic is shown; unset for the whole step.
    std::optional<Group> selectedGroup() const { return m_selectedGroup; }
    void selectGroup(std::optional<Group> group);

    /// A chart's zoom is not part of the workspace, but an export takes it along.
    void noteZoom(Tab chart, const AxisRanges& zoom) { m_zooms[chart] = zoom; }
    Workspace workspaceAsSeen() const;

    /// The history of the workspace that is shown.
    QUndoStack& undoStack() const;
    /// Follows undoStack(), for the Undo and Redo actions.
    QUndoGroup& undoGroup() const { return *m_histories; }

signals:
    /// The workspace, its view included, and the estimates.
    void changed();
    /// Follows changed() when another workspace has taken its place: after reset(), borrow() and giveBack().
    void replaced();
    void gestureEnded();
    void sharesJobChanged(bool shares);
    void selectedGroupChanged();
    void stagingChanged();

private:
    class Step;
    static constexpr int noGesture = -1; // QUndoCommand's id for "never merge"

    void show(Workspace workspace);
    void replace(Workspace workspace, QUndoStack* history);

    Workspace m_workspace;
    std::vector<Estimate> m_estimates;
    std::optional<Group> m_selectedGroup;
    EnumArray<Tab, AxisRanges> m_zooms;
    std::optional<Workspace> m_setAside;
    std::optional<Staging> m_staging;
    QUndoGroup* m_histories;
    QUndoStack* m_ownHistory;
    QUndoStack* m_borrowedHistory;
    bool m_sharesJob = false;
    int m_gesture = noGesture;
    int m_gestureCount = 0;
};

} // namespace ridgepoint
