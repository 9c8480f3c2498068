#pragma once

#include "core/sweep/sweep_axis.h"
#include "ui/document/document.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace ridgepoint {

/// Chooses a setting and the values that it takes in a sweep.
class AxisEditor : public QWidget {
    Q_OBJECT

public:
    /// An optional axis also offers no setting at all. Its controls are named `name` and a suffix.
    AxisEditor(const Document& document, const QString& name, bool isOptional,
               Qt::Orientation orientation = Qt::Horizontal);

    /// Text as for --vary, or none. One that cannot be read shows no values.
    void showAxis(const std::optional<std::string>& vary);

signals:
    void edited(const std::optional<std::string>& vary);
    void refused(const QString& message);

private:
    void listSettings(bool isOptional);
    const Setting* chosenSetting() const;
    void chooseSetting();
    void enterValues();

    const Document& m_document;
    QComboBox* m_setting;
    QWidget* m_range;
    QLineEdit* m_from;
    QLineEdit* m_to;
    QCheckBox* m_logarithmic;
    QLineEdit* m_list;
};

} // namespace ridgepoint
