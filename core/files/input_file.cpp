#include "core/files/input_file.h"

#include "core/base/system.h"
#include "core/files/error_place.h"
#include "core/files/foreign_files.h"
#include "core/json/tolerant_json.h"
#include "core/json/writing.h"
#include "core/logs/log_reader.h"
#include "core/text/input_error.h"
#include "core/text/names.h"
#include "core/text/phrase.h"

#include <array>
#include <cerrno>
#include <memory>

namespace ridgepoint {
namespace {

namespace fs = std::filesystem;

InputError unreadable(const std::string& name, int cause) {
    return InputError(
        Phrase("file", "Cannot read {0}: {1}.").with(inQuotes(name), std::generic_category().message(cause)));
}

enum class Takes { Bytes, BytesOrLog, Log };

/// The first block is judged at once, so that weights are called that, and not merely too large.
InputContent readBlocks(std::FILE* stream, const fs::path& file, std::uintmax_t size, Takes takes) {
    std::string bytes;
    std::optional<LogReader> log = takes == Takes::Log ? std::optional(LogReader()) : std::nullopt;
    std::array<char, tellingBytes> buffer;
    while (const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), stream)) {
        const std::string_view block(buffer.data(), count);
        if (bytes.empty() && !log && takes == Takes::BytesOrLog && isLog(block, file)) {
            log.emplace();
        } else if (bytes.empty() && !log) {
            placingErrorsIn(file, [&] { refuseForeignFile(block, file); });
        }
        if (log) {
            log->read(block);
        } else {
            requireReadableSize(std::max<std::uintmax_t>(size, bytes.size() + count));
            bytes.append(block);
        }
    }
    if (std::ferror(stream) != 0) {
        throw unreadable(file.empty() ? "-" : textOfPath(file), errno);
    }
    return log ? InputContent(placingErrorsIn(file, [&] { return log->finish(); })) : std::move(bytes);
}

InputContent readContent(const fs::path& path, Takes takes) {
    const auto close = [](std::FILE* opened) { std::fclose(opened); };
    const std::unique_ptr<std::FILE, decltype(close)> file(openForReading(path));
    if (!file) {
        throw unreadable(textOfPath(path), errno);
    }
    std::error_code notRegular;
    const std::uintmax_t size = fs::file_size(path, notRegular);
    return readBlocks(file.get(), path, notRegular ? 0 : size, takes);
}

} // namespace

std::string readInputFile(const fs::path& path) {
    return std::get<std::string>(readContent(path, Takes::Bytes));
}

InputContent readFileOrLog(const fs::path& path) {
    return readContent(path, Takes::BytesOrLog);
}

InputContent readStandardInputOrLog() {
    return readBlocks(stdin, {}, 0, Takes::BytesOrLog);
}

RunLog readLogFile(const fs::path& path) {
    return std::get<RunLog>(path == "-" ? readBlocks(stdin, {}, 0, Takes::Log) : readContent(path, Takes::Log));
}

std::string bytesUnlessLog(InputContent content, const fs::path& file) {
    return placingErrorsIn(file, [&] {
        if (std::holds_alternative<RunLog>(content)) {
            throw InputError(
                Phrase("file", "This file is a trainer's log. Give it to ridgepoint import, or to check as --log.")
                    .text());
        }
        return std::get<std::string>(std::move(content));
    });
}

void requireNoStream(const fs::path& path) {
    std::error_code ignored;
    if (fs::is_other(path, ignored)) {
        throw InputError(Phrase("file", "{0} is a pipe or a device, which may never end. Give an ordinary file.")
                             .with(inQuotes(textOfPath(path))));
    }
}

fs::path fileOrConfigIn(const fs::path& path) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
        return path / "config.json";
    }
    const fs::path beside = path.parent_path() / "config.json";
    return isNamedLikeWeights(path) && fs::exists(path, ignored) && fs::exists(beside, ignored) ? beside : path;
}

std::optional<std::string> standInNote(const fs::path& path) {
    if (!isNamedLikeWeights(path) || fileOrConfigIn(path) == path) {
        return std::nullopt;
    }
    return Phrase("file", "{0} holds weights, so the model is read from the config.json beside it.")
        .with(inQuotes(textOfPath(path.filename())));
}

std::string modelNameFor(const fs::path& config) {
    std::error_code ignored;
    fs::path named = fs::absolute(config, ignored).lexically_normal();
    named = named.filename() == "config.json" ? named.parent_path() : named.replace_extension();
    if (named.parent_path().filename() == "snapshots") {
        // Hugging Face's cache: models--OWNER--NAME/snapshots/HASH
        const std::string repository = textOfPath(named.parent_path().parent_path().filename());
        const std::size_t dashes = repository.rfind("--");
        named = pathFromText(dashes == std::string::npos ? repository : repository.substr(dashes + 2));
    }
    const std::string name = textOfPath(named.filename());
    return isUtf8(name) ? name : "";
}

} // namespace ridgepoint
