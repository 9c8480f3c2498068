#include "ui/language/language.h"

#include "core/text/phrase.h"

#include <QCoreApplication>
#include <QFontDatabase>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

#include <stdexcept>

namespace ridgepoint {
namespace {

constexpr auto languageKey = "language";
Language languageInUse = Language::English;

/// Ours covers the parts of Qt that the window shows. Qt's own, where it is installed, adds the rest.
class KoreanTranslator : public QTranslator {
public:
    KoreanTranslator() : m_hasQt(m_qt.load("qtbase_ko", QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        if (!load(":/translations/ridgepoint_ko.qm")) {
            throw std::runtime_error("The Korean translation is missing from this build.");
        }
    }

    QString translate(const char* context, const char* source, const char* comment, int count) const override {
        const QString text = QTranslator::translate(context, source, comment, count);
        return text.isNull() && m_hasQt ? m_qt.translate(context, source, comment, count) : text;
    }

private:
    QTranslator m_qt;
    bool m_hasQt;
};

QTranslator& koreanTranslator() {
    static KoreanTranslator translator;
    return translator;
}

std::string inKorean(const char* context, const char* english) {
    const QString text = koreanTranslator().translate(context, english);
    return text.isEmpty() ? english : text.toStdString();
}

void installKoreanIfInUse() {
    if (languageInUse == Language::Korean) {
        QCoreApplication::installTranslator(&koreanTranslator());
    }
}

Q_COREAPP_STARTUP_FUNCTION(installKoreanIfInUse)

} // namespace

Language systemLanguage() {
    for (const QString& name : QLocale::system().uiLanguages()) {
        const QLocale::Language language = QLocale(name).language();
        if (language == QLocale::Korean || language == QLocale::English) {
            return language == QLocale::Korean ? Language::Korean : Language::English;
        }
    }
    return Language::English;
}

void setLanguage(Language language) {
    if (language == languageInUse) {
        return;
    }
    languageInUse = language;
    setTranslator(language == Language::Korean ? inKorean : nullptr);
    if (QCoreApplication::instance() != nullptr) {
        QCoreApplication::removeTranslator(&koreanTranslator());
        installKoreanIfInUse();
    }
}

Language currentLanguage() {
    return languageInUse;
}

std::optional<Language> rememberedLanguage() {
    const QString code = QSettings().value(languageKey).toString();
    if (code != "en" && code != "ko") {
        return std::nullopt;
    }
    return code == "ko" ? Language::Korean : Language::English;
}

void rememberLanguage(std::optional<Language> language) {
    if (language) {
        QSettings().setValue(languageKey, language == Language::Korean ? "ko" : "en");
    } else {
        QSettings().remove(languageKey);
    }
}

bool hasKoreanFont() {
    return !QFontDatabase::families(QFontDatabase::Korean).isEmpty();
}

} // namespace ridgepoint
