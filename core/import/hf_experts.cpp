#include "core/import/hf_parts.h"
#include "core/import/hf_rules.h"
#include "core/text/phrase.h"

#include <set>

namespace ridgepoint {
namespace {

/// The other layers get an MLP in place of their experts.
template <typename Test>
void keepExpertsWhere(ModelDraft& draft, Test isSparse) {
    forEachBlock(draft, [&](BlockGroup& block, Count layer) {
        if (!isSparse(layer)) {
            replacePart(block, BlockPart::Experts, BlockPart::Mlp);
        }
    });
}

void keepExpertsAfter(const HfKeys& config, const char* name, ModelDraft& draft) {
    const Count dense = config.count({name}, 0).value_or(draft.type.denseLayers);
    keepExpertsWhere(draft, [dense](Count layer) { return layer >= dense; });
}

std::set<Count> listedLayers(const HfKeys& config, const char* name) {
    const std::vector<Count> listed = config.counts(name, 0);
    return {listed.begin(), listed.end()};
}

} // namespace

void readExperts(const HfKeys& config, ModelDraft& draft) {
    ExpertShape& experts = draft.shape.experts;
    take(experts.count, config.count({"num_local_experts", "num_experts", "n_routed_experts"}, 0));
    take(experts.perToken, config.count({"num_experts_per_tok"}, experts.count > 0 ? 1 : 0));
    experts.ffn = experts.ffn > 0 ? config.count({"moe_intermediate_size"}).value_or(experts.ffn) : draft.shape.ffn;
    for (BlockGroup& block : draft.blocks) {
        replacePart(block, BlockPart::Mlp, experts.count > 0 ? BlockPart::Experts : BlockPart::Mlp);
    }
}

void denseFirst(const HfKeys& config, ModelDraft& draft) {
    keepExpertsAfter(config, "first_k_dense_replace", draft);
}

void denseByCount(const HfKeys& config, ModelDraft& draft) {
    keepExpertsAfter(config, "num_dense_layers", draft);
}

void sparseAtSteps(const HfKeys& config, ModelDraft& draft) {
    const Count step = config.count({"decoder_sparse_step"}).value_or(1);
    const std::set<Count> dense = listedLayers(config, "mlp_only_layers");
    keepExpertsWhere(draft, [&](Count layer) { return (layer + 1) % step == 0 && !dense.contains(layer); });
}

void sparseAsListed(const HfKeys& config, ModelDraft& draft) {
    const std::vector<std::string> kinds =
        config.layerKinds("mlp_layer_types", draft.shape.layers, {"dense", "sparse"});
    keepExpertsWhere(
        draft, [&](Count layer) { return kinds.empty() ? layer >= draft.type.denseLayers : kinds[layer] == "sparse"; });
}

/// A single expert is an MLP.
void sparseByPeriod(const HfKeys& config, ModelDraft& draft) {
    const Count period = config.count({"expert_layer_period"}).value_or(2);
    const Count offset = config.count({"expert_layer_offset"}, 0).value_or(1);
    keepExpertsWhere(draft, [&](Count layer) { return layer % period == offset && draft.shape.experts.count > 1; });
}

/// Here intermediate_size is the width of an expert, the shared one too.
void sparseInterleaved(const HfKeys& config, ModelDraft& draft) {
    constexpr Count usualMlpWidth = 16384;
    const Count step = config.count({"interleave_moe_layer_step"}).value_or(1);
    const std::set<Count> listed = listedLayers(config, "moe_layers");
    const bool isListed = config.has("moe_layers");
    keepExpertsWhere(draft, [&](Count layer) { return isListed ? listed.contains(layer) : (layer + 1) % step == 0; });
    draft.shape.experts.sharedFfn = draft.shape.experts.ffn;
    draft.shape.ffn = config.count({"intermediate_size_mlp"}).value_or(usualMlpWidth);
}

/// The two branches bring three more norms, and the router scales its input and each expert.
void expertsBesideMlp(const HfKeys& config, ModelDraft& draft) {
    if (!config.flag({"enable_moe_block"}).value_or(false)) {
        return;
    }
    const auto required = [&config](const char* name) {
        const std::optional<Count> given = config.count({name});
        if (!given) {
            config.reject(name, Phrase("config", "enable_moe_block needs it.").text());
        }
        return *given;
    };
    ModelShape& shape = draft.shape;
    shape.experts = {required("num_experts"), required("top_k_experts"), required("moe_intermediate_size")};
    shape.normsPerLayer += 3;
    shape.extraParameters += shape.layers * (shape.hidden + shape.experts.count);
    for (BlockGroup& block : draft.blocks) {
        block.parts.set(BlockPart::Experts);
    }
}

void sharedByCount(const HfKeys& config, ModelDraft& draft) {
    constexpr Count mostSharedExperts = 1000;
    Count shared = draft.type.sharedExperts;
    takeOrClear(shared, config, "n_shared_experts", mostSharedExperts);
    draft.shape.experts.sharedFfn = shared * draft.shape.experts.ffn;
}

void sharedByWidth(const HfKeys& config, ModelDraft& draft) {
    take(draft.shape.experts.sharedFfn, config.count({"shared_expert_intermediate_size"}, 0));
}

/// Without routed experts, the shared one is the MLP.
void sharedOrDense(const HfKeys& config, ModelDraft& draft) {
    ModelShape& shape = draft.shape;
    take(shape.experts.sharedFfn, config.count({"shared_intermediate_size"}, shape.experts.count > 0 ? 0 : 1));
    shape.ffn = shape.experts.count > 0 ? shape.ffn : shape.experts.sharedFfn;
}

void latentExperts(const HfKeys& config, ModelDraft& draft) {
    take(draft.shape.experts.sharedFfn, config.count({"moe_shared_expert_intermediate_size"}));
    take(draft.shape.experts.latent, config.count({"moe_latent_size"}));
}

} // namespace ridgepoint
