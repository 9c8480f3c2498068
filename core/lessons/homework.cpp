#include "core/lessons/homework.h"

#include "core/lessons/lesson_text.h"
#include "core/lessons/question.h"
#include "core/lessons/score.h"
#include "core/lessons/step_goal.h"
#include "core/report/figure.h"
#include "core/text/names.h"

namespace ridgepoint {
namespace {

constexpr Ink rightInk = scenarioInk(2);
constexpr Ink otherInk{InkKind::Muted};

/// Writes the parts of one step.
class StepWriter {
public:
    StepWriter(Report& report, const Lesson& lesson, std::size_t index)
        : m_blocks(report.blocks), m_step(lesson.steps[index]) {
        const std::string number = Phrase("Lessons", "Step {0}").with(index + 1);
        report.keepsSectionsWhole = true;
        m_blocks.emplace_back(ReportHeading{dotted(number, m_step.title.shown())});
        addText(m_step.text, m_step.start);
    }

    std::string atStart(const LessonText& text) const { return plainText(fillLessonText(text, m_step, m_step.start)); }

    void addText(const LessonText& text, const Workspace& moment, ReportText::Style style = ReportText::Style::Body) {
        const std::string filled = plainText(fillLessonText(text, m_step, moment));
        for (const std::string_view paragraph : splitAt(filled, "\n")) {
            if (!paragraph.empty()) {
                m_blocks.emplace_back(ReportText{std::string(paragraph), style});
            }
        }
    }

    void addCard(const LessonText& asked, Ink ink, std::string headline, std::string detail = {}) {
        if (!asked.empty()) {
            m_blocks.emplace_back(ReportCard{atStart(asked), ink, std::move(headline), false, std::move(detail)});
        }
    }

    void addChoices() {
        for (const LessonText& choice : m_step.choices) {
            addText(choice, m_step.start, ReportText::Style::Choice);
        }
    }

    void addChart(const Workspace& moment, Veil veil) {
        const Tab tab = m_step.start.view.tab;
        const Figure figure(moment, tab);
        Chart chart = tab == Tab::Sweep ? veiled(figure.chart(), veil)
                                        : stagedChart(tab, moment, figure.estimates(),
                                                      {veil == Veil::None ? m_step.dot : std::nullopt},
                                                      {m_step.start, m_step.solved, veil});
        addCaptions(chart, figure.workspace(), figure.estimates());
        if (veil != Veil::None || tab != Tab::Sandbox) { // the sandbox's works its dot out
            chart.footer.clear();
        }
        if (veil == Veil::Marks) {
            chart.legend = {{Phrase("Lessons", "Sketch your prediction here.").text(), {}, Swatch::None}};
        }
        m_blocks.emplace_back(std::move(chart));
    }

    /// "Micro-batch: 16"
    std::string settingsOf(const Workspace& moment) const {
        std::vector<std::string> settings;
        for (const auto& [setting, value] : ownChanges(m_step, moment)) {
            settings.push_back(setting->label.text() + ": " + describeSetting(*setting, value));
        }
        return commaList(settings);
    }

private:
    std::vector<ReportBlock>& m_blocks;
    const LessonStep& m_step;
};

void addOwnAnswer(StepWriter& writer, const LessonStep& step, const StepRecord& record, bool hasSeenKey) {
    const std::string key = hasSeenKey ? Phrase("Lessons", "The answer: {0}").with(rightAnswerText(step)) : "";
    if (record.question != FirstTry::Own) {
        writer.addCard(step.question, otherInk, Phrase("Lessons", "Not answered").text(), key);
        return;
    }
    const bool isRight = hasSeenKey && isRightAnswer(step, record.answer);
    const std::string verdict = isRight ? Phrase("Lessons", "Right at the first try.").text() : "";
    writer.addCard(step.question, isRight ? rightInk : Ink{hasSeenKey ? InkKind::Alert : InkKind::Muted},
                   answerText(step, record.answer), isRight && !step.number ? verdict : dotted(verdict, key));
}

void addOwnStep(StepWriter& writer, const LessonStep& step, const StepRecord& record) {
    const bool wasAsked = step.question.empty() || record.question != FirstTry::None;
    const bool isDone = step.task.empty() ? wasAsked : record.task != FirstTry::None;
    const Workspace outcome = isDone ? recordedOutcome(step, record) : step.start;
    if (!step.question.empty()) {
        addOwnAnswer(writer, step, record, isDone);
    }
    const EnumArray<FirstTry, Phrase> ways{
        {Phrase("Lessons", "Not done"), Phrase("Lessons", "Solved alone"), Phrase("Lessons", "Solved with Show Me")}};
    writer.addCard(step.task, record.task == FirstTry::Own ? rightInk : otherInk, ways[record.task].text(),
                   writer.settingsOf(outcome));
    writer.addChart(outcome, wasAsked ? Veil::None : step.veil);
    if (isDone) {
        writer.addText(step.explanation, outcome);
    }
}

void addOpenStep(StepWriter& writer, const LessonStep& step) {
    const std::string blank(24, '_');
    writer.addChart(step.start, step.question.empty() ? Veil::None : step.veil);
    writer.addCard(step.question, otherInk, step.number ? blank : "", step.number ? answerHint(*step.number) : "");
    writer.addChoices();
    writer.addCard(step.task, otherInk, Phrase("Lessons", "What happened: {0}").with(blank + blank));
}

void addSolvedStep(StepWriter& writer, const LessonStep& step) {
    if (!step.question.empty()) {
        writer.addCard(step.question, rightInk, rightAnswerText(step), step.number ? answerHint(*step.number) : "");
    }
    writer.addCard(step.task, rightInk, writer.settingsOf(step.solved));
    writer.addChart(step.solved, Veil::None);
    writer.addText(step.explanation, step.solved);
}

void addLessonSummary(Report& report, const Lesson& lesson) {
    if (!lesson.summary.empty()) {
        report.blocks.emplace_back(ReportHeading{Phrase("Lessons", "Summary").text()});
    }
    for (const LessonText& point : lesson.summary) {
        const LessonStep& last = lesson.steps.back();
        report.blocks.emplace_back(
            ReportText{plainText(fillLessonText(point, last, last.solved)), ReportText::Style::Bullet});
    }
}

} // namespace

Report answersReport(const Lesson& lesson, const LessonRecord& record, const std::string& student,
                     const std::string& date) {
    const Phrase state = record.isFinished ? Phrase("Lessons", "Answers, attempt {0}")
                                           : Phrase("Lessons", "Answers, attempt {0}, not finished");
    Report report{lesson.title.shown(), dotted(state.with(record.attempt), date), student};
    const Score score = scoreOf(lesson, record);
    report.blocks.emplace_back(ReportText{scoreHeadline(score), ReportText::Style::Lead});
    for (std::string& line : scoreDetails(score)) {
        report.blocks.emplace_back(ReportText{std::move(line), ReportText::Style::Bullet});
    }
    for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
        StepWriter writer(report, lesson, index);
        addOwnStep(writer, lesson.steps[index], record.steps.at(index));
    }
    if (record.isFinished) {
        addLessonSummary(report, lesson);
    }
    return report;
}

Report handoutReport(const Lesson& lesson, bool hasKey) {
    Report report{lesson.title.shown(),
                  (hasKey ? Phrase("Lessons", "Handout with the key") : Phrase("Lessons", "Handout")).text(),
                  hasKey ? "" : Phrase("Lessons", "Name: {0}").with(std::string(32, '_'))};
    for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
        if (!hasKey && index > 0 && lesson.steps[index - 1].veil == Veil::Marks) {
            report.blocks.emplace_back(PageBreak{}); // this step's chart may show what that one hid
        }
        StepWriter writer(report, lesson, index);
        (hasKey ? addSolvedStep : addOpenStep)(writer, lesson.steps[index]);
    }
    if (hasKey) {
        addLessonSummary(report, lesson);
    }
    return report;
}

} // namespace ridgepoint
