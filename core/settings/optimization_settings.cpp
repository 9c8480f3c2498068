#include "core/schema/setting_rows.h"
#include "core/settings/setting_table.h"
#include "core/text/names.h"

namespace ridgepoint {
namespace {

using enum Prominence;

Setting kernelsRow() {
    return bound(
        &Training::kernels,
        {.key = "training.kernels",
         .label = Phrase("setting", "Kernel fusion"),
         .help = Phrase("setting", "Fused kernels do several small operations in one pass over the data: the same "
                                   "arithmetic in fewer bytes."),
         .choices = {
             choice("compiled", Phrase("setting", "Compiled"),
                    Phrase("setting", "torch.compile, or Liger's kernels alone."),
                    {"compile", "torch.compile", "liger"}),
             choice("eager", Phrase("setting", "Eager"),
                    Phrase("setting", "Plain PyTorch: every small operation reads and writes memory.")),
             choice("tuned", Phrase("setting", "Hand-tuned"),
                    Phrase("setting", "A hand-written trainer such as llm.c, which also saves fewer activations.")),
             choice("fused", Phrase("setting", "Fused"),
                    Phrase("setting", "Hand-written kernels for norms, activations and adapters, as in Unsloth."))}});
}

Setting attentionRow() {
    return bound(
        &Training::attention,
        {.key = "training.attention",
         .label = Phrase("setting", "Attention"),
         .help = Phrase("setting", "Attention compares every token with every other. Flash kernels keep that "
                                   "large table on the chip, out of memory."),
         .choices =
             {choice("flash", "FlashAttention-2", Phrase("setting", "PyTorch's default."),
                     {"sdpa", "flash_attention_2", "flash-2", "flash_attention"}),
              choice("naive", Phrase("setting", "Naive"),
                     Phrase("setting", "Writes the whole table of scores to memory."), {"eager"}),
              choice("flash-1", "FlashAttention-1", Phrase("setting", "The first, slower version."),
                     {"flash_attention_1"}),
              choice("cudnn", "cuDNN", Phrase("setting", "cuDNN or FlashAttention-3: the fastest on recent GPUs."),
                     {"flash_attention_3", "flash-3"}),
              choice("masked", Phrase("setting", "Masked SDPA"),
                     Phrase("setting",
                            "PyTorch's kernel for padded batches. It computes even the scores that the mask hides."))},
         .whyIdle = [](const Scenario& scenario) {
             return idleIf(!hasAttention(scenario.model.shape), Phrase("setting", "This network has no attention."));
         }});
}

Setting lossRow() {
    return bound(
        &Training::loss,
        {.key = "training.loss",
         .label = Phrase("setting", "Loss"),
         .help = Phrase("setting", "The loss needs a score for every word of the vocabulary at every position, which "
                                   "can take more memory than the model."),
         .choices = {choice("plain", Phrase("setting", "Plain"), Phrase("setting", "Keeps all scores, in FP32.")),
                     choice("fused", Phrase("setting", "Fused"), Phrase("setting", "One kernel over 16-bit scores.")),
                     choice("chunked", Phrase("setting", "Chunked"),
                            Phrase("setting", "Computes the scores in slices, so that few are in memory at once."))},
         .whyIdle = [](const Scenario& scenario) {
             return idleIf(!predictsTokens(scenario.model.shape),
                           Phrase("setting", "This model predicts no tokens, so its loss is tiny."));
         }});
}

Setting checkpointingRow() {
    return bound(&Training::checkpointing,
                 {.key = "training.checkpointing",
                  .section = Section::Run,
                  .prominence = Common,
                  .label = Phrase("setting", "Checkpointing"),
                  .help = Phrase("setting", "Throws activations away after the forward pass, and computes them again "
                                            "for the backward pass: less memory, more time."),
                  .choices = {choice("none", Phrase("setting", "None"), Phrase("setting", "Keeps every activation."),
                                     {"false", "off", "null"}),
                              choice("selective", Phrase("setting", "Selective"),
                                     Phrase("setting", "Recomputes attention scores and cheap operations.")),
                              choice("per-op", Phrase("setting", "Per operation"),
                                     Phrase("setting", "Also recomputes every second matmul, as torchtitan does.")),
                              choice("full", Phrase("setting", "Whole blocks"),
                                     Phrase("setting", "Keeps only the input of each block."), {"true", "on"})}});
}

Setting optimizerRow() {
    return bound(
        &Training::optimizer,
        {.key = "training.optimizer",
         .label = Phrase("setting", "Optimizer"),
         .help = Phrase("setting", "The rule that turns gradients into new weights. Most keep running averages, which "
                                   "take memory and are read on every step."),
         .choices = {
             choice("adamw", "AdamW", Phrase("setting", "Two averages for each weight."),
                    {"adam", "adamw_torch", "adamw_torch_fused"}),
             choice("adamw-8bit", Phrase("setting", "8-bit AdamW"), Phrase("setting", "Two averages of one byte each."),
                    {"adam-8bit", "adamw_bnb_8bit", "8-bit adamw"}),
             choice("adafactor", "Adafactor", Phrase("setting", "One average for each row and column of a matrix.")),
             choice("lamb", "LAMB", Phrase("setting", "AdamW with a step size for each layer.")),
             choice("muon", "Muon", Phrase("setting", "One average, and extra matmuls on every step.")),
             choice("sgd", "SGD", Phrase("setting", "No averages at all.")),
             choice("sgd-momentum", Phrase("setting", "SGD with momentum"),
                    Phrase("setting", "One average for each weight."), {"sgd with momentum"})}});
}

Setting expertKernelRow() {
    return bound(&Training::expertKernel,
                 {.key = "training.expert_kernel",
                  .prominence = Rare,
                  .label = Phrase("setting", "Expert kernel"),
                  .help = Phrase("setting", "How the matmuls of a layer's experts are launched."),
                  .choices = {choice("grouped", Phrase("setting", "Grouped"),
                                     Phrase("setting", "One matmul for all experts."), {"grouped_mm"}),
                              choice("loop", Phrase("setting", "Loop"),
                                     Phrase("setting", "Python goes through the experts one by one."))},
                  .whyIdle = expertsOnly});
}

Setting scanRow() {
    return bound(&Training::scan,
                 {.key = "training.scan",
                  .label = Phrase("setting", "Scan kernel"),
                  .help = Phrase("setting", "Delta-net and Mamba layers need a package of their own. Without it, "
                                            "transformers falls back on plain PyTorch: several times slower for a "
                                            "delta net, and far more for Mamba."),
                  .choices = {choice("fused", Phrase("setting", "Fused"),
                                     Phrase("setting", "flash-linear-attention or mamba-ssm is installed."),
                                     {"fla", "mamba_ssm"}),
                              choice("plain", Phrase("setting", "Plain PyTorch"),
                                     Phrase("setting", "The log says that the fast path is not available."),
                                     {"torch", "eager"})},
                  .whyIdle = scansOnly});
}

Setting optimizerKernelRow() {
    return bound(&Training::optimizerKernel,
                 {.key = "training.optimizer_kernel",
                  .prominence = Rare,
                  .label = Phrase("setting", "Optimizer kernel"),
                  .help = Phrase("setting", "A fused optimizer reads and writes its tensors once. An unfused one takes "
                                            "about three times the bytes, and a temporary copy."),
                  .choices = {choice("auto", Phrase("setting", "Not specified"),
                                     Phrase("setting", "Fused, but between the two with eager kernels."), {"null"}),
                              choice("fused", Phrase("setting", "Fused"), {}, {"true"}),
                              choice("unfused", Phrase("setting", "Unfused"), {}, {"false", "foreach"})},
                  .whyIdle = [](const Scenario& scenario) {
                      const Optimizer optimizer = scenario.training.optimizer;
                      return idleIf(optimizer == Optimizer::AdamW8Bit || optimizer == Optimizer::Sgd,
                                    Phrase("setting", "This optimizer is always one kernel."));
                  }});
}

/// DeepSpeed's "offload" names a place, where this one names what goes there.
std::optional<std::string> refuseOffloadPlace(std::string_view name) {
    constexpr std::array places{"cpu", "host", "ram", "nvme", "ssd", "disk"};
    if (std::ranges::count(places, normalizedName(name)) > 0) {
        throw InputError(Phrase("setting",
                                "{0} is a place, which belongs in training.offload_to (host or nvme). Name here "
                                "what goes there: optimizer, weights, gradients or activations.")
                             .with(inQuotes(name)));
    }
    return std::nullopt;
}

std::vector<Setting> offloadRows() {
    return {
        bound(&Training::offload, {.key = "training.offload",
                                   .label = Phrase("setting", "Offload"),
                                   .help = Phrase("setting", "What is kept outside the device and fetched layer by "
                                                             "layer. It frees memory, but must cross a slower link."),
                                   .choices = {choice("optimizer", Phrase("setting", "Optimizer")),
                                               choice("weights", Phrase("setting", "Weights")),
                                               choice("gradients", Phrase("setting", "Gradients")),
                                               choice("activations", Phrase("setting", "Activations"))},
                                   .idOfName = refuseOffloadPlace}),
        bound(&Training::offloadTo,
              {.key = "training.offload_to",
               .label = Phrase("setting", "Offload to"),
               .help = Phrase("setting", "Where offloaded data goes. With unified memory only the SSD frees anything."),
               .choices = {choice("host", Phrase("setting", "Host memory"), {}, {"cpu"}),
                           choice("nvme", "SSD", {}, {"ssd"})},
               .whyIdle =
                   [](const Scenario& scenario) {
                       return idleIf(scenario.training.offload.empty(), Phrase("setting", "Nothing is offloaded."));
                   }}),
    };
}

std::vector<Setting> pruningRows() {
    return {
        bound(&Training::pruning,
              {.key = "training.pruning",
               .label = Phrase("setting", "Pruning"),
               .help = Phrase("setting",
                              "Removes weights. Whether that saves time depends on the pattern of what is removed."),
               .choices = {choice("none", Phrase("setting", "None"), {}, {"false", "off", "null"}),
                           choice("unstructured", Phrase("setting", "Unstructured"),
                                  Phrase("setting",
                                         "Zeros anywhere. The chip still multiplies them, so nothing gets faster.")),
                           choice("2:4", "2:4",
                                  Phrase("setting", "Two zeros in every four weights, which sparse units can skip.")),
                           choice("structured", Phrase("setting", "Structured"),
                                  Phrase("setting", "Removes whole heads and channels, so the matrices shrink."))}}),
        bound(&Training::sparsity, {.key = "training.sparsity",
                                    .label = Phrase("setting", "Sparsity"),
                                    .help = Phrase("setting", "The share of the weights that pruning removes."),
                                    .unit = Unit::Share,
                                    .maximum = 0.99,
                                    .whyIdle =
                                        [](const Scenario& scenario) {
                                            const Pruning pruning = scenario.training.pruning;
                                            return pruning == Pruning::TwoOfFour
                                                       ? Phrase("setting", "2:4 pruning always removes half.")
                                                       : idleIf(pruning == Pruning::None,
                                                                Phrase("setting", "Nothing is pruned."));
                                        }}),
    };
}

} // namespace

std::vector<Setting> optimizationSettings() {
    std::vector<Setting> rows{kernelsRow(), attentionRow(), scanRow(),           expertKernelRow(),
                              lossRow(),    optimizerRow(), optimizerKernelRow()};
    rows.push_back(bound(&Training::optimizerInBackward,
                         {.key = "training.optimizer_in_backward",
                          .prominence = Rare,
                          .label = Phrase("setting", "Optimizer in backward"),
                          .help = Phrase("setting", "Updates each layer as soon as its gradient is ready, so that "
                                                    "gradients need not be kept. It rules out accumulation.")}));
    std::ranges::move(offloadRows(), std::back_inserter(rows));
    std::ranges::move(pruningRows(), std::back_inserter(rows));
    rows = inSection(Section::Optimizations, std::move(rows));
    rows.insert(rows.begin(), checkpointingRow());
    return onlyIn(trainingJobs, std::move(rows));
}

} // namespace ridgepoint
