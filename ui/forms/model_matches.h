#pragma once

#include "core/model/model.h"

#include <QCoreApplication>
#include <QTreeWidget>

namespace ridgepoint {

/// The models that a query finds, under the headings of their families. The best is the current item.
class ModelMatches : public QTreeWidget {
    Q_DECLARE_TR_FUNCTIONS(ridgepoint::ModelMatches)

public:
    /// In the first column of each item but the headings, one of these is set.
    enum Role { PresetId = Qt::UserRole, CachedId };

    ModelMatches();

    /// `inUse` is the id of the preset that is current while the query is empty.
    void find(const std::string& query, const QString& inUse);
    /// Moves to another model, as that arrow or page key does.
    void step(int key);

    /// As tall as all its rows.
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, 0}; }

private:
    void addHeading(const QString& text);
    QTreeWidgetItem* addPreset(const Model& model);
    QTreeWidgetItem* addModel(const std::string& name, const std::string& size);

    QString m_heading;
};

} // namespace ridgepoint
