#pragma once

class QWidget;

namespace ridgepoint {

/// Makes Tab follow the tree of widgets under `root`. Qt's own order is that of creation, which puts whatever is
/// built lazily at the end.
void orderFocusByTree(QWidget& root);

} // namespace ridgepoint
