#include "core/advice/advice.h"
#include "core/files/scenario_json.h"

namespace ridgepoint {

std::string writeAdvice(const AdviceList& advice) {
    auto list = nlohmann::ordered_json::array();
    for (const Advice& item : advice.items) {
        const std::optional<std::string> how = item.how();
        list.push_back({{"change", item.change()},
                        {"kind", adviceKindId(item.kind)},
                        {"speedup", item.speedup},
                        {"fits", item.fits},
                        {"reason", item.reason},
                        {"how", how ? nlohmann::ordered_json(*how) : nlohmann::ordered_json()},
                        {"parameters", static_cast<Count>(estimate(item.scenario).parameters)},
                        {"training_seconds", item.trainingTime.value},
                        {"reserved_bytes", item.memory.value},
                        {"scenario", standaloneScenarioJson(item.scenario)}});
    }
    return jsonText(list);
}

} // namespace ridgepoint
