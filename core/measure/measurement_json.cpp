#include "core/files/scenario_file.h"
#include "core/json/writing.h"
#include "core/measure/measurement.h"

namespace ridgepoint {

std::string writeMeasurement(const Measurement& measurement) {
    using OrderedJson = nlohmann::ordered_json;
    OrderedJson kernels = OrderedJson::array();
    for (const Runs& kernel : measurement.kernels) {
        kernels.push_back({{"flops_per_byte", kernel.intensity.value},
                           {"tflops", kernel.best() / teraflopPerSecond},
                           {"spread", kernel.spread()}});
    }
    OrderedJson device = OrderedJson::parse(writeDevice(measuredDevice(measurement)));
    device["measurement"] = {
        {"instructions", measurement.instructions},         {"threads", measurement.threads},
        {"runs", measurement.registers.rates.size()},       {"peak_spread", measurement.registers.spread()},
        {"bandwidth_spread", measurement.triad().spread()}, {"kernels", kernels}};
    return jsonText(device);
}

} // namespace ridgepoint
