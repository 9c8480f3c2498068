#pragma once

#include <QPaintDevice>
#include <QPaintEngine>

namespace ridgepoint::test {

/// Notes where text and lines are painted. It ignores clipping, as Qt's SVG generator does.
class PaintRecorder : public QPaintDevice, private QPaintEngine {
public:
    struct Text {
        QString text;
        QPolygonF outline;
    };

    PaintRecorder() : QPaintEngine(AllFeatures) {}

    QPaintEngine* paintEngine() const override { return const_cast<PaintRecorder*>(this); }

    QList<Text> texts;
    QList<QPolygonF> shapes;

private:
    int metric(PaintDeviceMetric metric) const override;

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& target, const QPixmap& pixmap, const QRectF& source) override;
    void drawPath(const QPainterPath& path) override;
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override;
    void drawTextItem(const QPointF& origin, const QTextItem& item) override;
};

} // namespace ridgepoint::test
