#include "core/explain/flow.h"
#include "core/explain/memory_course.h"
#include "core/explain/names.h"
#include "core/explain/timeline.h"
#include "core/report/chart_csv.h"
#include "core/report/csv_writer.h"

namespace ridgepoint {
namespace {

/// Each operation once, at its first start, with the times of all its repeats.
void addStretchRows(CsvWriter& csv, const std::string& label, const Stretch& stretch, Seconds start, double repeats) {
    if (const Operation* operation = stretch.operation) {
        csv.names({label, stageId(operation->stage), operation->kind->id, phaseId(operation->phase)});
        csv.number(start.value).number(repeats).number(repeats * stretch.seconds.value);
        for (const Seconds busy : stretch.busy.values) {
            csv.number(repeats * busy.value);
        }
        csv.endRow();
    }
    for (const Stretch& part : stretch.parts) {
        addStretchRows(csv, label, part, start, repeats * stretch.count);
        start += part.seconds;
    }
}

} // namespace

std::string flowCsv(const std::vector<ShownScenario>& shown, std::optional<Group> operation) {
    CsvWriter csv;
    csv.names({"scenario", "link", "bytes_per_s", "bytes", "relayed_bytes", "busy_seconds", "seconds"});
    for (const Cargo cargo : allCargo) {
        csv.text("bytes." + std::string(cargoId(cargo)));
    }
    csv.endRow();
    for (const ShownScenario& one : shown) {
        for (const Flow flow = flowOf(*one.scenario, *one.result, operation); const FlowLink& link : flow.links) {
            csv.names({one.label, routeId(link.route)}).number(link.bandwidth.value).number(link.bytes().value);
            csv.number(link.relayed.value).number(link.busy.value).number(flow.seconds.value);
            for (const Bytes bytes : link.cargo.values) {
                csv.number(bytes.value);
            }
            csv.endRow();
        }
    }
    return csv.take();
}

std::string timelineCsv(const std::vector<ShownScenario>& shown) {
    CsvWriter csv;
    csv.names({"scenario", "stage", "name", "phase", "start_seconds", "repeats", "seconds", "cores_seconds",
               "bus_seconds", "link_seconds"})
        .endRow();
    for (const ShownScenario& one : shown) {
        addStretchRows(csv, one.label, timelineOf(*one.result), {}, 1);
    }
    return csv.take();
}

std::string memoryCourseCsv(const std::vector<ShownScenario>& shown) {
    constexpr EnumArray<Moment, std::string_view> momentIds{
        {"prefill", "last_token", "start", "loss", "backward_start", "backward_end", "update"}};
    CsvWriter csv;
    csv.names({"scenario", "seconds", "moment", "bytes"});
    for (const MemoryPart part : allMemoryParts) {
        csv.text("memory_bytes." + std::string(memoryPartId(part)));
    }
    csv.text("capacity_bytes").endRow();
    for (const ShownScenario& one : shown) {
        for (const MemoryAtTime& point : memoryCourseOf(*one.scenario, *one.result)) {
            csv.text(one.label).number(point.time.value).text(momentIds[point.moment]);
            csv.number(std::round(point.total().value));
            for (const Bytes bytes : point.parts.values) {
                csv.number(std::round(bytes.value));
            }
            csv.number(one.result->memory.capacity.value).endRow();
        }
    }
    return csv.take();
}

} // namespace ridgepoint
