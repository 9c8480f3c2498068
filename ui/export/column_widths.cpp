#include "ui/export/column_widths.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ridgepoint {

std::vector<double> columnWidths(const ReportTable& table, const Typeface& head, const Typeface& body, double total,
                                 double padding) {
    std::vector<double> wanted;
    for (std::size_t column = 0; column < table.header.size(); ++column) {
        double widest = head.width(lineOfText(table.header[column]));
        for (const ReportTable::Row& row : table.rows) {
            widest = std::max(widest, body.width(lineOfText(row[column])));
        }
        wanted.push_back(widest + padding);
    }
    const auto count = static_cast<double>(wanted.size());
    // Each gets what it wants up to an even share. What is left goes to those that want more, in proportion.
    std::vector<double> widths;
    std::vector<double> unmet;
    for (const double width : wanted) {
        widths.push_back(std::min(width, total / count));
        unmet.push_back(width - widths.back());
    }
    const double left = total - std::reduce(widths.begin(), widths.end());
    const double allUnmet = std::reduce(unmet.begin(), unmet.end());
    for (std::size_t column = 0; column < widths.size(); ++column) {
        widths[column] += allUnmet > left ? left * unmet[column] / allUnmet : unmet[column] + (left - allUnmet) / count;
    }
    return widths;
}

} // namespace ridgepoint
