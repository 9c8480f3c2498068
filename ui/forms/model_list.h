#pragma once

#include "core/presets/hub_id.h"
#include "ui/forms/eliding_list.h"

namespace ridgepoint {

/// A list of models that opens a ModelSearch, on a click and as soon as the user types or pastes.
class ModelList : public ElidingList {
    Q_OBJECT

public:
    void showPopup() override;

signals:
    /// An id that the `model` setting takes.
    void presetChosen(const std::string& id);
    /// From the user's cache, or from the Hub.
    void configFound(const HubId& id, const std::string& config);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void search(const QString& query);
};

} // namespace ridgepoint
