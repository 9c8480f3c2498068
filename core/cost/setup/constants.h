#pragma once

#include <array>

namespace ridgepoint {

/// The fitted constants of the cost model. resources/data/constants.json gives the meaning and the bounds of each.
struct Constants {
    double matmulSustained;
    double matmulRamp;
    double matmulRereads;
    double narrowMatmulShare;
    double convolutionShare;
    double misalignedShare;
    double rocmShare;

    double flashShare;
    double flash1Share;
    double flashTflopsPerSm;
    double cudnnTflopsPerSm;
    double attentionRampTokens;

    double streamSlowdown;
    double cachedKernelSize;
    double unfusedWhenCompiled;
    double unfusedAdaptersWhenCompiled;
    double unfusedOptimizerShare;
    double castSlowdown;
    double gatherSlowdown;
    double lookupSlowdown;
    double scanSlowdown;
    double kernelGapUs;
    double dispatchUs;
    double fusedDispatchUs;
    double checkpointCalls;
    double scanCalls;

    double linkShare;
    double allToAllShare;
    double linkContention;
    double hopLatencyUs;
    double stragglerShare;
    double ringImbalance;

    double compiledLogitBytes;
    double chunkedLogitBytes;
    double allocatorSlack;

    double serverGapUs;
    double graphGapUs;
    double ggmlGapUs;
    double serverSequenceUs;
    double ggmlSequenceUs;
    double eagerDispatchUs;
    double eagerCacheCopies;
    double weightReadSlowdown;
    double cacheReadSlowdown;
    double unpackFlops;
    double routedShare;
    double engineMatmulShare;
    double ggmlMatmulShare;
    double expertMatmulShare;
    double allReduceUs;
    double weightTransferGbS;
    double turnSeconds;
};

/// A constant, by its key in resources/data/constants.json.
struct ConstantKey {
    const char* name;
    double Constants::*value;
    bool ofEngines = false; // fitted after the others, so that no run of an engine moves supervised training
};

inline constexpr auto constantKeys = std::to_array<ConstantKey>({
    {"matmul_sustained", &Constants::matmulSustained},
    {"matmul_ramp", &Constants::matmulRamp},
    {"matmul_rereads", &Constants::matmulRereads},
    {"narrow_matmul_share", &Constants::narrowMatmulShare},
    {"convolution_share", &Constants::convolutionShare},
    {"misaligned_share", &Constants::misalignedShare},
    {"rocm_share", &Constants::rocmShare},
    {"flash_share", &Constants::flashShare},
    {"flash1_share", &Constants::flash1Share},
    {"flash_tflops_per_sm", &Constants::flashTflopsPerSm},
    {"cudnn_tflops_per_sm", &Constants::cudnnTflopsPerSm},
    {"attention_ramp_tokens", &Constants::attentionRampTokens},
    {"stream_slowdown", &Constants::streamSlowdown},
    {"cached_kernel_size", &Constants::cachedKernelSize},
    {"unfused_when_compiled", &Constants::unfusedWhenCompiled},
    {"unfused_adapters_when_compiled", &Constants::unfusedAdaptersWhenCompiled},
    {"unfused_optimizer_share", &Constants::unfusedOptimizerShare},
    {"cast_slowdown", &Constants::castSlowdown},
    {"gather_slowdown", &Constants::gatherSlowdown},
    {"lookup_slowdown", &Constants::lookupSlowdown},
    {"scan_slowdown", &Constants::scanSlowdown},
    {"kernel_gap_us", &Constants::kernelGapUs},
    {"dispatch_us", &Constants::dispatchUs},
    {"fused_dispatch_us", &Constants::fusedDispatchUs},
    {"checkpoint_calls", &Constants::checkpointCalls},
    {"scan_calls", &Constants::scanCalls},
    {"link_share", &Constants::linkShare},
    {"all_to_all_share", &Constants::allToAllShare},
    {"link_contention", &Constants::linkContention},
    {"hop_latency_us", &Constants::hopLatencyUs},
    {"straggler_share", &Constants::stragglerShare},
    {"ring_imbalance", &Constants::ringImbalance},
    {"compiled_logit_bytes", &Constants::compiledLogitBytes},
    {"chunked_logit_bytes", &Constants::chunkedLogitBytes},
    {"allocator_slack", &Constants::allocatorSlack},
    {"server_gap_us", &Constants::serverGapUs, true},
    {"graph_gap_us", &Constants::graphGapUs, true},
    {"ggml_gap_us", &Constants::ggmlGapUs, true},
    {"server_sequence_us", &Constants::serverSequenceUs, true},
    {"ggml_sequence_us", &Constants::ggmlSequenceUs, true},
    {"eager_dispatch_us", &Constants::eagerDispatchUs, true},
    {"eager_cache_copies", &Constants::eagerCacheCopies, true},
    {"weight_read_slowdown", &Constants::weightReadSlowdown, true},
    {"cache_read_slowdown", &Constants::cacheReadSlowdown, true},
    {"unpack_flops", &Constants::unpackFlops, true},
    {"routed_share", &Constants::routedShare, true},
    {"engine_matmul_share", &Constants::engineMatmulShare, true},
    {"ggml_matmul_share", &Constants::ggmlMatmulShare, true},
    {"expert_matmul_share", &Constants::expertMatmulShare, true},
    {"all_reduce_us", &Constants::allReduceUs, true},
    {"weight_transfer_gb_s", &Constants::weightTransferGbS, true},
    {"turn_seconds", &Constants::turnSeconds, true},
});

/// Those that are compiled in.
const Constants& fittedConstants();

} // namespace ridgepoint
