#include "core/text/text_table.h"

#include "core/text/characters.h"
#include "core/text/names.h"

#include <algorithm>

namespace ridgepoint {
namespace {
constexpr std::size_t terminalWidth = 100;
constexpr std::size_t columnGap = 2;
constexpr std::size_t narrowestParagraph = 40;
} // namespace

TextTable::TextTable(std::vector<Align> alignments) : m_alignments(std::move(alignments)) {}

void TextTable::addRow(std::vector<std::string> cells) {
    for (std::string& cell : cells) {
        cell = printable(cell);
    }
    m_rows.push_back(std::move(cells));
}

std::vector<std::size_t> TextTable::columnWidths() const {
    std::vector<std::size_t> widths;
    for (const auto& row : m_rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], displayWidth(row[column]));
        }
    }
    return widths;
}

std::string TextTable::text(std::size_t indent) const {
    const std::vector<std::size_t> widths = columnWidths();
    std::string result;
    for (const auto& row : m_rows) {
        std::string line(indent, ' ');
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths[column] - displayWidth(row[column]), ' ');
            if (column < m_alignments.size() && m_alignments[column] == Align::Right) {
                line += padding + row[column];
            } else if (column + 1 < widths.size()) {
                line += row[column] + padding;
            } else {
                line = wrappedText(row[column], line);
            }
            line.append(columnGap, ' ');
        }
        result += line.substr(0, line.find_last_not_of(" \n") + 1) + '\n';
    }
    return result;
}

std::string wrappedText(std::string_view text, std::string_view lead) {
    const std::size_t indent = displayWidth(lead);
    const std::size_t limit = std::max(terminalWidth, indent + narrowestParagraph) - indent;
    const std::string flat = printable(text);
    std::string result(lead);
    std::size_t used = 0;
    for (const std::string_view word : splitAt(flat, " ")) {
        const std::size_t width = displayWidth(word);
        if (used > 0 && used + 1 + width > limit) {
            result += '\n' + std::string(indent, ' ');
            used = 0;
        } else if (used > 0) {
            result += ' ';
            ++used;
        }
        result += word;
        used += width;
    }
    return result + '\n';
}

} // namespace ridgepoint
