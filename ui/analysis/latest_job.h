#pragma once

#include "core/base/progress.h"

#include <QFutureWatcher>
#include <QProgressBar>

#include <functional>
#include <memory>

namespace ridgepoint {

/// Runs work on another thread, one piece at a time. Only the newest piece delivers its result.
class LatestJob : public QObject {
    Q_OBJECT

public:
    using Delivery = std::function<void()>; // runs on this object's thread
    using Work = std::function<Delivery(Progress&)>;

    explicit LatestJob(QObject* parent = nullptr);
    ~LatestJob() override;

    /// Cancels what is running, and replaces what is waiting.
    void start(Work work);
    void cancel();

    bool isBusy() const { return m_progress != nullptr; }
    /// From 0 to 1, if the work reports it.
    std::optional<double> shareDone() const;

signals:
    void busyChanged(bool busy);
    /// In place of the delivery, when the work threw.
    void failed(const QString& message);

private:
    void runWaiting();
    void finish();

    QFutureWatcher<Delivery> m_watcher;
    std::shared_ptr<Progress> m_progress; // of the running work
    Work m_waiting;
};

/// A thin bar that appears when a job takes long enough to be noticed.
class JobProgressBar : public QProgressBar {
public:
    explicit JobProgressBar(LatestJob& job, QWidget* parent = nullptr);
};

} // namespace ridgepoint
