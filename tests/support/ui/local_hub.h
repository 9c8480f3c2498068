#pragma once

#include <QMap>
#include <QTcpServer>

namespace ridgepoint::test {

/// The config.json of a small Llama of that width.
QByteArray llamaConfig(int hidden);

/// A web server on loopback that stands in for the Hugging Face Hub. It answers while the event loop runs.
class LocalHub {
public:
    LocalHub();

    QString address() const { return QString("http://127.0.0.1:%1").arg(m_server.serverPort()); }
    QString addressOf(const QString& id) const { return address() + pathOf(id); }

    /// How it answers for that id's config.json. Any other request gets no answer at all.
    void serve(const QString& id, const QByteArray& body, int status = 200, const QString& header = {});

    /// The head of each so far.
    const QStringList& requests() const { return m_requests; }

private:
    static QString pathOf(const QString& id) { return '/' + id + "/resolve/main/config.json"; }
    void answer(QTcpSocket& socket);

    QMap<QString, QByteArray> m_answers; // by path
    QStringList m_requests;
    QTcpServer m_server;
};

} // namespace ridgepoint::test
