#include "core/explain/memory_course.h"

#include "core/explain/timeline.h"

#include <algorithm>
#include <numeric>

namespace ridgepoint {
namespace {

class CourseBuilder {
public:
    explicit CourseBuilder(const Estimate& result) : m_plan(result.memory) {}

    void add(Moment moment, Seconds time) { m_points.push_back({time, moment, m_plan.moments[moment]}); }
    MemoryParts& last() { return m_points.back().parts; }

    /// The prefill adds the prompts to what was cached before.
    void addRollout(const Generation& generation, Seconds start, Seconds firstToken, Seconds end, bool grows) {
        add(Moment::FirstToken, {});
        last()[MemoryPart::Cache] *= grows ? generation.context / (generation.context + generation.promptTokens()) : 1;
        m_points.push_back(m_points.back());
        m_points.back().time = start;
        add(Moment::FirstToken, firstToken);
        add(Moment::LastToken, end);
    }

    /// The gradients of a pass stay, and the later passes add to them.
    void addPasses(const Stretch& passes, Seconds start, bool overlap) {
        constexpr double mostDrawn = 16;
        const bool asEnvelope = overlap || passes.count > mostDrawn;
        const auto [loss, backward, end] = turnsOf(passes);
        const Bytes initial = m_plan.moments[Moment::Start][MemoryPart::Gradients];
        const auto addTurn = [&](Moment moment, Seconds time, double pass) {
            add(moment, start + passes.each() * pass + time);
            if (passes.count > 1) {
                Bytes& gradients = last()[MemoryPart::Gradients];
                gradients = pass == 0 && moment != Moment::BackwardEnd
                                ? initial
                                : m_plan.moments[Moment::BackwardEnd][MemoryPart::Gradients];
            }
        };
        if (asEnvelope) {
            const Moment fullest = std::ranges::max({Moment::Loss, Moment::BackwardStart}, {}, [this](Moment moment) {
                return MemoryAtTime{.parts = m_plan.moments[moment]}.total();
            });
            add(Moment::Start, start);
            add(fullest, start + loss);
            add(fullest, start + passes.each() * (passes.count - 1) + backward);
            add(Moment::BackwardEnd, start + passes.each() * (passes.count - 1) + end);
            return;
        }
        for (int pass = 0; pass < passes.count; ++pass) {
            addTurn(Moment::Start, {}, pass);
            addTurn(Moment::Loss, loss, pass);
            addTurn(Moment::BackwardStart, backward, pass);
            addTurn(Moment::BackwardEnd, end, pass);
        }
    }

    std::vector<MemoryAtTime> take() { return std::move(m_points); }

private:
    /// Within one pass: where it turns round, and where its layers start and end on the way back.
    static std::array<Seconds, 3> turnsOf(const Stretch& passes) {
        std::array<Seconds, 3> turns{};
        Seconds now{};
        for (const Stretch& part : passes.parts) {
            now += part.seconds;
            if (part.kind == Stretch::Kind::BackwardLayers) {
                turns[1] = now - part.seconds;
                turns[2] = now;
                break;
            }
            if (part.operation == nullptr || part.operation->phase == Phase::Forward) {
                turns[0] = now;
            }
        }
        return turns;
    }

    const MemoryPlan& m_plan;
    std::vector<MemoryAtTime> m_points;
};

} // namespace

Bytes MemoryAtTime::total() const {
    return std::accumulate(parts.values.begin(), parts.values.end(), Bytes{});
}

std::vector<MemoryAtTime> memoryCourseOf(const Scenario& scenario, const Estimate& result) {
    const Stretch step = timelineOf(result);
    const auto timeBefore = [&step](const auto& isReached) {
        const auto reached = std::ranges::find_if(step.parts, isReached);
        return std::accumulate(step.parts.begin(), reached, Seconds{},
                               [](Seconds sum, const Stretch& part) { return sum + part.seconds; });
    };
    const auto startOf = [&](StageKind stage) {
        return timeBefore([stage](const Stretch& part) { return part.stage >= stage; });
    };
    CourseBuilder course(result);
    if (result.generation) {
        const bool isSetAside = result.memory.moments[Moment::Start][MemoryPart::Cache] > Bytes{} && trains(scenario);
        course.addRollout(scenario.generation, startOf(StageKind::Prefill), startOf(StageKind::Decode),
                          startOf(StageKind::Reference), !isSetAside);
    }
    const auto isTraining = [](const Stretch& part) {
        return part.kind == Stretch::Kind::Passes && part.stage == StageKind::Passes;
    };
    if (const auto passes = std::ranges::find_if(step.parts, isTraining); passes != step.parts.end()) {
        course.add(Moment::Start, startOf(StageKind::Reference));
        course.addPasses(*passes, timeBefore(isTraining), scenario.cluster.pipelineParallel > 1);
        course.add(Moment::Update, startOf(StageKind::Update));
        course.add(Moment::Update, step.seconds);
    }
    return course.take();
}

} // namespace ridgepoint
