#include "core/advice/generation_ideas.h"
#include "core/check/suspects.h"
#include "core/cost/setup/engine_traits.h"
#include "core/explain/verdict.h"
#include "core/presets/engines.h"
#include "core/text/format.h"
#include "core/text/rounding.h"

namespace ridgepoint {
namespace {

void suspectEngine(Suspects& suspects, bool eager) {
    for (std::size_t engine = 0; engine < engines().size(); ++engine) {
        if (engineTraits(engine).eager == eager) {
            suspects.suspect(Phrase("Check", "The engine may be {0}.").with(engines()[engine].name),
                             [engine](Scenario& changed) { changed.generation.engine = engine; });
            return;
        }
    }
}

bool countsGeneratedTokens(const Suspects& suspects) {
    return !trains(suspects.scenario()) && suspects.measured().unit == RateUnit::TokensPerSecond;
}

} // namespace

void suspectFasterGeneration(Suspects& suspects, const Estimate& result) {
    const Generation& generation = suspects.scenario().generation;
    if (countsGeneratedTokens(suspects)) {
        suspects.suspectReading(Phrase("Check", "The number may count the prompt's tokens too."),
                                generation.output / (generation.context + generation.prompt + generation.output));
    } else if (const double shorter = roundedTo(generation.output / speedRatio(suspects.measured(), result), 2);
               shorter >= 1) {
        suspects.suspect(
            Phrase("Check", "The outputs may average about {0} tokens.").with(formatExact(std::round(shorter))),
            [&](Scenario& changed) {
                changed.generation.output = std::round(shorter);
                changed.generation.longestOutput.reset();
            });
    }
    for (const Idea& idea : quantizedWeights(AdviceDraft(suspects.scenario()))) {
        suspects.suspect(Phrase("Check", "The engine's weights may be in {0}.").with(servedFormatLabel(idea.scenario)),
                         [&idea](Scenario& changed) { changed = idea.scenario; });
    }
    suspectEngine(suspects, false);
}

void suspectSlowerGeneration(Suspects& suspects, const Estimate& result) {
    const Generation& generation = suspects.scenario().generation;
    if (countsGeneratedTokens(suspects)) {
        suspects.suspectReading(Phrase("Check", "The number may be of one sequence, not of the whole batch."),
                                result.samplesPerStep);
    }
    if (trains(suspects.scenario()) && suspects.measured().unit == RateUnit::TokensPerSecond) {
        suspects.suspectReading(Phrase("Check", "The number may count only the generated tokens."),
                                averageLength(withSampleLengths(suspects.scenario())) / generation.output);
    }
    const double longest = roundedTo(generation.longest() / speedRatio(suspects.measured(), result), 2);
    constexpr double longestUsual = 32768;
    if (result.samplesPerStep > 1 && longest <= longestUsual) {
        suspects.suspect(Phrase("Check", "The longest output may run to about {0} tokens.").with(formatExact(longest)),
                         [longest](Scenario& changed) { changed.generation.longestOutput = longest; });
    }
    suspects.suspect(Phrase("Check", "The engine's weights may not be quantized.").text(),
                     [](Scenario& changed) { changed.generation.weights = ServedFormat::Bf16; });
    suspectEngine(suspects, true);
}

} // namespace ridgepoint
