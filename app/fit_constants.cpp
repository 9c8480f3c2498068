// Fits the cost model to resources/data/runs.json. Run it with `cmake --build build --target fit`.
#include "core/accuracy/accuracy.h"
#include "core/accuracy/fit.h"
#include "core/base/system.h"

#include <fmt/format.h>

#include <filesystem>
#include <fstream>

namespace {

void write(const std::filesystem::path& path, const std::string& text) {
    std::ofstream file(path);
    if (!(file << text).flush()) {
        throw std::runtime_error("cannot write " + ridgepoint::textOfPath(path));
    }
}

} // namespace

int main(int argc, char** argv) try {
    using namespace ridgepoint;
    if (argc != 2) {
        throw std::runtime_error("usage: fit_constants DATA_FOLDER");
    }
    const std::filesystem::path folder = argv[1];
    const Fit fit = fitPublishedRuns();
    write(folder / "constants.json", writeConstants(fit.constants, fit.ranges));
    write(folder / "left_out_constants.json", writeLeftOutConstants(fit.leftOut));

    for (const Accuracy accuracy = measureAccuracy(fit.constants, fit.leftOut);
         const ScoreRow& kind : accuracy.byKind.values) {
        fmt::print("Speed error in {} on sources left out: median {:.1f}%, 90th percentile {:.1f}%\n", kind.name,
                   100 * kind.leftOut.speed.median, 100 * kind.leftOut.speed.p90);
    }
    return 0;
} catch (const std::exception& error) {
    fmt::print(stderr, "fit_constants: {}\n", error.what());
    return 1;
}
