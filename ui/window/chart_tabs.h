#pragma once

#include "ui/document/document.h"

#include <QTabWidget>

#include <array>

class QToolButton;

namespace ridgepoint {

/// A page for each Tab up to Compare, in the order of the enum, following the document's view. A page is built when it
/// is first shown. Its switches stand in the corner beside the tabs.
class ChartTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit ChartTabs(Document& document, QWidget* parent = nullptr);

private:
    QWidget* makeCorner();
    void showCurrent();
    void showCorner();

    Document& m_document;
    QToolButton* m_showAll = nullptr;
    std::array<QToolButton*, 2> m_views{};
    EnumArray<Tab, Tab> m_lastViews; // of each page
};

} // namespace ridgepoint
