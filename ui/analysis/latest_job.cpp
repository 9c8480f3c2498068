#include "ui/analysis/latest_job.h"

#include <QCoreApplication>
#include <QTimer>
#include <QtConcurrentRun>

#include <utility>

namespace ridgepoint {

LatestJob::LatestJob(QObject* parent) : QObject(parent) {
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &LatestJob::finish);
}

LatestJob::~LatestJob() {
    cancel();
    m_watcher.waitForFinished();
}

void LatestJob::start(Work work) {
    cancel();
    m_waiting = std::move(work);
    if (!isBusy()) {
        runWaiting();
        emit busyChanged(true);
    }
}

void LatestJob::cancel() {
    m_waiting = nullptr;
    if (m_progress) {
        m_progress->cancelled = true;
    }
}

std::optional<double> LatestJob::shareDone() const {
    if (!m_progress || m_progress->total == 0) {
        return std::nullopt;
    }
    return static_cast<double>(m_progress->done) / static_cast<double>(m_progress->total);
}

void LatestJob::runWaiting() {
    m_progress = std::make_shared<Progress>();
    m_watcher.setFuture(QtConcurrent::run([this, work = std::exchange(m_waiting, nullptr), progress = m_progress] {
        try {
            return work(*progress);
        } catch (const std::exception& error) {
            return Delivery([this, message = QString::fromUtf8(error.what())] { emit failed(message); });
        }
    }));
}

void LatestJob::finish() {
    if (m_waiting) {
        runWaiting();
        return;
    }
    const bool isStale = std::exchange(m_progress, nullptr)->cancelled;
    emit busyChanged(false);
    if (!isStale) {
        m_watcher.result()();
    }
}

JobProgressBar::JobProgressBar(LatestJob& job, QWidget* parent) : QProgressBar(parent) {
    constexpr int noticeableMs = 150;
    constexpr int steps = 100;
    setAccessibleName(QCoreApplication::translate("JobProgressBar", "Progress"));
    setTextVisible(false);
    setFixedHeight(4);
    QSizePolicy policy = sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
    hide();

    auto* poll = new QTimer(this);
    connect(poll, &QTimer::timeout, this, [this, &job] {
        const std::optional<double> share = job.shareDone();
        setRange(0, share ? steps : 0);
        setValue(static_cast<int>(steps * share.value_or(0)));
        show();
    });
    connect(&job, &LatestJob::busyChanged, this, [this, poll](bool busy) {
        if (busy) {
            poll->start(noticeableMs);
        } else {
            poll->stop();
            hide();
        }
    });
}

} // namespace ridgepoint
