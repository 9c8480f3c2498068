#include "core/files/input_file.h"
#include "tests/support/paths.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

/// The folders of the map in docs/architecture.md, lowest first.
QStringList mappedFolders() {
    static const QRegularExpression row(R"(^\| `(core|ui)`[^|]*\|([^|]*)\|)", QRegularExpression::MultilineOption);
    static const QRegularExpression name("`([a-z_/]+)`");
    QStringList folders;
    const QString page = QString::fromStdString(readInputFile(sourcePath("docs/architecture.md")));
    for (const QRegularExpressionMatch& floor : row.globalMatch(page)) {
        for (const QRegularExpressionMatch& folder : name.globalMatch(floor.captured(2))) {
            folders << floor.captured(1) + '/' + folder.captured(1);
        }
    }
    return folders;
}

} // namespace

class FloorsTest : public QObject {
    Q_OBJECT

private slots:
    void eachFolderUsesOnlyThoseBeforeItOnTheMap() {
        static const QRegularExpression include(R"(#include "([a-z_/]+)/\w+\.h")");
        const QStringList folders = mappedFolders();
        const QDir root(QString::fromStdString(sourcePath("")));
        QSet<QString> seen;
        for (const char* top : {"core", "ui"}) {
            for (QDirIterator files(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString file = root.relativeFilePath(files.next());
                const QStringList allowed = folders.first(folders.indexOf(file.section('/', 0, -2)) + 1);
                QVERIFY2(!allowed.isEmpty(), qPrintable(file + " is in no folder of the map"));
                seen << allowed.last();
                const QString text = QString::fromStdString(readInputFile(sourcePath(file.toStdString())));
                for (const QRegularExpressionMatch& used : include.globalMatch(text)) {
                    QVERIFY2(allowed.contains(used.captured(1)), qPrintable(file + ": " + used.captured()));
                }
            }
        }
        QCOMPARE(seen.size(), folders.size());
    }
};

QTEST_APPLESS_MAIN(FloorsTest)
#include "floors_test.moc"
