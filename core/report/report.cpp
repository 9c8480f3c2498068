#include "core/report/report.h"

#include "core/accuracy/accuracy_text.h"
#include "core/compare/payback_text.h"
#include "core/explain/verdict.h"
#include "core/explain/warnings.h"
#include "core/presets/hardware_presets.h"
#include "core/report/figure.h"
#include "core/report/report_tables.h"
#include "core/report/shared_settings.h"
#include "core/sweep/sweep_views.h"
#include "core/text/format.h"
#include "core/text/input_error.h"
#include "core/text/names.h"

#include <algorithm>

namespace ridgepoint {
namespace {

using Style = ReportText::Style;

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
        card.headline = dotted(card.headline, Phrase("report", "about {0}").with(formatDollars(*cost)));
    }
    if (isExtrapolatedRun(one)) {
        card.headline = dotted(card.headline, Phrase("report", "extrapolated").text());
    }
    card.detail += answer.reasons();
    return card;
}

class ReportBuilder {
public:
    explicit ReportBuilder(const Workspace& workspace)
        : m_workspace(workspace), m_estimates(estimateAll(workspace)), m_shown(shownScenarios(workspace, m_estimates)),
          m_comparison(compare(workspace, m_estimates)) {}

    Report build(const std::string& date) {
        m_report.title =
            (onlyGenerates() ? Phrase("report", "Generation estimate") : Phrase("report", "Training estimate")).text();
        m_report.subtitle = dotted(sharedJob(m_shown), date);
        addVerdicts();
        addComparison();
        addPayback();
        addAdvice();
        addCharts();
        addErrorRange();
        addAssumptions();
        return std::move(m_report);
    }

private:
    void add(ReportBlock block) { m_report.blocks.push_back(std::move(block)); }
    void addHeading(const Phrase& text) { add(ReportHeading{text.text()}); }
    void addSubheading(const std::string& text) { add(ReportHeading{text, true}); }
    void addText(const std::string& text, Style style = Style::Body) { add(ReportText{text, style}); }

    bool onlyGenerates() const {
        return std::ranges::none_of(m_shown, [](const ShownScenario& one) { return trains(*one.scenario); });
    }

    std::string summary() const {
        std::vector<ShownScenario> fitting;
        std::ranges::copy_if(m_shown, std::back_inserter(fitting),
                             [](const auto& one) { return one.result->memory.fits; });
        if (fitting.empty()) {
            return Phrase("report", "As it is set, the job does not fit in memory. The advice below looks for changes "
                                    "with which it does.")
                .text();
        }
        const bool byRate = onlyGenerates() && m_shown.size() > 1; // their runs may differ
        const ShownScenario fastest = std::ranges::min(fitting, {}, [byRate](const ShownScenario& one) {
            return byRate ? -one.result->tokensPerSecond.value() : one.result->trainingTime.value;
        });
        const std::string time = byRate ? formatThroughput(fastest.result->tokensPerSecond.value(), true)
                                        : formatDuration(fastest.result->trainingTime);
        if (m_shown.size() == 1) {
            return Phrase("report", "The job fits in memory, and takes about {0}.").with(time);
        }
        const Phrase sentence =
            fitting.size() == m_shown.size()
                ? Phrase("report", "Every scenario fits in memory. The fastest is {0}, at about {1}.")
                : Phrase("report", "The job fits in memory in {2} of {3} scenarios. Of those the "
                                   "fastest is {0}, at about {1}.");
        return sentence.with(fastest.label, time, fitting.size(), m_shown.size());
    }

    void addVerdicts() {
        addHeading(Phrase("report", "Verdict"));
        addText(summary(), Style::Lead);
        const std::string firstJob = verdict(*m_shown.front().scenario, *m_shown.front().result).job;
        const bool oneJob = std::ranges::all_of(
            m_shown, [&](const auto& one) { return verdict(*one.scenario, *one.result).job == firstJob; });
        for (const ShownScenario& one : m_shown) {
            add(verdictCard(one, !oneJob));
        }
        if (std::ranges::any_of(m_shown, isExtrapolatedRun)) {
            addText(Phrase("report", "“Extrapolated” means that no published run is like that job, so its error may be "
                                     "larger. See “How far to trust this”.")
                        .text(),
                    Style::Note);
        }
        addWarnings(WarningKind::Caution);
    }

    /// Each sentence once, after the scenarios that it is about.
    void addWarnings(WarningKind kind) {
        std::vector<std::string> sentences;
        std::vector<std::vector<std::string>> labels;
        for (const ShownScenario& one : m_shown) {
            for (const Warning& warning : warnings(*one.scenario, *one.result)) {
                if (warning.kind != kind) {
                    continue;
                }
                const auto index =
                    static_cast<std::size_t>(std::ranges::find(sentences, warning.sentence) - sentences.begin());
                if (index == sentences.size()) {
                    sentences.push_back(warning.sentence);
                    labels.emplace_back();
                }
                labels[index].push_back(one.label);
            }
        }
        for (std::size_t index = 0; index < sentences.size(); ++index) {
            const bool ofAll = labels[index].size() == m_shown.size();
            addText(ofAll ? sentences[index] : dotted(commaList(labels[index]), sentences[index]), Style::Bullet);
        }
    }

    void addComparison() {
        const bool several = m_comparison.columns.size() > 1;
        addHeading(several ? Phrase("report", "Comparison") : Phrase("report", "Results"));
        addComparisonTables(m_report, m_comparison, m_comparison.results, Phrase("report", "Result"));
        addComparisonTables(m_report, m_comparison, m_comparison.differences, Phrase("report", "What differs"));
        if (several) {
            addChart(Tab::Compare);
        }
    }

    void addPayback() {
        const Payback payback = paybackOf(m_workspace, m_estimates);
        if (!isWorthTelling(payback, m_workspace)) {
            return;
        }
        const PaybackText text = paybackText(payback, m_workspace, m_estimates);
        addHeading(Phrase("report", "Buy or rent"));
        addText(text.answer, Style::Lead);
        if (const std::string reasons = text.reasons(); !reasons.empty()) {
            addText(reasons);
        }
        addChart(Tab::Payback, text.premises);
    }

    void addAdvice() {
        addHeading(Phrase("report", "What would help"));
        for (const ShownScenario& one : m_shown) {
            if (m_shown.size() > 2 && !one.leading && !one.baseline && one.result->memory.fits) {
                continue;
            }
            const AdviceList advice = advise(*one.scenario);
            addSubheading(one.label);
            addText(advice.summary);
            if (!advice.items.empty()) {
                add(adviceTable(advice));
            }
        }
    }

    /// The report states the job and the assumptions itself.
    void addChart(Tab tab, std::string howToRead = {}) {
        Chart chart = Figure(m_workspace, tab).chart();
        chart.footer = std::move(howToRead);
        if (tab != Tab::Sweep) {
            chart.subtitle.clear();
        }
        add(std::move(chart));
    }

    void addCharts() {
        addHeading(Phrase("report", "Charts"));
        addChart(Tab::Roofline,
                 Phrase("report", "A roof is the highest speed that a device can reach. Work left of its ridge waits "
                                  "for memory, and gains from more bandwidth; work right of it gains from faster "
                                  "arithmetic. Each dot is one kind of work, with its share of the step.")
                     .text());
        addChart(Tab::Time);
        addChart(Tab::Memory);
        try {
            addChart(Tab::Sweep, sweepPremises(m_workspace));
        } catch (const InputError& error) {
            addText(Phrase("report", "The sweep is left out: {0}").with(error.what()), Style::Note);
        }
    }

    void addErrorRange() {
        addHeading(Phrase("report", "How far to trust this"));
        addText(Phrase("report",
                       "These figures are estimates, not measurements. Each operation of a step is timed "
                       "against the device's arithmetic and memory rates, with constants fitted to published runs. The "
                       "command “ridgepoint validate” lists each run with its source and error.")
                    .text());
        for (const std::string& paragraph : accuracySummary(measureAccuracy())) {
            addText(paragraph);
        }
        add(rangeTable(m_shown));
        addWarnings(WarningKind::Extrapolated);
        addText(scopeSentence(), Style::Bullet);
    }

    void addDevice(const Device& device, const std::string& heading) {
        addSubheading(heading);
        add(deviceTable(device));
        if (device.base.empty()) {
            return;
        }
        const HardwarePreset& preset = findHardwarePreset(device.base);
        HardwarePreset noted = preset;
        if (device.priceUsd != preset.device.priceUsd || device.rentalUsdPerHour != preset.device.rentalUsdPerHour) {
            noted.priced.clear(); // the table of assumptions dates the prices that are not edited
        }
        for (const std::string& note : translatedNotes(noted)) {
            addText(note, Style::Note);
        }
        for (const std::string& source : preset.sources) {
            addText(Phrase("report", "Source: {0}").with(source), Style::Note);
        }
    }

    void addAssumptions() {
        addHeading(Phrase("report", "Assumptions and sources"));
        addSubheading(Phrase("report", "Model and job").text());
        add(modelTable(m_shown));
        add(settingsTable(m_shown));
        for (const ShownScenario& one : m_shown) {
            if (const auto& calibration = one.scenario->calibration) {
                addText(Phrase("report", "{0} is calibrated to a measured {1}.").with(one.label, calibration->measured),
                        Style::Bullet);
            }
        }
        addSubheading(Phrase("report", "Energy and cost").text());
        addText(costSentence(m_workspace));
        addComparisonTables(m_report, m_comparison, m_comparison.assumptions, Phrase("report", "Assumption"));
        for (auto one = m_shown.begin(); one != m_shown.end(); ++one) {
            const Device& device = one->scenario->hardware;
            if (std::any_of(m_shown.begin(), one,
                            [&](const auto& other) { return other.scenario->hardware == device; })) {
                continue;
            }
            const bool asSold = !device.base.empty() && findHardwarePreset(device.base).device == device;
            addDevice(device, asSold ? device.name : Phrase("report", "The hardware of {0}").with(one->label));
        }
    }

    const Workspace& m_workspace;
    std::vector<Estimate> m_estimates;
    std::vector<ShownScenario> m_shown;
    Comparison m_comparison;
    Report m_report{};
};

} // namespace

Report buildReport(const Workspace& workspace, const std::string& date) {
    return ReportBuilder(workspace).build(date);
}

} // namespace ridgepoint
