#pragma once

#include <cmath>
#include <map>
#include <optional>

namespace ridgepoint {

/// The mean of the values near their median, which outliers do not move. It keeps bins, so its memory is bounded.
class UsualValue {
public:
    void add(double value, double weight = 1) {
        if (value > smallest && value < 1 / smallest) {
            Bin& bin = m_bins[static_cast<int>(std::lround(std::log(value) * binsPerLog))];
            bin.weight += weight;
            bin.sum += weight * value;
            m_weight += weight;
        }
    }

    std::optional<double> value() const {
        double below = 0;
        for (const auto& [index, bin] : m_bins) {
            below += bin.weight;
            if (2 * below >= m_weight) {
                return meanAround(index);
            }
        }
        return std::nullopt;
    }

private:
    static constexpr double smallest = 1e-9;
    static constexpr double binsPerLog = 100;
    static constexpr int nearBins = 15; // about 15% either way

    struct Bin {
        double weight = 0;
        double sum = 0;
    };

    double meanAround(int index) const {
        Bin near;
        for (auto bin = m_bins.lower_bound(index - nearBins); bin != m_bins.upper_bound(index + nearBins); ++bin) {
            near = {near.weight + bin->second.weight, near.sum + bin->second.sum};
        }
        return near.sum / near.weight;
    }

    std::map<int, Bin> m_bins;
    double m_weight = 0;
};

} // namespace ridgepoint
