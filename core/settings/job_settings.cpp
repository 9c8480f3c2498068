#include "core/cost/setup/engine_traits.h"
#include "core/schema/setting_rows.h"
#include "core/settings/setting_table.h"
#include "core/text/names.h"

namespace ridgepoint {
namespace {

using enum Prominence;

std::optional<std::string> refuseRelatives(std::string_view name) {
    if (isAmong(normalizedName(name), "ppo kto orpo simpo rloo rm reward speculative diffusion")) {
        throw InputError(Phrase("setting", "{0} is not modelled. The jobs are supervised, generation, dpo and grpo.")
                             .with(inQuotes(name)));
    }
    return std::nullopt;
}

std::optional<Phrase> separateEnginesOnly(const Scenario& scenario) {
    return idleIf(engineTraits(scenario.generation.engine).inProcess,
                  Phrase("setting", "This engine runs within the trainer."));
}

} // namespace

Setting jobSetting() {
    Setting row = bound(
        [](auto& scenario) -> auto& { return scenario.job; },
        {.key = "job",
         .prominence = Common,
         .label = Phrase("setting", "Job"),
         .help =
             Phrase("setting", "What is done with the model. The other settings, the charts and the advice follow it."),
         .choices = {choice("supervised", Phrase("setting", "Supervised"),
                            Phrase("setting", "Fine-tuning or pretraining on given samples."),
                            {"sft", "training", "pretraining", "fine-tuning"}),
                     choice("generation", Phrase("setting", "Generation"),
                            Phrase("setting", "Inference: the model reads prompts, and writes one token at a time."),
                            {"inference", "generate"}),
                     choice("dpo", "DPO", Phrase("setting", "Training on pairs of a better and a worse answer.")),
                     choice("grpo", "GRPO",
                            Phrase("setting",
                                   "Reinforcement learning: the model generates answers, and is trained on them."))},
         .idOfName = refuseRelatives});
    row.set = [set = row.set](Scenario& scenario, const SettingValue& value) {
        const Job before = scenario.job;
        set(scenario, value);
        if (scenario.job != before) {
            scenario.calibration.reset();
            const bool follows = scenario.rl.reference == usuallyHasReference(before);
            scenario.rl.reference = follows ? usuallyHasReference(scenario.job) : scenario.rl.reference;
        }
    };
    return row;
}

std::vector<Setting> rlSettings() {
    constexpr auto grpo = EnumSet<Job>::of(Job::Grpo);
    return {
        bound(
            &Rl::group,
            {.key = "rl.group",
             .label = Phrase("setting", "Group size"),
             .help = Phrase(
                 "setting",
                 "How many completions GRPO generates for each prompt. Most engines then read that prompt only once."),
             .minimum = 1,
             .maximum = 1 << 16,
             .jobs = grpo}),
        bound(&Rl::reference,
              {.key = "rl.reference",
               .label = Phrase("setting", "Reference model"),
               .help = Phrase("setting", "The model as it was before training also scores every sample. With LoRA that "
                                         "is the same weights; otherwise it is a second copy."),
               .jobs = rlJobs}),
        bound(&Rl::rescore,
              {.key = "rl.rescore",
               .label = Phrase("setting", "Rescore the rollout"),
               .help = Phrase("setting", "The trainer scores the completions once more without gradients, because an "
                                         "engine's numbers differ slightly from its own."),
               .jobs = grpo}),
        bound(&Rl::engineMemory,
              {.key = "rl.engine_memory",
               .prominence = Rare,
               .label = Phrase("setting", "Engine's memory"),
               .help = Phrase("setting", "The share of each device's memory that the engine keeps, even during "
                                         "training. Otherwise the two take turns, as in vLLM's sleep mode."),
               .unit = Unit::Share,
               .minimum = 0.01,
               .maximum = 0.99,
               .whenUnset = Phrase("setting", "Takes turns"),
               .whyIdle = separateEnginesOnly,
               .jobs = grpo}),
        bound(&Rl::sharedWeights,
              {.key = "rl.shared_weights",
               .prominence = Rare,
               .label = Phrase("setting", "Shared weights"),
               .help = Phrase("setting", "The engine runs on the trainer's weights, as in Unsloth. Otherwise it has a "
                                         "copy, which is renewed on every step."),
               .whyIdle = separateEnginesOnly,
               .jobs = grpo}),
    };
}

} // namespace ridgepoint
