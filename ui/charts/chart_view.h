#pragma once

#include "ui/charts/label_grabs.h"

#include <QWidget>

#include <functional>
#include <memory>

namespace ridgepoint {

class ChartScene;

/// What a context menu is about.
struct ChartSpot {
    std::optional<ChartNote> place{}; // for a new note
    std::optional<ChartHit> hit{};
    std::optional<LabelGrab> label{};
};

/// Shows a Chart in the widget's palette and font, with hover, zoom, pan and keyboard use.
class ChartView : public QWidget {
    Q_OBJECT

public:
    explicit ChartView(QWidget* parent = nullptr);
    ~ChartView() override;

    /// Keeps the user's zoom for as long as the axes keep their titles.
    void setChart(Chart chart);
    const Chart& chart() const;

    /// Supplies the hover text of line points and heat map cells, which are too many to carry their own.
    void setHoverText(std::function<std::string(const ChartHit&)> describe);

    /// Where a point of a panel is drawn, in this widget's coordinates.
    QPoint positionOf(ChartPoint point, std::size_t panel = 0) const;

    /// What is said of the mark that is hovered or has the keyboard's focus.
    QString shownHoverText() const { return accessibleDescription(); }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

    bool isZoomed() const;
    AxisRanges zoomedRanges() const;
    void resetZoom();

    /// Lets labels and notes be dragged.
    void setEditable(bool editable);
    /// Shows the chart as on paper of this size, scaled to the widget's width, without hover and zoom.
    void setPaper(const ChartStyle& style, QSizeF size);
    /// The height at which its rows look best.
    int naturalHeight() const;
    /// At a point of this widget.
    ChartSpot spotAt(QPoint position) const;

signals:
    /// By mouse, or by Enter on the mark that has the keyboard's focus.
    void clicked(const ridgepoint::ChartHit& hit);

    /// For a draggable line. `to` is the pointer's place in the units of the axes.
    void dragStarted(const ridgepoint::ChartHit& hit);
    void dragged(const ridgepoint::ChartHit& hit, ridgepoint::ChartPoint to);
    void dragFinished();

    /// It stands at its new place in chart(), until the next is set.
    void labelMoved(const ridgepoint::LabelGrab& label);
    void noteOpened(std::size_t note);
    void zoomChanged();
    /// By "Reset zoom" on a chart that is not zoomed, but has fixed ranges.
    void wholeChartWanted();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    ChartScene& scene() const;
    QPointF toScene(QPointF position) const;
    std::optional<LabelGrab> labelAt(QPointF pixel, const std::optional<ChartHit>& hit) const;
    std::optional<std::size_t> zoomableAt(QPointF pixel) const;
    void highlight(const std::optional<ChartHit>& hit, QPointF anchor = {});
    void describeHighlight();
    void moveFocus(QPoint direction);
    bool navigate(const QKeyEvent& event);
    void continuePress(QPointF pixel);
    void endPress();
    void showWhole();
    void showZoom();
    void placeResetButton();

    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace ridgepoint
