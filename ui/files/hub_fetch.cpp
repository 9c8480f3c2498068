#include "ui/files/hub_fetch.h"

#include "core/text/characters.h"
#include "core/text/names.h"
#include "core/text/phrase.h"
#include "ui/files/hub_cache.h"
#include "ui/files/hub_environment.h"

#include <QCoreApplication>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

#include <array>

namespace ridgepoint {
namespace {

constexpr qint64 largestConfigMib = 16; // those that list every label or quantized layer take a few
constexpr qint64 largestConfigBytes = largestConfigMib << 20;
constexpr int mostRedirects = 10;

bool isWebAddress(const QUrl& url) {
    return url.isValid() && !url.host().isEmpty() && (url.scheme() == "https" || url.scheme() == "http");
}

bool isSameServer(const QUrl& one, const QUrl& other) {
    const int usualPort = one.scheme() == "https" ? 443 : 80;
    return one.scheme() == other.scheme() && one.host() == other.host() && one.port(usualPort) == other.port(usualPort);
}

std::string hostInQuotes(const QUrl& url) {
    return inQuotes(url.adjusted(QUrl::RemoveUserInfo).authority().toStdString());
}

/// The Hub answers alike for a repository that is missing and for one that is private.
std::string causeOfRefusal(const QNetworkReply& reply, int status) {
    const QByteArray code = reply.rawHeader("X-Error-Code");
    const bool sentToken = reply.request().hasRawHeader("Authorization");
    if (code == "GatedRepo") {
        return (sentToken ? Phrase("hub", "It is gated, and your token has no access. Ask for access on its page.")
                          : Phrase("hub", "It is gated. Ask for access on its page, and set HF_TOKEN to your token."))
            .text();
    }
    if (code == "EntryNotFound") {
        return Phrase("hub",
                      "It has no config.json. For an adapter or a GGUF file, give the model that it was made from.")
            .text();
    }
    if (status == 401 || status == 404) {
        return (sentToken ? Phrase("hub", "The model does not exist, or it is private and your token has no access.")
                          : Phrase("hub", "The model does not exist, or it is private and needs HF_TOKEN."))
            .text();
    }
    if (status == 429) {
        return Phrase("hub", "{0} has had too many requests. Try again later.").with(hostInQuotes(reply.url()));
    }
    return (status == 403 ? Phrase("hub", "{0} denies access, with HTTP status {1}. Check what your token may read.")
                          : Phrase("hub", "{0} answered with HTTP status {1}."))
        .with(hostInQuotes(reply.url()), status);
}

} // namespace

HubFetch::HubFetch(HubId id, QObject* parent)
    : QObject(parent), m_id(std::move(id)), m_endpoint(hubEndpoint()), m_network(new QNetworkAccessManager(this)) {
    m_network->setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy); // Qt's own would carry the token along
    QTimer::singleShot(0, this, &HubFetch::start);
}

void HubFetch::start() {
    if (const QString variable = hubOfflineVariable(); !variable.isEmpty()) {
        fail(Phrase("hub", "{0} is set, which forbids going online.").with(variable.toStdString()));
        return;
    }
    if (!isWebAddress(m_endpoint)) {
        fail(Phrase("hub", "HF_ENDPOINT must be an address that starts with https:// or http://.").text());
        return;
    }
    auto* deadline = new QTimer(m_network);
    connect(deadline, &QTimer::timeout, this, [this] {
        fail(Phrase("hub", "{0} did not answer in full within {1} s.")
                 .with(hostInQuotes(m_endpoint), hubTimeLimit().count()));
    });
    deadline->start(hubTimeLimit());
    QUrl url = m_endpoint;
    const QString folder = url.path() == "/" ? QString() : url.path();
    url.setPath(folder + '/' + QString::fromStdString(m_id.text()) + "/resolve/main/config.json");
    request(url);
}

void HubFetch::request(const QUrl& url) {
    QNetworkRequest request(url);
    request.setHeader(QNetworkRequest::UserAgentHeader, "ridgepoint/" RIDGEPOINT_VERSION);
    if (const QByteArray token = hubToken(); !token.isEmpty() && isSameServer(url, m_endpoint)) {
        request.setRawHeader("Authorization", "Bearer " + token);
    }
    QNetworkReply* reply = m_network->get(request);
    connect(reply, &QNetworkReply::finished, this, [this, reply] { receive(*reply); });
    connect(reply, &QNetworkReply::readyRead, this, [this, reply] {
        m_body += reply->read(largestConfigBytes + 1 - m_body.size());
        if (m_body.size() > largestConfigBytes) {
            fail(Phrase("hub", "The answer is over {0} MiB, which is too large for a config.json.")
                     .with(largestConfigMib));
        }
    });
}

void HubFetch::receive(QNetworkReply& reply) {
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    const QUrl target = reply.attribute(QNetworkRequest::RedirectionTargetAttribute).toUrl();
    if (!target.isEmpty()) {
        follow(reply.url(), reply.url().resolved(target));
    } else if (status != 0 && status != 200) {
        fail(causeOfRefusal(reply, status));
    } else if (reply.error() != QNetworkReply::NoError) {
        fail(Phrase("hub", "The connection to {0} failed: {1}.")
                 .with(hostInQuotes(reply.url()), printable(reply.errorString().toStdString())));
    } else {
        stop();
        emit fetched(m_body.toStdString());
    }
}

void HubFetch::follow(const QUrl& from, const QUrl& to) {
    if (++m_redirects > mostRedirects) {
        fail(Phrase("hub", "{0} redirects more than {1} times.").with(hostInQuotes(from), mostRedirects));
    } else if (!isWebAddress(to) || (from.scheme() == "https" && to.scheme() != "https")) {
        fail(Phrase("hub", "{0} redirects to an address that is not safe to follow.").with(hostInQuotes(from)));
    } else {
        m_body.clear();
        request(to);
    }
}

void HubFetch::fail(const std::string& cause) {
    stop();
    emit failed(Phrase("hub", "Cannot fetch {0}. {1}").with(inQuotes(m_id.text()), cause));
}

/// No reply or deadline is heard of again.
void HubFetch::stop() {
    for (const QObject* part : m_network->children()) {
        part->disconnect(this);
    }
    m_network->deleteLater();
}

std::optional<std::string> cachedOrFetchedConfig(const HubId& id) {
    std::optional<std::string> config = cachedConfig(id);
    if (config) {
        return config;
    }
    // Commands read their scenarios before they make an application, and sockets need one.
    int count = 1;
    std::string name = "ridgepoint";
    std::array<char*, 2> arguments{name.data(), nullptr};
    const QCoreApplication application(count, arguments.data());

    std::string failure;
    QEventLoop loop;
    const HubFetch fetch(id);
    QObject::connect(&fetch, &HubFetch::fetched, &loop, [&](const std::string& text) {
        config = text;
        loop.quit();
    });
    QObject::connect(&fetch, &HubFetch::failed, &loop, [&](const std::string& message) {
        failure = message;
        loop.quit();
    });
    loop.exec();
    if (!config) {
        throw InputError(failure);
    }
    return config;
}

} // namespace ridgepoint
