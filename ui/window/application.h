#pragma once

namespace ridgepoint {

/// Names the running application, which also decides where QSettings keeps its file.
void describeApplication();

} // namespace ridgepoint
