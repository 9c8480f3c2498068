#include "core/check/check.h"
#include "core/files/scenario_json.h"

namespace ridgepoint {
namespace {

using Object = nlohmann::ordered_json;

Object rateObject(MeasuredRate rate) {
    constexpr EnumArray<RateUnit, const char*> units{
        {"tokens_per_s", "samples_per_s", "steps_per_s", "seconds_per_step", "total_seconds"}};
    return {{"value", rate.value}, {"unit", units[rate.unit]}};
}

} // namespace

std::string writeCheck(const RateCheck& check) {
    Object arithmetic = Object::array();
    for (const ArithmeticLine& line : check.arithmetic) {
        arithmetic.push_back({{"label", line.label}, {"sum", line.sum}});
    }
    Object explanations = Object::array();
    for (const Explanation& explanation : check.explanations) {
        explanations.push_back({{"explanation", explanation.sentence},
                                {"rate", rateObject(explanation.rate)},
                                {"scenario", standaloneScenarioJson(explanation.scenario)}});
    }
    const Object object{
        {"verdict", rateVerdictId(check.verdict)},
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
        {"calibrated_scenario", check.calibrated ? standaloneScenarioJson(*check.calibrated) : Object()}};
    return jsonText(object);
}

} // namespace ridgepoint
