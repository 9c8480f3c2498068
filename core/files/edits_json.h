#pragma once

#include "core/workspace/chart_edits.h"

#include <nlohmann/json.hpp>

// Only what differs from the default is written. Reading throws InputError, which names `key`.
namespace ridgepoint {

ChartEdits readChartEdits(const std::string& key, const nlohmann::json& object);
nlohmann::ordered_json chartEditsJson(const ChartEdits& edits);

ReportEdits readReportEdits(const std::string& key, const nlohmann::json& object);
nlohmann::ordered_json reportEditsJson(const ReportEdits& edits);

// For the command line too, whose text is a JSON string here.
Background readBackground(const std::string& key, const nlohmann::json& value);
double readTypeSize(const std::string& key, const nlohmann::json& value);
EnumSet<ReportSection> readSections(const std::string& key, const nlohmann::json& value);

} // namespace ridgepoint
