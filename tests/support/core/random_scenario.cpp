#include "tests/support/core/random_scenario.h"

#include "core/presets/defaults.h"
#include "core/scenario/conflicts.h"
#include "core/settings/setting_table.h"

#include <cmath>
#include <numeric>

namespace ridgepoint::test {
namespace {

/// The standard distributions differ between libraries, so these use the engine's own bits.
class Dice {
public:
    explicit Dice(std::mt19937_64& random) : m_random(random) {}

    std::size_t below(std::size_t count) { return m_random() % count; }
    bool oneIn(std::size_t count) { return below(count) == 0; }
    double powerOfTwo(int least, int most) {
        return std::ldexp(1.0, least + static_cast<int>(below(most - least + 1)));
    }
    /// Evenly on a logarithmic scale.
    double between(double low, double high) {
        return low * std::pow(high / low, std::ldexp(static_cast<double>(m_random() >> 11U), -53));
    }
    double whole(double low, double high) { return std::round(between(low, high)); }

    template <typename Items>
    auto among(const Items& items) {
        return items[below(items.size())];
    }

private:
    std::mt19937_64& m_random;
};

class ScenarioMaker : private Dice {
public:
    using Dice::Dice;

    Scenario make() {
        m_scenario = defaultScenario();
        if (oneIn(5)) {
            makeDevice();
        } else {
            choosePreset();
        }
        chooseModel();
        chooseSwitchesAndChoices();
        chooseJob();
        if (oneIn(2)) {
            chooseCluster();
        }
        for (const char* key : {"sharing.bandwidth", "sharing.compute", "sharing.memory"}) {
            sometimes(6, key, between(0.1, 1));
        }
        if (oneIn(2)) {
            chooseOtherJob();
        }
        if (oneIn(20)) {
            m_scenario.calibration = Calibration{between(0.7, 3), "1,200 tokens/s"};
        }
        return m_scenario;
    }

private:
    void set(std::string_view key, const SettingValue& value) {
        const Setting& setting = findSetting(key);
        setting.set(m_scenario, checkSetting(setting, value));
    }

    void sometimes(std::size_t odds, std::string_view key, const SettingValue& value) {
        if (oneIn(odds)) {
            set(key, value);
        }
    }

    void choose(std::string_view key) { set(key, among(findSetting(key).choices).id); }

    void choosePreset() {
        choose("hardware");
        sometimes(4, "hardware", among(std::array{"dgx-spark", "gh200"}));
        sometimes(5, "hardware.bandwidth_gb_s", between(50, 20000));
        sometimes(8, "hardware.memory_gib", between(16, 512));
        sometimes(8, "hardware.power_w", SettingValue());
    }

    void makeDevice() {
        Device device;
        device.name = "Prototype";
        setDevice(m_scenario, device);
        const double peak = between(0.5, 5000);
        m_scenario.hardware.peakTflops[among(allPrecisions)] = peak;
        sometimes(2, "hardware.peak_tflops.bf16", peak);
        sometimes(3, "hardware.peak_tflops.fp32", peak / 8);
        set("hardware.bandwidth_gb_s", between(20, 20000));
        set("hardware.memory_gib", between(4, 1024));
        set("hardware.unified_memory", oneIn(3));
        set("hardware.sparse_units", oneIn(2));
        sometimes(2, "hardware.peer_link_gb_s", between(10, 1000));
        sometimes(2, "hardware.host_memory_gib", between(16, 2048));
        sometimes(2, "hardware.achieved.bandwidth", between(0.5, 1));
        sometimes(2, "hardware.power_w", between(50, 1500));
        sometimes(2, "hardware.price_usd", between(500, 50000));
    }

    void chooseModel() {
        if (oneIn(2)) {
            choose("model");
            sometimes(6, "model.layers", whole(2, 64));
            sometimes(8, "model.parameters", whole(1e7, 2e12));
        } else if (oneIn(2)) {
            const double parameters = whole(1e7, 2e12);
            set("model.parameters", parameters);
            if (parameters > 1e9) {
                sometimes(3, "model.active_parameters", whole(parameters / 20, parameters / 2));
            }
        } else {
            makeShape();
        }
    }

    void makeShape() {
        choose("model.family");
        set("model.gated", oneIn(2));
        set("model.tied", oneIn(2));
        const double heads = powerOfTwo(1, 7);
        const double hidden = heads * powerOfTwo(5, 7);
        set("model.layers", whole(1, 128));
        set("model.hidden", hidden);
        set("model.heads", heads);
        set("model.kv_heads", std::max(1.0, heads / powerOfTwo(0, 3)));
        set("model.ffn", whole(2 * hidden, 4 * hidden));
        set("model.vocab", whole(256, 262144));
        set("model.patch", powerOfTwo(3, 5));
        sometimes(4, "model.experts", powerOfTwo(2, 7));
    }

    void chooseSwitchesAndChoices() {
        for (const Setting& setting : allSettings()) {
            const bool isOfJob = setting.key.starts_with("training.") || setting.key.starts_with("cluster.");
            if (!isOfJob || oneIn(2)) {
                continue;
            }
            if (setting.type == SettingType::Choice) {
                choose(setting.key);
            } else if (setting.type == SettingType::Switch) {
                set(setting.key, oneIn(2));
            } else if (setting.type == SettingType::Choices) {
                std::vector<std::string> ids;
                for (std::size_t left = 1 + below(4); left > 0; --left) {
                    ids.push_back(among(setting.choices).id);
                }
                set(setting.key, ids);
            }
        }
    }

    void chooseJob() {
        const bool text = readsText(m_scenario.model.shape);
        set("training.micro_batch", text ? whole(1, 64) : whole(1, 4096));
        const double sequence = oneIn(4) ? whole(16, 32768) : powerOfTwo(7, 14);
        set("training.sequence", sequence);
        sometimes(2, "training.accumulation", whole(1, 256));
        sometimes(3, "training.average_sequence", between(sequence / 10, sequence));
        sometimes(2, "training.lora_rank", powerOfTwo(2, 7));
        sometimes(4, "training.lora_dropout", between(0.01, 0.2));
        sometimes(2, "training.sparsity", between(0.05, 0.9));
        sometimes(2, "training.tokens", whole(1e6, 1e13));
        sometimes(5, "training.samples", whole(1e3, 1e9));
        sometimes(5, "training.steps", whole(1, 1e6));
        sometimes(4, "training.epochs", between(0.5, 100));
        sometimes(6, "training.input_gb_s", between(1e-4, 10));
        sometimes(6, "training.sample_bytes", whole(100, 1e6));
    }

    void chooseOtherJob() {
        const ModelShape& shape = m_scenario.model.shape;
        if (shape.family != Family::Decoder || shape.head != Head::Vocabulary) {
            return;
        }
        for (const char* key : {"job", "generation.engine", "generation.weights", "generation.kv_cache"}) {
            choose(key);
        }
        const double output = whole(1, 8192);
        set("generation.batch", whole(1, 1024));
        set("generation.prompt", whole(1, 32768));
        set("generation.output", output);
        sometimes(2, "generation.longest_output", whole(output, 8 * output));
        sometimes(4, "generation.context", whole(1, 100000));
        sometimes(3, "generation.requests", whole(1, 1e6));
        sometimes(2, "rl.group", powerOfTwo(0, 5));
        sometimes(3, "rl.engine_memory", between(0.1, 0.9));
        for (const char* key : {"rl.reference", "rl.rescore", "rl.shared_weights"}) {
            sometimes(2, key, oneIn(2));
        }
    }

    void chooseCluster() {
        sometimes(2, "cluster.tensor_parallel", powerOfTwo(0, 4));
        sometimes(3, "cluster.pipeline_parallel", whole(1, 16));
        sometimes(3, "cluster.pipeline_chunks", whole(1, 4));
        sometimes(4, "cluster.context_parallel", powerOfTwo(0, 3));
        sometimes(3, "cluster.expert_parallel", powerOfTwo(0, 4));
        const Cluster& cluster = m_scenario.cluster;
        const Count least = std::lcm(cluster.perBatch(), cluster.pipelineParallel * cluster.expertParallel);
        set("cluster.devices", whole(1, 256) * static_cast<double>(least));
        sometimes(3, "cluster.devices_per_node", whole(1, 16));
        sometimes(3, "cluster.network_gb_s", between(1, 200));
    }

    Scenario m_scenario;
};

} // namespace

Scenario randomScenario(std::mt19937_64& random) {
    while (true) {
        if (Scenario scenario = ScenarioMaker(random).make(); isConsistent(scenario)) {
            return scenario;
        }
    }
}

Workspace randomWorkspace(std::mt19937_64& random) {
    constexpr std::array names{"",     "",          "<b>R&D</b>", "=1+1", "스파크 2대", " a \"quoted\", // name\\ ",
                               "null", "{0} %1 ]]>"};
    Dice dice(random);
    Workspace workspace;
    const std::size_t count = 1 + dice.below(maxWorkspaceScenarios);
    const std::size_t firstColour = dice.below(maxWorkspaceScenarios);
    for (std::size_t index = 0; index < count; ++index) {
        const auto colour = static_cast<int>((firstColour + 3 * index) % maxWorkspaceScenarios);
        workspace.entries.push_back({randomScenario(random), colour, !dice.oneIn(4)});
        workspace.entries.back().scenario.name = dice.among(names);
    }
    View& view = workspace.view;
    view.tab = dice.among(enumerators<Tab>);
    view.selected = dice.below(count);
    view.baseline = dice.below(count);
    workspace.entries[view.baseline].visible = true;
    if (dice.oneIn(2)) {
        view.sweep = {"tokens_per_s", {"training.micro_batch=1,2,4", "hardware.bandwidth_gb_s=100..4000/8log"}};
    }
    if (dice.oneIn(2)) {
        view.charts[view.tab] = {.title = dice.among(names),
                                 .showsAll = dice.oneIn(2),
                                 .ranges = {AxisRange{0.3, 0.9}},
                                 .background = dice.among(enumerators<Background>)};
        view.report.author = dice.among(names);
    }
    return workspace;
}

} // namespace ridgepoint::test
