#include "core/presets/engines.h"
#include "core/schema/setting_rows.h"
#include "core/settings/setting_table.h"

namespace ridgepoint {
namespace {

using enum Prominence;

constexpr auto generationAlone = EnumSet<Job>::of(Job::Generation);

Setting engineRow() {
    Setting row{.key = "generation.engine",
                .type = SettingType::Choice,
                .prominence = Common,
                .label = Phrase("setting", "Engine"),
                .help = Phrase("setting", "The software that generates. Transformers launches every kernel from "
                                          "Python, which leaves a fast GPU waiting; the others do not.")};
    for (const Engine& engine : engines()) {
        row.choices.push_back(choice(engine.id, engine.name, {}, engine.aliases));
    }
    row.get = [](const Scenario& scenario) { return engineOf(scenario).id; };
    row.set = [](Scenario& scenario, const SettingValue& value) {
        const auto chosen = std::ranges::find(engines(), std::get<std::string>(value), &Engine::id);
        scenario.generation.engine = static_cast<std::size_t>(chosen - engines().begin());
    };
    return row;
}

template <typename Field>
Setting lengthOfText(Field Generation::*field, Setting row) {
    row.unit = Unit::Tokens;
    row.maximum = longestSequence;
    row.leastUsual = leastUsualSequence;
    row.countsInPowersOfTwo = true;
    return bound(field, std::move(row));
}

} // namespace

std::vector<Setting> generationSettings() {
    return onlyIn(
        generatingJobs,
        std::vector{
            engineRow(),
            bound(&Generation::batch,
                  {.key = "generation.batch",
                   .prominence = Common,
                   .label = Phrase("setting", "Batch"),
                   .help = Phrase("setting",
                                  "The sequences that each copy of the model generates at once, such as one for each "
                                  "user. They share each reading of the weights, but each has a cache of its own."),
                   .minimum = 1,
                   .maximum = 1 << 20,
                   .jobs = generationAlone}),
            lengthOfText(
                &Generation::prompt,
                {.key = "generation.prompt",
                 .prominence = Common,
                 .label = Phrase("setting", "Prompt length"),
                 .help = Phrase(
                     "setting",
                     "The tokens that are read, all at once, before the first is generated. That is the prefill.")}),
            lengthOfText(
                &Generation::output,
                {.key = "generation.output",
                 .prominence = Common,
                 .label = Phrase("setting", "Output length"),
                 .help =
                     Phrase("setting",
                            "The tokens that an average sequence generates, one after the other. That is the decode."),
                 .minimum = 1}),
            lengthOfText(
                &Generation::longestOutput,
                {.key = "generation.longest_output",
                 .prominence = Common,
                 .label = Phrase("setting", "Longest output"),
                 .help = Phrase(
                     "setting",
                     "A batch lasts until its longest sequence ends. In GRPO that is usually the cap on completions."),
                 .minimum = 1,
                 .whenUnset = Phrase("setting", "All alike")}),
            lengthOfText(
                &Generation::context,
                {.key = "generation.context",
                 .label = Phrase("setting", "Cached context"),
                 .help = Phrase(
                     "setting",
                     "The tokens that are in the cache before the prompt, such as the earlier turns of a chat.")}),
            bound(&Generation::requests,
                  {.key = "generation.requests",
                   .type = SettingType::Integer,
                   .prominence = Common,
                   .label = Phrase("setting", "Requests"),
                   .help = Phrase("setting", "The sequences of the whole run, which go through a batch at a time."),
                   .minimum = 1,
                   .maximum = 1e15,
                   .leastUsual = 1000,
                   .whenUnset = Phrase("setting", "One batch"),
                   .jobs = generationAlone}),
        });
}

std::vector<Setting> servedFormatSettings() {
    const auto oneByte = Phrase("setting", "About one byte a weight.");
    const auto halfAByte = Phrase("setting", "About half a byte a weight.");
    return onlyIn(
        generatingJobs,
        std::vector{
            bound(&Generation::weights,
                  {.key = "generation.weights",
                   .prominence = Common,
                   .label = Phrase("setting", "Engine's weights"),
                   .help = Phrase("setting", "How the engine stores the weights. Each new token reads them all, so "
                                             "half the bytes take about half the time."),
                   .choices = {choice("auto", Phrase("setting", "As the model"),
                                      Phrase("setting", "As in the checkpoint or, in GRPO, as the trainer has them."),
                                      {"null"}),
                               choice("bf16", "BF16", Phrase("setting", "Not quantized: two bytes a weight."),
                                      {"bfloat16", "fp16", "f16"}),
                               choice("fp8", "FP8", oneByte, {"float8"}), choice("int8", "INT8", oneByte),
                               choice("int4", "INT4 (AWQ, GPTQ)", halfAByte, {"awq", "gptq"}),
                               choice("nf4", "NF4", halfAByte), choice("fp4", "FP4", halfAByte, {"float4", "nvfp4"}),
                               choice("mxfp4", "MXFP4",
                                      Phrase("setting",
                                             "About half a byte a weight, for the experts alone, as in gpt-oss.")),
                               choice("q8_0", "Q8_0 (GGUF)", oneByte), choice("q4_0", "Q4_0 (GGUF)", halfAByte),
                               choice("q4_k_m", "Q4_K_M (GGUF)", halfAByte)}}),
            bound(&Generation::cache,
                  {.key = "generation.kv_cache",
                   .prominence = Common,
                   .label = Phrase("setting", "KV cache"),
                   .help = Phrase("setting", "The format of the keys and values of earlier tokens. Each new token "
                                             "reads them all, which matters with long texts and large batches."),
                   .choices = {choice("bf16", "BF16", {}, {"bfloat16", "fp16", "f16", "auto"}),
                               choice("fp8", "FP8", {}, {"float8", "fp8_e4m3", "fp8_e5m2"})},
                   .whyIdle =
                       [](const Scenario& scenario) {
                           return idleIf(!hasAttention(scenario.model.shape),
                                         Phrase("setting", "This network has no attention."));
                       }}),
        });
}

} // namespace ridgepoint
