#include "core/schema/setting_rows.h"
#include "core/settings/setting_table.h"

namespace ridgepoint {
namespace {

std::optional<Phrase> loraOnExpertsOnly(const Scenario& scenario) {
    return usesLora(scenario) ? expertsOnly(scenario) : loraOnly(scenario);
}

std::optional<Phrase> whyNotMerged(const Scenario& scenario) {
    const std::optional<Phrase> reason = loraOnExpertsOnly(scenario);
    return reason ? reason
                  : idleIf(!canMergeAdapters(scenario),
                           Phrase("setting", "Only adapters on grouped experts that are not quantized can be merged."));
}

} // namespace

std::vector<Setting> loraSettings() {
    using enum Prominence;
    return {
        bound(&Training::loraRank,
              {.key = "training.lora_rank",
               .label = Phrase("setting", "LoRA rank"),
               .help = Phrase("setting", "The inner width of each adapter. A higher rank trains more weights."),
               .minimum = 1,
               .maximum = 1 << 16,
               .whyIdle = loraOnly}),
        bound(&Training::loraTargets,
              {.key = "training.lora_targets",
               .prominence = Rare,
               .label = Phrase("setting", "LoRA targets"),
               .help =
                   Phrase("setting",
                          "The matrices that get an adapter: q, k, v and o in attention; gate, up and down in the MLP; "
                          "other for the rest, such as the matrices around a scan."),
               .minimum = 1,
               .choices = {choice("q", "q", {}, {"q_proj", "query"}), choice("k", "k", {}, {"k_proj", "key"}),
                           choice("v", "v", {}, {"v_proj", "value"}), choice("o", "o", {}, {"o_proj", "output"}),
                           choice("gate", "gate", {}, {"gate_proj"}), choice("up", "up", {}, {"up_proj"}),
                           choice("down", "down", {}, {"down_proj"}), choice("other", "other", {}, {"in_proj"})},
               .whyIdle = loraOnly}),
        bound(&Training::loraExperts,
              {.key = "training.lora_experts",
               .prominence = Rare,
               .label = Phrase("setting", "Adapters on experts"),
               .help = Phrase("setting", "Whether the targets in the MLP also reach each routed expert."),
               .whyIdle = loraOnExpertsOnly}),
        bound(
            &Training::expertAdapters,
            {.key = "training.expert_adapters",
             .prominence = Rare,
             .label = Phrase("setting", "Expert adapters"),
             .help = Phrase("setting", "How the adapters of the routed experts are applied."),
             .choices = {choice("auto", Phrase("setting", "Not specified"),
                                Phrase("setting", "Takes the time of merging, but its memory only with eager kernels."),
                                {"null"}),
                         choice("merged", Phrase("setting", "Merged"),
                                Phrase("setting",
                                       "Added into every expert's weights on each pass, as PEFT does. Without "
                                       "checkpointing, that doubles their memory.")),
                         choice("routed", Phrase("setting", "Routed"),
                                Phrase("setting", "Applied to the tokens that each expert gets."))},
             .whyIdle = whyNotMerged}),
        bound(&Training::loraDropout,
              {.key = "training.lora_dropout",
               .prominence = Rare,
               .label = Phrase("setting", "LoRA dropout"),
               .help = Phrase("setting", "The share of an adapter's inputs that is zeroed at random. Any share above "
                                         "none costs the same: each adapter copies its input."),
               .unit = Unit::Share,
               .maximum = 0.99,
               .whyIdle = loraOnly}),
        bound(&Training::alsoTrain,
              {.key = "training.also_train",
               .prominence = Rare,
               .label = Phrase("setting", "Also train"),
               .help = Phrase("setting", "What is trained in full beside the adapters, as when tokens are added to the "
                                         "vocabulary."),
               .choices = {choice("embedding", Phrase("setting", "Embedding"), {}, {"embed_tokens"}),
                           choice("head", Phrase("setting", "Head"), {}, {"lm_head"})},
               .whyIdle = loraOnly}),
    };
}

} // namespace ridgepoint
