#pragma once

#include <QWidget>

namespace ridgepoint {

class SettingEditor;
class SettingRow;

/// The controls of a step, inside the lesson's panel.
class StepControls : public QWidget {
public:
    explicit StepControls(SettingEditor& editor);

    /// Builds them anew if these are other keys. It hides without any.
    void showSettings(const std::vector<std::string>& keys);

private:
    void build();

    SettingEditor& m_editor;
    std::vector<std::string> m_keys;
    QWidget* m_content = nullptr;
    std::vector<SettingRow*> m_rows;
};

} // namespace ridgepoint
