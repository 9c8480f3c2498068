#include "core/files/edits_json.h"

#include "core/base/mapped.h"
#include "core/files/choice_json.h"
#include "core/schema/fields.h"
#include "core/schema/setting_rows.h"
#include "core/text/input_error.h"

namespace ridgepoint {
namespace {

const FieldCodec<Background> backgroundCodec{{"white", "transparent", "dark"}};
const FieldCodec<EnumSet<ReportSection>> sectionsCodec{
    {"verdicts", "comparison", "payback", "advice", "charts", "trust", "assumptions"}};

/// An object with these members and no others.
class Members {
public:
    Members(std::string key, const nlohmann::json& object, const std::vector<std::string>& names)
        : m_key(std::move(key)), m_schema(mapped(names, [this](const std::string& name) { return keyOf(name); })),
          m_fields(m_schema) {
        m_fields.add(m_key, object);
    }
    Members(const Members&) = delete;
    Members& operator=(const Members&) = delete;

    std::string keyOf(const std::string& name) const { return m_key + '.' + name; }
    bool has(const std::string& name) const { return m_fields.hasValue(keyOf(name)); }
    nlohmann::json at(const std::string& name) const { return has(name) ? m_fields.at(keyOf(name)) : nlohmann::json(); }
    nlohmann::json list(const std::string& name) const { return m_fields.list(keyOf(name)); }
    std::string text(const std::string& name) const { return m_fields.text(keyOf(name)); }
    std::optional<std::string> textIfAny(const std::string& name) const {
        return has(name) ? std::optional(text(name)) : std::nullopt;
    }

    bool flag(const std::string& name, bool otherwise) const {
        return has(name) ? std::get<bool>(m_fields.valueOf({.key = keyOf(name), .type = SettingType::Switch}))
                         : otherwise;
    }

    ChartPoint pair(const std::string& name, double largest = AxisRange::largestEnd) const {
        const nlohmann::json value = at(name);
        if (!value.is_array() || value.size() != 2) {
            throw InputError(Phrase("json", "{0}: {1} is not allowed. Use two numbers, such as [1, 10].")
                                 .with(keyOf(name), quotedJson(value)));
        }
        const Setting number{.key = keyOf(name), .type = SettingType::Real, .minimum = -largest, .maximum = largest};
        return {std::get<double>(settingFromJson(number, value[0])),
                std::get<double>(settingFromJson(number, value[1]))};
    }

    std::optional<AxisRange> range(const std::string& name) const {
        if (!has(name)) {
            return std::nullopt;
        }
        const auto [low, high] = pair(name);
        if (!AxisRange{low, high}.hasLength()) {
            throw InputError(Phrase("json", "{0}: {1} is not allowed. The second number must be larger than the first.")
                                 .with(keyOf(name), quotedJson(at(name))));
        }
        return AxisRange{low, high};
    }

private:
    std::string m_key;
    Schema m_schema;
    Fields m_fields;
};

ChartNote readNote(const std::string& key, const nlohmann::json& object) {
    const Members members(key, object, {"text", "panel", "at", "offset", "mark"});
    return {members.text("text"), members.text("panel"), members.pair("at"),
            members.has("offset") ? members.pair("offset", furthestLabel) : ChartNote().offset, members.text("mark")};
}

nlohmann::ordered_json pairJson(double first, double second) {
    return {numberJson(first), numberJson(second)};
}

} // namespace

Background readBackground(const std::string& key, const nlohmann::json& value) {
    return readChoice(backgroundCodec, key, value);
}

double readTypeSize(const std::string& key, const nlohmann::json& value) {
    const Setting size{.key = key, .type = SettingType::Real, .minimum = smallestTypeSize, .maximum = largestTypeSize};
    return std::get<double>(settingFromJson(size, value));
}

EnumSet<ReportSection> readSections(const std::string& key, const nlohmann::json& value) {
    return readChoice(sectionsCodec, key, value);
}

ChartEdits readChartEdits(const std::string& key, const nlohmann::json& object) {
    const Members members(key, object,
                          {"title", "caption", "footer", "show_all", "show", "hide", "x_range", "y_range", "type_size",
                           "background", "labels", "notes"});
    ChartEdits edits{.title = members.textIfAny("title"),
                     .caption = members.textIfAny("caption"),
                     .showsFooter = members.flag("footer", true),
                     .showsAll = members.flag("show_all", false),
                     .ranges = {members.range("x_range"), members.range("y_range")}};
    for (const auto& [name, shown] : {std::pair("show", true), std::pair("hide", false)}) {
        for (const nlohmann::json& item : members.list(name)) {
            edits.shown[std::get<std::string>(
                settingFromJson({.key = members.keyOf(name), .type = SettingType::Text}, item))] = shown;
        }
    }
    if (members.has("type_size")) {
        edits.typeSize = readTypeSize(members.keyOf("type_size"), members.at("type_size"));
    }
    if (members.has("background")) {
        edits.background = readBackground(members.keyOf("background"), members.at("background"));
    }
    for (const nlohmann::json& item : members.list("labels")) {
        const Members label(members.keyOf("labels"), item, {"mark", "offset"});
        edits.labels[label.text("mark")] = label.pair("offset", furthestLabel);
    }
    for (const nlohmann::json& item : members.list("notes")) {
        edits.notes.push_back(readNote(members.keyOf("notes"), item));
    }
    return edits;
}

nlohmann::ordered_json chartEditsJson(const ChartEdits& edits) {
    auto json = nlohmann::ordered_json::object();
    for (const auto& [name, text] : {std::pair("title", edits.title), std::pair("caption", edits.caption)}) {
        if (text) {
            json[name] = *text;
        }
    }
    if (!edits.showsFooter) {
        json["footer"] = false;
    }
    if (edits.showsAll) {
        json["show_all"] = true;
    }
    for (const auto& [mark, shown] : edits.shown) {
        json[shown ? "show" : "hide"].push_back(mark);
    }
    for (const auto& [name, range] : {std::pair("x_range", edits.ranges.x), std::pair("y_range", edits.ranges.y)}) {
        if (range) {
            json[name] = pairJson(range->low, range->high);
        }
    }
    if (edits.typeSize) {
        json["type_size"] = numberJson(*edits.typeSize);
    }
    if (edits.background != Background::White) {
        json["background"] = std::get<std::string>(backgroundCodec.read(edits.background));
    }
    for (const auto& [mark, offset] : edits.labels) {
        json["labels"].push_back({{"mark", mark}, {"offset", pairJson(offset.x, offset.y)}});
    }
    for (const ChartNote& note : edits.notes) {
        json["notes"].push_back({{"text", note.text},
                                 {"panel", note.panel},
                                 {"at", pairJson(note.at.x, note.at.y)},
                                 {"offset", pairJson(note.offset.x, note.offset.y)},
                                 {"mark", note.mark}});
    }
    return json;
}

ReportEdits readReportEdits(const std::string& key, const nlohmann::json& object) {
    const Members members(key, object, {"title", "author", "left_out"});
    return {members.text("title"), members.text("author"),
            readSections(members.keyOf("left_out"), members.list("left_out"))};
}

nlohmann::ordered_json reportEditsJson(const ReportEdits& edits) {
    auto json = nlohmann::ordered_json::object();
    for (const auto& [name, text] : {std::pair("title", edits.title), std::pair("author", edits.author)}) {
        if (!text.empty()) {
            json[name] = text;
        }
    }
    if (!edits.leftOut.empty()) {
        json["left_out"] = std::get<std::vector<std::string>>(sectionsCodec.read(edits.leftOut));
    }
    return json;
}

} // namespace ridgepoint
