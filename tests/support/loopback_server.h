#pragma once

#include "support/archives.h"

#include <QMutex>
#include <QThread>

#include <atomic>
#include <memory>

class QTcpSocket;

namespace gpuready::test {

/// Serves files over HTTP on 127.0.0.1, from a thread of its own so that the test may block. It is a proxy too.
class LoopbackServer {
public:
    enum class Behaviour { Whole, DropHalfway, StallHalfway, IgnoreRange, Busy, Redirect };

    /// `script` has the behaviour for each request in turn; its last holds for all later ones.
    explicit LoopbackServer(Members files, QList<Behaviour> script = {Behaviour::Whole});
    ~LoopbackServer();
    Q_DISABLE_COPY_MOVE(LoopbackServer)

    QString url() const { return "http://127.0.0.1:" + QString::number(m_port); }
    int requests() const { return int(offsets().size()); }
    /// Where in its file each request asked to begin.
    QList<qint64> offsets() const;
    /// The paths that were asked for with GET and without a range.
    QStringList wholeDownloads() const;

private:
    void serve();
    void answer(QTcpSocket& socket, const QString& request);

    Members m_files;
    QList<Behaviour> m_script;
    std::atomic<int> m_port = 0;
    mutable QMutex m_mutex;
    QList<qint64> m_offsets;
    QStringList m_wholeDownloads;
    std::unique_ptr<QThread> m_thread;
};

} // namespace gpuready::test
