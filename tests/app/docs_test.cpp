#include "core/files/input_file.h"
#include "core/files/shape_json.h"
#include "core/presets/hardware_presets.h"
#include "core/settings/setting_table.h"
#include "tests/support/core/run_program.h"
#include "tests/support/paths.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

#include <fstream>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

QString pageText(const QString& page) {
    return QString::fromStdString(readInputFile(sourcePath(page.toStdString())));
}

/// The lines that run a command of the program, or write a file for one. Those that open the window need a display, and
/// are left out.
QStringList commandLines(QString text) {
    static const QRegularExpression command(R"(^ *(.*\| *)?ridgepoint +(--\w|[a-z]+( |$))|^echo )");
    return text.replace("\\\n", "").split('\n').filter(command);
}

/// Runs them in a folder that has the checkout's resources, and keeps what they write.
class Terminal {
public:
    Terminal() { QFile::link(QString::fromStdString(sourcePath("resources")), m_folder.filePath("resources")); }

    void write(const QString& name, const QString& text) {
        std::ofstream(m_folder.filePath(name).toStdString()) << text.toStdString();
    }

    void run(const QStringList& lines) {
        for (const QString& line : lines) {
            const ProgramResult result = runShell(line, {.folder = m_folder.path()});
            QVERIFY2(result.status == 0, qPrintable(line + '\n' + result.errors));
        }
    }

private:
    QTemporaryDir m_folder;
};

std::string valuesCell(const Setting& setting) {
    if (setting.key == "hardware" || setting.key == "model") {
        return setting.key == "model" ? "a preset, or a Hugging Face id" : "a preset";
    }
    std::string allowed = allowedValues(setting);
    allowed = allowed.substr(4, allowed.size() - 5); // between "Use " and the full stop
    return setting.whenUnset
               ? fmt::format("{}; null: {}", allowed, QString(setting.whenUnset->english()).toLower().toStdString())
               : allowed;
}

std::string referenceRow(const Setting& setting) {
    const bool byPreset = setting.key.starts_with("hardware.") || setting.key.starts_with("model.");
    std::string meaning = setting.help.text();
    for (const Choice& choice : setting.choices) {
        meaning += choice.help.text().empty() ? "" : fmt::format(" `{}`: {}", choice.id, choice.help.text());
    }
    return fmt::format("| `{}` | {} | {} | {} |", setting.key,
                       byPreset ? "" : spellSetting(setting, setting.get(defaultScenario())), valuesCell(setting),
                       meaning);
}

} // namespace

class DocsTest : public QObject {
    Q_OBJECT

private slots:
    void exampleCommandsRun_data() {
        QTest::addColumn<QString>("page");
        for (const QString folder : {"", "docs/"}) {
            for (const QString& name :
                 QDir(QString::fromStdString(sourcePath(folder.toStdString()))).entryList({"*.md"})) {
                QTest::newRow(qPrintable(name)) << folder + name;
            }
        }
    }

    /// A JSON or YAML block that follows "`NAME`:" is that file.
    void exampleCommandsRun() {
        static const QRegularExpression block(R"((?:`([\w.-]+)`:\s*)?^```(\w*)\n(.*?)^```)",
                                              QRegularExpression::MultilineOption |
                                                  QRegularExpression::DotMatchesEverythingOption);
        QFETCH(QString, page);
        Terminal terminal;
        for (const QRegularExpressionMatch& found : block.globalMatch(pageText(page))) {
            if (QStringList{"json", "yaml"}.contains(found.captured(2)) && !found.captured(1).isEmpty()) {
                terminal.write(found.captured(1), found.captured(3));
            } else if (QStringList{"", "sh", "bash", "shell"}.contains(found.captured(2))) {
                terminal.run(commandLines(found.captured(3)));
            }
        }
    }

    void everyCommandAndOptionIsDescribed() {
        static const QRegularExpression listedCommand(R"(^  ([a-z]+)  )", QRegularExpression::MultilineOption);
        static const QRegularExpression option(R"(--[a-z-]+)");
        const QString page = pageText("docs/commands.md");
        int commands = 0;
        for (const QRegularExpressionMatch& command :
             listedCommand.globalMatch(QString(runProgram({"--help"}).output))) {
            ++commands;
            QVERIFY2(page.contains("ridgepoint " + command.captured(1)), qPrintable(command.captured(1)));
            for (const QRegularExpressionMatch& found :
                 option.globalMatch(QString(runProgram({command.captured(1), "--help"}).output))) {
                QVERIFY2(page.contains(found.captured()), qPrintable(command.captured(1) + ' ' + found.captured()));
            }
        }
        QVERIFY(commands > 0);
    }

    /// Prints the rows to paste.
    void theSettingsTableIsCurrent() {
        const QString page = pageText("docs/scenarios.md");
        int stale = 0;
        for (const Setting& setting : allSettings()) {
            if (const std::string row = referenceRow(setting); !page.contains(row.c_str())) {
                qInfo("%s", row.c_str());
                ++stale;
            }
        }
        QCOMPARE(stale, 0);
        for (const Setting& field : shapeFields()) {
            QVERIFY2(page.contains(QString::fromStdString(field.key).section('.', 1) + '`'), field.key.c_str());
        }
    }
};

QTEST_GUILESS_MAIN(DocsTest)
#include "docs_test.moc"
