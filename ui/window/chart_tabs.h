#pragma once

#include "ui/document/document.h"

#include <QTabWidget>

namespace ridgepoint {

/// A page for each Tab but Payback, in the order of the enum, following the document's view. A page is built when it
/// is first shown.
class ChartTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit ChartTabs(Document& document, QWidget* parent = nullptr);

private:
    void showCurrent();

    Document& m_document;
};

} // namespace ridgepoint
