#include "core/accuracy/constants_file.h"

#include "core/base/embedded_files.h"
#include "core/json/writing.h"

namespace ridgepoint {
namespace {

using OrderedJson = nlohmann::ordered_json;

OrderedJson constantsFile() {
    return OrderedJson::parse(embeddedText("data/constants.json"));
}

} // namespace

std::vector<BoundedConstant> boundedConstants() {
    const OrderedJson file = constantsFile();
    std::vector<BoundedConstant> constants;
    for (const ConstantKey& member : constantKeys) {
        const OrderedJson& entry = file.at("constants").at(member.name);
        constants.push_back({member.name, member.value, entry.at("prior"), entry.at("min"), entry.at("max"),
                             entry.at("meaning"), member.ofEngines});
    }
    return constants;
}

LeftOutConstants leftOutConstants() {
    const OrderedJson file = OrderedJson::parse(embeddedText("data/left_out_constants.json"));
    LeftOutConstants bySource;
    for (const auto& [source, values] : file.items()) {
        Constants& constants = bySource[source];
        for (const ConstantKey& member : constantKeys) {
            constants.*member.value = values.at(member.name);
        }
    }
    return bySource;
}

const RangeFactors& rangeFactors(RunKind kind) {
    static const Ranges ranges = [] {
        const OrderedJson range = constantsFile().at("range");
        Ranges read;
        for (const RunKind each : enumerators<RunKind>) {
            for (const Evidence evidence : enumerators<Evidence>) {
                read[each][evidence] = range.at(std::string(runKindId(each))).at(std::string(evidenceId(evidence)));
            }
        }
        return read;
    }();
    return ranges[kind];
}

std::string writeConstants(const Constants& constants, const Ranges& ranges) {
    OrderedJson file = constantsFile();
    for (const ConstantKey& member : constantKeys) {
        file["constants"][member.name]["value"] = constants.*member.value;
    }
    for (const RunKind kind : enumerators<RunKind>) {
        for (const Evidence evidence : enumerators<Evidence>) {
            file["range"][std::string(runKindId(kind))][std::string(evidenceId(evidence))] = ranges[kind][evidence];
        }
    }
    return jsonText(file);
}

std::string writeLeftOutConstants(const LeftOutConstants& bySource) {
    OrderedJson file;
    for (const auto& [source, constants] : bySource) {
        for (const ConstantKey& member : constantKeys) {
            file[source][member.name] = constants.*member.value;
        }
    }
    return jsonText(file);
}

} // namespace ridgepoint
