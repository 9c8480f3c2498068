#include "core/files/foreign_files.h"

#include "core/base/system.h"
#include "core/json/json_text.h"
#include "core/logs/log_reader.h"
#include "core/text/names.h"
#include "core/text/phrase.h"
#include "core/workspace/workspace.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace ridgepoint {
namespace {

bool hasSuffix(const std::filesystem::path& file, std::string_view suffixes) {
    return isAmong(lowerCased(textOfPath(file.extension())), suffixes);
}

/// UTF-16 has a byte-order mark, or else its first two characters, which in JSON are ASCII, have a zero byte each.
bool isWideText(std::string_view start) {
    const auto isAsciiAt = [start](std::size_t at) {
        return start[at] > '\b' && start[at] < '\x7f' && start[at ^ 1U] == 0;
    };
    return start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff") ||
           (start.size() >= 4 && ((isAsciiAt(0) && isAsciiAt(2)) || (isAsciiAt(1) && isAsciiAt(3))));
}

bool isBinary(std::string_view start) {
    return std::ranges::any_of(start, [](unsigned char byte) { return byte < '\t'; });
}

/// A safetensors file starts with the 64-bit length of its JSON header.
bool startsLikeWeights(std::string_view start) {
    using namespace std::string_view_literals;
    return start.starts_with("GGUF") || (start.size() > 4 && start.substr(4).starts_with("\0\0\0\0{"sv));
}

/// What the start of a JSON list holds.
struct Records {
    std::size_t count = 0;
    bool hasScenario = false; // a record with one of its parts, or with nothing foreign
    bool hasModel = false;
    bool hasUsualField = false;
    bool hasDataField = false;
    bool latestIsForeign = false;

    void noteKey(const std::string& key) {
        const std::string part = normalizedName(key.substr(0, key.find('.')));
        hasScenario |= isAmong(part, "hardware training cluster sharing costs calibration scenarios");
        hasModel |= part == "model" || part == "modeltype";
        hasDataField |= part == "data";
        hasUsualField |= isAmong(part, "instruction output text messages conversations prompt completion question "
                                       "answer response chosen inputids");
        latestIsForeign |= !isAmong(part, "name model version");
    }
};

/// The parser stops where the text is cut, or broken.
Records recordsIn(const std::string& list) {
    using Event = nlohmann::json::parse_event_t;
    Records records;
    const auto note = [&records](int depth, Event event, const nlohmann::json& parsed) {
        if (depth == 2 && event == Event::key) {
            records.noteKey(parsed.get<std::string>());
        } else if (depth == 1 && event == Event::object_end) {
            records.hasScenario |= !std::exchange(records.latestIsForeign, false);
        } else if (depth == 1 && event != Event::array_end) {
            ++records.count;
        }
        return depth < 2 || event == Event::key;
    };
    std::ignore = nlohmann::json::parse(list, note, /*allow_exceptions=*/false, /*ignore_comments=*/true);
    return records;
}

bool hasRecordOnEachLine(std::string_view json) {
    const std::size_t lineEnd = json.find('\n');
    return json.starts_with('{') && lineEnd != std::string_view::npos &&
           trimmed(json.substr(0, lineEnd)).ends_with('}') && trimmed(json.substr(lineEnd)).starts_with('{');
}

/// A list, or a line each, of records among which there is no scenario; or one object around its `data`.
bool holdsSamples(std::string_view json, bool byLine, bool isCut) {
    std::string list = json.starts_with('[') ? std::string(json) : '[' + std::string(json);
    if (byLine) {
        std::ranges::replace(list, '\n', ',');
    }
    const Records records = recordsIn(list);
    if (!byLine && json.starts_with('{')) {
        return records.hasDataField && !records.hasScenario && !records.hasModel;
    }
    const bool isLong = records.count > maxWorkspaceScenarios || (isCut && records.count > 0);
    return !records.hasScenario && (records.hasUsualField || (isLong && !records.hasModel));
}

std::optional<Phrase> whyForeign(std::string_view start, const std::filesystem::path& file) {
    const auto weights =
        Phrase("file", "This file holds a model's weights. Give the model's config.json instead, or choose "
                       "its preset or its size.");
    const auto dataSet = Phrase("file", "This file is a data set, and an estimate needs only its size. Give that as "
                                        "training.samples and training.average_sequence, or as training.tokens.");
    if (startsLikeWeights(start) || isNamedLikeWeights(file)) {
        return weights;
    }
    if (start.starts_with("\x89PNG") || isWideText(start)) {
        return std::nullopt;
    }
    if (isAmong(textOfPath(file.filename()), "tokenizer.json tokenizer_config.json generation_config.json")) {
        return Phrase(
            "file", "This file comes with a model, but does not give its shape. Give the model's config.json instead.");
    }
    const bool isCut = start.size() == tellingBytes;
    const JsonText text(start);
    if (const std::string_view json = trimmed(text.strict()); json.starts_with('{') || json.starts_with('[')) {
        const bool byLine = hasRecordOnEachLine(json) || (isCut && hasSuffix(file, ".jsonl"));
        return holdsSamples(json, byLine, isCut) ? std::optional(dataSet) : std::nullopt;
    }
    if (start.starts_with("PAR1") || hasSuffix(file, ".csv .tsv .parquet .arrow") ||
        (isCut && hasSuffix(file, ".txt") && !start.starts_with('/'))) { // which starts a comment
        return dataSet;
    }
    if (start.starts_with("%PDF")) {
        return Phrase("file", "This file is a PDF, which carries no workspace. Give the workspace, or a chart that was "
                              "exported as PNG or SVG.");
    }
    if (isBinary(start)) {
        return Phrase("file", "This is a binary file. Give a scenario or a workspace in JSON, a model's config.json, "
                              "or a chart that was exported as PNG or SVG.");
    }
    return std::nullopt;
}

} // namespace

bool isNamedLikeWeights(const std::filesystem::path& file) {
    const std::string name = lowerCased(textOfPath(file.filename()));
    return hasSuffix(file, ".safetensors .gguf .pt .pth .ckpt .onnx") || name.ends_with(".safetensors.index.json") ||
           name.ends_with(".bin.index.json") || (name.ends_with(".bin") && name.find("_model") != std::string::npos);
}

bool isLog(std::string_view start, const std::filesystem::path& file) {
    if (hasSuffix(file, ".yml .yaml .ridgepoint") || start.starts_with("\x89PNG") || start.starts_with("<?xml")) {
        return false;
    }
    const bool isText = isWideText(start) || !isBinary(start.substr(0, 64));
    return looksLikeLog(start, isText && hasSuffix(file, ".log .out .err"));
}

void refuseForeignFile(std::string_view bytes, const std::filesystem::path& file) {
    if (const std::optional<Phrase> reason = whyForeign(bytes.substr(0, tellingBytes), file)) {
        throw InputError(reason->text());
    }
}

} // namespace ridgepoint
