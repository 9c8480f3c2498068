#pragma once

#include "core/presets/hub_id.h"
#include "ui/theme/theme.h"

#include <QFrame>

class QLineEdit;
class QPushButton;
class QTreeWidgetItem;

namespace ridgepoint {

class HubFetch;
class ModelMatches;
class TextLabel;

/// The popup under the model list: a query, its matches, and for an unknown Hugging Face id the offer to fetch it.
/// Closing it cancels a fetch, and deletes it.
class ModelSearch : public QFrame {
    Q_OBJECT

public:
    /// `inUse` is the id of the preset to start at.
    ModelSearch(QString inUse, QWidget* list);

    void open(const QString& query);

signals:
    void presetChosen(const std::string& id);
    void configFound(const HubId& id, const std::string& config);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    std::string query() const;
    void showMatches();
    void choose(const QTreeWidgetItem* item);
    void fetch();
    void cancelFetch();
    void deliver(const HubId& id, const std::string& config);
    void say(const QString& text, Tone tone = Tone::Muted);
    void place();

    QString m_inUse;
    QLineEdit* m_query;
    ModelMatches* m_matches;
    TextLabel* m_note;
    QPushButton* m_fetchButton;
    HubFetch* m_fetch = nullptr;
};

} // namespace ridgepoint
