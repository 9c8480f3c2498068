#pragma once

#include "core/text/csv.h"
#include "core/text/quantity.h"

#include <cmath>

namespace ridgepoint {

class CsvWriter {
public:
    CsvWriter& text(std::string_view value) { return field(csvField(value)); }
    CsvWriter& flag(bool value) { return field(value ? "true" : "false"); }
    CsvWriter& number(std::optional<double> value) {
        return field(value && std::isfinite(*value) ? spellNumber(*value) : "");
    }
    CsvWriter& blank() { return field(""); }
    CsvWriter& names(std::initializer_list<std::string_view> values) {
        for (const std::string_view value : values) {
            text(value);
        }
        return *this;
    }
    void endRow() { m_text.back() = '\n'; }
    std::string take() { return std::move(m_text); }

private:
    CsvWriter& field(const std::string& value) {
        m_text += value + ',';
        return *this;
    }

    std::string m_text;
};

} // namespace ridgepoint
