#include "core/schema/trainer_words.h"

#include "core/text/names.h"
#include "core/text/phrase.h"

#include <algorithm>
#include <array>

namespace ridgepoint {
namespace {

struct TrainerWords {
    std::string_view key;
    std::string_view words;
};

// Those of transformers, TRL, PEFT, Unsloth, Axolotl, LLaMA-Factory and torchtune.
constexpr auto trainerWords = std::to_array<TrainerWords>({
    {"hardware", "gpu device"},
    {"model", "base_model model_name model_name_or_path"},
    {"training.software", "trainer framework"},
    {"training.method", "adapter finetuning_type use_peft full_finetuning"},
    {"training.micro_batch", "batch batch_size micro_batch_size train_batch_size per_device_train_batch_size"},
    {"training.accumulation", "gradient_accumulation gradient_accumulation_steps"},
    {"training.sequence",
     "max_length context_length block_size max_seq_length max_seq_len seq_len sequence_len sequence_length cutoff_len"},
    {"training.padding", "packing sample_packing packed padding_free"},
    {"training.samples", "max_samples num_samples dataset_size num_examples num_rows"},
    {"training.steps", "max_steps"},
    {"training.epochs", "num_epochs num_train_epochs"},
    {"training.lora_rank", "r lora_r rank"},
    {"training.lora_targets", "target_modules lora_target lora_target_modules lora_attn_modules"},
    {"training.also_train", "modules_to_save lora_modules_to_save additional_target"},
    {"training.precision", "bf16 fp16 dtype torch_dtype mixed_precision"},
    {"training.frozen_weights", "load_in_4bit load_in_8bit quantization quantization_bit"},
    {"training.checkpointing", "gradient_checkpointing use_gradient_checkpointing enable_activation_checkpointing"},
    {"training.attention", "attn_implementation flash_attention flash_attn"},
    {"training.kernels", "torch_compile compile use_liger_kernel enable_liger_kernel"},
    {"training.optimizer", "optim"},
    {"job", "task stage"},
    {"generation.engine", "use_vllm fast_inference backend"},
    {"generation.batch", "max_num_seqs concurrency batch_size"},
    {"generation.prompt", "max_prompt_length input_len"},
    {"generation.output", "output_len"},
    {"generation.longest_output", "max_completion_length max_new_tokens max_tokens"},
    {"generation.requests", "num_prompts"},
    {"generation.kv_cache", "kv_cache_dtype"},
    {"rl.group", "num_generations"},
    {"rl.reference", "beta ref_model"},
    {"rl.engine_memory", "gpu_memory_utilization vllm_gpu_memory_utilization"},
    {"cluster.devices", "gpus num_gpus num_processes nproc_per_node world_size"},
    {"cluster.sharding", "deepspeed fsdp zero_stage"},
});

} // namespace

std::vector<std::string_view> trainerWordsFor(std::string_view key) {
    const auto* const found = std::ranges::find(trainerWords, key, &TrainerWords::key);
    return found != trainerWords.end() ? splitAt(found->words, " ") : std::vector<std::string_view>();
}

InputError unknownSetting(std::string_view key, const std::vector<std::string>& keys) {
    const auto isMeant = [name = normalizedName(key)](std::string_view word) {
        return std::ranges::any_of(std::array{"", "training.", "generation.", "rl.", "cluster."},
                                   [&](std::string parent) { return normalizedName(parent.append(word)) == name; });
    };
    for (const auto& [ours, words] : trainerWords) {
        if (std::ranges::any_of(splitAt(words, " "), isMeant) && std::ranges::count(keys, ours) > 0) {
            return InputError(
                Phrase("setting", "Unknown key {0}. Here that setting is {1}.").with(inQuotes(key), ours));
        }
    }
    return unknownKey(key, keys);
}

} // namespace ridgepoint
