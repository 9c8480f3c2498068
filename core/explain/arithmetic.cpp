#include "core/explain/arithmetic.h"

#include "core/cost/setup/roof.h"
#include "core/explain/names.h"
#include "core/explain/verdict.h"
#include "core/text/format.h"

#include <algorithm>

namespace ridgepoint {
namespace {

constexpr double worthALine = 0.01; // as a share of the time

constexpr EnumArray<Group, Phrase> meanings{{
    Phrase("Arithmetic", "Activations times weights. A weight is read once for all the tokens of a pass, so more "
                         "tokens mean more FLOPs per byte."),
    Phrase("Arithmetic", "The thin matrices that LoRA trains. They read and write whole activations for few FLOPs."),
    Phrase("Arithmetic", "Tokens compared with each other. The work grows with the square of the sample's length."),
    Phrase("Arithmetic", "A state of fixed size, carried from token to token in place of attention. The work grows "
                         "only with the number of tokens, but takes many bytes for its FLOPs."),
    Phrase("Arithmetic",
           "Norms, activation functions and residual sums: a few FLOPs for each number read and written."),
    Phrase("Arithmetic",
           "Conversions between number formats, so that the matmuls get their operands as they need them."),
    Phrase("Arithmetic", "Forward work done again in the backward pass, in place of keeping its results in memory."),
    Phrase("Arithmetic", "Turning the input into vectors, and the gradient of that."),
    Phrase("Arithmetic", "The last matmul, which gives a score for every word of the vocabulary, or every class."),
    Phrase("Arithmetic", "A softmax over all those scores, and its gradient: many bytes, few FLOPs."),
    Phrase("Arithmetic", "Reading and writing every trained weight with its gradient and its state, once a step."),
    Phrase("Arithmetic", "Tensors on their way to or from the host or the SSD, and work that the CPU does on them."),
    Phrase("Arithmetic", "Gradients, weights and activations exchanged between devices."),
    Phrase("Arithmetic",
           "The device stands idle: for the CPU to queue kernels, for a pipeline to fill, or for others."),
    Phrase("Arithmetic", "Samples arriving from storage. The step waits only if they take longer than it does."),
    Phrase("Arithmetic",
           "The engine gets the new weights. In full training it may also change places in memory with the trainer."),
    Phrase("Arithmetic", "Reading the prompts. All their tokens share each reading of a weight, as in training."),
    Phrase("Arithmetic", "Writing one token at a time. Each round reads the weights and the cache for a single token "
                         "of each sequence, so only a larger batch gives more FLOPs per byte."),
    Phrase("Arithmetic",
           "The rounds after the average sequence has ended. Few are left, but each round still reads the weights."),
    Phrase("Arithmetic", "A forward pass of the model as it was before training, which the policy is held against."),
    Phrase("Arithmetic", "A forward pass of the policy without gradients, which corrects for the engine's numbers."),
    Phrase("Arithmetic", "The forward and backward passes of the model that learns, as in supervised training."),
    Phrase("Arithmetic", "Summing the gradients, and the optimizer's step."),
}};

/// What each resource would take by itself.
std::vector<ArithmeticLine> resourceLines(const Scenario& scenario, const Estimate& result, const WorkTotal& total) {
    Seconds compute{};
    Seconds memory{};
    for (const Operation& operation : result.operations) {
        if (belongsTo(operation, total.group.value())) {
            compute += operation.computeTime;
            memory += operation.memoryTime;
        }
    }
    std::vector<ArithmeticLine> lines{
        {Phrase("Arithmetic", "Compute alone, at the rate reached").text(),
         quotient(formatFlops(total.flops), formatRate(total.flops / compute), formatDuration(compute))},
        {Phrase("Arithmetic", "Memory alone, at the rate reached").text(),
         quotient(formatTraffic(total.busBytes), formatRate(total.busBytes / memory), formatDuration(memory))}};
    if (scenario.calibration) {
        lines.push_back({Phrase("Arithmetic", "Your calibration, included above").text(),
                         formatRatio(scenario.calibration->timeFactor)});
    }
    return lines;
}

/// The arithmetic itself, the waiting that unlimited bandwidth would save, and the rest.
ArithmeticLine limitsLine(const WorkTotal& step) {
    std::string sum;
    for (const Limit limit : allLimits) {
        if (step.byLimit[limit] > step.seconds * worthALine) {
            sum += (sum.empty() ? "" : " + ") + limitLabel(limit) + ' ' + formatDuration(step.byLimit[limit]);
        }
    }
    return {Phrase("Arithmetic", "Time, by what limits it").text(), sum};
}

/// A stage's time by the kinds of work in it.
ArithmeticLine kindsLine(const Estimate& result, const WorkTotal& stage) {
    EnumArray<Group, Seconds> byKind;
    for (const Operation& operation : result.operations) {
        byKind[groupOf(operation)] += stageOf(operation.stage) == stage.group ? operation.seconds : Seconds{};
    }
    std::string sum;
    for (const Group kind : enumerators<Group>) {
        if (byKind[kind] > stage.seconds * worthALine) {
            sum += (sum.empty() ? "" : " + ") + groupLabel(kind) + ' ' + formatDuration(byKind[kind]);
        }
    }
    return {Phrase("Arithmetic", "Time, by kind of work").text(), sum};
}

/// What is read for one more token of each sequence.
std::vector<ArithmeticLine> roundLines(const Scenario& scenario, const Estimate& result, const WorkTotal& decode) {
    const double rounds = scenario.generation.output;
    Bytes weights{};
    Bytes cache{};
    for (const Operation& operation : result.operations) {
        const Bytes each = operation.stage == StageKind::Decode ? operation.busBytes / rounds : Bytes{};
        weights += operation.kind->multipliesWeights ? each : Bytes{};
        cache += groupOf(operation) == Group::Attention || groupOf(operation) == Group::Scans ? each : Bytes{};
    }
    return {{Phrase("Arithmetic", "Read for one token of each sequence").text(),
             Phrase("Arithmetic", "{0} of weights + {1} of cache").with(formatTraffic(weights), formatTraffic(cache))},
            {Phrase("Arithmetic", "Time of that round").text(),
             quotient(formatTraffic(decode.busBytes / rounds), formatRate(decode.busBytes / decode.seconds),
                      formatDuration(decode.seconds / rounds))}};
}

std::vector<ArithmeticLine> rooflineLines(const Scenario& scenario, const Estimate& result, const WorkTotal& total) {
    const Roof roof = ratedRoof(scenario, total.precision);
    std::vector<ArithmeticLine> lines{
        {Phrase("Arithmetic", "Intensity").text(),
         quotient(formatFlops(total.flops), formatTraffic(total.busBytes), formatIntensity(total.intensity()))},
        {Phrase("Arithmetic", "Ridge ({0})").with(precisionLabel(roof.precision)),
         quotient(formatRate(roof.compute), formatRate(roof.bandwidth), formatIntensity(roof.ridge()))}};
    if (total.group == Group::Decode) {
        const std::vector<ArithmeticLine> round = roundLines(scenario, result, total);
        lines.insert(lines.begin(), round.begin(), round.end());
    }
    if (total.group && isStage(*total.group)) {
        lines.push_back(kindsLine(result, total));
    }
    if (total.group) {
        if (const Bytes again = total.busBytes - total.bytes; again > total.bytes * worthALine) {
            lines.push_back(
                {Phrase("Arithmetic", "Of the bytes, operands that are read again").text(), formatTraffic(again)});
        }
        std::ranges::move(resourceLines(scenario, result, total), std::back_inserter(lines));
    }
    lines.push_back(limitsLine(total));
    lines.push_back({Phrase("Arithmetic", "Speed").text(),
                     quotient(formatFlops(total.flops), formatDuration(total.seconds), formatRate(total.rate()))});
    return lines;
}

std::vector<ArithmeticLine> waitingLines(const Estimate& result, Group group) {
    std::vector<ArithmeticLine> lines;
    for (const Operation& operation : result.operations) {
        if (!belongsTo(operation, group)) {
            continue;
        }
        std::string sum = formatDuration(operation.seconds);
        if (operation.linkTime > Seconds{}) {
            const std::string alone =
                quotient(formatTraffic(operation.linkBytes), formatRate(operation.linkBytes / operation.linkTime),
                         formatDuration(operation.linkTime));
            sum = Phrase("Arithmetic", "{0}, of which {1} is not hidden").with(alone, sum);
        }
        lines.push_back({operation.kind->label.text(), sum});
    }
    return lines;
}

std::string groupConclusion(const WorkTotal& total, const Estimate& result) {
    constexpr PerLimit<Phrase> conclusions{{
        Phrase("Arithmetic", "Compute-bound: right of the ridge. It takes {0}, or {1} of the step, and unlimited "
                             "bandwidth would save {2} of that."),
        Phrase("Arithmetic", "Memory-bound: left of the ridge. It takes {0}, or {1} of the step, and unlimited "
                             "bandwidth would save {2} of that."),
        Phrase("Arithmetic", "Limited by a link. It takes {0}, or {1} of the step."),
        Phrase("Arithmetic", "Limited by the input pipeline. It takes {0}, or {1} of the step."),
        Phrase("Arithmetic", "Limited by overhead, not by the roofline. It takes {0}, or {1} of the step."),
    }};
    constexpr double little = 0.25;
    const double onMemory = total.waitingShare();
    const Phrase conclusion =
        total.bound == Limit::Bandwidth && onMemory < little
            ? Phrase("Arithmetic", "Memory-bound: left of the ridge. It takes {0}, or {1} of the step. But it runs "
                                   "well below its roof, so unlimited bandwidth would save only {2} of that.")
            : conclusions[total.bound];
    return conclusion.with(formatDuration(total.seconds), formatPercent(total.seconds / result.stepTime),
                           formatPercent(onMemory));
}

} // namespace

Arithmetic explainArithmetic(const Scenario& scenario, const Estimate& result, std::optional<Group> group) {
    const WorkTotal total = totalOf(result, group).value_or(stepTotal(result));

    Arithmetic arithmetic;
    arithmetic.title = groupLabel(total.group);
    arithmetic.lines = total.hasDot() ? rooflineLines(scenario, result, total) : waitingLines(result, *total.group);
    if (total.group) {
        arithmetic.meaning = meanings[*total.group].text();
        arithmetic.conclusion = groupConclusion(total, result);
    } else {
        arithmetic.meaning =
            Phrase("Arithmetic", "All the work of one step on one device. Its operations "
                                 "run one after another, each with a limit of its own, and its dot is their average. "
                                 "Waiting on memory is the time that unlimited bandwidth would save.")
                .text();
        arithmetic.conclusion = limitSentence(result);
        if (total.bound == Limit::Bandwidth && result.bound == Limit::Compute) {
            arithmetic.conclusion +=
                ' ' +
                Phrase(
                    "Arithmetic",
                    "Its dot lies left of the ridge, but kernels fall further short of the peak than of the bandwidth.")
                    .text();
        }
    }
    return arithmetic;
}

std::string quotient(const std::string& dividend, const std::string& divisor, const std::string& result) {
    return dividend + " ÷ " + divisor + " = " + result;
}

} // namespace ridgepoint
