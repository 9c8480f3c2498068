#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ridgepoint {

/// The name of a repository on the Hugging Face Hub: OWNER/NAME, or only NAME. It is safe in a path and in a URL.
class HubId {
public:
    /// Also takes the address of the repository's page. Nothing if the Hub would not allow such a name.
    static std::optional<HubId> parse(std::string_view text);

    const std::string& text() const { return m_text; }
    /// Without the owner.
    std::string name() const { return m_text.substr(m_text.rfind('/') + 1); }

private:
    explicit HubId(std::string_view text) : m_text(text) {}

    std::string m_text;
};

} // namespace ridgepoint
