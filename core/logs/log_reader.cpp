#include "core/logs/log_reader.h"

#include "core/text/names.h"
#include "core/text/phrase.h"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <utility>

namespace ridgepoint {
namespace {

using Figure = std::optional<double> RunLog::*;

const std::unordered_map<std::string_view, Figure>& figuresByName() {
    static const std::unordered_map<std::string_view, Figure> figures{
        {"global_step", &RunLog::stepsDone},
        {"max_steps", &RunLog::steps},
        {"total_steps", &RunLog::steps},
        {"train_runtime", &RunLog::runtime},
        {"train_samples_per_second", &RunLog::samplesPerSecond},
        {"train_steps_per_second", &RunLog::stepsPerSecond},
        {"train_tokens_per_second", &RunLog::tokensPerSecond},
        {"throughput", &RunLog::tokensPerSecond},
        {"total_flos", &RunLog::flops},
        {"train_samples", &RunLog::examples},
        {"num_train_epochs", &RunLog::epochs},
        {"train_micro_batch_size_per_gpu", &RunLog::microBatch},
        {"gradient_accumulation_steps", &RunLog::accumulation}};
    return figures;
}

// Of transformers and of Unsloth, in lower case.
constexpr auto bannerFigures = std::to_array<std::pair<std::string_view, Figure>>({
    {"num examples", &RunLog::examples},
    {"num epochs", &RunLog::epochs},
    {"total steps", &RunLog::steps},
    {"total optimization steps", &RunLog::steps},
    {"batch size per device", &RunLog::microBatch},
    {"gradient accumulation steps", &RunLog::accumulation},
    {"data parallel gpus", &RunLog::devices},
});

bool isNameCharacter(char character) {
    return (character >= 'a' && character <= 'z') || character == '_';
}

/// The name that `before` ends in, with or without quotes.
std::string_view nameEnding(std::string_view before) {
    before = before.substr(0, before.find_last_not_of("\"' ") + 1);
    const auto start = std::find_if_not(before.rbegin(), before.rend(), isNameCharacter);
    return before.substr(static_cast<std::size_t>(before.rend() - start));
}

/// The trainers write 0 for what they did not count.
std::optional<double> ifCounted(std::optional<double> number) {
    constexpr double least = 1e-9;
    return number > least ? number : std::nullopt;
}

/// All that is read is ASCII, which in UTF-16 only has zero bytes between.
std::string withoutZeroBytes(std::string_view bytes) {
    std::string text(bytes);
    std::erase(text, '\0');
    return text;
}

bool hasAnyBar(std::string_view text) {
    return std::ranges::any_of(splitAt(text, "\r\n"),
                               [](std::string_view line) { return !line.starts_with('#') && takeProgressBar(line); });
}

} // namespace

bool looksLikeLog(std::string_view start, bool isNamedSo) {
    const std::string text = withoutZeroBytes(start);
    const auto holds = [&text](std::initializer_list<std::string_view> signs) {
        return std::ranges::any_of(signs, [&](std::string_view sign) { return text.find(sign) != std::string::npos; });
    };
    if (holds({R"("log_history":)", R"("current_steps":)", R"("train_runtime":)", R"("eval_runtime":)",
               R"("predict_runtime":)"})) {
        return true;
    }
    const std::size_t first = text.find_first_not_of("[{ \t\r\n\xef\xbb\xbf\xff\xfe");
    const bool isJson =
        first != std::string::npos && ((first > 0 && text[first] == '"') || isAmong(text.substr(first, 2), "// /*"));
    return !isJson && (isNamedSo ||
                       holds({"{'loss':", "'train_runtime':", "Num examples =", "tokens_per_second_per_gpu:",
                              "***** train metrics"}) ||
                       hasAnyBar(text));
}

void LogReader::read(std::string_view bytes) {
    constexpr std::size_t longestPiece = 1 << 14;
    for (const char byte : bytes) {
        if (byte == '\n' || byte == '\r' || byte == '}' || m_piece.size() == longestPiece) {
            readPiece();
        } else if (byte != '\0') {
            m_piece += byte;
        }
        if (byte == '}') {
            endRecord();
        }
    }
}

void LogReader::readPiece() {
    const std::string_view piece = m_piece;
    m_isTrainerState = m_isTrainerState || piece.find(R"("log_history")") != std::string_view::npos;
    for (std::string_view rest = piece; const std::optional<ProgressBar> bar = takeProgressBar(rest);) {
        readBar(*bar);
    }
    for (std::size_t at = 0; at < piece.size(); ++at) {
        if (piece[at] != ':' && piece[at] != '=') {
            continue;
        }
        const std::string_view rest = piece.substr(std::min(piece.find_first_not_of("\"' ", at + 1), piece.size()));
        if (!rest.empty() && rest.front() >= '0' && rest.front() <= '9') {
            readValue(nameEnding(piece.substr(0, at)), rest);
            if (piece[at] == '=' && at > 0 && piece[at - 1] == ' ') {
                readBanner(piece.substr(0, at - 1), rest);
            }
        }
    }
    m_piece.clear();
}

void LogReader::readValue(std::string_view name, std::string_view rest) {
    std::string_view clock = rest;
    const std::optional<double> seconds = takeClock(clock); // also train_runtime, in the table of metrics
    const std::optional<double> number = ifCounted(seconds ? seconds : takeLoggedNumber(rest));
    m_trains |= name == "loss" || name == "train_loss" || name == "train_runtime";
    m_evaluates |= name == "current_steps";
    if (name == "eval_runtime" || name == "predict_runtime") {
        noteEvaluation(number.value_or(0));
    } else if (name == "train_batch_size") {
        m_trainBatch = number;
    } else if (name == "elapsed_time") {
        m_record.elapsed = seconds;
    } else if (name == "step" || name == "current_steps") {
        m_record.step = number;
    } else if (name == "num_tokens") {
        m_record.tokens = number;
    } else if (name == "num_input_tokens_seen" || name == "total_tokens") {
        m_record.paddedTokens = number;
    } else if (name == "tokens_per_second_per_gpu" || name == "train_per_sec_per_gpu") {
        m_lossTokenRate.add(number.value_or(0));
    } else if (const auto figure = figuresByName().find(name); figure != figuresByName().end() && number) {
        const double scale = rest.starts_with("GF") ? 1 << 30 : 1; // total_flos, in the table of metrics
        m_log.*figure->second = *number * scale;
    }
}

void LogReader::readBanner(std::string_view before, std::string_view rest) {
    constexpr std::size_t longestName = 80;
    before = before.substr(before.size() - std::min(before.size(), longestName));
    const std::string name = lowerCased(before);
    for (const auto& [words, figure] : bannerFigures) {
        // An evaluation has a banner of its own, with other examples.
        if (name.ends_with(words) && (figure != &RunLog::examples || !m_log.epochs)) {
            m_log.*figure = ifCounted(takeLoggedNumber(rest));
        }
    }
    if (constexpr std::string_view afterDevice = ". num gpus"; name.ends_with(afterDevice)) {
        m_log.trainer = "unsloth"; // only its banner names the device
        before.remove_suffix(afterDevice.size());
        m_log.device = trimmed(before.substr(before.rfind('|') + 1));
    }
}

void LogReader::readBar(const ProgressBar& bar) {
    constexpr std::size_t mostBars = 64;
    if (isSideBar(bar)) {
        return;
    }
    if (m_bars.size() == mostBars && !m_bars.contains(bar.total)) {
        m_bars.erase(std::ranges::min_element(m_bars, {}, [](const auto& each) { return each.second.elapsed; }));
    }
    Bar& known = m_bars[bar.total];
    known.pace.note(bar);
    known.done = bar.done;
    known.elapsed = std::max(known.elapsed, bar.elapsed);
    known.countsOneEpoch |= countsOneEpoch(bar);
    m_latestBarStep = ifCounted(bar.done);
}

/// Its bar has no title, but has come to its end in about that time.
void LogReader::noteEvaluation(double seconds) {
    m_evaluates = true;
    for (auto& [total, bar] : m_bars) {
        bar.isEvaluation |= bar.done > total / 2 && bar.elapsed < 1.2 * seconds + 2;
    }
}

void LogReader::endRecord() {
    const Record record = std::exchange(m_record, {});
    if (record.step && record.elapsed) {
        m_clock.note(*record.step, *record.elapsed);
    }
    const std::optional<double> step = record.step ? record.step : m_log.stepsDone ? m_log.stepsDone : m_latestBarStep;
    if (step && record.tokens) {
        m_log.tokensPerStep = *record.tokens / *step;
    }
    if (step && record.paddedTokens) {
        m_log.paddedTokensPerStep = *record.paddedTokens / *step;
    }
}

/// The bar of training runs while those of evaluations come and go.
void LogReader::takeLongestBar() {
    const auto longest = std::ranges::max_element(m_bars, {}, [this](const auto& each) {
        return std::tuple{each.first == m_log.steps, !each.second.isEvaluation, each.second.elapsed};
    });
    if (longest == m_bars.end() || (longest->second.isEvaluation && longest->first != m_log.steps)) {
        return;
    }
    m_trains = true;
    const auto& [total, bar] = *longest;
    if (!bar.countsOneEpoch) {
        m_log.steps = total;
        m_log.stepsDone = ifCounted(bar.done);
    }
    const bool isSummaryFiner = m_log.runtime && !m_evaluates && !wasResumed(m_log, bar.pace.stepSeconds());
    if (!m_log.usualStepSeconds && !isSummaryFiner) {
        m_log.usualStepSeconds = bar.pace.stepSeconds();
    }
}

RunLog LogReader::finish() {
    if (!m_piece.starts_with('{')) { // a record that is still being written may end inside a number
        readPiece();
    }
    endRecord();
    m_log.usualStepSeconds = m_clock.stepSeconds();
    m_log.lossTokensPerSecond = m_lossTokenRate.value();
    if (m_isTrainerState) { // in DeepSpeed's console, that is the whole batch
        m_log.microBatch = m_trainBatch;
    }
    takeLongestBar();
    if (m_evaluates && !m_trains) {
        throw InputError(Phrase("log", "This log has no training loss, so it is of an evaluation or a prediction. "
                                       "Give the log of the training run.")
                             .text());
    }
    if (!stepSecondsOf(m_log) && !m_log.stepsDone && !m_log.runtime && !m_log.examples && !m_log.tokensPerSecond &&
        !m_log.lossTokensPerSecond) {
        throw InputError(Phrase("log", "No progress of a training run was found. Give trainer_state.json, "
                                       "all_results.json, trainer_log.jsonl, or a console log with the progress bar.")
                             .text());
    }
    return m_log;
}

RunLog readLog(std::string_view text) {
    LogReader reader;
    reader.read(text);
    return reader.finish();
}

} // namespace ridgepoint
