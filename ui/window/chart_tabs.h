#pragma once

#include "ui/document/document.h"

#include <QTabWidget>

#include <array>

class QToolButton;

namespace ridgepoint {

/// A page for each Tab up to Sandbox, in the order of the enum, following the document's view. A page is built when it
/// is first shown, and the sandbox has no tab before that. A page's switches stand in the corner beside the tabs.
class ChartTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit ChartTabs(Document& document, QWidget* parent = nullptr);

    /// The chart alone, without tabs and switches.
    void setBare(bool bare);

private:
    QWidget* makeCorner();
    void showCurrent();
    void showCorner();

    Document& m_document;
    QToolButton* m_showAll = nullptr;
    std::array<QToolButton*, 2> m_views{};
    bool m_isBare = false;
    EnumArray<Tab, Tab> m_lastViews; // of each page
};

} // namespace ridgepoint
