#include "core/presets/preset_notes.h"

#include "core/text/phrase.h"

namespace ridgepoint {

std::vector<std::string> translatedNotes(const HardwarePreset& preset) {
    constexpr const char* context = "PresetNotes"; // as in resources/translations/update.cmake
    std::vector<std::string> notes = preset.notes;
    for (std::string& note : notes) {
        note = Phrase{context, note.c_str()}.text();
    }
    return notes;
}

} // namespace ridgepoint
