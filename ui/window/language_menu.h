#pragma once

class QMenu;
class QWidget;

namespace ridgepoint {

void addLanguageMenu(QMenu& parent, QWidget& window);

/// Goes on in English, and returns true, when the language is Korean and no font can draw it.
bool leaveUnreadableLanguage();
void explainMissingFont(QWidget& window);

} // namespace ridgepoint
