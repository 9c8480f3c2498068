#include "core/recipes/yaml.h"

#include "core/json/tolerant_json.h"
#include "core/text/format.h"
#include "core/text/names.h"
#include "core/text/phrase.h"

#include <fmt/ranges.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <sstream>

namespace ridgepoint {
namespace {

using Json = nlohmann::json;

InputError tooManyValues() {
    return InputError(Phrase("recipe", "The YAML holds more than the limit of {0} values, counting those of aliases.")
                          .with(formatExact(maxJsonItems)));
}

/// yaml-cpp's own nodes share what an alias names, so they show neither its depth nor its size.
class YamlBuilder final : public YAML::EventHandler {
public:
    YamlDocument document;

    void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& /*mark*/, YAML::anchor_t anchor) override { addNew({.anchor = anchor}); }
    void OnScalar(const YAML::Mark& /*mark*/, const std::string& /*tag*/, YAML::anchor_t anchor,
                  const std::string& value) override {
        addNew({.value = value, .anchor = anchor, .bytes = value.size()});
    }
    void OnAlias(const YAML::Mark& /*mark*/, YAML::anchor_t anchor) override {
        const auto named = m_anchored.find(anchor);
        requireDepth(named != m_anchored.end() ? named->second.depth : maxJsonDepth); // it would hold itself
        addNew(named != m_anchored.end() ? named->second : Node());
    }
    void OnSequenceStart(const YAML::Mark& /*mark*/, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override {
        open(Json::array(), anchor);
    }
    void OnMapStart(const YAML::Mark& /*mark*/, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        open(Json::object(), anchor);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct Node {
        Json value{};
        YAML::anchor_t anchor = YAML::NullAnchor;
        std::size_t bytes = 0;
        std::size_t values = 1;
        std::size_t depth = 0;
        std::optional<std::string> key{}; // of a map, while its value is read
        Json merged = Json::object();     // by "<<"
    };

    void requireDepth(std::size_t more) const {
        if (m_open.size() + more > maxJsonDepth) {
            throw InputError(Phrase("json", "The nesting is deeper than the limit of {0}.").with(maxJsonDepth));
        }
    }

    void charge(const Node& node) {
        requireReadableSize(m_bytes += node.bytes);
        if (m_values += node.values; m_values > maxJsonItems) {
            throw tooManyValues();
        }
    }

    void open(Json container, YAML::anchor_t anchor) {
        requireDepth(1);
        m_open.push_back({.value = std::move(container), .anchor = anchor, .depth = 1});
        charge(m_open.back());
    }

    void close() {
        Node node = std::move(m_open.back());
        m_open.pop_back();
        if (node.value.is_object()) {
            node.value.insert(node.merged.begin(), node.merged.end());
        }
        add(std::move(node));
    }

    void addNew(Node node) {
        charge(node);
        add(std::move(node));
    }

    void add(Node node) {
        if (const YAML::anchor_t anchor = std::exchange(node.anchor, YAML::NullAnchor); anchor != YAML::NullAnchor) {
            charge(node);
            m_anchored[anchor] = node;
        }
        if (m_open.empty()) {
            if (node.value.is_object()) { // of several documents, the later counts
                document.root.update(node.value);
            }
            return;
        }
        Node& parent = m_open.back();
        parent.bytes += node.bytes;
        parent.values += node.values;
        parent.depth = std::max(parent.depth, node.depth + 1);
        if (parent.value.is_array()) {
            parent.value.push_back(std::move(node.value));
        } else if (!parent.key) {
            parent.key = node.value.is_string() ? node.value.get<std::string>() : "";
        } else {
            addMember(parent, *std::exchange(parent.key, {}), std::move(node.value));
        }
    }

    void addMember(Node& map, const std::string& key, Json value) {
        if (key == "<<") {
            for (const Json& other : value.is_array() ? value : Json::array({value})) {
                if (other.is_object()) {
                    map.merged.insert(other.begin(), other.end());
                }
            }
            return;
        }
        if (map.value.contains(key) && map.value[key] != value) {
            document.repeated.push_back(key);
        }
        map.value[key] = std::move(value);
    }

    std::vector<Node> m_open;
    std::map<YAML::anchor_t, Node> m_anchored;
    std::size_t m_bytes = 0;
    std::size_t m_values = 0;
};

/// Without what a web page, an editor or a chat adds: no-break spaces, tabs and Markdown's fences.
std::vector<std::string> yamlLines(std::string_view text) {
    std::vector<std::string> lines(1);
    for (text.remove_prefix(text.starts_with("\ufeff") ? 3 : 0); !text.empty(); text.remove_prefix(1)) {
        if (text.starts_with("\u00a0")) {
            text.remove_prefix(1);
            lines.back() += ' ';
        } else if (text.front() == '\t') {
            lines.back() += "  ";
        } else if (text.front() != '\n' && text.front() != '\r') {
            lines.back() += text.front();
        } else if (!text.starts_with("\r\n")) {
            lines.emplace_back();
        }
        if (lines.size() > maxJsonItems) {
            throw tooManyValues();
        }
    }
    std::ranges::replace_if(
        lines, [](const std::string& line) { return line.starts_with("```"); }, std::string());
    return lines;
}

YamlDocument parseLines(const std::vector<std::string>& lines) {
    constexpr int mostDocuments = 8; // after a stray comma, yaml-cpp finds empty ones without end
    std::istringstream stream(fmt::to_string(fmt::join(lines, "\n")));
    YAML::Parser parser(stream);
    YamlBuilder builder;
    builder.document.root = Json::object();
    int documents = 0;
    while (documents < mostDocuments && parser.HandleNextDocument(builder)) {
        ++documents;
    }
    return std::move(builder.document);
}

std::string_view leadingKey(std::string_view line) {
    return line.substr(0, line.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"));
}

bool startsWithKey(const std::string& line) {
    return !leadingKey(line).empty();
}

InputError brokenYaml(std::size_t line, const std::vector<std::string>& lines) {
    return InputError(Phrase("recipe", "Broken YAML at line {0}: {1}. Check the indentation, that a space follows "
                                       "each key's colon, and that quotes and brackets are closed.")
                          .with(line + 1, inQuotes(trimmed(lines[line]))));
}

/// yaml-cpp takes "key:value" or "key = value" on a last line for a key without a value.
void requireNoLooseLine(const Json& root, const std::vector<std::string>& lines,
                        const std::function<bool(std::string_view)>& isNeeded) {
    for (const auto& [key, value] : root.items()) {
        if (value.is_null() && key.find_first_of(":= ") != std::string::npos && isNeeded(leadingKey(key))) {
            const auto line = std::ranges::find_if(
                lines, [start = leadingKey(key)](const std::string& each) { return trimmed(each).starts_with(start); });
            throw brokenYaml(line != lines.end() ? static_cast<std::size_t>(line - lines.begin()) : 0, lines);
        }
    }
}

/// A quote that is left open takes in the lines up to the next one.
void requireNoSwallowedKey(const Json& root, const std::vector<std::string>& lines,
                           const std::function<bool(std::string_view)>& isNeeded) {
    for (std::size_t line = 0; line < lines.size(); ++line) {
        if (const std::string key(leadingKey(lines[line])); !key.empty() && isNeeded(key) && !root.contains(key)) {
            throw brokenYaml(line, lines);
        }
    }
}

} // namespace

bool looksLikeYaml(std::string_view text) {
    constexpr std::size_t tellingLength = 1 << 16;
    text = text.substr(text.starts_with("\ufeff") ? 3 : 0, tellingLength);
    return std::ranges::any_of(splitAt(text, "\r\n"), [](std::string_view line) {
        const std::string_view rest = trimmed(line.substr(leadingKey(line).size()));
        return !leadingKey(line).empty() &&
               (rest == ":" || rest.starts_with(": ") || rest.starts_with(":\t") || rest.starts_with(":\u00a0"));
    });
}

YamlDocument parseYaml(std::string_view text, const std::function<bool(std::string_view key)>& isNeeded) {
    requireReadableSize(text.size());
    // yaml-cpp keeps all tokens of a bracket until it closes, so the builder would count them too late.
    constexpr std::size_t mostMarks = 4 * maxJsonItems;
    const auto isMark = [](char byte) {
        return std::string_view("[]{},:?&*!\"'").find(byte) != std::string_view::npos;
    };
    if (static_cast<std::size_t>(std::ranges::count_if(text, isMark)) > mostMarks) {
        throw tooManyValues();
    }
    const std::size_t mostSkipped =
        std::min<std::size_t>(32, maxInputBytes / 16 / (text.size() + 1)); // each parses anew
    std::vector<std::string> lines = yamlLines(text);
    std::vector<std::string> skipped;
    while (true) {
        try {
            YamlDocument document = parseLines(lines);
            requireNoLooseLine(document.root, lines, isNeeded);
            if (!skipped.empty()) {
                requireNoSwallowedKey(document.root, lines, isNeeded);
            }
            document.skipped = std::move(skipped);
            return document;
        } catch (const YAML::Exception& error) {
            const std::size_t line = std::min<std::size_t>(std::max(error.mark.line, 0), lines.size() - 1);
            const auto after = lines.begin() + static_cast<std::ptrdiff_t>(line + 1);
            const auto owner = std::find_if(std::reverse_iterator(after), lines.rend(), startsWithKey);
            if (owner == lines.rend() || isNeeded(leadingKey(*owner)) || skipped.size() >= mostSkipped) {
                throw brokenYaml(line, lines);
            }
            skipped.emplace_back(leadingKey(*owner));
            std::fill(std::prev(owner.base()), std::find_if(after, lines.end(), startsWithKey), std::string());
        }
    }
}

} // namespace ridgepoint
