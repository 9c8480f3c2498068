#include "ui/forms/model_search.h"

#include "core/presets/model_presets.h"
#include "core/text/names.h"
#include "ui/files/hub_cache.h"
#include "ui/files/hub_environment.h"
#include "ui/files/hub_fetch.h"
#include "ui/forms/model_matches.h"
#include "ui/theme/text.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QScreen>
#include <QVBoxLayout>

#include <algorithm>

namespace ridgepoint {

ModelSearch::ModelSearch(QString inUse, QWidget* list)
    : QFrame(list, Qt::Popup), m_inUse(std::move(inUse)), m_query(new QLineEdit), m_matches(new ModelMatches),
      m_note(makeParagraph()), m_fetchButton(makeButton("fetchModel", tr("Fetch from Hugging Face"))) {
    setObjectName("modelSearch");
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(QFrame::StyledPanel);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_query->setObjectName("modelQuery");
    m_query->setPlaceholderText(tr("Search, or paste a Hugging Face id"));
    m_query->setAccessibleName(m_query->placeholderText());
    m_matches->setObjectName("modelMatches");
    m_matches->setFocusPolicy(Qt::NoFocus);
    m_note->setObjectName("modelSearchNote");
    m_note->setEmphasis(0.9);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->setSizeConstraint(QLayout::SetNoConstraint); // a long word of the user's must not widen it
    layout->addWidget(m_query);
    layout->addWidget(m_matches, 1);
    layout->addWidget(m_note);
    layout->addWidget(m_fetchButton);

    connect(m_query, &QLineEdit::textChanged, this, &ModelSearch::showMatches);
    connect(m_matches, &QTreeWidget::itemClicked, this, &ModelSearch::choose);
    connect(m_fetchButton, &QPushButton::clicked, this, &ModelSearch::fetch);
}

void ModelSearch::open(const QString& query) {
    place();
    show();
    m_query->setFocus();
    const QSignalBlocker onlyOnce(m_query);
    m_query->setText(query);
    showMatches();
}

/// The arrow keys move through the matches while the query keeps the focus.
void ModelSearch::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool enters = key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool moves = key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    if (enters && focusWidget() == m_fetchButton) {
        fetch();
    } else if ((enters || moves) && m_fetchButton->isVisible()) {
        m_fetchButton->setFocus(); // going online takes a key of its own
    } else if (enters) {
        choose(m_matches->currentItem());
    } else if (moves) {
        m_matches->step(key);
    } else {
        QFrame::keyPressEvent(event);
    }
}

/// A click on the list closes the popup, and must not open it again.
void ModelSearch::mousePressEvent(QMouseEvent* event) {
    const QWidget& list = *parentWidget();
    setAttribute(Qt::WA_NoMouseReplay, list.rect().contains(list.mapFromGlobal(event->globalPosition().toPoint())));
    QFrame::mousePressEvent(event);
}

void ModelSearch::hideEvent(QHideEvent* event) {
    cancelFetch();
    QFrame::hideEvent(event);
}

std::string ModelSearch::query() const {
    return m_query->text().trimmed().toStdString();
}

void ModelSearch::showMatches() {
    cancelFetch();
    m_matches->find(query(), m_inUse);
    const bool found = m_matches->currentItem() != nullptr;
    const bool canFetch = !found && !looksLikeSizeOrPath(query()) && HubId::parse(query());
    m_matches->setVisible(found);
    m_fetchButton->setVisible(canFetch);
    if (canFetch) {
        say(tr("This is no preset, and is not in your Hugging Face cache. Its config.json can be fetched from %1.")
                .arg(hubEndpoint().host()));
    } else {
        say(found ? QString()
                  : tr("No preset matches. Any other model can be given by its Hugging Face id (OWNER/NAME), by its "
                       "size, or with Import."));
    }
    m_matches->scrollToItem(m_matches->currentItem(), QAbstractItemView::PositionAtCenter);
}

void ModelSearch::choose(const QTreeWidgetItem* item) {
    if (item == nullptr) {
        return;
    }
    if (const QVariant preset = item->data(0, ModelMatches::PresetId); preset.isValid()) {
        close();
        emit presetChosen(preset.toString().toStdString());
    } else if (const auto id = HubId::parse(item->data(0, ModelMatches::CachedId).toString().toStdString())) {
        try {
            if (const std::optional<std::string> config = cachedConfig(*id)) {
                deliver(*id, *config);
            } else {
                showMatches(); // it has left the cache since it was listed
            }
        } catch (const InputError& error) {
            say(QString::fromUtf8(error.what()), Tone::Bad);
        }
    }
}

void ModelSearch::fetch() {
    const HubId id = HubId::parse(query()).value();
    m_query->setFocus(Qt::TabFocusReason);
    m_fetchButton->setEnabled(false);
    say(tr("Fetching… Esc cancels."));
    m_fetch = new HubFetch(id, this);
    connect(m_fetch, &HubFetch::fetched, this, [this, id](const std::string& config) { deliver(id, config); });
    connect(m_fetch, &HubFetch::failed, this, [this](const std::string& message) {
        cancelFetch();
        say(toQString(message), Tone::Bad);
    });
}

void ModelSearch::cancelFetch() {
    if (m_fetch != nullptr) {
        m_fetch->disconnect(this);
        std::exchange(m_fetch, nullptr)->deleteLater();
    }
    m_fetchButton->setEnabled(true);
}

void ModelSearch::deliver(const HubId& id, const std::string& config) {
    close();
    emit configFound(id, config);
}

void ModelSearch::say(const QString& text, Tone tone) {
    m_note->setTone(tone);
    m_note->setText(text);
    m_note->setVisible(!text.isEmpty());
    place();
}

/// Under the list, as far as the screen allows. It is no taller than what it shows.
void ModelSearch::place() {
    const QWidget& list = *parentWidget();
    const QRect screen = list.screen()->availableGeometry();
    const int line = fontMetrics().height();
    const int width = std::min(std::max(list.width(), 20 * line), screen.width());
    const int wanted = hasHeightForWidth() ? heightForWidth(width) : sizeHint().height();
    const int height = std::min({wanted, 26 * line, screen.height()});
    const QPoint corner = list.mapToGlobal(QPoint(0, list.height()));
    setGeometry(std::clamp(corner.x(), screen.left(), screen.left() + screen.width() - width),
                std::clamp(corner.y(), screen.top(), screen.top() + screen.height() - height), width, height);
    layout()->activate();
}

} // namespace ridgepoint
