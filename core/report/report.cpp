#include "core/report/report.h"

#include "core/accuracy/accuracy_text.h"
#include "core/compare/payback_text.h"
#include "core/explain/verdict.h"
#include "core/explain/warnings.h"
#include "core/presets/hardware_presets.h"
#include "core/report/figure.h"
#include "core/report/report_summary.h"
#include "core/report/report_tables.h"
#include "core/report/shared_settings.h"
#include "core/sweep/sweep_views.h"
#include "core/text/input_error.h"
#include "core/text/names.h"

#include <algorithm>

namespace ridgepoint {
namespace {

using Style = ReportText::Style;

class ReportBuilder {
public:
    explicit ReportBuilder(const Workspace& workspace)
        : m_workspace(workspace), m_estimates(estimateAll(workspace)), m_shown(shownScenarios(workspace, m_estimates)),
          m_comparison(compare(workspace, m_estimates)) {}

    Report build(const std::string& date) {
        const ReportEdits& edits = m_workspace.view.report;
        m_report.title = edits.title.empty() ? usualReportTitle(m_workspace) : edits.title;
        m_report.subtitle = dotted(dotted(sharedHardware(m_shown), sharedJob(m_shown)), date);
        m_report.author = edits.author;
        addSummary(m_report, m_workspace, m_estimates);
        add(PageBreak());
        const EnumArray<ReportSection, void (ReportBuilder::*)()> sections{
            {&ReportBuilder::addVerdicts, &ReportBuilder::addComparison, &ReportBuilder::addPayback,
             &ReportBuilder::addAdvice, &ReportBuilder::addCharts, &ReportBuilder::addErrorRange,
             &ReportBuilder::addAssumptions}};
        for (const ReportSection section : allReportSections) {
            if (!edits.leftOut.has(section)) {
                addSection(section, sections[section]);
            }
        }
        return std::move(m_report);
    }

private:
    void add(ReportBlock block) { m_report.blocks.push_back(std::move(block)); }
    void addSubheading(const std::string& text) { add(ReportHeading{text, true}); }
    void addText(const std::string& text, Style style = Style::Body) { add(ReportText{text, style}); }

    /// One that has nothing to say gets no heading.
    void addSection(ReportSection section, void (ReportBuilder::*addContent)()) {
        const bool isResults = section == ReportSection::Comparison && m_shown.size() == 1;
        add(ReportHeading{isResults ? Phrase("report", "Results").text() : sectionLabel(section)});
        const std::size_t blocks = m_report.blocks.size();
        (this->*addContent)();
        if (m_report.blocks.size() == blocks) {
            m_report.blocks.pop_back();
        }
    }

    void addVerdicts() {
        if (m_shown.size() > mostSummaryCards) {
            std::ranges::move(verdictCards(m_shown), std::back_inserter(m_report.blocks));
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
        addComparisonTables(m_report, m_comparison, m_comparison.results, Phrase("report", "Result"));
        addComparisonTables(m_report, m_comparison, m_comparison.differences, Phrase("report", "What differs"));
        if (m_comparison.columns.size() > 1) {
            addChart(Tab::Compare);
        }
    }

    void addPayback() {
        const Payback payback = paybackOf(m_workspace, m_estimates);
        if (!isWorthTelling(payback, m_workspace)) {
            return;
        }
        const PaybackText text = paybackText(payback, m_workspace, m_estimates);
        addText(text.answer, Style::Lead);
        if (const std::string reasons = text.reasons(); !reasons.empty()) {
            addText(reasons);
        }
        addChart(Tab::Payback, text.premises);
    }

    void addAdvice() {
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
        const Figure figure(m_workspace, tab);
        Chart chart = figure.chart();
        chart.footer = figure.edits().showsFooter ? std::move(howToRead) : "";
        if (tab != Tab::Sweep && !figure.edits().caption) {
            chart.subtitle.clear();
        }
        add(std::move(chart));
    }

    void addCharts() {
        addChart(Tab::Roofline,
                 Phrase("report", "A roof is the highest speed that a device can reach. Work left of its ridge waits "
                                  "for memory, and gains from more bandwidth; work right of it gains from faster "
                                  "arithmetic.")
                     .text());
        for (const Tab chart : {Tab::Flow, Tab::Time, Tab::Timeline, Tab::Memory, Tab::MemoryTimeline}) {
            addChart(chart);
        }
        try {
            addChart(Tab::Sweep, sweepPremises(m_workspace));
        } catch (const InputError& error) {
            addText(Phrase("report", "The sweep is left out: {0}").with(error.what()), Style::Note);
        }
    }

    void addErrorRange() {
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

std::string sectionLabel(ReportSection section) {
    constexpr EnumArray<ReportSection, Phrase> labels{
        {Phrase("report", "Verdicts and cautions"), Phrase("report", "Comparison"), Phrase("report", "Buy or rent"),
         Phrase("report", "What would help"), Phrase("report", "Charts"), Phrase("report", "How far to trust this"),
         Phrase("report", "Assumptions and sources")}};
    return labels[section].text();
}

std::string usualReportTitle(const Workspace& workspace) {
    const bool isTraining = std::ranges::any_of(
        workspace.entries, [](const WorkspaceEntry& entry) { return entry.visible && trains(entry.scenario); });
    return (isTraining ? Phrase("report", "Training estimate") : Phrase("report", "Generation estimate")).text();
}

} // namespace ridgepoint
