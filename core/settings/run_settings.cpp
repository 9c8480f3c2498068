#include "core/schema/setting_rows.h"
#include "core/settings/setting_table.h"
#include "core/settings/trainer_defaults.h"
#include "core/text/names.h"

namespace ridgepoint {
namespace {

using enum Prominence;
using Length = std::optional<double> Training::*;

Setting methodRow() {
    Setting row = bound(
        &Training::method,
        {.key = "training.method",
         .prominence = Common,
         .label = Phrase("setting", "Method"),
         .help = Phrase("setting", "Which weights are trained. For QLoRA, choose LoRA and frozen weights in NF4."),
         .choices = {choice("lora", "LoRA",
                            Phrase("setting", "Freezes the model and trains small adapters beside its matrices.")),
                     choice("full", Phrase("setting", "Full training"),
                            Phrase("setting", "Trains every weight, so each needs a gradient and optimizer state."),
                            {"full training", "full fine-tuning", "full finetune"})},
         .idOfName =
             [](std::string_view name) {
                 return normalizedName(name) == "qlora" ? std::optional<std::string>("qlora") : std::nullopt;
             },
         .whyIdle =
             [](const Scenario& scenario) {
                 return idleIf(!isTransformer(scenario.model.shape),
                               Phrase("setting", "This network is always trained in full."));
             }});
    row.set = [set = row.set](Scenario& scenario, const SettingValue& value) {
        if (std::get<std::string>(value) == "qlora") {
            scenario.training.method = Method::Lora;
            scenario.training.frozenWeights = WeightFormat::Nf4;
        } else {
            set(scenario, value);
        }
    };
    return row;
}

/// The length of a run has one measure, so setting one clears the others.
Setting lengthRow(Length field, Setting row) {
    row.type = SettingType::Integer;
    row.minimum = 1;
    row.maximum = 1e18;
    row.leastUsual = 1000;
    row.whenUnset = Phrase("setting", "Not set");
    row = bound(field, std::move(row));
    row.set = [set = row.set](Scenario& scenario, const SettingValue& value) {
        if (std::holds_alternative<double>(value)) {
            scenario.training.tokens = scenario.training.samples = scenario.training.steps = std::nullopt;
        }
        set(scenario, value);
    };
    return row;
}

std::vector<Setting> lengthRows() {
    return {
        lengthRow(&Training::tokens,
                  {.key = "training.tokens",
                   .prominence = Common,
                   .label = Phrase("setting", "Tokens"),
                   .help = Phrase("setting", "The size of the data in tokens, each about three quarters of an English "
                                             "word. Give tokens, samples or steps."),
                   .unit = Unit::Tokens,
                   .whyIdle = textOnly}),
        lengthRow(
            &Training::samples,
            {.key = "training.samples",
             .prominence = Common,
             .label = Phrase("setting", "Samples"),
             .help = Phrase("setting", "The size of the data in texts, images or rows: pairs in DPO, and completions "
                                       "in GRPO. A model that reads no text takes a million unless you say.")}),
        lengthRow(
            &Training::steps,
            {.key = "training.steps",
             .prominence = Common,
             .label = Phrase("setting", "Steps"),
             .help = Phrase("setting", "The length of the run in optimizer steps, in place of tokens or samples.")}),
        bound(&Training::epochs, {.key = "training.epochs",
                                  .prominence = Common,
                                  .label = Phrase("setting", "Epochs"),
                                  .help = Phrase("setting", "How many times the run goes through the data."),
                                  .minimum = 1e-6,
                                  .maximum = 1e6}),
    };
}

std::optional<Phrase> whyNoPadding(const Scenario& scenario) {
    const Training training = withSampleLengths(scenario);
    const bool allAlike =
        !training.averageSequence || *training.averageSequence == static_cast<double>(training.sequence);
    return readsText(scenario.model.shape)
               ? idleIf(allAlike, Phrase("setting", "All samples are of the full length, so none needs padding."))
               : textOnly(scenario);
}

std::vector<Setting> batchRows() {
    return {
        bound(
            &Training::microBatch,
            {.key = "training.micro_batch",
             .prominence = Common,
             .label = Phrase("setting", "Micro-batch"),
             .help = Phrase("setting", "The samples that a device trains on at once: pairs in DPO, and completions in "
                                       "GRPO. More of them share each reading of the weights, but take more memory."),
             .minimum = 1,
             .maximum = 1 << 24}),
        bound(
            &Training::sequence,
            {.key = "training.sequence",
             .prominence = Common,
             .label = Phrase("setting", "Sequence length"),
             .help = Phrase(
                 "setting",
                 "The longest sample, in tokens; in DPO, one side of a pair with its prompt. It sets the memory peak."),
             .unit = Unit::Tokens,
             .minimum = 1,
             .maximum = longestSequence,
             .leastUsual = leastUsualSequence,
             .countsInPowersOfTwo = true,
             .whyIdle = textOnly,
             .jobs = datasetJobs}),
        bound(&Training::accumulation,
              {.key = "training.accumulation",
               .label = Phrase("setting", "Gradient accumulation"),
               .help = Phrase("setting", "How many micro-batches are added up before each optimizer step. It gives a "
                                         "larger batch in the same memory."),
               .minimum = 1,
               .maximum = 1 << 20}),
        bound(&Training::averageSequence,
              {.key = "training.average_sequence",
               .prominence = Common,
               .label = Phrase("setting", "Average length"),
               .help = Phrase("setting",
                              "The mean length of a sample in tokens, when samples are shorter than the longest."),
               .unit = Unit::Tokens,
               .minimum = 1,
               .maximum = longestSequence,
               .leastUsual = leastUsualSequence,
               .whenUnset = Phrase("setting", "Full length"),
               .countsInPowersOfTwo = true,
               .whyIdle = textOnly,
               .jobs = datasetJobs}),
        bound(&Training::padding,
              {.key = "training.padding",
               .label = Phrase("setting", "Padding"),
               .help = Phrase("setting",
                              "How short samples fill a batch. Padding takes time but teaches the model nothing."),
               .choices = {choice("packed", Phrase("setting", "Padding-free"),
                                  Phrase("setting", "The samples of a batch are joined, so nothing is wasted."),
                                  {"packing", "padding-free"}),
                           choice("batch", Phrase("setting", "To the longest"),
                                  Phrase("setting", "Each sample is padded to the longest of its batch."), {"longest"}),
                           choice("fixed", Phrase("setting", "To full length"),
                                  Phrase("setting", "Each sample is padded to the sequence length."), {"max_length"}),
                           choice("rows", Phrase("setting", "Packed into rows"),
                                  Phrase("setting", "Samples fill whole rows of the sequence length, and the "
                                                    "micro-batch counts rows. Trainers call this packing."))},
               .whyIdle = whyNoPadding}),
    };
}

std::vector<Setting> inputRows() {
    return {
        bound(&Training::inputGbS,
              {.key = "training.input_gb_s",
               .prominence = Rare,
               .label = Phrase("setting", "Input rate"),
               .help = Phrase(
                   "setting",
                   "How fast the data loader delivers samples to each device. If it is too slow, the device waits."),
               .unit = Unit::GbPerS,
               .minimum = 1e-9,
               .maximum = fastestGbS,
               .whenUnset = Phrase("setting", "Unlimited")}),
        bound(&Training::sampleBytes,
              {.key = "training.sample_bytes",
               .prominence = Rare,
               .label = Phrase("setting", "Sample size"),
               .help = Phrase("setting", "The bytes that the data loader reads for one sample."),
               .unit = Unit::ByteCount,
               .minimum = 1,
               .maximum = 1e12,
               .leastUsual = 1000,
               .whenUnset = Phrase("setting", "By model"),
               .whyIdle =
                   [](const Scenario& scenario) {
                       return idleIf(!scenario.training.inputGbS, Phrase("setting", "The input rate is unlimited."));
                   }}),
    };
}

} // namespace

std::vector<Setting> runSettings() {
    std::vector<Setting> rows{jobSetting()};
    for (const std::vector<Setting>& more :
         {onlyIn(trainingJobs, std::vector{methodRow(), softwareRow()}), onlyIn(trainingJobs, batchRows()),
          generationSettings(), rlSettings(), onlyIn(trainingJobs, lengthRows()), onlyIn(trainingJobs, loraSettings()),
          onlyIn(datasetJobs, inputRows())}) {
        rows.insert(rows.end(), more.begin(), more.end());
    }
    return inSection(Section::Run, std::move(rows));
}

} // namespace ridgepoint
