#pragma once

#include "core/presets/hub_id.h"

#include <QObject>
#include <QUrl>

class QNetworkAccessManager;
class QNetworkReply;

// The only code that uses the network.
namespace ridgepoint {

/// Fetches one repository's config.json from the Hugging Face Hub. It starts when the event loop next runs, and ends
/// with one of its signals. Deleting it cancels it.
class HubFetch : public QObject {
    Q_OBJECT

public:
    explicit HubFetch(HubId id, QObject* parent = nullptr);

signals:
    void fetched(const std::string& config);
    /// The message names the id and the cause.
    void failed(const std::string& message);

private:
    void start();
    void request(const QUrl& url);
    void receive(QNetworkReply& reply);
    void follow(const QUrl& from, const QUrl& to);
    void fail(const std::string& cause);
    void stop();

    HubId m_id;
    QUrl m_endpoint;
    QNetworkAccessManager* m_network;
    QByteArray m_body;
    int m_redirects = 0;
};

/// For --online: the user's cache, and failing that the Hub, for which it waits. No application may exist yet.
/// Throws InputError.
std::optional<std::string> cachedOrFetchedConfig(const HubId& id);

} // namespace ridgepoint
