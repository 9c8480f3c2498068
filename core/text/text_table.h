#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ridgepoint {

enum class Align { Left, Right };

/// Columns for a terminal, aligned also when they hold Korean.
class TextTable {
public:
    /// Columns beyond those given are aligned left.
    explicit TextTable(std::vector<Align> alignments = {});

    /// A row may be shorter than others; an empty one is a blank line.
    void addRow(std::vector<std::string> cells);

    /// Each line is indented and ends in a newline. A last column that is aligned left wraps at the terminal's width.
    std::string text(std::size_t indent = 0) const;

private:
    std::vector<std::size_t> columnWidths() const;

    std::vector<Align> m_alignments;
    std::vector<std::vector<std::string>> m_rows;
};

/// `lead`, then the text broken at spaces to the terminal's width, each line starting where the lead ends.
/// It ends in a newline.
std::string wrappedText(std::string_view text, std::string_view lead = {});

} // namespace ridgepoint
