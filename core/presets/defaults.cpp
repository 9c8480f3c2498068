#include "core/presets/defaults.h"

#include "core/presets/model_presets.h"

namespace ridgepoint {
namespace {

struct SoftwareDefaults {
    Kernels kernels;
    Attention attention;
    Loss loss;
    States states;
};

constexpr EnumArray<Software, SoftwareDefaults> softwareDefaults{{
    {Training().kernels, Training().attention, Training().loss, Training().states},
    {Kernels::Eager, Attention::Flash, Loss::Plain, States::Fp32},      // transformers
    {Kernels::Compiled, Attention::Flash, Loss::Chunked, States::Fp32}, // unsloth
    {Kernels::Compiled, Attention::Flash, Loss::Chunked, States::Bf16}, // torchtune
    {Kernels::Compiled, Attention::Cudnn, Loss::Fused, States::Mixed},  // nemo
    {Kernels::Tuned, Attention::Cudnn, Loss::Fused, States::Mixed},     // llm.c
}};

} // namespace

void setDevice(Scenario& scenario, const Device& device) {
    if (scenario.hardware.base != device.base || scenario.hardware.name != device.name) {
        scenario.calibration.reset();
    }
    Cluster& cluster = scenario.cluster;
    const Count devices = usualDevices(device);
    const bool layoutHolds = devices % (cluster.tensorParallel * cluster.pipelineParallel) == 0;
    if (cluster.devices == usualDevices(scenario.hardware) && layoutHolds) {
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
    if (training.frozenWeights == scenario.model.checkpointFormat) {
        training.frozenWeights = model.checkpointFormat;
    }
    if (isTransformer(model.shape) != isTransformer(scenario.model.shape)) {
        training.method = isTransformer(model.shape) ? Method::Lora : Method::Full;
    }
    scenario.model = std::move(model);
}

void useSoftwareDefaults(Scenario& scenario) {
    Training& training = scenario.training;
    const SoftwareDefaults& usual = softwareDefaults[training.software];
    training.kernels = usual.kernels;
    training.attention = usual.attention;
    training.loss = usual.loss;
    training.states = usual.states;
}

Scenario defaultScenario() {
    Scenario scenario;
    scenario.hardware = findHardwarePreset("dgx-spark").device;
    scenario.model = findModelPreset("llama-3.1-8b").model;
    scenario.training.tokens = defaultTokens;
    return scenario;
}

} // namespace ridgepoint
