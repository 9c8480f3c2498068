#pragma once

namespace ridgepoint {

/// The fitted constants of the cost model. resources/data/constants.json gives the meaning and the bounds of each.
struct Constants {
    double matmulSustained;
    double matmulRamp;
    double matmulRereads;
    double narrowMatmulShare;
    double convolutionShare;

    double flashShare;
    double flash1Share;
    double flashTflopsPerSm;
    double cudnnTflopsPerSm;
    double attentionRampTokens;

    double streamSlowdown;
    double unfusedWhenCompiled;
    double unfusedOptimizerShare;
    double castSlowdown;
    double gatherSlowdown;
    double kernelGapUs;
    double dispatchUs;

    double linkShare;
    double linkContention;
    double hopLatencyUs;
    double stragglerShare;

    double compiledLogitBytes;
    double chunkedLogitBytes;
    double allocatorSlack;

    // Not fitted: the bounds of measured over estimated time that hold 80% of the runs of a source left out.
    double rangeLow;
    double rangeHigh;
};

/// Those that are compiled in.
const Constants& fittedConstants();

} // namespace ridgepoint
