#pragma once

#include "core/base/mapped.h"
#include "core/schema/fields.h"
#include "core/schema/setting_rows.h"

namespace ridgepoint {

/// An enum, or a set of them, that is no setting of a scenario. Throws InputError, which names `key`.
template <typename Field>
Field readChoice(const FieldCodec<Field>& codec, const std::string& key, const nlohmann::json& value) {
    const auto choices = mapped(codec.ids, [](const std::string& id) { return choice(id, id); });
    return codec.write(settingFromJson({.key = key, .type = codec.type, .choices = choices}, value));
}

} // namespace ridgepoint
