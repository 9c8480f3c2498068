#include "core/files/implied_fields.h"

#include "core/presets/trainers.h"
#include "core/settings/setting_table.h"

#include <algorithm>

namespace ridgepoint {

bool says(const Fields& fields, std::string_view key, const char* id) {
    return fields.has(key) && fields.valueOf(findSetting(key)) == SettingValue(id);
}

void migrate(Fields& fields, int version) {
    const auto keep = [&fields](const char* key, const nlohmann::json& value) {
        if (!fields.has(key)) {
            fields.add(key, value);
        }
    };
    if (version == 1) {
        keep("training.lora_experts", true);
    }
    if (version == 1 && says(fields, "training.software", "trl")) {
        keep("training.micro_batch", 4);
        keep("training.sequence", 2048);
        keep("training.lora_targets", "all");
    }
    if (version <= 2 && (!fields.has("training.software") || says(fields, "training.software", "none"))) {
        keep("training.expert_adapters", "routed"); // a trainer has its own way
    }
    static const Setting& targets = findSetting("training.lora_targets");
    static const SettingValue formerlyAll = parseSetting(targets, "q,k,v,o,gate,up,down");
    if (version <= 2 && fields.has(targets.key) && fields.valueOf(targets) == formerlyAll) {
        fields.erase(targets.key);
        keep("training.lora_targets", "all");
    }
}

void addJobDefaults(Fields& fields) {
    static const Setting& software = findSetting("training.software");
    static const Setting& average = findSetting("training.average_sequence");
    if (!fields.has(software.key)) {
        return;
    }
    const SettingValue mean = fields.has(average.key) ? fields.valueOf(average) : SettingValue();
    const auto trainer = std::ranges::find(trainers(), std::get<std::string>(fields.valueOf(software)), &Trainer::id);
    for (const auto& [key, value] : trainer->job) {
        const bool cutsTheMean = key == "training.sequence" && parseSetting(findSetting(key), value) < mean;
        if (!fields.has(key) && !cutsTheMean) {
            fields.add(key, value);
        }
    }
}

} // namespace ridgepoint
