#include "ui/theme/layouts.h"
#include "ui/theme/text.h"
#include "ui/window/main_window.h"
#include "ui/window/workbench.h"

#include <QPushButton>
#include <QSettings>

namespace ridgepoint {

void offerFirstHint(MainWindow& window) {
    constexpr auto shownKey = "firstHintShown";
    if (QSettings().value(shownKey).toBool()) {
        return;
    }
    QSettings().setValue(shownKey, true);

    TextLabel* words = makeParagraph(
        MainWindow::tr("New here? Drop your trainer's recipe on this window, or move any control on the left. "
                       "Or let a short lesson show you how to read this chart."),
        Tone::Accent);
    QPushButton* start = makeButton("hintStart", MainWindow::tr("Start the First Lesson"));
    auto* dismiss = new QPushButton(MainWindow::tr("Not Now"));
    QHBoxLayout* row = makeRow(nullptr, {10, 6, 10, 6}, 8);
    row->addWidget(words, 1);
    row->addWidget(start);
    row->addWidget(dismiss);

    auto* bar = new QWidget;
    bar->setObjectName("firstHint");
    bar->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    QVBoxLayout* column = tightColumn(bar);
    column->addWidget(makeDivider());
    column->addLayout(row);
    window.workbench().showFooter(bar);

    QObject::connect(start, &QPushButton::clicked, &window.tutor(), &Tutor::startCourse);
    QObject::connect(dismiss, &QPushButton::clicked, bar, &QWidget::hide);
    QObject::connect(&window.tutor(), &Tutor::changed, bar, &QWidget::hide);
}

} // namespace ridgepoint
