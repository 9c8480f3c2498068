#include "tests/support/core/input_error_of.h"
#include "tests/support/core/run_program.h"
#include "tests/support/paths.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

using namespace ridgepoint::test;

namespace {

struct Message {
    QString source;
    QString translation;
    bool finished = false;
};

QList<Message> readMessages(const QString& path) {
    QFile file(path);
    QList<Message> messages;
    if (!file.open(QIODevice::ReadOnly)) {
        return messages;
    }
    for (QXmlStreamReader xml(&file); !xml.atEnd(); xml.readNext()) {
        if (xml.isStartElement() && xml.name() == u"source") {
            messages.append({xml.readElementText(), {}});
        } else if (xml.isStartElement() && xml.name() == u"translation") {
            messages.back().finished = !xml.attributes().hasAttribute("type");
            messages.back().translation = xml.readElementText(QXmlStreamReader::IncludeChildElements).trimmed();
        }
    }
    return messages;
}

/// Placeholders, a lesson's formulas, links and bold marks, stray braces, shortcut marks, and the parts of a filter.
QStringList marksOf(const QString& text) {
    static const QRegularExpression mark(R"(\{[^{}]*\}|[{}]|%L?[0-9n]|\]\([a-z0-9-]+\)|\*\*|&(?=\w)|\*\.\w+|;;)");
    QStringList marks;
    for (const QRegularExpressionMatch& match : mark.globalMatch(text)) {
        marks << match.captured();
    }
    marks.sort();
    return marks;
}

bool hasHangul(const QString& text) {
    return std::ranges::any_of(text, [](QChar letter) { return letter.script() == QChar::Script_Hangul; });
}

/// Names and units, such as "FlashAttention" and "{0} ms", may stay as they are.
bool hasEnglishWords(const QString& text) {
    static const QRegularExpression word(R"(\b[a-z]{4,}\b|[A-Za-z]{2,} [a-z]{2,})");
    return text.contains(word);
}

QString outputOf(const QStringList& arguments, const QStringList& environment = {}) {
    const ProgramResult result = runProgram(arguments, {.environment = environment});
    return QString::fromUtf8(result.output + result.errors);
}

} // namespace

class TranslationTest : public QObject {
    Q_OBJECT

private slots:
    void everyTextIsTranslated() {
        const QTemporaryDir folder;
        const QString copy = folder.filePath("ko.ts");
        const QString translations = QString::fromStdString(sourcePath("resources/translations/"));
        QVERIFY(QFile::copy(translations + "ridgepoint_ko.ts", copy));
        QCOMPARE(QProcess::execute("cmake", {"-DTS=" + copy, "-P", translations + "update.cmake"}), 0);

        const QList<Message> messages = readMessages(copy);
        QVERIFY(messages.size() > 1000);
        QStringList faults;
        for (const auto& [source, translation, finished] : messages) {
            if (!finished || translation.isEmpty() || (hasEnglishWords(source) && !hasHangul(translation))) {
                faults << "Not translated: " + source;
            } else if (marksOf(source) != marksOf(translation)) {
                faults << "Other placeholders: " + source;
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable("See docs/languages.md.\n" + faults.join('\n')));
    }

    void noPhraseHidesFromLupdate() {
        const QRegularExpression hidden(R"(\bPhrase(\s+\w+\s*[({]|\s*[{])\s*\x22)");
        for (const char* folder : {"core", "ui", "app"}) {
            QDirIterator files(QString::fromStdString(sourcePath(folder)), {"*.cpp", "*.h"}, QDir::Files,
                               QDirIterator::Subdirectories);
            QVERIFY(files.hasNext());
            while (files.hasNext()) {
                QFile file(files.next());
                QVERIFY(file.open(QIODevice::ReadOnly));
                QVERIFY2(!QString::fromUtf8(file.readAll()).contains(hidden), qPrintable(file.fileName()));
            }
        }
    }

    void followsTheSystemUnlessTold() {
        QVERIFY(!hasHangul(outputOf({"estimate"})));
        QVERIFY(!hasHangul(outputOf({"estimate"}, {"LC_ALL=de_DE.UTF-8"})));
        QVERIFY(hasHangul(outputOf({"--help"}, {"LANGUAGE=de:ko:en"})));
        QVERIFY(!hasHangul(outputOf({"--help", "--language", "en"}, {"LC_ALL=ko_KR.UTF-8"})));
        VERIFY_MENTIONS(outputOf({"estimate"}, {"LC_ALL=ko_KR.UTF-8"}), "메모리 대역폭");
        VERIFY_MENTIONS(outputOf({"estimate", "--language", "ko", "--set", "training.precision=7"}),
                        "허용되지 않습니다");
    }

    void whatScriptsReadStaysTheSame() {
        const auto estimateIn = [](const char* language) {
            QJsonObject answer =
                QJsonDocument::fromJson(runProgram({"estimate", "--json", "--language", language}).output).object();
            answer.remove("warnings");
            return answer;
        };
        QVERIFY(estimateIn("ko").contains("operations"));
        QCOMPARE(estimateIn("ko"), estimateIn("en"));
        const auto sweepIn = [](const char* language) {
            return runProgram({"sweep", "--vary", "training.precision=bf16,fp8", "--language", language}).output;
        };
        QVERIFY(sweepIn("ko").startsWith("training.precision,"));
        QCOMPARE(sweepIn("ko"), sweepIn("en"));
    }

    void exportsInKoreanAndWarnsWithoutAFont() {
        const QTemporaryDir folder;
        QFile fonts(folder.filePath("fonts.conf"));
        QVERIFY(fonts.open(QIODevice::WriteOnly) && fonts.write("<fontconfig/>") > 0 && fonts.flush());
        QFile chart(folder.filePath("chart.svg"));
        const QString warning = outputOf({"export", "--chart", "roofline", "-o", chart.fileName(), "--language", "ko"},
                                         {"FONTCONFIG_FILE=" + fonts.fileName()});
        VERIFY_MENTIONS(warning, "No Korean font");
        QVERIFY(chart.open(QIODevice::ReadOnly));
        QVERIFY(QString::fromUtf8(chart.readAll()).contains("연산 강도"));
    }
};

QTEST_GUILESS_MAIN(TranslationTest)
#include "translation_test.moc"
