#include "core/files/stack_json.h"

#include "core/files/error_place.h"
#include "core/schema/fields.h"
#include "core/schema/setting_rows.h"

namespace ridgepoint {
namespace {

/// A setting works on a scenario, so these work on its first group.
template <typename Field>
Setting groupField(const char* key, Field BlockGroup::*member, double minimum = 0,
                   std::initializer_list<const char*> ids = {}) {
    Setting row{.key = key, .minimum = minimum, .maximum = largestDimension};
    for (const char* id : ids) {
        row.choices.push_back(choice(id, std::string(id)));
    }
    return bound(
        [member](auto& scenario) -> auto& { return scenario.model.shape.stack.front().*member; }, std::move(row));
}

const std::vector<Setting>& groupFields() {
    static const std::vector<Setting> fields{
        groupField("count", &BlockGroup::count, 1),
        groupField("parts", &BlockGroup::parts, 1,
                   {"attention", "delta-net", "mamba-1", "mamba-2", "short-convolution", "mlp", "experts"}),
        groupField("sliding", &BlockGroup::sliding),
        groupField("head_dim", &BlockGroup::headDim),
        groupField("kv_heads", &BlockGroup::kvHeads),
        groupField("keys_and_values", &BlockGroup::keysAndValues, 0, {"own", "keys-as-values", "shared"}),
        groupField("mlp_multiple", &BlockGroup::mlpMultiple, 1),
    };
    return fields;
}

Scenario holding(const BlockGroup& group) {
    Scenario holder;
    holder.model.shape.stack = {group};
    return holder;
}

BlockGroup readGroup(const nlohmann::json& object) {
    static const Schema schema(mapped(groupFields(), &Setting::key));
    Fields fields(schema);
    fields.addMembers(object);
    Scenario holder = holding({});
    for (const Setting& field : groupFields()) {
        fields.apply(field, holder);
    }
    return holder.model.shape.stack.front();
}

} // namespace

std::vector<BlockGroup> readStack(const nlohmann::json& groups) {
    if (!groups.is_array() || groups.size() > mostBlockGroups ||
        !std::ranges::all_of(groups, &nlohmann::json::is_object)) {
        throw InputError(Phrase("model", "model.stack: {0} is not allowed. Use a list of up to {1} objects, each with "
                                         "a count and parts.")
                             .with(quotedJson(groups), mostBlockGroups));
    }
    std::vector<BlockGroup> stack;
    for (const nlohmann::json& group : groups) {
        stack.push_back(placingErrors([&] { return Phrase("model", "model.stack, group {0}").with(stack.size() + 1); },
                                      [&] { return readGroup(group); }));
    }
    return stack;
}

nlohmann::ordered_json stackJson(const std::vector<BlockGroup>& stack) {
    return mapped(stack, [plain = holding({.count = 0, .parts = {}})](const BlockGroup& group) {
        const Scenario given = holding(group);
        nlohmann::ordered_json object;
        for (const Setting& field : groupFields()) {
            if (field.get(given) != field.get(plain)) {
                writeField(object, field.key, field.get(given));
            }
        }
        return object;
    });
}

} // namespace ridgepoint
