#include "core/accuracy/constants_file.h"

#include "core/base/embedded_files.h"

#include <nlohmann/json.hpp>

namespace ridgepoint {
namespace {

using OrderedJson = nlohmann::ordered_json;

struct Member {
    const char* name;
    double Constants::*value;
};

constexpr std::array members{
    Member{"matmul_sustained", &Constants::matmulSustained},
    Member{"matmul_ramp", &Constants::matmulRamp},
    Member{"matmul_rereads", &Constants::matmulRereads},
    Member{"narrow_matmul_share", &Constants::narrowMatmulShare},
    Member{"convolution_share", &Constants::convolutionShare},
    Member{"flash_share", &Constants::flashShare},
    Member{"flash1_share", &Constants::flash1Share},
    Member{"flash_tflops_per_sm", &Constants::flashTflopsPerSm},
    Member{"cudnn_tflops_per_sm", &Constants::cudnnTflopsPerSm},
    Member{"attention_ramp_tokens", &Constants::attentionRampTokens},
    Member{"stream_slowdown", &Constants::streamSlowdown},
    Member{"unfused_when_compiled", &Constants::unfusedWhenCompiled},
    Member{"unfused_optimizer_share", &Constants::unfusedOptimizerShare},
    Member{"cast_slowdown", &Constants::castSlowdown},
    Member{"gather_slowdown", &Constants::gatherSlowdown},
    Member{"kernel_gap_us", &Constants::kernelGapUs},
    Member{"dispatch_us", &Constants::dispatchUs},
    Member{"link_share", &Constants::linkShare},
    Member{"link_contention", &Constants::linkContention},
    Member{"hop_latency_us", &Constants::hopLatencyUs},
    Member{"straggler_share", &Constants::stragglerShare},
    Member{"compiled_logit_bytes", &Constants::compiledLogitBytes},
    Member{"chunked_logit_bytes", &Constants::chunkedLogitBytes},
    Member{"allocator_slack", &Constants::allocatorSlack},
};

OrderedJson constantsFile() {
    return OrderedJson::parse(embeddedText("data/constants.json"));
}

Constants readConstants() {
    const OrderedJson file = constantsFile();
    Constants constants{};
    for (const Member& member : members) {
        constants.*member.value = file.at("constants").at(member.name).at("value");
    }
    constants.rangeLow = file.at("range").at("low");
    constants.rangeHigh = file.at("range").at("high");
    return constants;
}

} // namespace

const Constants& fittedConstants() {
    static const Constants constants = readConstants();
    return constants;
}

std::vector<BoundedConstant> boundedConstants() {
    const OrderedJson file = constantsFile();
    std::vector<BoundedConstant> constants;
    for (const Member& member : members) {
        const OrderedJson& entry = file.at("constants").at(member.name);
        constants.push_back(
            {member.name, member.value, entry.at("prior"), entry.at("min"), entry.at("max"), entry.at("meaning")});
    }
    return constants;
}

LeftOutConstants leftOutConstants() {
    const OrderedJson file = OrderedJson::parse(embeddedText("data/left_out_constants.json"));
    LeftOutConstants bySource;
    for (const auto& [source, values] : file.items()) {
        Constants& constants = bySource[source] = fittedConstants();
        for (const Member& member : members) {
            constants.*member.value = values.at(member.name);
        }
    }
    return bySource;
}

std::string writeConstants(const Constants& constants) {
    OrderedJson file = constantsFile();
    for (const Member& member : members) {
        file["constants"][member.name]["value"] = constants.*member.value;
    }
    file["range"] = {{"low", constants.rangeLow}, {"high", constants.rangeHigh}};
    return file.dump(2) + '\n';
}

std::string writeLeftOutConstants(const LeftOutConstants& bySource) {
    OrderedJson file;
    for (const auto& [source, constants] : bySource) {
        for (const Member& member : members) {
            file[source][member.name] = constants.*member.value;
        }
    }
    return file.dump(2) + '\n';
}

} // namespace ridgepoint
