#include "support/loopback_server.h"

#include <QTcpServer>
#include <QTcpSocket>

namespace gpuready::test {

LoopbackServer::LoopbackServer(Members files, Behaviour behaviour)
    : m_files(std::move(files)), m_behaviour(behaviour), m_thread(QThread::create([this] { serve(); }))
{
    m_thread->start();
    m_port.wait(0);
}

LoopbackServer::~LoopbackServer()
{
    m_thread->requestInterruption();
    m_thread->wait();
}

void LoopbackServer::serve()
{
    QTcpServer server;
    m_port = server.listen(QHostAddress::LocalHost) ? server.serverPort() : -1;
    m_port.notify_all();
    while (!QThread::currentThread()->isInterruptionRequested()) {
        if (!server.waitForNewConnection(20))
            continue;
        QTcpSocket* socket = server.nextPendingConnection();
        QByteArray request;
        while (!request.contains("\r\n\r\n") && socket->waitForReadyRead(2000))
            request += socket->readAll();
        const QString path = QString::fromUtf8(request.split(' ').value(1)).mid(1);
        const QByteArray body = m_files.value(path, "<html>Not found</html>");
        socket->write((m_files.contains(path) ? "HTTP/1.1 200 OK" : "HTTP/1.1 404 Not Found") +
                      ("\r\nConnection: close\r\nContent-Length: " + QByteArray::number(body.size())) + "\r\n\r\n");
        socket->write(m_behaviour == Behaviour::Whole ? body : body.left(body.size() / 2));
        while (socket->bytesToWrite() > 0 && socket->waitForBytesWritten(5000)) {
        }
        ++m_requests;
        if (m_behaviour != Behaviour::StallHalfway)
            socket->disconnectFromHost();
    }
}

} // namespace gpuready::test
