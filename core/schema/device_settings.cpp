#include "core/schema/setting_rows.h"

namespace ridgepoint {
namespace {

using enum Prominence;

constexpr auto assumed = Phrase("setting", "Assumed");
constexpr auto absent = Phrase("setting", "None");
constexpr double largestGib = 1e9;

struct FormatLabels {
    const char* id;
    Phrase peak;
    Phrase achieved;
};

constexpr PerPrecision<FormatLabels> formatLabels{{
    {"fp32", Phrase("setting", "FP32 peak"), Phrase("setting", "FP32 achieved")},
    {"tf32", Phrase("setting", "TF32 peak"), Phrase("setting", "TF32 achieved")},
    {"fp16", Phrase("setting", "FP16 peak"), Phrase("setting", "FP16 achieved")},
    {"bf16", Phrase("setting", "BF16 peak"), Phrase("setting", "BF16 achieved")},
    {"fp8", Phrase("setting", "FP8 peak"), Phrase("setting", "FP8 achieved")},
    {"fp4", Phrase("setting", "FP4 peak"), Phrase("setting", "FP4 achieved")},
}};

std::optional<Phrase> idleWhenUnified(const Scenario& scenario) {
    return idleIf(scenario.hardware.unifiedMemory,
                  Phrase("setting", "With unified memory the host has no memory of its own."));
}

std::vector<Setting> memoryRows() {
    return {
        bound(&Device::bandwidthGbS,
              {.key = "hardware.bandwidth_gb_s",
               .prominence = Common,
               .label = Phrase("setting", "Memory bandwidth"),
               .help = Phrase("setting", "How many bytes a second the chip can read from its memory or write to it. It "
                                         "sets the sloped part of the roofline."),
               .unit = Unit::GbPerS,
               .minimum = 0.001,
               .maximum = fastestGbS,
               .leastUsual = 25}),
        bound(&Device::memoryGib,
              {.key = "hardware.memory_gib",
               .label = Phrase("setting", "Memory"),
               .help =
                   Phrase("setting", "How much one device holds. It decides whether a job fits, not how fast it runs."),
               .unit = Unit::Gib,
               .minimum = 0.001,
               .maximum = largestGib}),
        bound(&Device::unifiedMemory,
              {.key = "hardware.unified_memory",
               .label = Phrase("setting", "Unified memory"),
               .help = Phrase("setting", "The GPU, the CPU and the operating system share one pool of memory, so "
                                         "offloading to the host frees nothing.")}),
        bound(&Device::reserveGib,
              {.key = "hardware.reserve_gib",
               .prominence = Rare,
               .label = Phrase("setting", "Reserved memory"),
               .help = Phrase("setting", "The memory that the system and the driver keep, which a job cannot use."),
               .unit = Unit::Gib,
               .maximum = largestGib,
               .whenUnset = assumed}),
    };
}

Setting peakRow(Precision precision) {
    return bound(
        [precision](auto& scenario) -> auto& { return scenario.hardware.peakTflops[precision]; },
        {.key = std::string("hardware.peak_tflops.") + formatLabels[precision].id,
         .label = formatLabels[precision].peak,
         .help = Phrase(
             "setting",
             "The most arithmetic a second in this format, without sparsity. It sets the flat part of the roofline."),
         .unit = Unit::Tflops,
         .minimum = 1e-6,
         .maximum = 1e9,
         .leastUsual = precision == Precision::Fp32 ? 0.0 : 10.0, // a CPU has a few in FP32
         .whenUnset = absent});
}

std::vector<Setting> chipRows() {
    return {
        bound(&Device::sparseUnits,
              {.key = "hardware.sparse_units",
               .prominence = Rare,
               .label = Phrase("setting", "2:4 sparse units"),
               .help = Phrase("setting",
                              "The chip can skip the zeros of a matrix in which two of every four weights are zero.")}),
        bound(&Device::platform,
              {.key = "hardware.platform",
               .prominence = Rare,
               .label = Phrase("setting", "Platform"),
               .help = Phrase(
                   "setting",
                   "Whose kernels run on the device. It decides which attention kernels and trainers are available."),
               .choices = {choice("cuda", "CUDA"), choice("old-cuda", Phrase("setting", "CUDA, before Ampere")),
                           choice("rocm", "ROCm"), choice("metal", "Metal", {}, {"mps"})}}),
        bound(&Device::l2Mib,
              {.key = "hardware.l2_mib",
               .prominence = Rare,
               .label = Phrase("setting", "L2 cache"),
               .help = Phrase(
                   "setting",
                   "Fast memory on the chip. The larger it is, the less often a matmul reads the same data again."),
               .unit = Unit::Mib,
               .minimum = 0.001,
               .maximum = 1e6,
               .whenUnset = assumed}),
        bound(&Device::multiprocessors,
              {.key = "hardware.multiprocessors",
               .type = SettingType::Integer,
               .prominence = Rare,
               .label = Phrase("setting", "Multiprocessors"),
               .help =
                   Phrase("setting", "The units that work side by side. A small matmul cannot keep many of them busy."),
               .minimum = 1,
               .maximum = 1e6,
               .whenUnset = assumed}),
    };
}

Setting rateRow(std::optional<double> Device::*field, const char* key, Phrase label, Phrase help,
                Phrase whenUnset = assumed) {
    return bound(field, {.key = key,
                         .prominence = Rare,
                         .label = label,
                         .help = help,
                         .unit = Unit::GbPerS,
                         .minimum = slowestGbS,
                         .maximum = fastestGbS,
                         .whenUnset = whenUnset});
}

std::vector<Setting> surroundingRows() {
    return {
        bound(&Device::hostMemoryGib,
              {.key = "hardware.host_memory_gib",
               .prominence = Rare,
               .label = Phrase("setting", "Host memory"),
               .help = Phrase("setting", "The CPU's memory, per device. Offloaded data must fit in it."),
               .unit = Unit::Gib,
               .maximum = largestGib,
               .whenUnset = Phrase("setting", "Unlimited"),
               .whyIdle = idleWhenUnified}),
        rateRow(&Device::hostBandwidthGbS, "hardware.host_bandwidth_gb_s", Phrase("setting", "Host bandwidth"),
                Phrase("setting", "How fast the CPU reads its memory. It limits an optimizer that steps on the CPU.")),
        rateRow(&Device::hostLinkGbS, "hardware.host_link_gb_s", Phrase("setting", "Host link"),
                Phrase("setting",
                       "The link between the device and the CPU, such as PCIe or NVLink-C2C, in one direction.")),
        rateRow(&Device::peerLinkGbS, "hardware.peer_link_gb_s", Phrase("setting", "Peer link"),
                Phrase("setting", "The direct link between devices of one node, such as NVLink, in one direction. "
                                  "Without one they talk over the host link."),
                absent),
        bound(&Device::peerLinkDevices,
              {.key = "hardware.peer_link_devices",
               .prominence = Rare,
               .label = Phrase("setting", "Peer link joins"),
               .help = Phrase(
                   "setting",
                   "How many devices the peer link joins. An NVLink bridge joins two; more talk over the host link."),
               .minimum = 2,
               .maximum = mostDevices,
               .whenUnset = Phrase("setting", "Whole node"),
               .whyIdle =
                   [](const Scenario& scenario) {
                       return idleIf(!scenario.hardware.peerLinkGbS,
                                     Phrase("setting", "This device has no peer link."));
                   }}),
        rateRow(&Device::networkGbS, "hardware.network_gb_s", Phrase("setting", "Network port"),
                Phrase("setting", "The device's own link to other nodes, in one direction.")),
        rateRow(&Device::ssdReadGbS, "hardware.ssd_read_gb_s", Phrase("setting", "SSD reading"),
                Phrase("setting", "How fast data that was offloaded to the SSD comes back.")),
        rateRow(&Device::ssdWriteGbS, "hardware.ssd_write_gb_s", Phrase("setting", "SSD writing"),
                Phrase("setting", "How fast offloaded data is written to the SSD.")),
        bound(&Device::devicesPerNode,
              {.key = "hardware.devices_per_node",
               .prominence = Rare,
               .label = Phrase("setting", "Usual node size"),
               .help = Phrase("setting", "How many of these devices one computer usually holds."),
               .minimum = 1,
               .maximum = mostDevices,
               .whenUnset = assumed}),
    };
}

Setting shareRow(const std::string& id, Phrase label) {
    return {.key = "hardware.achieved." + id,
            .prominence = Rare,
            .label = label,
            .help = Phrase(
                "setting",
                "The share of the rated figure that a benchmark reaches. It stays when the rated figure is changed."),
            .unit = Unit::Share,
            .minimum = 0.001,
            .maximum = 2,
            .whenUnset = assumed};
}

Setting achievedRow(Precision precision) {
    return bound(
        [precision](auto& scenario) -> auto& { return scenario.hardware.achieved.matmul[precision]; },
        shareRow(formatLabels[precision].id, formatLabels[precision].achieved));
}

Setting achievedRow(std::optional<double> AchievedShares::*field, const char* id, Phrase label) {
    return bound(
        [field](auto& scenario) -> auto& { return scenario.hardware.achieved.*field; }, shareRow(id, label));
}

std::optional<Phrase> idleWhenOwned(const Scenario& scenario) {
    return idleIf(devicesToPayFor(scenario) == 0,
                  Phrase("setting", "You own these devices already, so they cost only electricity."));
}

std::optional<Phrase> idleUnlessBought(const Scenario& scenario) {
    if (rentedDevices(scenario) > 0) {
        return Phrase("setting", "A rented device costs its rent. Set “Buy or rent” to Buy to cost it as your own.");
    }
    return idleWhenOwned(scenario);
}

/// While the choice is left to the prices, a rent that is entered counts.
std::optional<Phrase> idleUnlessRentable(const Scenario& scenario) {
    if (boughtDevices(scenario) > 0 && scenario.costs.payment == Payment::Buy) {
        return Phrase("setting", "These devices are bought. Set “Buy or rent” to Rent to use this price.");
    }
    return idleWhenOwned(scenario);
}

std::optional<Phrase> idleWhenAllRented(const Scenario& scenario) {
    return idleIf(rentedDevices(scenario) == scenario.cluster.devices,
                  Phrase("setting", "The rent includes the electricity."));
}

std::vector<Setting> useRows() {
    return {
        bound(&Costs::payment,
              {.key = "costs.payment",
               .label = Phrase("setting", "Buy or rent"),
               .help = Phrase("setting", "How you pay for the devices that you do not own yet."),
               .choices = {choice("auto", Phrase("setting", "Rent if offered"),
                                  Phrase("setting", "Rent a device that has a rental price, and buy any other.")),
                           choice("buy", Phrase("Payback", "Buy")), choice("rent", Phrase("Payback", "Rent"))},
               .whyIdle = idleWhenOwned}),
        bound(&Costs::ownedDevices,
              {.key = "costs.owned_devices",
               .label = Phrase("setting", "Devices owned"),
               .help = Phrase("setting", "How many of the devices you own already. They cost only their electricity."),
               .maximum = mostDevices}),
        bound(&Costs::runsPerMonth,
              {.key = "costs.runs_per_month",
               .label = Phrase("setting", "Runs a month"),
               .help = Phrase("setting", "How often you would run this job. The fewer the runs, the more of a purchase "
                                         "each one pays."),
               .minimum = 0.01,
               .maximum = 1e9,
               .whenUnset = Phrase("setting", "Nonstop")}),
    };
}

std::vector<Setting> priceRows() {
    constexpr auto unknown = Phrase("setting", "Unknown");
    return {
        bound(&Device::powerW, {.key = "hardware.power_w",
                                .label = Phrase("setting", "Power"),
                                .help = Phrase("setting", "What one device is assumed to draw during the whole run."),
                                .unit = Unit::Watts,
                                .maximum = 1e7,
                                .leastUsual = 20,
                                .whenUnset = unknown}),
        bound(&Device::rentalUsdPerHour,
              {.key = "hardware.rental_usd_per_hour",
               .label = Phrase("setting", "Rent"),
               .help = Phrase("setting", "What one device is assumed to cost for an hour, electricity included."),
               .unit = Unit::UsdPerHour,
               .maximum = 1e6,
               .whenUnset = Phrase("setting", "Not rented"),
               .whyIdle = idleUnlessRentable}),
        bound(&Device::priceUsd,
              {.key = "hardware.price_usd",
               .label = Phrase("setting", "Purchase price"),
               .help = Phrase("setting", "What one device is assumed to cost. The runs of its lifetime share that."),
               .unit = Unit::Usd,
               .maximum = 1e9,
               .leastUsual = 100,
               .whenUnset = unknown,
               .whyIdle = idleUnlessBought}),
        bound(&Costs::lifetimeYears, {.key = "costs.lifetime_years",
                                      .label = Phrase("setting", "Lifetime"),
                                      .help = Phrase("setting", "The years over which the purchase price is spread."),
                                      .unit = Unit::Years,
                                      .minimum = 0.01,
                                      .maximum = 100,
                                      .whyIdle = idleUnlessBought}),
        bound(&Costs::electricityUsdPerKwh,
              {.key = "costs.electricity_usd_per_kwh",
               .label = Phrase("setting", "Electricity"),
               .help = Phrase("setting", "The assumed price of a kilowatt-hour, for a device that you own."),
               .unit = Unit::UsdPerKwh,
               .maximum = 100,
               .whyIdle = idleWhenAllRented}),
    };
}

} // namespace

std::vector<Setting> hardwareSettings() {
    std::vector<Setting> rows = memoryRows();
    for (const Precision precision : allPrecisions) {
        rows.push_back(peakRow(precision));
    }
    std::ranges::move(chipRows(), std::back_inserter(rows));
    std::ranges::move(surroundingRows(), std::back_inserter(rows));
    for (const Precision precision : allPrecisions) {
        rows.push_back(achievedRow(precision));
    }
    rows.push_back(achievedRow(&AchievedShares::bandwidth, "bandwidth", Phrase("setting", "Bandwidth achieved")));
    rows.push_back(achievedRow(&AchievedShares::hostLink, "host_link", Phrase("setting", "Host link achieved")));
    rows.push_back(achievedRow(&AchievedShares::peerLink, "peer_link", Phrase("setting", "Peer link achieved")));
    rows.push_back(achievedRow(&AchievedShares::network, "network", Phrase("setting", "Network achieved")));
    return inSection(Section::Hardware, std::move(rows));
}

std::vector<Setting> costSettings() {
    std::vector<Setting> rows = useRows();
    std::ranges::move(priceRows(), std::back_inserter(rows));
    return inSection(Section::Costs, std::move(rows));
}

const std::vector<Setting>& deviceSettings() {
    static const std::vector<Setting> table = [] {
        std::vector<Setting> rows = hardwareSettings();
        std::ranges::copy_if(costSettings(), std::back_inserter(rows),
                             [](const Setting& row) { return row.key.starts_with("hardware."); });
        return rows;
    }();
    return table;
}

} // namespace ridgepoint
