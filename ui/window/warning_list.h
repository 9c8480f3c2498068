#pragma once

#include "core/explain/warnings.h"

#include <QWidget>

class QPushButton;
class QVBoxLayout;

namespace ridgepoint {

class TextLabel;

/// The warnings under the verdict. Beyond the first two they fold away, to leave the charts their room.
class WarningList : public QWidget {
    Q_OBJECT

public:
    explicit WarningList(QWidget* parent = nullptr);

    void setWarnings(std::vector<Warning> warnings);
    const std::vector<Warning>& warnings() const { return m_warnings; }

private:
    void refresh();

    std::vector<Warning> m_warnings;
    std::vector<TextLabel*> m_lines;
    QVBoxLayout* m_column;
    QPushButton* m_more;
    bool m_unfolded = false;
};

} // namespace ridgepoint
