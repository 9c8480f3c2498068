#include "core/lessons/glossary.h"

#include "core/text/input_error.h"
#include "core/text/names.h"

#include <array>

namespace ridgepoint {
namespace {

constexpr auto entries = std::to_array<GlossaryEntry>({
    {"accumulation", Phrase("Glossary", "Gradient accumulation"),
     Phrase("Glossary", "Adding up the gradients of several micro-batches before one optimizer step. It gives a large "
                        "batch in little memory, but every pass still reads all the weights."),
     "training.accumulation"},
    {"activations", Phrase("Glossary", "Activations"),
     Phrase("Glossary", "The results of each layer in the forward pass, kept because the backward pass needs them. "
                        "They grow with the tokens in a micro-batch.")},
    {"adapter", Phrase("Glossary", "Adapter"),
     Phrase("Glossary", "One of the small pairs of matrices that LoRA trains beside a frozen weight matrix. Its rank "
                        "is their narrow side.")},
    {"all-reduce", Phrase("Glossary", "All-reduce"),
     Phrase("Glossary", "An exchange after which every device has the sum of what all of them held. Each sends and "
                        "receives up to twice its own part.")},
    {"attention", Phrase("Glossary", "Attention"),
     Phrase("Glossary", "The part of a transformer that compares every token with the others. Its work grows with the "
                        "square of the sequence length."),
     "training.sequence model.heads model.kv_heads model.head_dim"},
    {"bandwidth", Phrase("Glossary", "Memory bandwidth"),
     Phrase("Glossary",
            "How many bytes a second can travel between a chip and its memory. It sets the sloped part of the roof."),
     "hardware.bandwidth_gb_s hardware.achieved.bandwidth sharing.bandwidth"},
    {"baseline", Phrase("Glossary", "Baseline"),
     Phrase("Glossary",
            "The scenario that the others are compared with. Ratios and the roofline's arrows start from it.")},
    {"break-even", Phrase("Glossary", "Break-even"),
     Phrase("Glossary", "The time after which buying a machine has cost no more than renting, for the same work."),
     "costs."},
    {"bubble", Phrase("Glossary", "Pipeline bubble"),
     Phrase("Glossary", "The time for which a stage of a pipeline stands idle, until its first micro-batch arrives and "
                        "after its last has left. More micro-batches in a step shrink its share."),
     "cluster.pipeline_chunks"},
    {"cache", Phrase("Glossary", "Cache on the chip"),
     Phrase("Glossary", "A small, fast memory beside the cores, such as the L2. What is still there when it is needed "
                        "again does not cross the memory bus. The cache of generation is another thing: see KV cache."),
     "hardware.l2_mib"},
    {"capacity", Phrase("Glossary", "Memory capacity"),
     Phrase("Glossary", "How many bytes the memory holds. It decides whether a job can run at all, and not how fast."),
     "hardware.memory_gib hardware.reserve_gib sharing.memory"},
    {"cast", Phrase("Glossary", "Cast"),
     Phrase("Glossary", "Converting numbers from one format to another, as before an FP8 matmul or to unpack 4-bit "
                        "weights. It moves bytes, and adds nothing to the result.")},
    {"checkpointing", Phrase("Glossary", "Checkpointing"),
     Phrase("Glossary", "Keeping only a few activations, and computing the others again in the backward pass. It "
                        "trades time for memory, and has nothing to do with saving a model to disk."),
     "training.checkpointing"},
    {"compute-bound", Phrase("Glossary", "Compute-bound"),
     Phrase("Glossary", "Said of work that waits on arithmetic. It lies right of the ridge, where a higher peak helps "
                        "more than faster memory.")},
    {"context-parallel", Phrase("Glossary", "Context parallelism"),
     Phrase("Glossary", "Dividing each sequence among devices, which pass their keys and values around. It makes very "
                        "long sequences fit."),
     "cluster.context_parallel"},
    {"data-parallel", Phrase("Glossary", "Data parallelism"),
     Phrase("Glossary", "Every device runs the same model on other samples, and all average their gradients before the "
                        "optimizer's step."),
     "cluster.devices"},
    {"decode", Phrase("Glossary", "Decode"),
     Phrase("Glossary", "Generating one token at a time. Each token reads every weight that it uses and the whole "
                        "cache, so at small batches the memory bandwidth sets the speed."),
     "generation.output generation.longest_output generation.batch generation.weights"},
    {"dpo", Phrase("Glossary", "DPO"),
     Phrase("Glossary", "Direct preference optimization: training on pairs of a better and a worse answer. Both pass "
                        "through the model that learns, the policy, and through an unchanged reference."),
     "rl.reference"},
    {"embedding", Phrase("Glossary", "Embedding"),
     Phrase("Glossary", "The table at the start of a model, with one vector for each token of its vocabulary. Looking "
                        "one up takes no arithmetic.")},
    {"engine", Phrase("Glossary", "Engine"),
     Phrase("Glossary", "The program that generates text with a model, such as vLLM or llama.cpp."),
     "generation.engine"},
    {"epoch", Phrase("Glossary", "Epoch"), Phrase("Glossary", "One pass through all the training data."),
     "training.epochs"},
    {"experts", Phrase("Glossary", "Mixture of experts"),
     Phrase("Glossary",
            "A model whose layers have many MLPs, the experts, of which each token uses a few. All weights need "
            "memory, but only the active ones cost arithmetic. Expert parallelism spreads the experts over devices."),
     "model.experts cluster.expert_parallel training.expert_"},
    {"flash-attention", Phrase("Glossary", "FlashAttention"),
     Phrase("Glossary", "A way to compute attention in small tiles that stay on the chip, so that the table of all "
                        "pairs of tokens is never written to memory. The result is the same."),
     "training.attention"},
    {"flop", Phrase("Glossary", "FLOP"),
     Phrase("Glossary", "One floating-point operation: an addition or a multiplication. A TFLOP is a trillion of them, "
                        "and TFLOP/s is a speed.")},
    {"fusion", Phrase("Glossary", "Kernel fusion"),
     Phrase("Glossary", "Joining several kernels into one. That keeps the values between them on the chip, which "
                        "saves trips to memory."),
     "training.kernels training.loss"},
    {"gib", Phrase("Glossary", "GB and GiB"),
     Phrase("Glossary", "A GB is 1,000,000,000 bytes. A GiB is 1,073,741,824 bytes, about 7% more. Ridgepoint gives "
                        "capacity in GiB, and traffic and bandwidth in GB.")},
    {"gradients", Phrase("Glossary", "Gradients"),
     Phrase("Glossary", "One number for each trained weight, which says how to change it to lower the error. The "
                        "backward pass computes them.")},
    {"grpo", Phrase("Glossary", "GRPO"),
     Phrase("Glossary", "Group relative policy optimization: the model generates a group of answers to each prompt, "
                        "which is the rollout, and is trained toward the better ones."),
     "rl."},
    {"hbm", Phrase("Glossary", "HBM"),
     Phrase("Glossary", "High Bandwidth Memory: stacks of memory chips right beside the GPU, joined to it by thousands "
                        "of wires. It is fast and costly.")},
    {"head", Phrase("Glossary", "Output head"),
     Phrase("Glossary", "The last matmul of a language model, which gives every token of the vocabulary a score. These "
                        "scores, the logits, can take much memory.")},
    {"intensity", Phrase("Glossary", "Arithmetic intensity"),
     Phrase("Glossary", "The FLOPs that some work does for each byte that it moves to or from memory. It is the "
                        "horizontal axis of the roofline.")},
    {"kernel", Phrase("Glossary", "Kernel"),
     Phrase("Glossary", "One program that a GPU runs over its data, such as a matmul or an addition. A step starts "
                        "hundreds or thousands of them.")},
    {"kv-cache", Phrase("Glossary", "KV cache"),
     Phrase("Glossary", "The keys and values of a sequence's earlier tokens, kept so that attention need not compute "
                        "them again. It grows with the length and the batch."),
     "generation.kv_cache generation.context"},
    {"link", Phrase("Glossary", "Link"),
     Phrase("Glossary", "A connection from a device to its CPU, to an SSD or to other devices. It is nearly always far "
                        "slower than the device's own memory."),
     "hardware.network_gb_s hardware.peer_link cluster.network_gb_s"},
    {"lora", Phrase("Glossary", "LoRA"),
     Phrase("Glossary", "Low-rank adaptation: the model's weights are frozen, and small added matrices are trained in "
                        "their place. QLoRA also quantizes the frozen weights."),
     "training.method training.lora_"},
    {"loss", Phrase("Glossary", "Loss"),
     Phrase("Glossary",
            "The number that says how wrong a model's predictions are. Training changes the weights to lower it.")},
    {"lpddr", Phrase("Glossary", "LPDDR5X"),
     Phrase("Glossary", "Low-power memory, as in phones and laptops. It offers much capacity for its price, and far "
                        "less bandwidth than HBM.")},
    {"matmul", Phrase("Glossary", "Matmul"),
     Phrase("Glossary", "A matrix multiplication, where most of a network's arithmetic happens. Each weight that is "
                        "fetched serves every token of the micro-batch.")},
    {"memory-bound", Phrase("Glossary", "Memory-bound"),
     Phrase("Glossary", "Said of work that waits on memory bandwidth. It lies left of the ridge, where faster memory "
                        "or fewer bytes help and a higher peak does not. It does not mean that memory is full.")},
    {"memory-bus", Phrase("Glossary", "Memory bus"),
     Phrase("Glossary", "The way between a chip and its memory. The memory bandwidth is its speed.")},
    {"mfu", Phrase("Glossary", "MFU"),
     Phrase("Glossary", "Model FLOPs utilization: the FLOPs a second of the model's own passes, as a share of the "
                        "peak. Recomputation, casts and the optimizer do not count.")},
    {"micro-batch", Phrase("Glossary", "Micro-batch"),
     Phrase("Glossary", "The samples that one device takes through the network at once."), "training.micro_batch"},
    {"norms", Phrase("Glossary", "Norms and activations"),
     Phrase("Glossary", "The small operations between the matmuls, which rescale values or pass each through a simple "
                        "function. They do a few FLOPs for each value, so they are memory-bound.")},
    {"nvlink-c2c", Phrase("Glossary", "NVLink-C2C"),
     Phrase("Glossary", "The link between the CPU and the GPU of a GH200. It is several times as fast as PCIe, which "
                        "does that job in most computers."),
     "hardware.host_link_gb_s"},
    {"offloading", Phrase("Glossary", "Offloading"),
     Phrase("Glossary", "Keeping data in the CPU's memory or on an SSD, and fetching it when it is needed. It frees "
                        "the device's memory, at the price of traffic on a slower link."),
     "training.offload hardware.host_memory_gib hardware.ssd_"},
    {"optimizer", Phrase("Glossary", "Optimizer"),
     Phrase("Glossary", "The rule that turns gradients into new weights. AdamW keeps two running averages for each "
                        "weight, and reads and writes them in every step."),
     "training.optimizer training.states"},
    {"overhead", Phrase("Glossary", "Overhead"),
     Phrase("Glossary", "Time in which the GPU waits for the CPU to start its next kernel. It does not depend on the "
                        "size of the work, and it is the third limit, beside bandwidth and compute.")},
    {"padding", Phrase("Glossary", "Padding and packing"),
     Phrase("Glossary", "Padding fills short samples up to one length with tokens that cost time and teach nothing. "
                        "Packing joins samples end to end instead."),
     "training.padding"},
    {"peak", Phrase("Glossary", "Peak"),
     Phrase("Glossary", "The most arithmetic that a chip can do in a second, in one number format. It sets the flat "
                        "part of the roof."),
     "hardware.peak_tflops sharing.compute"},
    {"pipeline-parallel", Phrase("Glossary", "Pipeline parallelism"),
     Phrase("Glossary", "Giving each device a run of the model's layers, its stage. Only activations and their "
                        "gradients pass between the stages."),
     "cluster.pipeline_parallel"},
    {"precision", Phrase("Glossary", "Mixed precision"),
     Phrase("Glossary", "Doing the matmuls in a narrow number format, such as BF16, FP8 or FP4, while delicate values "
                        "stay in a wider one. The digits in a format's name count its bits."),
     "training.precision"},
    {"prefill", Phrase("Glossary", "Prefill"),
     Phrase("Glossary", "Reading a prompt, all its tokens at once, to fill the cache. It sets the time to the first "
                        "token, and is mostly compute-bound."),
     "generation.prompt"},
    {"pruning", Phrase("Glossary", "Pruning"),
     Phrase("Glossary", "Removing weights: single ones anywhere (unstructured), two of every four (2:4), or whole rows "
                        "and columns (structured). It can cost accuracy."),
     "training.pruning training.sparsity"},
    {"quantization", Phrase("Glossary", "Quantization"),
     Phrase("Glossary", "Storing numbers in fewer bits, with a shared scale for each small block. It saves memory, and "
                        "can cost accuracy."),
     "training.frozen_weights"},
    {"recomputation", Phrase("Glossary", "Recomputation"),
     Phrase("Glossary", "The second forward pass that checkpointing costs.")},
    {"ridge", Phrase("Glossary", "Ridge point"),
     Phrase("Glossary", "The corner of the roof: the peak divided by the bandwidth. Work of lower intensity is "
                        "memory-bound, and work of higher intensity is compute-bound.")},
    {"rollout", Phrase("Glossary", "Rollout"),
     Phrase(
         "Glossary",
         "The stage of a GRPO step in which the model generates its answers. It lasts until the longest has ended.")},
    {"roofline", Phrase("Glossary", "Roofline"),
     Phrase("Glossary", "A chart of the highest speed that a chip allows at each arithmetic intensity. It rises with "
                        "the bandwidth until it meets the peak. Both axes are logarithmic.")},
    {"scan", Phrase("Glossary", "Scan"),
     Phrase("Glossary", "A layer such as Mamba or a delta net, which carries a state of fixed size along the sequence "
                        "in place of attention's growing cache."),
     "training.scan"},
    {"scenario", Phrase("Glossary", "Scenario"),
     Phrase("Glossary", "One question to Ridgepoint: a machine, a model, and the settings of a job.")},
    {"sharding", Phrase("Glossary", "Sharding"),
     Phrase("Glossary", "Dividing the optimizer's state, the gradients or the weights among several devices, so that "
                        "each holds only a part. ZeRO and FSDP do this."),
     "cluster.sharding"},
    {"slack", Phrase("Glossary", "Allocator slack"),
     Phrase("Glossary", "Memory that PyTorch has reserved and that holds no tensor, because freed blocks do not fit "
                        "the next request.")},
    {"sparse-flops", Phrase("Glossary", "Sparse FLOPS"),
     Phrase("Glossary", "A peak that also counts the multiplications by zero that 2:4 units skip. It is twice the "
                        "dense peak, and does not apply to a model that is not pruned that way."),
     "hardware.sparse_units"},
    {"step", Phrase("Glossary", "Training step"),
     Phrase("Glossary", "One round of learning: a forward pass makes predictions, a backward pass finds the gradients, "
                        "and the optimizer updates the weights."),
     "training.steps"},
    {"tensor-core", Phrase("Glossary", "Tensor core"),
     Phrase("Glossary", "A unit of a GPU that multiplies small matrices in one go, in narrow number formats. The peak "
                        "is theirs, and only matmuls can reach it."),
     "hardware.achieved.matmul hardware.multiprocessors"},
    {"tensor-parallel", Phrase("Glossary", "Tensor parallelism"),
     Phrase("Glossary", "Dividing every weight matrix among devices. They exchange activations in each layer, so they "
                        "need a fast link."),
     "cluster.tensor_parallel cluster.sequence_parallel"},
    {"token", Phrase("Glossary", "Token"),
     Phrase("Glossary", "A piece of text as a model reads it: a short word, or part of a longer one."),
     "training.tokens training.average_sequence"},
    {"trainer", Phrase("Glossary", "Trainer"),
     Phrase("Glossary", "The program that runs a training job, such as Unsloth, TRL or Axolotl. Its defaults and "
                        "kernels change both time and memory."),
     "training.software"},
    {"unified-memory", Phrase("Glossary", "Unified memory"),
     Phrase("Glossary", "One pool of memory that the CPU and the GPU share, as in the DGX Spark."),
     "hardware.unified_memory"},
    {"weights", Phrase("Glossary", "Weights"),
     Phrase("Glossary", "The numbers that a network learns, also called parameters. An 8B model has eight billion."),
     "model.parameters model.active_parameters"},
});

} // namespace

std::span<const GlossaryEntry> glossary() {
    return entries;
}

const GlossaryEntry& findGlossaryEntry(std::string_view id) {
    std::vector<std::string> ids;
    for (const GlossaryEntry& entry : entries) {
        if (entry.id == id) {
            return entry;
        }
        ids.emplace_back(entry.id);
    }
    throw InputError(
        Phrase("Lessons", "{0} is not in the glossary. Did you mean {1}?").with(inQuotes(id), nearestName(id, ids)));
}

const GlossaryEntry* glossaryEntryForSetting(std::string_view key) {
    for (const GlossaryEntry& entry : entries) {
        for (const std::string_view start : splitAt(entry.settings, " ")) {
            if (!start.empty() && key.starts_with(start)) {
                return &entry;
            }
        }
    }
    return nullptr;
}

} // namespace ridgepoint
