#include "core/files/shape_json.h"
#include "core/schema/setting_rows.h"

namespace ridgepoint {
namespace {

constexpr double largestCount = 1e15;
constexpr double largestWidth = 4 * largestDimension; // a config may leave it to be four times `hidden`

template <typename Access>
Setting field(const std::string& key, Access access, double minimum = 0, double maximum = largestDimension) {
    return bound(access, {.key = "model." + key, .minimum = minimum, .maximum = maximum});
}

template <typename Access>
Setting choiceField(const std::string& key, Access access, std::initializer_list<const char*> ids) {
    Setting row{.key = "model." + key};
    for (const char* id : ids) {
        row.choices.push_back(choice(id, std::string(id)));
    }
    return bound(access, std::move(row));
}

auto inLatent(Count LatentShape::*member) {
    return [member](auto& scenario) -> auto& {
        return scenario.model.shape.latent.*member;
    };
}

} // namespace

const std::vector<Setting>& shapeFields() {
    static const std::vector<Setting> fields{
        field("layers", inShape(&ModelShape::layers), 1),
        field("hidden", inShape(&ModelShape::hidden), 1),
        field("heads", inShape(&ModelShape::heads), 1),
        field("kv_heads", inShape(&ModelShape::kvHeads), 1),
        field("head_dim", inShape(&ModelShape::headDim), 1, largestWidth),
        field("ffn", inShape(&ModelShape::ffn), 1, largestWidth),
        field("vocab", inShape(&ModelShape::vocab), 1),
        field("gated", inShape(&ModelShape::gated)),
        field("tied", inShape(&ModelShape::tied)),
        field("image", inShape(&ModelShape::image), 1),
        field("patch", inShape(&ModelShape::patch), 1),
        field("channels", inShape(&ModelShape::channels), 1),
        field("context", inShape(&ModelShape::context), 0, largestCount),
        field("learned_positions", inShape(&ModelShape::learnedPositions)),
        field("token_types", inShape(&ModelShape::tokenTypes)),
        choiceField("norm", inShape(&ModelShape::norm), {"rms", "layer", "layer-without-bias"}),
        field("norms_per_layer", inShape(&ModelShape::normsPerLayer)),
        choiceField("query_key_norm", inShape(&ModelShape::queryKeyNorm),
                    {"none", "per-head", "all-heads", "without-weights"}),
        field("qkv_bias", inShape(&ModelShape::qkvBias)),
        field("output_bias", inShape(&ModelShape::outputBias)),
        field("mlp_bias", inShape(&ModelShape::mlpBias)),
        field("fused_qkv", inShape(&ModelShape::fusedQkv)),
        field("fused_gate_up", inShape(&ModelShape::fusedGateUp)),
        field("attention_sinks", inShape(&ModelShape::attentionSinks)),
        choiceField("attention_gate", inShape(&ModelShape::attentionGate), {"none", "in-query", "own-matrix"}),
        field("soft_capped_logits", inShape(&ModelShape::softCappedLogits)),
        field("unfused_gelu", inShape(&ModelShape::unfusedGelu)),
        field("dropout", inShape(&ModelShape::dropout)),
        field("sliding_window", inShape(&ModelShape::slidingWindow), 0, largestCount),
        field("sliding_layers", inShape(&ModelShape::slidingLayers)),
        field("chunked_window", inShape(&ModelShape::chunkedWindow)),
        field("experts", inExperts(&ExpertShape::count)),
        field("experts_per_token", inExperts(&ExpertShape::perToken), 1),
        field("expert_ffn", inExperts(&ExpertShape::ffn), 1, largestWidth),
        field("shared_expert_ffn", inExperts(&ExpertShape::sharedFfn), 0, largestCount),
        field("expert_layers", inExperts(&ExpertShape::layers)),
        field("router_bias", inExperts(&ExpertShape::routerBias)),
        field("shared_expert_gate", inExperts(&ExpertShape::sharedGate)),
        field("expert_latent", inExperts(&ExpertShape::latent)),
        field("latent_kv_rank", inLatent(&LatentShape::kvRank)),
        field("latent_query_rank", inLatent(&LatentShape::queryRank)),
        field("latent_rotary_dim", inLatent(&LatentShape::rotaryDim)),
        field("latent_value_dim", inLatent(&LatentShape::valueDim)),
        field("scan_heads", inScan(&ScanShape::heads)),
        field("scan_head_dim", inScan(&ScanShape::headDim)),
        field("scan_groups", inScan(&ScanShape::groups)),
        field("scan_state", inScan(&ScanShape::state)),
        field("scan_convolution", inScan(&ScanShape::convolution)),
        field("scan_chunk", inScan(&ScanShape::chunk)),
        field("scan_rank", inScan(&ScanShape::rank)),
        field("scan_norm", inScan(&ScanShape::normed)),
        field("scan_fused_inputs", inScan(&ScanShape::fusedInputs)),
        field("scan_input_bias", inScan(&ScanShape::inputBias)),
        field("scan_output_bias", inScan(&ScanShape::outputBias)),
        field("scan_convolution_bias", inScan(&ScanShape::convolutionBias)),
        field("scan_output_adapter", inScan(&ScanShape::adaptsOutput)),
        field("per_layer_width", inShape(&ModelShape::perLayerWidth)),
        field("per_layer_vocab", inShape(&ModelShape::perLayerVocab)),
        choiceField("head", inShape(&ModelShape::head), {"vocabulary", "masked-token", "pooler", "classifier", "none"}),
        field("classes", inShape(&ModelShape::classes)),
        field("extra_parameters", inShape(&ModelShape::extraParameters), -largestCount, largestCount),
        field("tower_parameters", inShape(&ModelShape::towerParameters), 0, largestCount),
        choiceField("checkpoint_format", [](auto& scenario) -> auto& { return scenario.model.checkpointFormat; },
                    {"bf16", "fp8", "int8", "nf4", "fp4", "mxfp4"}),
    };
    return fields;
}

} // namespace ridgepoint
