#pragma once

#include "core/cost/estimate.h"
#include "core/settings/trainer_switches.h"

namespace ridgepoint {

/// What advice for a job may ask of its owner. Where the job itself goes further, advice may go as far.
class Leeway {
public:
    Leeway(const Scenario& job, const Estimate& result);

    /// The training time, if the scenario is consistent and fits with room for the estimate's error, on a host that
    /// exists, without filling or wearing out an SSD.
    std::optional<Seconds> timeIfFits(const Scenario& scenario) const;

    /// Whether its trainer and its device have all that it sets.
    bool canBeSet(const Scenario& scenario) const;

    /// Both.
    std::optional<Seconds> timeIfAdvisable(const Scenario& scenario) const;

private:
    /// Shares of what there is.
    struct Demands {
        double device = 0;
        double offloaded = 0;
        double wear = 0;
    };
    static Demands demandsOf(const Scenario& scenario, const Estimate& result);

    Demands m_most;
    std::size_t m_software;
    std::vector<LackingValue> m_lacked;
    bool m_lacksKernels;
};

} // namespace ridgepoint
