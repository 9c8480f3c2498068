#include "core/json/tolerant_json.h"

#include "core/json/json_text.h"
#include "core/text/format.h"
#include "core/text/input_error.h"
#include "core/text/names.h"
#include "core/text/phrase.h"
#include "core/text/quantity.h"

#include <nlohmann/json.hpp>

#include <cstring>
#include <sstream>

namespace ridgepoint {
namespace {

using Json = nlohmann::json;

/// What the parser's own message means to the person who wrote the file.
Phrase causeOf(std::string_view message) {
    message = message.substr(0, message.find("; last read"));
    const auto mentions = [message](std::string_view words) { return message.find(words) != std::string_view::npos; };
    if (mentions("number overflow")) {
        return Phrase("json", "This number is too large.");
    }
    if (mentions("UTF-8")) {
        return Phrase("json", "This is not Unicode text. Save the file as UTF-8.");
    }
    if (mentions("unexpected end of input") || mentions("missing closing '*/'")) {
        return Phrase("json", "The text ends too early; a closing bracket may be missing.");
    }
    if (mentions("missing closing quote") || mentions("control character")) {
        return Phrase("json", "A closing quote is missing, or the text in quotes holds a line break or a tab.");
    }
    if (mentions("invalid string")) {
        return Phrase("json", "A backslash in quotes must be doubled, or start a valid escape.");
    }
    if (mentions("object key")) {
        return Phrase("json", "A key in straight double quotes is expected. A number such as 2,048 needs quotes too.");
    }
    if (mentions("object separator")) {
        return Phrase("json", "A colon is expected after the key.");
    }
    if (mentions("parsing object") || mentions("parsing array")) {
        return Phrase("json", "A comma or a closing bracket is expected. A value such as 8B needs quotes.");
    }
    if (mentions("expected end of input")) {
        return Phrase("json", "More text follows the end. Several scenarios go in one list, between [ and ].");
    }
    return Phrase("json", "A value is expected. Text needs straight double quotes.");
}

/// Builds the document as the library would, but sees duplicate keys and limits on the way.
class DocumentBuilder final : public nlohmann::json_sax<Json> {
public:
    DocumentBuilder(std::string_view text, ItemErrors* itemErrors)
        : m_text(text), m_stream(m_text.strict()), m_itemErrors(itemErrors) {}

    Json build() {
        Json::sax_parse(m_stream, this, Json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
        return std::move(m_root);
    }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool string(string_t& value) override { return add(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
    bool start_array(std::size_t /*size*/) override { return open(Json::array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool number_float(number_float_t value, const string_t& text) override {
        const bool underflows = value == 0 && text.find_first_of("123456789") < text.find_first_of("eE");
        // As text, it is checked like a typed number.
        return underflows || pointMayMeanThousands(text) ? add(text) : add(value);
    }

    bool key(string_t& name) override {
        if (m_open.back()->contains(name)) {
            const std::string message =
                placed(Phrase("json", "The key {0} is a duplicate. Give it only once.").with(inQuotes(name)));
            if (m_itemErrors == nullptr || !m_root.is_array()) {
                throw InputError(message);
            }
            m_itemErrors->emplace(m_root.size() - 1, message);
        }
        m_slot = &(*m_open.back())[name];
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& error) override {
        if (m_text.strict().empty() ||
            (m_open.empty() && std::strstr(error.what(), "unexpected end of input") != nullptr)) {
            throw InputError(Phrase("json", "The input is empty. The shortest scenario is {}.").text());
        }
        const std::size_t offset = std::max<std::size_t>(position, 1) - 1;
        const JsonText::Place place = m_text.placeOf(offset);
        throw InputError(Phrase("json", "Broken JSON at line {0}, column {1}. {2}")
                             .with(place.line, place.column, causeOf(error.what()).text()));
    }

private:
    std::string placed(const std::string& problem) {
        const JsonText::Place place = m_text.placeOf(static_cast<std::size_t>(m_stream.tellg()) - 1);
        return Phrase("json", "At line {0}, column {1}: {2}").with(place.line, place.column, problem);
    }

    bool add(Json value) {
        if (!m_open.empty() && m_open.back()->is_array()) {
            if (m_open.back()->size() == maxJsonItems) {
                throw InputError(Phrase("json", "A list is longer than the limit of {0} items. Split it.")
                                     .with(formatExact(maxJsonItems)));
            }
            m_slot = &m_open.back()->emplace_back();
        }
        *m_slot = std::move(value);
        return true;
    }

    bool open(Json container) {
        if (m_open.size() == maxJsonDepth) {
            throw InputError(placed(Phrase("json", "The nesting is deeper than the limit of {0}.").with(maxJsonDepth)));
        }
        add(std::move(container));
        m_open.push_back(m_slot);
        return true;
    }

    bool close() {
        m_open.pop_back();
        return true;
    }

    JsonText m_text;
    std::istringstream m_stream;
    ItemErrors* m_itemErrors;
    Json m_root;
    Json* m_slot = &m_root; // where the latest value goes
    std::vector<Json*> m_open;
};

} // namespace

void requireReadableSize(std::size_t bytes) {
    if (bytes > maxInputBytes) {
        throw InputError(
            Phrase("json", "The input is larger than the limit of {0}.").with(formatMemory(Bytes{maxInputBytes})));
    }
}

Json parseJson(std::string_view text, ItemErrors* itemErrors) {
    requireReadableSize(text.size());
    return DocumentBuilder(text, itemErrors).build();
}

} // namespace ridgepoint
