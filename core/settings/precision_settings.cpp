#include "core/schema/setting_rows.h"
#include "core/settings/setting_table.h"

namespace ridgepoint {
namespace {

Setting precisionRow() {
    return bound(
        &Training::precision,
        {.key = "training.precision",
         .prominence = Prominence::Common,
         .label = Phrase("setting", "Precision"),
         .help = Phrase("setting", "The number format of the matrix multiplications. Narrower numbers are faster where "
                                   "the chip has units for them."),
         .choices = {
             choice("fp32", "FP32", Phrase("setting", "32 bits, without the fast tensor units."),
                    {"float32", "f32", "torch.float32"}),
             choice("tf32", "TF32", Phrase("setting", "Stored in 32 bits, and multiplied in 19 on the tensor units."),
                    {"tensorfloat32"}),
             choice("fp16", "FP16", Phrase("setting", "16 bits, with a narrow range."),
                    {"float16", "f16", "half", "torch.float16"}),
             choice("bf16", "BF16", Phrase("setting", "16 bits with the range of FP32: the usual choice."),
                    {"bfloat16", "torch.bfloat16"}),
             choice("fp8", "FP8", Phrase("setting", "8 bits for the blocks' weight matmuls; the rest stays 16-bit."),
                    {"float8", "mxfp8", "e4m3"}),
             choice("fp4", "FP4", Phrase("setting", "4 bits for the blocks' weight matmuls; the rest stays 16-bit."),
                    {"float4", "nvfp4", "mxfp4"})}});
}

Setting frozenWeightsRow() {
    return bound(
        &Training::frozenWeights,
        {.key = "training.frozen_weights",
         .label = Phrase("setting", "Frozen weights"),
         .help = Phrase("setting", "How LoRA stores the weights that it does not train. Quantizing them saves memory, "
                                   "but they must be unpacked for every use."),
         .choices = {choice("bf16", "BF16", Phrase("setting", "Not quantized: two bytes a weight."), {"bfloat16"}),
                     choice("fp8", "FP8", Phrase("setting", "About one byte a weight."), {"float8"}),
                     choice("int8", "INT8", Phrase("setting", "About one byte a weight.")),
                     choice("nf4", "NF4 (QLoRA)", Phrase("setting", "About half a byte a weight.")),
                     choice("fp4", "FP4", Phrase("setting", "About half a byte a weight."), {"float4", "nvfp4"}),
                     choice("mxfp4", "MXFP4",
                            Phrase("setting", "About half a byte a weight, for the experts alone, as in gpt-oss."))},
         .whyIdle = loraOnly});
}

Setting statesRow() {
    return bound(
        &Training::states,
        {.key = "training.states",
         .label = Phrase("setting", "States"),
         .help = Phrase("setting",
                        "The formats in which trained weights, their gradients and the optimizer's averages are kept."),
         .choices = {choice("mixed", Phrase("setting", "Mixed"),
                            Phrase("setting",
                                   "16-bit weights and gradients, with an FP32 master copy and FP32 optimizer state.")),
                     choice("fp32", Phrase("setting", "All FP32"),
                            Phrase("setting", "Everything in FP32, cast for each use, as with autocast and FSDP."),
                            {"float32"}),
                     choice("bf16", Phrase("setting", "All BF16"),
                            Phrase("setting", "Everything in 16 bits: the least memory, and the coarsest updates."),
                            {"bfloat16"})}});
}

std::optional<Phrase> whyExpertsStayWhole(const Scenario& scenario) {
    if (!usesLora(scenario)) {
        return loraOnly(scenario);
    }
    return isQuantized(scenario) ? expertsOnly(scenario) : Phrase("setting", "The frozen weights are not quantized.");
}

std::vector<Setting> quantizationRows() {
    return {
        bound(
            &Training::quantizeExperts,
            {.key = "training.quantize_experts",
             .prominence = Prominence::Rare,
             .label = Phrase("setting", "Quantize experts"),
             .help = Phrase("setting", "Whether the routed experts are quantized too. Under Transformers, bitsandbytes "
                                       "leaves them in BF16."),
             .whyIdle = whyExpertsStayWhole}),
        bound(&Training::doubleQuantization,
              {.key = "training.double_quantization",
               .prominence = Prominence::Rare,
               .label = Phrase("setting", "Double quantization"),
               .help = Phrase("setting", "NF4's scales are quantized too, which saves a twelfth of its bytes."),
               .whyIdle =
                   [](const Scenario& scenario) {
                       return idleIf(!usesLora(scenario) || scenario.training.frozenWeights != WeightFormat::Nf4,
                                     Phrase("setting", "This applies to frozen weights in NF4."));
                   }}),
        bound(&Training::upcast,
              {.key = "training.upcast",
               .prominence = Prominence::Rare,
               .label = Phrase("setting", "FP32 upcast"),
               .help = Phrase("setting", "PEFT's prepare_model_for_kbit_training: the weights that are not quantized, "
                                         "and the activations between matmuls, become FP32."),
               .whyIdle = loraOnly}),
    };
}

Setting gradientsRow() {
    return bound(&Training::fp32Gradients,
                 {.key = "training.fp32_gradients",
                  .prominence = Prominence::Rare,
                  .label = Phrase("setting", "FP32 gradients"),
                  .help = Phrase("setting", "Gradients are summed and exchanged in FP32, as in Megatron."),
                  .whyIdle = [](const Scenario& scenario) {
                      return idleIf(scenario.training.states != States::Mixed,
                                    Phrase("setting", "This applies to mixed states."));
                  }});
}

} // namespace

std::vector<Setting> precisionSettings() {
    std::vector<Setting> rows{precisionRow(), frozenWeightsRow(), statesRow(), gradientsRow()};
    std::ranges::move(quantizationRows(), std::back_inserter(rows));
    rows = onlyIn(trainingJobs, std::move(rows));
    std::ranges::move(servedFormatSettings(), std::back_inserter(rows));
    return inSection(Section::Precision, std::move(rows));
}

} // namespace ridgepoint
