#pragma once

#include <QComboBox>

namespace ridgepoint {

/// QComboBox would cut a long name short with no sign of it, and its end often tells the most.
class ElidingList : public QComboBox {
protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace ridgepoint
