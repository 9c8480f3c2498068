#include "core/files/input_file.h"

#include "core/json/tolerant_json.h"
#include "core/json/writing.h"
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

} // namespace

std::string readInputFile(const fs::path& path) {
    const auto close = [](std::FILE* opened) { std::fclose(opened); };
    const std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(path.c_str(), "rb"));
    if (!file) {
        throw unreadable(path.string(), errno);
    }
    std::error_code notRegular;
    if (const std::uintmax_t size = fs::file_size(path, notRegular); !notRegular) {
        requireReadableSize(size);
    }
    return readInputStream(file.get(), path.string());
}

std::string readInputStream(std::FILE* stream, const std::string& name) {
    std::string bytes;
    std::array<char, 1 << 16> block;
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), stream)) {
        requireReadableSize(bytes.size() + count);
        bytes.append(block.data(), count);
    }
    if (std::ferror(stream) != 0) {
        throw unreadable(name, errno);
    }
    return bytes;
}

fs::path fileOrConfigIn(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored) ? path / "config.json" : path;
}

std::string modelNameFor(const fs::path& config) {
    std::error_code ignored;
    fs::path named = fs::absolute(config, ignored).lexically_normal();
    named = named.filename() == "config.json" ? named.parent_path() : named.replace_extension();
    if (named.parent_path().filename() == "snapshots") {
        // Hugging Face's cache: models--OWNER--NAME/snapshots/HASH
        const std::string repository = named.parent_path().parent_path().filename().string();
        const std::size_t dashes = repository.rfind("--");
        named = dashes == std::string::npos ? repository : repository.substr(dashes + 2);
    }
    const std::string name = named.filename().string();
    return isUtf8(name) ? name : "";
}

} // namespace ridgepoint
