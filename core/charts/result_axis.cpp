#include "core/charts/result_axis.h"

namespace ridgepoint {

ResultAxis resultAxis(ResultUnit unit) {
    switch (unit) {
    case ResultUnit::Number: return {TickStyle::Tally};
    case ResultUnit::Duration: return {TickStyle::Duration};
    case ResultUnit::Memory: return {TickStyle::Gibibytes, gibibyte.value};
    case ResultUnit::Share: return {TickStyle::Percent};
    case ResultUnit::Energy: return {TickStyle::KilowattHours, 1000 * hour.value};
    case ResultUnit::Dollars: return {TickStyle::Dollars};
    case ResultUnit::DataMoved: return {TickStyle::Traffic};
    case ResultUnit::FlopsPerByte: return {TickStyle::Number, 1, "FLOP/byte"};
    case ResultUnit::Speed: return {TickStyle::Number, teraflopPerSecond.value, "TFLOP/s"};
    case ResultUnit::Rate:
    case ResultUnit::Ratio:
    case ResultUnit::Work: break;
    }
    return {};
}

} // namespace ridgepoint
