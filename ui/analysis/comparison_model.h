#pragma once

#include "core/compare/comparison.h"
#include "ui/document/document.h"

#include <QAbstractTableModel>
#include <QPalette>

namespace ridgepoint {

/// A comparison as a table: a column per scenario. The assumptions can be edited in place.
class ComparisonModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int keyRole = Qt::UserRole; // the row's key

    explicit ComparisonModel(Document& document, QObject* parent = nullptr);

    void show(const Comparison& comparison, const QPalette& palette);
    /// The workspace's entry in this column.
    std::size_t entryAt(int column) const { return m_columns.at(column).entry; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void refused(const QString& message);

private:
    enum class RowKind { Heading, Result, Difference, Assumption };
    struct Row {
        RowKind kind;
        ComparisonRow content;

        bool operator==(const Row&) const = default;
    };

    QVariant labelData(const Row& row, int role) const;
    QVariant cellData(const Row& row, std::size_t column, int role) const;
    QVariant assumptionData(const Row& row, std::size_t column, int role) const;

    Document& m_document;
    std::vector<ComparisonColumn> m_columns;
    std::vector<Row> m_rows;
    QPalette m_palette;
};

} // namespace ridgepoint
