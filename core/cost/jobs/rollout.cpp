#include "core/cost/jobs/rollout.h"

#include "core/cost/jobs/stages.h"
#include "core/cost/layers/network_cost.h"
#include "core/cost/setup/engine_setup.h"

#include <cmath>

namespace ridgepoint {
namespace {

constexpr double prefillChunk = 8192; // tokens

/// The tokens of a batch up to some point, and the sum of their positions in their outputs.
struct Decoded {
    double tokens;
    double positions;
};

/// One sequence is the longest. Of the others, the share (1 - step / longest)^k is still running, with the k that gives
/// the batch its mean length. An engine that cannot drop finished sequences goes on with all.
Decoded decodedBy(const Setup& engine, double sequences, double step) {
    const Generation& generation = engine.scenario.generation;
    const double longest = generation.longest();
    const double ofOthers = sequences * generation.output - longest;
    if (!engine.serving.value().traits.continuous || longest == generation.output) {
        return {sequences * step, sequences * step * step / 2};
    }
    if (ofOthers <= 0) {
        return {step, step * step / 2};
    }
    const double power = longest * (sequences - 1) / ofOthers; // k + 1
    const double left = 1 - step / longest;
    const double toCome = std::pow(left, power);
    return {step + ofOthers * (1 - toCome),
            step * step / 2 + ofOthers * (longest * (1 - toCome * left) / (power + 1) - step * toCome)};
}

/// The length at which an average sequence's cache stops growing.
double finalOutput(const Setup& engine) {
    const Generation& generation = engine.scenario.generation;
    return engine.serving.value().traits.continuous ? generation.output : generation.longest();
}

/// Of an average sequence. Those of a group share the keys and values of their prompt, but not the states of scans.
Bytes heldCache(const Setup& engine, const Rollout& rollout, double generated) {
    const auto cache = [&engine](double length) {
        return cacheOf(engine.network, engine.layout, engine.serving.value().cacheBytes, length);
    };
    const Bytes whole = sequenceCache(engine, generated);
    if (rollout.prompts == rollout.sequences) {
        return whole;
    }
    const Bytes ofPrompt = sequenceCache(engine, 0) - cache(0);
    return std::max(cache(generated), whole - ofPrompt * (1 - rollout.prompts / rollout.sequences));
}

Stage prefillOf(const Setup& engine, double prompts) {
    const Generation& generation = engine.scenario.generation;
    const Serving& serving = engine.serving.value();
    const double length = generation.promptTokens();
    const double chunks = serving.traits.continuous ? std::max(1.0, prompts * length / prefillChunk) : 1;
    return {StageKind::Prefill,
            {.samples = prompts / chunks,
             .length = length,
             .longestLength = length,
             .span = length,
             .gradients = false,
             .scored = std::max(1 / length, chunks / (prompts * length)),
             .firstPosition = generation.context,
             .lastPosition = generation.context + length},
            chunks};
}

/// The steps between two lengths, as one pass with their mean batch at their mean position. A pipeline divides the
/// batch among its stages.
void addDecoding(const Setup& engine, StageKind kind, double from, double to, Bytes room, Rollout& rollout) {
    const Generation& generation = engine.scenario.generation;
    const Serving& serving = engine.serving.value();
    const Decoded before = decodedBy(engine, rollout.sequences, from);
    const Decoded after = decodedBy(engine, rollout.sequences, to);
    const double batch = std::max(1.0, (after.tokens - before.tokens) / (to - from));
    const double mean = std::clamp((after.positions - before.positions) / (batch * (to - from)), from, to);
    const double reach = std::min(mean - from, to - mean);
    const Bytes needed =
        heldCache(engine, rollout, serving.traits.continuous ? mean + reach : generation.longest()) * batch;
    const double waves = std::clamp(needed / room, 1.0, batch);
    const double groups = std::min(engine.layout.pipeline.members, batch / waves);
    const double given = generation.context + generation.promptTokens();
    rollout.stages.push_back({kind,
                              {.samples = batch / waves / groups,
                               .length = 1,
                               .longestLength = 1,
                               .span = 1,
                               .gradients = false,
                               .decodes = true,
                               .firstPosition = given + mean - reach,
                               .lastPosition = given + mean + reach},
                              (to - from) * waves * groups,
                              engine.layout.pipeline.members / groups - 1});
    rollout.decodePasses += (to - from) * waves;
    rollout.waves = std::max(rollout.waves, waves);
}

} // namespace

Rollout rolloutOf(const Setup& engine, double sequences, double prompts, Bytes room) {
    const Generation& generation = engine.scenario.generation;
    Rollout rollout{sequences, prompts, {prefillOf(engine, prompts)}};
    addDecoding(engine, StageKind::Decode, 0, generation.output, room, rollout);
    if (generation.longest() > generation.output) {
        addDecoding(engine, StageKind::Tail, generation.output, generation.longest(), room, rollout);
    }
    const Bytes all = heldCache(engine, rollout, finalOutput(engine)) * sequences;
    rollout.cache = std::max(std::min(all, room), sequenceCache(engine, generation.longest()));
    rollout.promptCache = heldCache(engine, rollout, 0) * sequences;
    return rollout;
}

Bytes sequenceCache(const Setup& engine, double generated) {
    const Generation& generation = engine.scenario.generation;
    return cacheOf(engine.network, engine.layout, engine.serving.value().cacheBytes,
                   generation.context + generation.promptTokens() + generated);
}

Bytes wholeCache(const Setup& engine, double sequences) {
    const Generation& generation = engine.scenario.generation;
    Layout unsplit = engine.layout;
    unsplit.tensor.members = 1;
    unsplit.blocks = unsplit.allBlocks;
    return sequences * cacheOf(engine.network, unsplit, engine.serving.value().cacheBytes,
                               generation.context + generation.promptTokens() + finalOutput(engine));
}

void listEngineStage(const Setup& engine, const Stage& stage, StageWork& work) {
    work.kernels = listPass(engine, stage.pass, stage.repeats);
    listExchanges(engine, stage, work);
    if (!stage.pass.decodes) {
        return;
    }
    if (const auto perToken = engine.serving.value().traits.sequenceUs) {
        work.scheduling = microsecond * (engine.constants.*perToken * stage.pass.samples * stage.repeats);
    }
    work.bubble = stage.emptyStages;
}

StageWork listHandover(const Setup& engine, bool swapsTrainer) {
    const Serving& serving = engine.serving.value();
    StageWork work{StageKind::Transfer, &engine};
    const double adapters = serving.runsAdapters && !serving.traits.inProcess ? engine.blocks.trained : 0;
    const Bytes sent = serving.sharesWeights ? Bytes{adapters * engine.sizes.activation} : servedWeights(engine);
    if (const ByteRate rate = gigabytePerSecond * engine.constants.weightTransferGbS; sent > Bytes{}) {
        work.transfers.push_back({"weight_transfer", Overlap::Blocking, {rate, rate}, sent, {}});
    }
    work.scheduling = {swapsTrainer ? engine.constants.turnSeconds : 0};
    return work;
}

} // namespace ridgepoint
