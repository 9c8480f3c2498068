#pragma once

#include <QAbstractButton>

namespace ridgepoint {

/// One scenario in the scenario bar: its marker and name. It is checked while the scenario is selected.
class ScenarioChip : public QAbstractButton {
    Q_OBJECT

public:
    struct Face {
        QString label;
        int colour = 0;
        bool inCharts = true;
        bool baseline = false;
        bool fits = true;

        bool operator==(const Face&) const = default;
    };

    explicit ScenarioChip(QWidget* parent = nullptr);

    void setFace(const Face& face);
    const Face& face() const { return m_face; }
    QSize sizeHint() const override;
    /// The least width at which the label is not cut.
    int widthForLabel() const;

signals:
    void renameRequested();
    void removeRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRect labelRoom() const;
    void paintFrame(QPainter& painter) const;

    Face m_face;
};

} // namespace ridgepoint
