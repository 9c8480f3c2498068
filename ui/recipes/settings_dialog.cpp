#include "ui/recipes/settings_dialog.h"

#include "core/text/input_error.h"
#include "ui/theme/layouts.h"
#include "ui/theme/text.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QPlainTextEdit>
#include <QPushButton>

namespace ridgepoint {

SettingsDialog::SettingsDialog(Scenario scenario, std::optional<OpenedRecipe> opened, QWidget* parent)
    : QDialog(parent), m_scenario(std::move(scenario)), m_opened(std::move(opened)), m_trainer(new QComboBox),
      m_onlyChanges(makeButton<QCheckBox>("settings.changes", tr("&Only the lines to change in my recipe"))),
      m_text(new QPlainTextEdit), m_copy(makeButton("settings.copy", tr("&Copy"))) {
    setObjectName("settingsDialog");
    setWindowTitle(tr("Copy as Settings"));
    m_trainer->setObjectName("settings.trainer");
    m_trainer->setAccessibleName(tr("Trainer"));
    for (const RecipeFormat* format : writableFormats()) {
        m_trainer->addItem(toQString(format->name));
        if (format->software == m_scenario.training.software) {
            m_trainer->setCurrentIndex(m_trainer->count() - 1);
        }
    }
    m_onlyChanges->setChecked(true);
    m_text->setObjectName("settings.text");
    m_text->setAccessibleName(tr("Settings"));
    m_text->setReadOnly(true);
    m_text->setTabChangesFocus(true);
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_copy->setDefault(true);
    QPushButton* close = makeButton("settings.close", tr("Close"));

    QHBoxLayout* choice = makeRow(nullptr);
    choice->addWidget(new TextLabel(tr("Trainer")));
    choice->addWidget(m_trainer);
    choice->addStretch();
    choice->addWidget(m_onlyChanges);
    QHBoxLayout* buttons = makeRow(nullptr);
    buttons->addWidget(makeParagraph(tr("Your own files are never changed."), Tone::Muted), 1);
    buttons->addWidget(close);
    buttons->addWidget(m_copy);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(choice);
    layout->addWidget(m_text, 1);
    layout->addLayout(buttons);
    resizeInLines(*this, 58, 28);

    connect(m_trainer, &QComboBox::currentIndexChanged, this, &SettingsDialog::refresh);
    connect(m_onlyChanges, &QCheckBox::toggled, this, &SettingsDialog::refresh);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_copy, &QPushButton::clicked, this, &SettingsDialog::accept);
    refresh();
}

void SettingsDialog::accept() {
    QGuiApplication::clipboard()->setText(m_text->toPlainText());
    QDialog::accept();
}

void SettingsDialog::refresh() {
    const RecipeFormat& format = *writableFormats().at(static_cast<std::size_t>(m_trainer->currentIndex()));
    const bool isOwn = m_opened && m_opened->recipe.trainer == &format;
    m_onlyChanges->setVisible(isOwn);
    try {
        m_text->setPlainText(toQString(isOwn && m_onlyChanges->isChecked()
                                           ? writeRecipeChanges(m_scenario, *m_opened)
                                           : writeRecipe(m_scenario, format, m_opened)));
        m_copy->setEnabled(true);
    } catch (const InputError& error) {
        m_text->setPlainText(toQString(error.what()));
        m_copy->setEnabled(false);
    }
}

} // namespace ridgepoint
