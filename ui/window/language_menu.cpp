#include "ui/language/language.h"
#include "ui/theme/messages.h"
#include "ui/window/main_window.h"
#include "ui/window/menu_items.h"
#include "ui/window/menus.h"

#include <QActionGroup>
#include <QTimer>

namespace ridgepoint {

void addLanguageMenu(QMenu& parent, QWidget& window) {
    QMenu& menu = *parent.addMenu(MainWindow::tr("Lan&guage"));
    auto* group = new QActionGroup(&menu);
    const auto add = [&](const QString& name, const QString& text, std::optional<Language> choice) {
        const auto isChosen = [choice] {
            const bool followsSystem = !rememberedLanguage() && currentLanguage() == systemLanguage();
            return followsSystem ? !choice : choice == currentLanguage();
        };
        group->addAction(addSwitch(menu, name, text, {}, isChosen, [&window, choice](bool) {
            rememberLanguage(choice);
            setLanguage(choice.value_or(systemLanguage()));
            if (leaveUnreadableLanguage()) {
                explainMissingFont(window);
            }
        }));
    };
    // Each language is named in itself, so that a reader of either finds the way back.
    add("systemLanguage", MainWindow::tr("As the &System"), std::nullopt);
    add("english", "&English", Language::English);
    add("korean", "한국어 (&Korean)", Language::Korean);
}

bool leaveUnreadableLanguage() {
    if (currentLanguage() != Language::Korean || hasKoreanFont()) {
        return false;
    }
    setLanguage(Language::English);
    return true;
}

void explainMissingFont(QWidget& window) {
    QTimer::singleShot(0, &window, [&window] { // later, because the menus are about to be rebuilt
        TextMessageBox(&window, QMessageBox::Warning, "No Korean font is installed.",
                       "The window stays in English. Install a Korean font, such as the package fonts-nanum, and start "
                       "Ridgepoint again.")
            .exec();
    });
}

} // namespace ridgepoint
