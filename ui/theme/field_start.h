#pragma once

class QLineEdit;

namespace ridgepoint {

/// A text that is too long for the field then loses its end, not its start, unless the user is typing in it.
/// Qt would show "25 TFLOP/s" for 125.
void keepStartInView(QLineEdit& field);

} // namespace ridgepoint
