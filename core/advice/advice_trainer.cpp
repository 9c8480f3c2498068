#include "core/advice/advice_draft.h"

#include "core/advice/fastest_settings.h"
#include "core/advice/ideas.h"
#include "core/settings/setting_table.h"

namespace ridgepoint {
namespace {

/// Nobody rewrites a working recipe for less.
constexpr double worthChanging = 1.15;

/// The job under another trainer's defaults, but for those that would change its result where that can be avoided.
Idea underTrainer(const AdviceDraft& draft, const Trainer& trainer) {
    const Scenario& job = draft.job();
    Idea idea{AdviceKind::Exact, Phrase("Advice", "Change to {0}").with(trainer.name), job};
    Scenario& moved = idea.scenario;
    findSetting("training.software").set(moved, trainer.id);
    moved.calibration.reset();
    if (job.training.padding == Padding::Rows) { // the batch counts rows
        moved.training.padding = Padding::Rows;
    }
    for (const char* key :
         {"training.lora_experts", "training.states", "training.optimizer", "training.quantize_experts"}) {
        const Setting& setting = findSetting(key);
        Scenario kept = moved;
        setting.set(kept, setting.get(job));
        if (draft.leeway().canBeSet(kept)) {
            moved = std::move(kept);
        } else if (setting.get(moved) != setting.get(job) && !setting.whyIdle(moved)) {
            idea.kind = AdviceKind::Quality;
        }
    }
    if (adaptsExperts(job) && !moved.training.loraExperts) {
        idea.title = Phrase("Advice", "{0}, with no adapters on experts").with(idea.title);
    }
    return idea;
}

} // namespace

/// The one that would be fastest, if it clearly beats all that the job's own trainer can do for the same result.
void offerOtherTrainer(AdviceDraft& draft) {
    const Scenario& job = draft.job();
    if (job.training.software == noTrainer || job.model.shape.family != Family::Decoder) {
        return;
    }
    Fastest fastest(draft.leeway());
    Idea best;
    for (const Trainer& trainer : trainers()) {
        if (trainer.takesHubModels && &trainer != &trainerOf(job)) {
            Idea idea = underTrainer(draft, trainer);
            const auto tuned =
                fastestFit(draft.leeway(), withoutWaste(draft.leeway(), idea.scenario), Offloading::Never);
            if (fastest.consider(tuned) && fastest.best() == tuned) {
                best = std::move(idea);
            }
        }
    }
    const double own = draft.bestSpeedup(AdviceKind::Exact).value_or(draft.before().memory.fits ? 1 : 0);
    draft.offer(best, fastest.best(), own * worthChanging);
}

} // namespace ridgepoint
