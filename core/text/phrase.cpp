#include "core/text/phrase.h"

#include <atomic>

namespace ridgepoint {
namespace {
std::atomic<Translator> installedTranslator{nullptr};
}

std::string Phrase::text() const {
    const Translator translator = installedTranslator.load();
    return translator != nullptr ? translator(m_context, m_english) : m_english;
}

bool isTranslating() {
    return installedTranslator.load() != nullptr;
}

void setTranslator(Translator translator) {
    installedTranslator.store(translator);
}

} // namespace ridgepoint
