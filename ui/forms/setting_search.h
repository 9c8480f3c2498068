#pragma once

#include "core/schema/setting.h"

class QWidget;

namespace ridgepoint {

/// Lets the user find a setting by words of its label, key, help or choices. Null if they cancel.
const Setting* searchSettings(Job job, QWidget* parent);

} // namespace ridgepoint
