#pragma once

#include <optional>
#include <string>
#include <string_view>

// An exported chart carries the JSON of writeWorkspace(): a PNG in an iTXt chunk, an SVG in its <metadata>.
namespace ridgepoint {

/// Each takes a whole file, and throws std::invalid_argument if it is not of that format.
std::string embedInPng(std::string_view png, std::string_view workspaceJson);
std::string embedInSvg(std::string_view svg, std::string_view workspaceJson);

/// Nothing for bytes that are neither PNG nor SVG. Throws InputError for an image that carries no whole workspace.
std::optional<std::string> embeddedWorkspace(std::string_view bytes);

} // namespace ridgepoint
