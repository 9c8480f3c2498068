#include "core/check/check_json.h"

#include "core/files/scenario_file.h"

#include <nlohmann/json.hpp>

namespace ridgepoint {
namespace {

using Object = nlohmann::ordered_json;
constexpr int indent = 2;

Object scenarioObject(const Scenario& scenario) {
    return Object::parse(writeScenario(scenario));
}

Object rateObject(MeasuredRate rate) {
    constexpr EnumArray<RateUnit, const char*, 5> units{
        {"tokens_per_s", "samples_per_s", "steps_per_s", "seconds_per_step", "total_seconds"}};
    return {{"value", rate.value}, {"unit", units[rate.unit]}};
}

} // namespace

std::string writeAdvice(const AdviceList& advice) {
    Object list = Object::array();
    for (const Advice& item : advice.items) {
        list.push_back({{"change", item.change()},
                        {"kind", adviceKindId(item.kind)},
                        {"speedup", item.speedup},
                        {"fits", item.fits},
                        {"reason", item.reason},
                        {"parameters", static_cast<Count>(estimate(item.scenario).parameters)},
                        {"training_seconds", item.trainingTime.value},
                        {"reserved_bytes", item.memory.value},
                        {"scenario", scenarioObject(item.scenario)}});
    }
    return list.dump(indent);
}

std::string writeCheck(const RateCheck& check) {
    Object arithmetic = Object::array();
    for (const ArithmeticLine& line : check.arithmetic) {
        arithmetic.push_back({{"label", line.label}, {"sum", line.sum}});
    }
    Object explanations = Object::array();
    for (const Explanation& explanation : check.explanations) {
        explanations.push_back({{"explanation", explanation.sentence},
                                {"rate", rateObject(explanation.rate)},
                                {"scenario", scenarioObject(explanation.scenario)}});
    }
    const Object object{{"verdict", rateVerdictId(check.verdict)},
                        {"summary", check.summary},
                        {"measured", rateObject(check.measured)},
                        {"estimated", rateObject(check.estimated)},
                        {"speed_ratio", check.speedRatio},
                        {"step_seconds", check.stepTime.value},
                        {"share_of_peak", check.shareOfPeak},
                        {"flops_per_s", check.rate.value},
                        {"flops_per_byte", check.intensity.value},
                        {"arithmetic", arithmetic},
                        {"explanations", explanations},
                        {"calibrated_scenario", check.calibrated ? scenarioObject(*check.calibrated) : Object()}};
    return object.dump(indent);
}

} // namespace ridgepoint
