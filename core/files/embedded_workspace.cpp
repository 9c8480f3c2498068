#include "core/files/embedded_workspace.h"

#include "core/text/input_error.h"

#include "core/text/phrase.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace ridgepoint {
namespace {

using namespace std::string_view_literals;

constexpr auto npos = std::string_view::npos;

constexpr std::string_view pngSignature = "\x89PNG\r\n\x1a\n";
// The chunk's type and keyword, then: not compressed, no language, no translated keyword.
constexpr std::string_view chunkStart = "iTXtridgepoint-workspace\0\0\0\0\0"sv;
constexpr std::size_t fieldSize = 4; // of a chunk's length, type and checksum

constexpr std::string_view svgOpening = R"(<ridgepoint:workspace xmlns:ridgepoint="urn:ridgepoint:workspace">)";
constexpr std::string_view svgElement = "ridgepoint:workspace";

struct Entity {
    std::string_view text;
    std::string_view escaped;
};

// XML cannot hold U+FFFE and U+FFFF in any form, so they are escaped as JSON.
constexpr std::array<Entity, 5> writtenEntities{
    {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\xef\xbf\xbe", "\\ufffe"}, {"\xef\xbf\xbf", "\\uffff"}}};
// An editor that saves the file again may escape quotes too.
constexpr std::array<Entity, 5> readEntities{
    {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"'", "&apos;"}}};

std::string replaced(std::string_view text, const std::array<Entity, 5>& entities, std::string_view Entity::*from,
                     std::string_view Entity::*to) {
    std::string result;
    while (!text.empty()) {
        const auto* found =
            std::ranges::find_if(entities, [&](const Entity& entity) { return text.starts_with(entity.*from); });
        result += found != entities.end() ? found->*to : text.substr(0, 1);
        text.remove_prefix(found != entities.end() ? (found->*from).size() : 1);
    }
    return result;
}

/// CRC-32, as the PNG specification gives it.
std::uint32_t checksum(std::string_view bytes) {
    std::uint32_t crc = 0xffffffffU;
    for (const char byte : bytes) {
        crc ^= static_cast<unsigned char>(byte);
        for (int bit = 0; bit < 8; ++bit) {
            crc = (crc >> 1U) ^ ((crc & 1U) != 0 ? 0xedb88320U : 0U);
        }
    }
    return ~crc;
}

std::string bigEndian(std::uint32_t number) {
    return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U), static_cast<char>(number >> 8U),
            static_cast<char>(number)};
}

/// Removes the first chunk, and gives it whole. Empty if it is cut short.
std::string_view takeChunk(std::string_view& chunks) {
    std::size_t length = 0;
    for (const char byte : chunks.substr(0, fieldSize)) {
        length = length << 8U | static_cast<unsigned char>(byte);
    }
    const std::size_t size = length + 3 * fieldSize;
    const std::string_view chunk = chunks.substr(0, size <= chunks.size() ? size : 0);
    chunks.remove_prefix(chunk.size());
    return chunk;
}

InputError noWorkspace() {
    return InputError(Phrase("file", "This image carries no workspace, or it is damaged. Only Ridgepoint's own PNG and "
                                     "SVG exports carry one, and other programs may strip it.")
                          .text());
}

std::string workspaceOfPng(std::string_view chunks) {
    for (std::string_view chunk = takeChunk(chunks); !chunk.empty(); chunk = takeChunk(chunks)) {
        const std::string_view content = chunk.substr(fieldSize, chunk.size() - 2 * fieldSize);
        if (content.starts_with(chunkStart)) {
            if (!chunk.ends_with(bigEndian(checksum(content)))) {
                break;
            }
            return std::string(content.substr(chunkStart.size()));
        }
    }
    throw noWorkspace();
}

std::string workspaceOfSvg(std::string_view svg) {
    const std::size_t tagEnd = svg.find('>', svg.find(fmt::format("<{}", svgElement)));
    const std::size_t end = svg.find(fmt::format("</{}>", svgElement), tagEnd);
    if (end == npos) {
        throw noWorkspace();
    }
    return replaced(svg.substr(tagEnd + 1, end - tagEnd - 1), readEntities, &Entity::escaped, &Entity::text);
}

bool isSvg(std::string_view bytes) {
    constexpr std::string_view byteOrderMark = "\ufeff";
    bytes.remove_prefix(bytes.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    const std::size_t first = bytes.find_first_not_of(" \t\r\n");
    return first != npos && bytes[first] == '<' && bytes.find("<svg") != npos;
}

} // namespace

std::string embedInPng(std::string_view png, std::string_view workspaceJson) {
    std::string_view rest = png.starts_with(pngSignature) ? png.substr(pngSignature.size()) : "";
    const std::string_view header = takeChunk(rest);
    if (header.empty()) {
        throw std::invalid_argument("not a PNG file");
    }
    const std::string content = std::string(chunkStart).append(workspaceJson);
    return std::string(pngSignature)
        .append(header)
        .append(bigEndian(static_cast<std::uint32_t>(content.size() - fieldSize)))
        .append(content)
        .append(bigEndian(checksum(content)))
        .append(rest);
}

std::string embedInSvg(std::string_view svg, std::string_view workspaceJson) {
    const std::size_t end = svg.rfind("</svg>");
    if (!isSvg(svg) || end == npos) {
        throw std::invalid_argument("not an SVG file");
    }
    return fmt::format("{}<metadata>{}{}</{}></metadata>\n{}", svg.substr(0, end), svgOpening,
                       replaced(workspaceJson, writtenEntities, &Entity::text, &Entity::escaped), svgElement,
                       svg.substr(end));
}

std::optional<std::string> embeddedWorkspace(std::string_view bytes) {
    if (bytes.starts_with(pngSignature)) {
        return workspaceOfPng(bytes.substr(pngSignature.size()));
    }
    return isSvg(bytes) ? std::optional(workspaceOfSvg(bytes)) : std::nullopt;
}

} // namespace ridgepoint
