#pragma once

#include <QImage>

#include <optional>

// An exported chart carries the JSON of writeWorkspace(): a PNG in an iTXt chunk, an SVG in its <metadata>.
namespace ridgepoint {

void embedWorkspace(QImage& image, const std::string& json);
void embedWorkspace(QByteArray& svg, const std::string& json);

/// Nothing for bytes that are neither PNG nor SVG. Throws InputError for an image that carries no whole workspace.
std::optional<std::string> embeddedWorkspace(const std::string& bytes);

} // namespace ridgepoint
