#include "ui/recipes/import_findings.h"

#include "core/text/phrase.h"
#include "ui/theme/layouts.h"
#include "ui/theme/text.h"

#include <QGridLayout>

namespace ridgepoint {
namespace {

TextLabel* makeFinding(const std::string& text, Tone tone) {
    TextLabel* label = makeParagraph(toQString(text), tone);
    label->setMinimumWidth(1); // a long path must not widen the dialog
    label->setAlignment(Qt::AlignTop);
    return label;
}

void addList(QVBoxLayout& layout, const Phrase& heading, const std::vector<std::string>& items, Tone tone) {
    if (!items.empty()) {
        layout.addWidget(makeHeading(toQString(heading.text())));
        for (const std::string& item : items) {
            layout.addWidget(makeFinding(item, tone));
        }
        layout.addSpacing(8);
    }
}

} // namespace

QWidget* makeImportFindings(const ImportedJob& job) {
    auto* findings = new QWidget;
    findings->setObjectName("import.findings");
    QVBoxLayout* layout = makeColumn(findings, {0, 4, 8, 0}, 3);
    addList(*layout, Phrase("recipe", "Assumed"), job.assumed, Tone::Normal);
    addList(*layout, Phrase("recipe", "May matter, but has no setting"), job.ignored, Tone::Warning);
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    int row = 0;
    for (const auto* lines : {&job.learned, &job.read}) {
        for (const ReadSetting& line : *lines) {
            grid->addWidget(makeFinding(line.label, Tone::Normal), row, 0);
            grid->addWidget(makeFinding(line.value, Tone::Normal), row, 1);
            grid->addWidget(makeFinding(line.origin, Tone::Muted), row++, 2);
        }
    }
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 2);
    grid->setColumnStretch(2, 4);
    if (row > 0) {
        layout->addWidget(makeHeading(toQString(Phrase("recipe", "Read").text())));
    }
    layout->addLayout(grid);
    layout->addStretch();
    return findings;
}

} // namespace ridgepoint
