#pragma once

#include "core/base/quantities.h"
#include "core/cost/work/operation_kind.h"
#include "core/hardware/device.h"

#include <variant>
#include <vector>

// What a step has to do, before any of it is timed.
namespace ridgepoint {

enum class Phase { Forward, Recompute, InputGradient, WeightGradient, Backward, Update, Transfer, Wait };

/// A kernel that reads and writes its tensors once, by how it goes through them.
enum class Streaming { Copy, Elementwise, Cast, Gather, Lookup, Scan, Cache };

struct Tiled {
    enum class Form { Dense, Sparse, Convolution, Misaligned, WithoutRereads };
    Form form;
    double smallness; // the sum of 1/rows, 1/inputs and 1/outputs

    bool operator==(const Tiled&) const = default;
};

struct LowRank {
    double rank;

    bool operator==(const LowRank&) const = default;
};

struct FusedAttention {
    double headDim;
    double length;

    bool operator==(const FusedAttention&) const = default;
};

/// An engine's matmul, which reads its weights as they are stored.
struct Served {
    double unpacked; // weights that it unpacks on the way, for each FLOP
    bool routed;     // of experts, each with a few of the tokens

    bool operator==(const Served&) const = default;
};

/// All that decides how near to a device's roofline the work runs.
using KernelShape = std::variant<Streaming, Tiled, LowRank, FusedAttention, Served>;

struct Work {
    KernelShape kernel;
    Precision precision;
    Flops flops;
    Bytes bytes;
    double launches;
    Itemized itemized{};

    void add(const Work& like) {
        flops += like.flops;
        bytes += like.bytes;
        launches += like.launches;
        itemized += like.itemized;
    }
    /// The same work, all of whose bytes are of one part.
    Work allOf(Bytes Itemized::*part) const {
        Work work = *this;
        work.itemized.*part = bytes;
        return work;
    }
};

struct ListedWork {
    OperationKind kind;
    Phase phase;
    Work work;
    double times = 1; // in one step
};

/// At achieved rates.
struct Link {
    ByteRate in{};
    ByteRate out{};
    bool duplex = true; // a link carries both directions at once; an SSD takes turns
    Seconds latency{};  // of a message
    Route route = Route::HostLink;
    double networkShare = 0; // of what goes to peers, the part that leaves the node
};

/// How a transfer runs beside the kernels of its stage.
enum class Overlap {
    Blocking,   // they wait for it
    Ring,       // behind the attention kernels alone
    Prefetched, // behind them, on a path that all such transfers share
    Collective, // behind them, on the links between devices
    Swapped,    // in and out again, behind them
    Closing     // after all else
};

struct Transfer {
    OperationKind kind;
    Overlap overlap;
    Link link;
    Bytes in;
    Bytes out;
    double messages = 0;
    double window = 1;       // the share of its stage that a collective can hide behind
    bool takesTurns = false; // its own two directions never overlap
    Itemized itemized{};
};

/// One batch through the network.
struct Pass {
    double samples = 0;       // or rows, where samples are joined; a device's part of them under context parallelism
    double length = 0;        // of a sample as it is computed, padding included
    double longestLength = 0; // which sets the memory peak
    double span = 0;       // of a kernel that attends within each sample: less than `length` where samples are joined
    bool gradients = true; // without them there is no backward pass, and nothing to recompute
    double scored = 1;     // the share of its tokens that get logits

    // In an engine. The tokens stand evenly between two positions, and attend to the cache before them.
    bool decodes = false; // one new token for each sample
    double firstPosition = 0;
    double lastPosition = 0;

    double tokens() const { return samples * length; }
    double realSamples() const { return samples * (length / span); }
    double directions() const { return gradients ? 2 : 1; }
};

/// In the order in which they run. The tail is the decoding that goes on after the average sequence has ended.
enum class StageKind { Transfer, Prefill, Decode, Tail, Reference, Rescore, Passes, Accumulate, Update };

template <typename Value>
using PerStage = EnumArray<StageKind, Value>;

constexpr bool runsInEngine(StageKind kind) {
    return kind <= StageKind::Tail;
}

/// Such a stage lists no kernels. It repeats the forward ones of the passes with gradients, which are timed before it.
constexpr bool scores(StageKind kind) {
    return kind == StageKind::Reference || kind == StageKind::Rescore;
}

constexpr bool decodes(StageKind kind) {
    return kind == StageKind::Decode || kind == StageKind::Tail;
}

/// A job's step is a few stages, one after the other.
struct Stage {
    StageKind kind;
    Pass pass;
    double repeats;
    double emptyStages = 0; // of a pipeline that decodes, for each one at work
};

struct Setup;

struct StageWork {
    StageKind kind;
    const Setup* setup; // the trainer's or the engine's
    double repeats = 1;
    std::vector<ListedWork> kernels{};
    std::vector<Transfer> transfers{};
    double hostCalls = 0;          // that the CPU makes beyond launching these kernels
    Seconds scheduling{};          // in which the CPU works and the device cannot
    double bubble = 0;             // the time that a pipeline stands empty, over the time that it works
    double attentionImbalance = 0; // the time that a device waits for the attention of others, over that of its own
};

} // namespace ridgepoint
