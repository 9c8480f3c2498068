#include "core/schema/device_json.h"

#include "core/text/input_error.h"
#include "core/text/names.h"
#include "core/text/quantity.h"

#include <algorithm>

namespace ridgepoint {
namespace {

using Json = nlohmann::json;

/// A key of `measured`, and the figure that it gives: itself, or its share of a rated one.
struct BenchmarkKey {
    std::string key;
    std::string figure;
    std::string rated{};
};

const std::vector<BenchmarkKey>& measurements() {
    static const std::vector<BenchmarkKey> all = [] {
        std::vector<BenchmarkKey> rows{
            {"bandwidth_gb_s", "achieved.bandwidth", "bandwidth_gb_s"},
            {"host_to_device_gb_s", "achieved.host_link", "host_link_gb_s"},
            {"device_to_host_gb_s", "achieved.host_link", "host_link_gb_s"},
            {"node_collective_gb_s", "achieved.peer_link", "peer_link_gb_s"},
            {"two_node_collective_gb_s", "achieved.network", "network_gb_s"},
            {"free_memory_gib", "reserve_gib", "memory_gib"},
            {"cpu_bandwidth_gb_s", "host_bandwidth_gb_s"},
            {"ssd_read_gb_s", "ssd_read_gb_s"},
            {"ssd_write_gb_s", "ssd_write_gb_s"},
        };
        for (const std::string format : {"fp32", "tf32", "fp16", "bf16", "fp8", "fp4"}) {
            rows.push_back({"matmul_tflops." + format, "achieved." + format, "peak_tflops." + format});
        }
        for (BenchmarkKey& row : rows) {
            row = {"hardware.measured." + row.key, "hardware." + row.figure,
                   row.rated.empty() ? "" : "hardware." + row.rated};
        }
        return rows;
    }();
    return all;
}

const Setting& deviceSetting(const std::string& key) {
    return *std::ranges::find(deviceSettings(), key, &Setting::key);
}

/// A pair of the lowest and highest value found counts as its midpoint.
SettingValue figureFromJson(const Setting& setting, const Json& value) {
    if (value.is_array() && value.size() == 2 && setting.type == SettingType::Real) {
        const SettingValue low = settingFromJson(setting, value.front());
        const SettingValue high = settingFromJson(setting, value.back());
        if (std::holds_alternative<double>(low) && std::holds_alternative<double>(high)) {
            return (std::get<double>(low) + std::get<double>(high)) / 2;
        }
    }
    return settingFromJson(setting, value);
}

double measuredValue(const Fields& fields, const BenchmarkKey& measurement) {
    Setting like = deviceSetting(measurement.rated.empty() ? measurement.figure : measurement.rated);
    like.key = measurement.key;
    like.whenUnset.reset();
    return std::get<double>(figureFromJson(like, fields.at(measurement.key)));
}

/// Without a rated figure, the measured one stands in for it.
double figureFrom(const BenchmarkKey& measurement, double measured, Scenario& scenario) {
    if (measurement.rated.empty()) {
        return measured;
    }
    const Setting& ratedSetting = deviceSetting(measurement.rated);
    if (const SettingValue given = ratedSetting.get(scenario); given == SettingValue() || given == SettingValue(0.0)) {
        ratedSetting.set(scenario, measured);
    }
    const double rated = std::get<double>(ratedSetting.get(scenario));
    const Setting& figure = deviceSetting(measurement.figure);
    const double value = figure.unit == Unit::Share ? measured / rated : rated - measured;
    if (value < figure.minimum || value > figure.maximum) {
        throw InputError(
            Phrase(
                "hardware",
                "{0} ({1}) is too far from {2} ({3}) to be of the same device. Correct one, or remove the measurement.")
                .with(measurement.key, spellNumber(measured), measurement.rated, spellNumber(rated)));
    }
    return value;
}

/// The two directions of the host link give one figure: their mean.
std::vector<std::string> readMeasurements(const Fields& fields, Scenario& scenario) {
    std::vector<std::string> figures;
    for (const BenchmarkKey& measurement : measurements()) {
        if (!fields.hasValue(measurement.key)) {
            continue;
        }
        if (fields.hasValue(measurement.figure)) {
            throw InputError(Phrase("json", "{0} and {1} say the same thing. Give only one of them.")
                                 .with(measurement.figure, measurement.key));
        }
        const Setting& figure = deviceSetting(measurement.figure);
        const double value = figureFrom(measurement, measuredValue(fields, measurement), scenario);
        const bool isSecond = std::ranges::count(figures, figure.key) > 0;
        figure.set(scenario, isSecond ? (std::get<double>(figure.get(scenario)) + value) / 2 : value);
        figures.push_back(figure.key);
    }
    return figures;
}

} // namespace

std::vector<std::string> deviceKeys() {
    // All but the first two describe a device, and have no effect on an estimate.
    std::vector<std::string> keys{"hardware.base",
                                  "hardware.name",
                                  "hardware.notes",
                                  "hardware.sources",
                                  "hardware.measurement",
                                  "hardware.measured.system_power_w",
                                  "hardware.measured.fp16_tflops_by_rows_at_8192x8192"};
    std::ranges::transform(deviceSettings(), std::back_inserter(keys), &Setting::key);
    std::ranges::transform(measurements(), std::back_inserter(keys), &BenchmarkKey::key);
    return keys;
}

std::vector<std::string> readFigures(const Fields& fields, Scenario& scenario) {
    if (fields.has("hardware.name")) {
        scenario.hardware.name = fields.text("hardware.name");
    }
    for (const Setting& setting : deviceSettings()) {
        if (fields.has(setting.key)) {
            setting.set(scenario, figureFromJson(setting, fields.at(setting.key)));
        }
    }
    return readMeasurements(fields, scenario);
}

void requireWholeDevice(const Device& device) {
    std::vector<std::string> missing;
    const auto require = [&](bool present, const char* key) {
        if (!present) {
            missing.emplace_back(key);
        }
    };
    require(hasPeak(device), "hardware.peak_tflops");
    require(device.bandwidthGbS > 0, "hardware.bandwidth_gb_s");
    require(device.memoryGib > 0, "hardware.memory_gib");
    if (!missing.empty()) {
        throw InputError(Phrase("hardware", "The device lacks {0}. A custom device needs a peak, a bandwidth and a "
                                            "capacity; to change a preset instead, name it in hardware.base.")
                             .with(commaList(missing)));
    }
}

nlohmann::ordered_json deviceJson(const Device& device) {
    Scenario scenario;
    scenario.hardware = device;
    nlohmann::ordered_json root;
    if (!device.base.empty()) {
        writeField(root, "hardware.base", device.base);
    }
    writeField(root, "hardware.name", device.name);
    for (const Setting& setting : deviceSettings()) {
        // A null keeps a preset from filling the gap. A custom device has no such need.
        if (const SettingValue value = setting.get(scenario); value != SettingValue() || !device.base.empty()) {
            writeField(root, setting.key, value);
        }
    }
    return std::move(root["hardware"]);
}

} // namespace ridgepoint
