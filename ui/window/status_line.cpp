#include "ui/window/status_line.h"

#include "core/explain/verdict.h"
#include "ui/theme/text.h"

#include <QPainter>

namespace ridgepoint {

StatusLine::StatusLine(QWidget* parent) : QStatusBar(parent) {
    setSizeGripEnabled(false);
    auto* scope = new TextLabel(toQString(scopeSentence()), Tone::Muted);
    scope->setObjectName("verdictScope");
    scope->setEmphasis(0.9);
    scope->setIndent(8);
    scope->setMinimumWidth(1);
    addWidget(scope, 1);
}

void StatusLine::paintEvent(QPaintEvent* event) {
    QStatusBar::paintEvent(event);
    QPainter(this).fillRect(0, 0, width(), 1, palette().mid());
}

} // namespace ridgepoint
