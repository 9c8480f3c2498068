#include "core/presets/defaults.h"

#include "core/presets/model_presets.h"
#include "core/presets/trainers.h"

namespace ridgepoint {

WeightFormat usualFrozenWeights(const Scenario& scenario) {
    constexpr EnumArray<WeightFormat, std::string_view> ids{{"bf16", "fp8", "int8", "nf4", "fp4", "mxfp4"}};
    const WeightFormat packed = scenario.model.checkpointFormat;
    const Situation situation{scenario.training.software, EnumSet<Condition>::of(Condition::Lora)};
    const bool keeps = packed == WeightFormat::Bf16 || situation.software == noTrainer ||
                       trainerSwitch(situation, "training.frozen_weights", ids[packed]) != nullptr;
    return keeps ? packed : WeightFormat::Bf16;
}

void setDevice(Scenario& scenario, const Device& device) {
    if (scenario.hardware.base != device.base || scenario.hardware.name != device.name) {
        scenario.calibration.reset();
        scenario.costs.forgetDevice();
    }
    Cluster& cluster = scenario.cluster;
    const Count devices = usualDevices(device);
    if (cluster.devices == usualDevices(scenario.hardware) && layoutHoldsOn(scenario, devices)) {
        cluster.devices = devices;
    }
    scenario.hardware = device;
}

void setModel(Scenario& scenario, const Model& model) {
    if (model != scenario.model) {
        scenario.calibration.reset();
    }
    reshapeModel(scenario, model);
}

void reshapeModel(Scenario& scenario, Model model) {
    Training& training = scenario.training;
    const bool follows = training.frozenWeights == usualFrozenWeights(scenario);
    if (isTransformer(model.shape) != isTransformer(scenario.model.shape)) {
        training.method = isTransformer(model.shape) ? Method::Lora : Method::Full;
    }
    scenario.model = std::move(model);
    training.frozenWeights = follows ? usualFrozenWeights(scenario) : training.frozenWeights;
}

Scenario defaultScenario() {
    Scenario scenario;
    scenario.hardware = findHardwarePreset("dgx-spark").device;
    scenario.model = findModelPreset("llama-3.1-8b").model;
    scenario.training.tokens = defaultTokens;
    return scenario;
}

} // namespace ridgepoint
