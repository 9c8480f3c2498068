#pragma once

#include "core/schema/fields.h"

// What a scenario's keys mean beyond what they say.
namespace ridgepoint {

/// Whether that choice is given, in any spelling.
bool says(const Fields& fields, std::string_view key, const char* id);

/// In version 1, adapters always reached the experts, and `trl` left the job as it was.
void migrate(Fields& fields, int version);

/// A file that leaves out the batch, the length or the adapters means its trainer's. A change of trainer in the window
/// or in a sweep keeps them, since they are the job.
void addJobDefaults(Fields& fields);

} // namespace ridgepoint
