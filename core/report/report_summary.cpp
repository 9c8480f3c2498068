#include "core/report/report_summary.h"

#include "core/advice/advice.h"
#include "core/base/mapped.h"
#include "core/charts/time_chart.h"
#include "core/compare/payback_text.h"
#include "core/compare/prices.h"
#include "core/explain/verdict.h"
#include "core/explain/warnings.h"
#include "core/report/report_tables.h"
#include "core/text/format.h"

#include <algorithm>

namespace ridgepoint {
namespace {

bool isExtrapolatedRun(const ShownScenario& one) {
    return !extrapolations(*one.scenario).empty();
}

/// A job that does not fit has no time or cost in its headline, where they would read as a promise.
ReportCard verdictCard(const ShownScenario& one, bool namesJob) {
    const Verdict answer = verdict(*one.scenario, *one.result);
    const std::optional<double> cost = one.result->costUsd;
    ReportCard card{one.label, one.ink, answer.headline(), !answer.fits, namesJob ? answer.job + ". " : ""};
    if (!answer.fits) {
        card.headline = dotted(answer.fit, answer.memory);
        card.detail += answer.timeWithEnoughMemory() + ' ';
        card.detail += cost ? Phrase("report", "It would cost about {0}.").with(formatDollars(*cost)) + ' ' : "";
    } else if (cost) {
        card.headline = dotted(card.headline, Phrase("report", "about {0} a run").with(formatDollars(*cost)));
    }
    if (isExtrapolatedRun(one)) {
        card.headline = dotted(card.headline, Phrase("report", "extrapolated").text());
    }
    card.detail += answer.reasons();
    card.detail += cost ? ' ' + Phrase("report", "Cost: {0}.").with(costBasis(*one.scenario)) : "";
    return card;
}

std::string leadSentence(const std::vector<ShownScenario>& shown) {
    std::vector<ShownScenario> fitting;
    std::ranges::copy_if(shown, std::back_inserter(fitting), [](const auto& one) { return one.result->memory.fits; });
    if (fitting.empty()) {
        return Phrase("report", "As it is set, the job does not fit in memory.").text();
    }
    const bool byRate = std::ranges::none_of(shown, [](const ShownScenario& one) { return trains(*one.scenario); }) &&
                        shown.size() > 1; // their runs may differ
    const ShownScenario fastest = std::ranges::min(fitting, {}, [byRate](const ShownScenario& one) {
        return byRate ? -one.result->tokensPerSecond.value() : one.result->trainingTime.value;
    });
    const std::string time = byRate ? formatThroughput(fastest.result->tokensPerSecond.value(), true)
                                    : formatDuration(fastest.result->trainingTime);
    if (shown.size() == 1) {
        return Phrase("report", "The job fits in memory, and takes about {0}.").with(time);
    }
    const Phrase sentence = fitting.size() == shown.size()
                                ? Phrase("report", "Every scenario fits in memory. The fastest is {0}, at about {1}.")
                                : Phrase("report", "The job fits in memory in {2} of {3} scenarios. Of those the "
                                                   "fastest is {0}, at about {1}.");
    std::string text = sentence.with(fastest.label, time, fitting.size(), shown.size());
    if (const auto baseline = std::ranges::find_if(fitting, &ShownScenario::baseline);
        baseline != fitting.end() && !fastest.baseline && !byRate) {
        text += ' ' + Phrase("report", "That is {0} as fast as {1}.")
                          .with(formatRatio(speedupOf(*baseline->result, *fastest.result)), baseline->label);
    }
    return isExtrapolatedRun(fastest) ? text + ' ' + Phrase("report", "No published run backs that estimate.").text()
                                      : text;
}

/// The whole run, and what limits it.
Chart summaryChart(Workspace workspace, std::span<const Estimate> estimates) {
    Chart chart = timeChart(withoutEdits(std::move(workspace)), estimates);
    chart.panels.resize(2);
    chart.showsTitle = false;
    return chart;
}

/// The best change of each kind.
void addMainAdvice(Report& report, const ShownScenario& one, bool namesIt) {
    const AdviceList advice = advise(*one.scenario);
    const std::string heading = Phrase("report", "What would help most").text();
    report.blocks.emplace_back(ReportHeading{dotted(heading, namesIt ? one.label : ""), true});
    report.blocks.emplace_back(ReportText{advice.summary});
    for (const AdviceKind kind : allAdviceKinds) {
        if (const auto best = std::ranges::find(advice.items, kind, &Advice::kind); best != advice.items.end()) {
            const std::string text = Phrase("report", "With “{1}”, the run takes {2}. ({0})")
                                         .with(advice.heading(kind), best->change(), advice.timeOf(*best));
            report.blocks.emplace_back(ReportText{text, ReportText::Style::Bullet});
        }
    }
}

std::string trustSentences(const Workspace& workspace, const std::vector<ShownScenario>& shown) {
    std::string text =
        Phrase("report",
               "These figures are estimates. Four in five measured runs fell within ranges like those in brackets.")
            .text();
    if (shown.size() <= mostSummaryCards && std::ranges::any_of(shown, isExtrapolatedRun)) {
        text += ' ' + Phrase("report",
                             "“Extrapolated” means that no published run is like that job, so its error may be larger.")
                          .text();
    }
    const bool hasCautions = std::ranges::any_of(shown, [](const ShownScenario& one) {
        return std::ranges::count(warnings(*one.scenario, *one.result), WarningKind::Caution, &Warning::kind) > 0;
    });
    if (hasCautions) {
        text += ' ' + (workspace.view.report.leftOut.has(ReportSection::Verdicts)
                           ? Phrase("report", "There are cautions, which this report leaves out.")
                           : Phrase("report", "Cautions follow on the next page."))
                          .text();
    }
    return text;
}

} // namespace

std::vector<ReportCard> verdictCards(const std::vector<ShownScenario>& shown) {
    const auto jobOf = [](const ShownScenario& one) { return verdict(*one.scenario, *one.result).job; };
    const bool jobsDiffer = std::ranges::adjacent_find(shown, std::not_equal_to{}, jobOf) != shown.end();
    return mapped(shown, [jobsDiffer](const ShownScenario& one) { return verdictCard(one, jobsDiffer); });
}

void addSummary(Report& report, const Workspace& workspace, std::span<const Estimate> estimates) {
    const std::vector<ShownScenario> shown = shownScenarios(workspace, estimates);
    report.blocks.emplace_back(ReportHeading{Phrase("report", "Summary").text()});
    report.blocks.emplace_back(ReportText{leadSentence(shown), ReportText::Style::Lead});
    if (shown.size() > mostSummaryCards) {
        report.blocks.emplace_back(verdictTable(shown));
    } else {
        std::ranges::move(verdictCards(shown), std::back_inserter(report.blocks));
    }
    report.blocks.emplace_back(summaryChart(workspace, estimates));
    addMainAdvice(report, *std::ranges::find_if(shown, &ShownScenario::leading), shown.size() > 1);
    if (const Payback payback = paybackOf(workspace, estimates);
        isWorthTelling(payback, workspace) && !workspace.view.report.leftOut.has(ReportSection::BuyOrRent)) {
        report.blocks.emplace_back(ReportHeading{sectionLabel(ReportSection::BuyOrRent), true});
        report.blocks.emplace_back(ReportText{paybackText(payback, workspace, estimates).answer});
    }
    report.blocks.emplace_back(ReportHeading{sectionLabel(ReportSection::Trust), true});
    report.blocks.emplace_back(ReportText{trustSentences(workspace, shown)});
}

} // namespace ridgepoint
