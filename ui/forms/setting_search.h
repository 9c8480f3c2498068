#pragma once

#include "core/schema/setting.h"

class QWidget;

namespace ridgepoint {

/// Lets the user find a setting of the form: see matchingSettings(). Null if they cancel.
const Setting* searchSettings(Job job, QWidget* parent);

} // namespace ridgepoint
