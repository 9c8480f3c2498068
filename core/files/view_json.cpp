#include "core/files/view_json.h"

#include "core/base/mapped.h"
#include "core/files/choice_json.h"
#include "core/files/edits_json.h"
#include "core/files/scenario_json.h"
#include "core/schema/setting_rows.h"
#include "core/text/input_error.h"
#include "core/workspace/sandbox_settings.h"

namespace ridgepoint {
namespace {

using Json = nlohmann::json;

const FieldCodec<Tab> tabCodec{{chartIds.values.begin(), chartIds.values.end()}};

std::string editsKey(Tab chart) {
    return "view.charts." + std::string(chartIds[chart]);
}

Schema workspaceSchema() {
    std::vector<std::string> keys{"version",         "scenarios",    "view.tab",    "view.selected",
                                  "view.baseline",   "view.colours", "view.hidden", "view.sweep.result",
                                  "view.sweep.vary", "view.report"};
    std::ranges::transform(allCharts, std::back_inserter(keys), editsKey);
    for (const SandboxSetting& row : sandboxSettings()) {
        keys.push_back("view." + row.setting.key);
    }
    return Schema(keys);
}

/// All but the scenarios, which may be many.
Fields workspaceFields(const Json& object) {
    static const Schema schema = workspaceSchema();
    Fields fields(schema);
    for (const auto& [key, value] : object.get_ref<const Json::object_t&>()) {
        fields.add(key, schema.find(key).name == "scenarios" ? Json() : value);
    }
    return fields;
}

std::size_t indexFrom(const char* key, const Json& value, std::size_t count) {
    const Setting index{.key = key, .type = SettingType::Integer, .maximum = static_cast<double>(count - 1)};
    return static_cast<std::size_t>(std::get<double>(settingFromJson(index, value)));
}

SweepView sweepFrom(const Fields& fields) {
    SweepView sweep;
    if (fields.has("view.sweep.result")) {
        sweep.result = fields.text("view.sweep.result");
    }
    if (fields.has("view.sweep.vary")) {
        const Setting vary{.key = "view.sweep.vary", .type = SettingType::Text};
        sweep.vary = mapped(fields.list("view.sweep.vary"),
                            [&](const Json& item) { return std::get<std::string>(settingFromJson(vary, item)); });
    }
    return sweep;
}

/// Scenarios beyond the list, as one that was added by hand, get the first free colours.
void readColours(const Fields& fields, Workspace& workspace) {
    std::vector<int> colours;
    for (const Json& item : fields.list("view.colours")) {
        const auto colour = static_cast<int>(indexFrom("view.colours", item, maxWorkspaceScenarios));
        if (std::ranges::count(colours, colour) > 0) {
            throw InputError(
                Phrase("json", "view.colours holds {0} twice, but each scenario needs its own colour.").with(colour));
        }
        colours.push_back(colour);
    }
    for (int colour = 0; colours.size() < workspace.entries.size(); ++colour) {
        if (std::ranges::count(colours, colour) == 0) {
            colours.push_back(colour);
        }
    }
    for (std::size_t index = 0; index < workspace.entries.size(); ++index) {
        workspace.entries[index].colour = colours[index];
    }
}

} // namespace

Tab readTab(const char* key, const Json& value) {
    return readChoice(tabCodec, key, value);
}

const Json& workspaceScenarios(const Json& object) {
    requireKnownVersion(object);
    workspaceFields(object);
    const Json& scenarios = *memberNamed(object, "scenarios");
    if (!scenarios.is_array()) {
        throw InputError(Phrase("json", "scenarios: {0} is not allowed. Use a list in square brackets.")
                             .with(quotedJson(scenarios)));
    }
    return scenarios;
}

void readView(const Json& object, Workspace& workspace) {
    const Fields fields = workspaceFields(object);
    const std::size_t count = workspace.entries.size();
    const auto indexAt = [&](const char* key) { return fields.has(key) ? indexFrom(key, fields.at(key), count) : 0; };
    const Tab tab = fields.has("view.tab") ? readTab("view.tab", fields.at("view.tab")) : View().tab;
    workspace.view = {tab, indexAt("view.selected"), indexAt("view.baseline"), sweepFrom(fields)};
    for (const Tab chart : allCharts) {
        if (const std::string key = editsKey(chart); fields.hasValue(key)) {
            workspace.view.charts[chart] = readChartEdits(key, fields.at(key));
        }
    }
    if (fields.hasValue("view.report")) {
        workspace.view.report = readReportEdits("view.report", fields.at("view.report"));
    }
    for (const SandboxSetting& row : sandboxSettings()) {
        if (const std::string key = "view." + row.setting.key; fields.hasValue(key)) {
            row.set(workspace.view.sandbox, settingFromJson(row.setting, fields.at(key)));
        }
    }
    readColours(fields, workspace);
    for (const Json& item : fields.list("view.hidden")) {
        workspace.entries[indexFrom("view.hidden", item, count)].visible = false;
    }
    if (std::ranges::none_of(workspace.entries, &WorkspaceEntry::visible)) {
        throw InputError(Phrase("json", "view.hidden hides every scenario, but one must show.").text());
    }
}

nlohmann::ordered_json viewJson(const Workspace& workspace) {
    std::vector<int> colours;
    std::vector<std::size_t> hidden;
    for (const WorkspaceEntry& entry : workspace.entries) {
        if (!entry.visible) {
            hidden.push_back(colours.size());
        }
        colours.push_back(entry.colour);
    }
    const View& view = workspace.view;
    nlohmann::ordered_json json{{"tab", std::get<std::string>(tabCodec.read(view.tab))},
                                {"selected", view.selected},
                                {"baseline", view.baseline},
                                {"colours", colours},
                                {"hidden", hidden},
                                {"sweep", {{"result", view.sweep.result}, {"vary", view.sweep.vary}}}};
    for (const Tab chart : allCharts) {
        if (view.charts[chart] != ChartEdits()) {
            json["charts"][std::string(chartIds[chart])] = chartEditsJson(view.charts[chart]);
        }
    }
    if (view.report != ReportEdits()) {
        json["report"] = reportEditsJson(view.report);
    }
    if (view.sandbox != Sandbox()) {
        for (const SandboxSetting& row : sandboxSettings()) {
            writeField(json, row.setting.key, row.get(view.sandbox));
        }
    }
    return json;
}

} // namespace ridgepoint
