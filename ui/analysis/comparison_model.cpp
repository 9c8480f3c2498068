#include "ui/analysis/comparison_model.h"

#include "core/settings/setting_table.h"
#include "core/text/input_error.h"
#include "ui/charts/mark_shapes.h"
#include "ui/theme/text.h"

#include <QFontMetrics>

namespace ridgepoint {
namespace {

using Standing = ComparisonCell::Standing;

QString cellText(const ComparisonCell& cell) {
    return toQString(cell.ratio.empty() ? cell.text : cell.text + "  (" + cell.ratio + ")");
}

} // namespace

ComparisonModel::ComparisonModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent), m_document(document) {}

void ComparisonModel::show(const Comparison& comparison, const QPalette& palette) {
    std::vector<Row> rows;
    const auto add = [&](const QString& heading, RowKind kind, const std::vector<ComparisonRow>& section) {
        if (!heading.isEmpty() && !section.empty()) {
            rows.push_back({RowKind::Heading, {{}, heading.toStdString(), {}}});
        }
        for (const ComparisonRow& row : section) {
            rows.push_back({kind, row});
        }
    };
    add({}, RowKind::Result, comparison.results);
    add(tr("What differs"), RowKind::Difference, comparison.differences);
    add(tr("Assumptions (editable)"), RowKind::Assumption, comparison.assumptions);

    // A reset would lose the current cell, so it is kept for when the table changes shape.
    const bool changesShape = rows.size() != m_rows.size() || comparison.columns.size() != m_columns.size();
    // Most sliders change only the results, and painting all rows would make a drag stutter.
    const auto results = std::ssize(comparison.results);
    const bool changesOnlyResults = !changesShape && palette == m_palette && comparison.columns == m_columns &&
                                    std::equal(rows.begin() + results, rows.end(), m_rows.begin() + results);
    if (changesShape) {
        beginResetModel();
    }
    m_rows = std::move(rows);
    m_columns = comparison.columns;
    m_palette = palette;
    if (changesShape) {
        endResetModel();
    } else if (changesOnlyResults) {
        emit dataChanged(index(0, 0), index(static_cast<int>(results) - 1, columnCount() - 1));
        emit headerDataChanged(Qt::Vertical, 0, static_cast<int>(results) - 1);
    } else {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
        emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
    }
}

int ComparisonModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int ComparisonModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant ComparisonModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Row& row = m_rows.at(index.row());
    if (role == keyRole) {
        return toQString(row.content.key);
    }

    if (row.kind == RowKind::Heading) {
        return {};
    }
    const auto column = static_cast<std::size_t>(index.column());
    return row.kind == RowKind::Assumption ? assumptionData(row, column, role) : cellData(row, column, role);
}

QVariant ComparisonModel::labelData(const Row& row, int role) const {
    const bool isHeading = row.kind == RowKind::Heading;
    switch (role) {
    case Qt::DisplayRole: return toQString(row.content.label);
    case Qt::FontRole: return scaledFont(1, isHeading ? QFont::Bold : QFont::Normal);
    case Qt::ForegroundRole: return toneColour(isHeading ? Tone::Normal : Tone::Muted, m_palette);

    default: return {};
    }
}

QVariant ComparisonModel::cellData(const Row& row, std::size_t column, int role) const {
    constexpr EnumArray<Standing, Tone> tones{{Tone::Normal, Tone::Good, Tone::Bad, Tone::Accent}};
    const ComparisonCell& cell = row.content.cells[column];
    const bool cannotRun = row.kind == RowKind::Result && !m_columns[column].fits;
    switch (role) {
    case Qt::DisplayRole: return cellText(cell);
    case Qt::ToolTipRole: return plainToolTip(cannotRun ? tr("%1, if it fitted").arg(cellText(cell)) : cellText(cell));
    case Qt::FontRole: return cell.standing == Standing::Different ? QVariant(scaledFont(1, QFont::Bold)) : QVariant();
    case Qt::ForegroundRole:
        if (cannotRun) {
            return toneColour(row.content.key == "fits" ? Tone::Bad : Tone::Muted, m_palette);
        }
        return toneColour(tones[cell.standing], m_palette);
    default: return {};
    }
}

QVariant ComparisonModel::assumptionData(const Row& row, std::size_t column, int role) const {
    if (role == Qt::DisplayRole) {
        return toQString(row.content.cells[column].text);
    }
    const std::vector<WorkspaceEntry>& entries = m_document.workspace().entries;
    if (m_columns[column].entry >= entries.size()) {
        return {}; // the table is hidden, and has not followed the document
    }
    const Setting& setting = findSetting(row.content.key);
    const Scenario& scenario = entries[m_columns[column].entry].scenario;
    const std::optional<Phrase> idle = setting.whyIdle(scenario);
    switch (role) {
    case Qt::EditRole: return toQString(spellSetting(setting, setting.get(scenario)));
    case Qt::ToolTipRole:
        return plainToolTip(tr("%1\nDouble-click to change it.").arg(toQString(idle.value_or(setting.help).text())));
    case Qt::ForegroundRole: return toneColour(idle ? Tone::Muted : Tone::Normal, m_palette);
    default: return {};
    }
}

QVariant ComparisonModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (section < 0 || section >= (orientation == Qt::Vertical ? rowCount() : columnCount())) {
        return {};
    }
    if (orientation == Qt::Vertical) {
        return labelData(m_rows[section], role);
    }
    const ComparisonColumn& column = m_columns[section];
    const QString label = toQString(column.label);
    switch (role) {
    case Qt::DisplayRole: {
        constexpr int widestInLines = 26; // about four lines of a narrow column
        const QFontMetrics metrics(scaledFont(1));
        const QString shown = metrics.elidedText(label, Qt::ElideMiddle, widestInLines * metrics.height());
        return column.baseline ? tr("%1 (base)").arg(shown) : shown;
    }
    case Qt::ToolTipRole: return plainToolTip(label);
    case Qt::DecorationRole: return scenarioIcon(column.colour, m_palette);
    default: return {};
    }
}

Qt::ItemFlags ComparisonModel::flags(const QModelIndex& index) const {
    const bool isEditable = index.isValid() && m_rows.at(index.row()).kind == RowKind::Assumption;
    return QAbstractTableModel::flags(index) | (isEditable ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool ComparisonModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable)) {
        return false;
    }
    const ComparisonRow row = m_rows.at(index.row()).content;
    try {
        m_document.edit(toQString(row.label), [&](Workspace& workspace) {
            applySetting(workspace.entries.at(entryAt(index.column())).scenario, row.key,
                         value.toString().toStdString());
        });
        return true;
    } catch (const InputError& error) {
        emit refused(toQString(error.what()));
        return false;
    }
}

} // namespace ridgepoint
