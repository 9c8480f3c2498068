#pragma once

namespace ridgepoint {

class MainWindow;

/// On the very first start, shows a bar that says where to begin and offers the first lesson.
void offerFirstHint(MainWindow& window);

} // namespace ridgepoint
