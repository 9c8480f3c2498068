#pragma once

#include <cmath>
#include <map>
#include <optional>

namespace ridgepoint {

/// The mean of the values near their median, which outliers do not move. It keeps bins, so its memory is bounded.
class UsualValue {
public:
    void add(double value) {
        if (value > smallest && value < 1 / smallest) {
            Bin& bin = m_bins[static_cast<int>(std::lround(std::log(value) * binsPerLog))];
            bin = {bin.count + 1, bin.sum + value};
            ++m_count;
        }
    }

    std::optional<double> value() const {
        double below = 0;
        for (const auto& [index, bin] : m_bins) {
            below += bin.count;
            if (2 * below >= m_count) {
                return meanAround(index);
            }
        }
        return std::nullopt;
    }

private:
    static constexpr double smallest = 1e-9;
    static constexpr double binsPerLog = 100;
    static constexpr int nearBins = 10; // about 10% either way

    struct Bin {
        double count = 0;
        double sum = 0;
    };

    double meanAround(int index) const {
        Bin near;
        for (auto bin = m_bins.lower_bound(index - nearBins); bin != m_bins.upper_bound(index + nearBins); ++bin) {
            near = {near.count + bin->second.count, near.sum + bin->second.sum};
        }
        return near.sum / near.count;
    }

    std::map<int, Bin> m_bins;
    double m_count = 0;
};

} // namespace ridgepoint
