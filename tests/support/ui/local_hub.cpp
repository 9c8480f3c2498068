#include "tests/support/ui/local_hub.h"

#include <QTcpSocket>

namespace ridgepoint::test {

QByteArray llamaConfig(int hidden) {
    return R"({"model_type": "llama", "num_hidden_layers": 2, "num_attention_heads": 4, "intermediate_size": 128,
               "vocab_size": 1000, "hidden_size": )" +
           QByteArray::number(hidden) + '}';
}

LocalHub::LocalHub() {
    if (!m_server.listen(QHostAddress::LocalHost)) {
        qFatal("Cannot listen on loopback");
    }
    QObject::connect(&m_server, &QTcpServer::newConnection, &m_server, [this] {
        QTcpSocket* socket = m_server.nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { answer(*socket); });
    });
}

void LocalHub::serve(const QString& id, const QByteArray& body, int status, const QString& header) {
    const QString head =
        QString("HTTP/1.1 %1 Status\r\nConnection: close\r\nContent-Length: %2\r\n").arg(status).arg(body.size());
    m_answers[pathOf(id)] = (head + (header.isEmpty() ? "" : header + "\r\n") + "\r\n").toUtf8() + body;
}

void LocalHub::answer(QTcpSocket& socket) {
    if (!socket.peek(socket.bytesAvailable()).endsWith("\r\n\r\n")) {
        return;
    }
    m_requests << socket.readAll();
    if (const QString path = m_requests.last().section(' ', 1, 1); m_answers.contains(path)) {
        socket.write(m_answers[path]);
        socket.disconnectFromHost();
    }
}

} // namespace ridgepoint::test
