#include "core/base/embedded_files.h"
#include "core/import/hf_config.h"
#include "core/presets/model_presets.h"

#include <nlohmann/json.hpp>

#include <map>

namespace ridgepoint {
namespace {

using Json = nlohmann::json;

/// Any key without a short name is that of the config.
Json asHfConfig(const Json& shape) {
    static const std::map<std::string, std::string> places{
        {"type", "/model_type"},
        {"class", "/architectures/0"},
        {"classes", "/num_labels"},
        {"layers", "/num_hidden_layers"},
        {"hidden", "/hidden_size"},
        {"heads", "/num_attention_heads"},
        {"kv_heads", "/num_key_value_heads"},
        {"head_dim", "/head_dim"},
        {"ffn", "/intermediate_size"},
        {"vocab", "/vocab_size"},
        {"context", "/max_position_embeddings"},
        {"tied", "/tie_word_embeddings"},
        {"sliding_window", "/sliding_window"},
        {"experts", "/num_experts"},
        {"experts_per_token", "/num_experts_per_tok"},
        {"expert_ffn", "/moe_intermediate_size"},
        {"shared_experts", "/n_shared_experts"},
        {"dense_layers", "/first_k_dense_replace"},
        {"kv_rank", "/kv_lora_rank"},
        {"query_rank", "/q_lora_rank"},
        {"image", "/image_size"},
        {"patch", "/patch_size"},
        {"quantization", "/quantization_config/quant_method"},
    };
    Json config;
    for (const auto& item : shape.items()) {
        const auto place = places.find(item.key());
        config[Json::json_pointer(place != places.end() ? place->second : '/' + item.key())] = item.value();
    }
    if (shape.contains("full_attention")) {
        config["layer_types"] = Json(shape.at("layers").get<std::size_t>(), shape.at("otherwise"));
        for (const std::size_t layer : shape.at("full_attention")) {
            config["layer_types"][layer] = "full_attention";
        }
    }
    return config;
}

Model readModel(const Json& shape, const std::string& id) {
    static const std::map<std::string, Family> fixedNetworks{{"resnet-50", Family::ResNet50},
                                                             {"dlrm-small", Family::Dlrm}};
    Model model;
    if (const auto fixed = fixedNetworks.find(shape.at("type").get<std::string>()); fixed != fixedNetworks.end()) {
        model.shape.family = fixed->second;
    } else {
        model = modelFromHfConfig(asHfConfig(shape), id);
        model.shape.towerParameters = shape.value("towers", Count{0});
    }
    model.source = ModelSource::Preset;
    model.name = id;
    model.assumed.clear(); // a preset lists only what differs from its type
    return model;
}

/// A preset's shape is a model type and its dimensions, so it has the same traits as an imported model of that type.
std::vector<ModelPreset> readModelPresets(std::string_view text) {
    std::vector<ModelPreset> presets;
    for (const Json& entry : Json::parse(text)) {
        const auto id = entry.at("id").get<std::string>();
        presets.push_back({id, entry.at("name").get<std::string>(), entry.at("source").get<std::string>(),
                           readModel(entry.at("shape"), id), entry.value("aliases", std::vector<std::string>{}),
                           entry.at("family").get<std::string>()});
    }
    return presets;
}

} // namespace

const std::vector<ModelPreset>& modelPresets() {
    static const std::vector<ModelPreset> presets = readModelPresets(embeddedText("data/models.json"));
    return presets;
}

} // namespace ridgepoint
