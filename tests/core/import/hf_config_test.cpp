#include "core/cost/layers/network_cost.h"
#include "core/import/hf_config.h"
#include "tests/support/core/input_error_of.h"

#include <QTest>
#include <nlohmann/json.hpp>

using namespace ridgepoint;

namespace {

using Json = nlohmann::json;

/// A small model of this type, with `changes` laid over it.
Json configOf(const char* type, const char* changes = "{}") {
    Json config = Json::parse(R"({"num_hidden_layers": 6, "hidden_size": 256, "num_attention_heads": 8,
                                  "num_key_value_heads": 2, "intermediate_size": 640, "vocab_size": 40000})");
    config["model_type"] = type;
    config.update(Json::parse(changes));
    return config;
}

ModelShape shapeOf(const char* type, const char* changes = "{}") {
    return modelFromHfConfig(configOf(type, changes)).shape;
}

QString errorOf(const Json& config) {
    return test::inputErrorOf([&] { modelFromHfConfig(config); });
}

double adapterParameters(const ModelShape& shape) {
    constexpr double rank = 16;
    return rank * weightsOf(networkOf(shape, 2048), allLoraTargets).adaptersPerRank;
}

struct Counted {
    const char* type;
    const char* changes;
    Count total;
    Count active;
    Count adapters; // at rank 16, with one for each expert of a fused tensor; 0 where they were not counted
};

/// By transformers 5.17 and PEFT 0.18.
std::vector<Counted> countedByPyTorch() {
    return {
        {"bert", "{}", 13994496, 13994496, 368640},
        {"exaone4", "{}", 24415872, 24415872, 417792},
        {"gemma2", "{}", 21059840, 21059840, 847872},
        {"gemma3_text", "{}", 21062912, 21062912, 847872},
        {"gpt2", "{}", 15241216, 15241216, 393216},
        {"gpt_neox", "{}", 24037120, 24037120, 319488},
        {"gpt_oss", "{}", 401319984, 34486320, 0},
        {"granite", "{}", 24415488, 24415488, 417792},
        {"llama", "{}", 24415488, 24415488, 417792},
        {"mistral", "{}", 24415488, 24415488, 417792},
        {"mixtral", "{}", 45071616, 27376896, 0},
        {"olmo2", "{}", 24417408, 24417408, 417792},
        {"phi3", "{}", 24415488, 24415488, 344064},
        {"qwen2", "{}", 24417792, 24417792, 417792},
        {"qwen3", "{}", 27366144, 27366144, 602112},
        {"qwen3_moe", "{}", 474648192, 49974912, 0},
        {"vit", "{}", 3870464, 3870464, 368640},
        {"deepseek_v3", "{}", 1260109056, 89898240, 0},
        {"llama", R"({"head_dim": 48})", 24907008, 24907008, 448512},
        {"llama", R"({"head_dim": null, "num_key_value_heads": null})", 25005312, 25005312, 454656},
        {"llama", R"({"tie_word_embeddings": true})", 14175488, 14175488, 417792},
        {"llama", R"({"attention_bias": true, "mlp_bias": true})", 24428544, 24428544, 417792},
        {"mistral", R"({"attention_bias": true})", 24415488, 24415488, 417792},
        {"qwen2", R"({"attention_bias": false})", 24417792, 24417792, 417792},
        {"qwen3", R"({"attention_bias": true})", 27376896, 27376896, 602112},
        {"gemma2", R"({"tie_word_embeddings": false})", 31299840, 31299840, 847872},
        {"gpt2", R"({"n_inner": 300, "n_positions": 77})", 12770312, 12770312, 254208},
        {"gpt_neox", R"({"attention_bias": false})", 24030976, 24030976, 319488},
        {"gpt_oss", R"({"attention_bias": false, "num_local_experts": 8})", 46128480, 34295136, 0},
        {"qwen3_moe", R"({"decoder_sparse_step": 2, "mlp_only_layers": [0, 1]})", 174493312, 32935552, 0},
        {"qwen3_moe", R"({"num_experts": 0})", 24415872, 24415872, 417792},
        {"deepseek_v2", R"({"num_experts_per_tok": 6, "q_lora_rank": null})", 459601152, 83560704, 0},
        {"deepseek_v2", R"({"num_experts_per_tok": 6, "q_lora_rank": null, "attention_bias": true})", 459606144,
         83565696, 0},
        {"deepseek_v2", R"({"num_experts_per_tok": 6, "mlp_bias": true, "first_k_dense_replace": 1})", 402954220,
         89587180, 0},
        {"deepseek_v3", R"({"attention_bias": true, "n_shared_experts": 3})", 1269560448, 99349632, 0},
        {"deepseek_v3", R"({"first_k_dense_replace": 9})", 48708864, 48708864, 1173504},
        {"llama", R"({"architectures": ["LlamaModel"]})", 14175488, 14175488, 417792},
        {"llama", R"({"architectures": ["LlamaForSequenceClassification"], "num_labels": 3})", 14176256, 14176256,
         417792},
        {"qwen3", R"({"architectures": ["Qwen3ForTokenClassification"]})", 17126658, 17126658, 602112},
        {"gpt2", R"({"architectures": ["GPT2DoubleHeadsModel"]})", 15241473, 15241473, 393216},
        {"bert", R"({"architectures": ["BertForMaskedLM"]})", 14035008, 14035008, 368640},
        {"bert", R"({"architectures": ["BertForPreTraining"], "tie_word_embeddings": false})", 24381314, 24381314,
         368640},
        {"bert", R"({"architectures": ["BertForSequenceClassification"]})", 13995010, 13995010, 368640},
        {"bert", R"({"architectures": ["BertForQuestionAnswering"]})", 13929218, 13929218, 368640},
        {"vit", R"({"architectures": ["ViTForImageClassification"], "id2label": {"0": "cat"}})", 3804929, 3804929,
         368640},
        {"vit", R"({"architectures": ["ViTForMaskedImageModeling"]})", 4002304, 4002304, 368640},
        {"vit", R"({"image_size": [96, 96], "num_channels": 1, "qkv_bias": false})", 3693824, 3693824, 368640},
        {"cohere2", "{}", 14173952, 14173952, 417792},
        {"falcon_h1", "{}", 30165504, 30165504, 700416},
        {"falcon_h1", R"({"mamba_d_ssm": null, "mamba_rms_norm": true, "mamba_proj_bias": true})", 27803904, 27803904,
         602112},
        {"gemma4_text", "{}", 426208768, 426208768, 1028096},
        {"gemma4_text", R"({"num_hidden_layers": 12, "num_kv_shared_layers": 5, "use_double_wide_mlp": true})",
         843060224, 843060224, 2070528},
        {"gemma4_text",
         R"({"enable_moe_block": true, "num_experts": 8, "top_k_experts": 2, "moe_intermediate_size": 64})", 428586544,
         426817072, 1568768},
        {"gemma4_unified_text", R"({"attention_k_eq_v": true, "num_global_key_value_heads": 1})", 21980928, 21980928,
         901120},
        {"gemma4_unified_text", R"({"num_global_key_value_heads": 1})", 22374144, 22374144, 929792},
        {"gemma4_unified_text", R"({"per_layer_config": {"5": {"head_dim": 64, "num_key_value_heads": 4}}})", 20145024,
         20145024, 790528},
        {"glm4_moe", R"({"use_qk_norm": true, "attention_bias": true})", 719591296, 70784896, 49098752},
        {"glm4_moe_lite", R"({"num_key_value_heads": 8, "first_k_dense_replace": 3})", 430107392, 76212992, 27750400},
        {"granitemoehybrid", "{}", 52185600, 34490880, 2469888},
        {"granitemoehybrid",
         R"({"num_local_experts": 0, "num_hidden_layers": 2, "layer_types": ["mamba", "attention"]})", 22781056,
         22781056, 184320},
        {"jamba", "{}", 47916016, 27272176, 2274304},
        {"lfm2", R"({"full_attn_idxs": [2], "conv_bias": true})", 14087488, 14087488, 370688},
        {"lfm2_moe", R"({"num_hidden_layers": 3, "layer_types": ["conv", "full_attention", "conv"]})", 55962944,
         17427776, 3176448},
        {"llama4_text", R"({"interleave_moe_layer_step": 2})", 87244032, 65125632, 4737024},
        {"mamba", R"({"intermediate_size": 512})", 12868352, 12868352, 227328},
        {"mamba2", R"({"num_heads": 8})", 26079120, 26079120, 320256},
        {"minimax_m2", "{}", 779791104, 48409344, 60112896},
        {"ministral3", "{}", 27364608, 27364608, 602112},
        {"mistral4", R"({"num_key_value_heads": 8})", 1250372352, 80161536, 83122176},
        {"modernbert", R"({"vocab_size": 60000})", 20011104, 20011104, 380928},
        {"nemotron_h", R"({"hybrid_override_pattern": "M-M*E", "tie_word_embeddings": true})", 70709504, 47091968,
         3246336},
        {"nemotron_h", R"({"moe_latent_size": 64, "mlp_bias": true})", 40225352, 34320968, 2771200},
        {"olmo3", "{}", 24417408, 24417408, 417792},
        {"phi", R"({"qk_layernorm": true})", 23482688, 23482688, 331776},
        {"qwen3_5_text", "{}", 46486208, 46486208, 1807360},
        {"qwen3_5_moe_text", R"({"full_attention_interval": 3})", 647862784, 62757376, 51949568},
        {"qwen3_next", R"({"mlp_only_layers": [0]})", 1053284288, 66312128, 85621760},
        {"smollm3", R"({"vocab_size": 130000})", 37215488, 37215488, 417792},
    };
}

} // namespace

class HfConfigTest : public QObject {
    Q_OBJECT

private slots:
    void countsAreThoseOfPyTorch() {
        for (const Counted& row : countedByPyTorch()) {
            const ModelShape shape = shapeOf(row.type, row.changes);
            const QByteArray which = QByteArray(row.type) + ' ' + row.changes;
            QVERIFY2(countParameters(shape).total == static_cast<double>(row.total), which);
            QVERIFY2(countParameters(shape).active == static_cast<double>(row.active), which);
            QVERIFY2(row.adapters == 0 || adapterParameters(shape) == static_cast<double>(row.adapters), which);
        }
    }

    void readsEachTypesOwnSpelling() {
        const Json gpt2 = Json::parse(R"({"model_type": "gpt2", "n_layer": 6, "n_embd": 256, "n_head": 8,
                                          "vocab_size": 40000})");
        QCOMPARE(modelFromHfConfig(gpt2).shape, shapeOf("gpt2"));
        QCOMPARE(shapeOf("exaone", R"({"num_hidden_layers": null, "num_layers": 6})"), shapeOf("llama"));
    }

    // By transformers 5.17, with every tower at its defaults.
    void countsTheTextModelAndTheTowersApart() {
        const std::vector<std::tuple<const char*, double, Count>> counted{
            {"gemma3", 31302912, 93081600},         {"gemma4", 436448768, 472779040},
            {"gemma4_unified", 32614144, 36323584}, {"llama4", 74575104, 417822720},
            {"mistral3", 24415488, 408012800},      {"muse_glimmer", 28940544, 1895631360},
            {"qwen2_vl", 24417792, 675759104},      {"qwen2_5_vl", 24417792, 3083025152},
            {"qwen3_vl", 27366144, 566949104},      {"qwen3_vl_moe", 410842752, 566949104},
            {"qwen3_5", 46486208, 453650672},       {"qwen3_5_moe", 650270912, 453650672},
        };
        for (const auto& [type, text, towers] : counted) {
            Json config{{"model_type", type}, {"tie_word_embeddings", false}, {"text_config", configOf("")}};
            config["text_config"].erase("model_type");
            config["vision_config"] = config["audio_config"] = Json::object();
            const ModelShape shape = modelFromHfConfig(config).shape;
            QVERIFY2(countParameters(shape).total == text, type);
            QVERIFY2(shape.towerParameters == towers, type);
        }
    }

    void theWrapperDecidesWhetherEmbeddingsAreTied() {
        const auto isTied = [](const char* type, const Json& outer, const Json& inner) {
            return modelFromHfConfig({{"model_type", type},
                                      {"tie_word_embeddings", outer},
                                      {"text_config", {{"tie_word_embeddings", inner}}}})
                .shape.tied;
        };
        QVERIFY(!isTied("gemma3", false, true));
        QVERIFY(isTied("gemma3", nullptr, false));
        QVERIFY(isTied("qwen3_vl", true, false));
        QVERIFY(!isTied("qwen3_5", nullptr, true));
        QVERIFY(isTied("qwen2_vl", false, true));
        QVERIFY(!isTied("mistral3", nullptr, nullptr));
        QVERIFY(isTied("mistral3", nullptr, true));
    }

    void aWrapperHoldsItsTextModelInsideOrAtTheTop() {
        QCOMPARE(shapeOf("qwen2_vl"), shapeOf("qwen2_vl_text"));
        const Json mistral{{"model_type", "mistral3"}, {"text_config", configOf("mistral4")}};
        QCOMPARE(modelFromHfConfig(mistral).shape, shapeOf("mistral4"));
    }

    void everySpellingOfALayerListGivesTheSameStack() {
        const ModelShape byLetters = shapeOf("nemotron_h", R"({"hybrid_override_pattern": "M*M-"})");
        QCOMPARE(byLetters.layers, 4);
        QCOMPARE(byLetters.stack.front(), BlockGroup({.count = 2, .parts = EnumSet<BlockPart>::of(BlockPart::Mamba2)}));
        QCOMPARE(shapeOf("nemotron_h", R"({"layers_block_type": ["mamba", "attention", "linear_attention", "mlp"]})"),
                 byLetters);
        QCOMPARE(shapeOf("lfm2", R"({"num_hidden_layers": 2, "layer_types": ["conv", "full_attention"]})"),
                 shapeOf("lfm2", R"({"num_hidden_layers": 2, "full_attn_idxs": [1]})"));
    }

    void findsTheLayersWithASlidingWindow() {
        QCOMPARE(shapeOf("llama", R"({"sliding_window": 64})").slidingLayers, 0);
        QCOMPARE(shapeOf("mistral").slidingLayers, 6);
        QCOMPARE(shapeOf("mistral").slidingWindow, 4096);
        QCOMPARE(shapeOf("mistral", R"({"sliding_window": null})").slidingLayers, 0);
        QCOMPARE(shapeOf("gemma2").slidingLayers, 3);
        QCOMPARE(shapeOf("gemma3_text").slidingLayers, 5);
        QCOMPARE(shapeOf("exaone4", R"({"sliding_window_pattern": "LLG"})").slidingLayers, 4);
        QCOMPARE(shapeOf("qwen2", R"({"max_window_layers": 2})").slidingLayers, 0);
        QCOMPARE(shapeOf("qwen2", R"({"max_window_layers": 2, "use_sliding_window": true})").slidingLayers, 4);
        QCOMPARE(shapeOf("gpt_oss", R"({"layer_types": ["sliding_attention", "full_attention"]})").slidingLayers, 1);
    }

    void quantizationSetsTheCheckpointFormat() {
        using enum WeightFormat;
        const std::vector<std::pair<const char*, WeightFormat>> cases{
            {"null", Bf16},
            {R"({"quant_method": "unheard-of"})", Bf16},
            {R"({"quant_method": "fp8"})", Fp8},
            {R"({"quant_method": "mxfp4"})", Mxfp4},
            {R"({"quant_method": "gptq", "bits": 4})", Nf4},
            {R"({"quant_method": "gptq", "bits": 8})", Int8},
            {R"({"load_in_4bit": true, "bnb_4bit_quant_type": "nf4"})", Nf4},
            {R"({"load_in_4bit": false, "load_in_8bit": true, "bnb_4bit_quant_type": "fp4"})", Int8},
            {R"({"config_groups": {"group_0": {"weights": {"num_bits": 8, "type": "float"}}}})", Fp8},
        };
        for (const auto& [quantization, format] : cases) {
            Json config = configOf("llama");
            config["quantization_config"] = Json::parse(quantization);
            QVERIFY2(modelFromHfConfig(config).checkpointFormat == format, quantization);
        }
    }

    void takesANameFromTheCallerOrTheConfig() {
        const Json saved = configOf("llama", R"({"_name_or_path": "owner/my-model/"})");
        QCOMPARE(modelFromHfConfig(saved, "folder").name, "folder");
        QCOMPARE(modelFromHfConfig(saved).name, "my-model");
        QCOMPARE(modelFromHfConfig(configOf("llama")).name, "llama 24.4M");
    }

    // Counted for mixtral above: 45,071,616, of which 27,376,896 are active.
    void aRefusalTellsTheSizeThatTheConfigImplies() {
        const Json config = configOf("novel", R"({"hidden_act": "silu", "num_experts": 8, "num_experts_per_tok": 2})");
        QVERIFY(errorOf(config).contains("model.parameters=45.1M --set model.active_parameters=27.4M"));
        QVERIFY(errorOf({{"model_type", "novel"}, {"text_config", config}}).contains("=45.1M"));
        QVERIFY(errorOf({{"model_type", "novel"}, {"hidden_size", "wide"}}).contains("novel"));
    }

    void refusesADiffusionModelAsSuch() {
        for (const Json& config : {Json{{"_class_name", "UNet2DConditionModel"}},
                                   Json{{"_diffusers_version", "0.30.0"}, {"model_type", "llama"}}}) {
            QVERIFY(isHfConfig(config));
            QVERIFY(errorOf(config).contains("diffusion"));
        }
    }

    void refusesOtherTypesByName() {
        QVERIFY_THROWS_EXCEPTION(UnsupportedModelType, modelFromHfConfig(configOf("rwkv")));
        QVERIFY(errorOf(configOf("rwkv")).contains("rwkv"));
        QVERIFY(errorOf(configOf("rwkv")).contains("model.parameters"));
        QVERIFY(errorOf({{"model_type", "llava"}, {"text_config", configOf("llama")}}).contains("llava"));
        QVERIFY(errorOf({{"hidden_size", 256}}).contains("model_type"));
        QVERIFY(errorOf({{"peft_type", "LORA"}}).contains("base model"));
        QVERIFY(errorOf(Json::array()).contains("object"));
    }

    void namesTheKeyOfABadValue() {
        const std::vector<std::tuple<const char*, const char*, const char*>> cases{
            {"llama", "hidden_size", "-1"},
            {"llama", "hidden_size", "256.5"},
            {"llama", "vocab_size", "1e30"},
            {"llama", "num_hidden_layers", R"("many")"},
            {"llama", "num_attention_heads", "0"},
            {"llama", "num_attention_heads", "512"},
            {"llama", "num_key_value_heads", "3"},
            {"llama", "tie_word_embeddings", "[]"},
            {"llama", "architectures", "[1]"},
            {"llama", "quantization_config", "4"},
            {"mixtral", "num_experts_per_tok", "9"},
            {"qwen3_5_text", "layer_types", R"(["linear_attention"])"},
            {"nemotron_h", "hybrid_override_pattern", R"("M?")"},
            {"mamba", "expand", "1e300"},
            {"mamba2", "num_heads", "7"},
            {"gemma4_text", "num_kv_shared_layers", "6"},
            {"gemma4_text", "per_layer_config", R"({"9": {}})"},
            {"lfm2", "block_ffn_dim_multiplier", "-1"},
            {"bert", "add_cross_attention", "true"},
            {"vit", "patch_size", "512"},
            {"vit", "image_size", "[224, 448]"},
        };
        for (const auto& [type, key, value] : cases) {
            Json config = configOf(type);
            config[key] = Json::parse(value);
            QVERIFY2(errorOf(config).contains(key), qPrintable(key + (": " + errorOf(config))));
        }
    }

    void tellsAConfigFromAScenario() {
        QVERIFY(isHfConfig(configOf("mamba")));
        QVERIFY(!isHfConfig({{"model", "gpt2"}}));
        QVERIFY(!isHfConfig(Json::array()));
    }
};

QTEST_APPLESS_MAIN(HfConfigTest)
#include "hf_config_test.moc"
