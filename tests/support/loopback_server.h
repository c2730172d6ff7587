#pragma once

#include "support/archives.h"

#include <QThread>

#include <atomic>

namespace gpuready::test {

/// Serves files over HTTP on 127.0.0.1, from a thread of its own so that the test may block.
class LoopbackServer {
public:
    enum class Behaviour { Whole, DropHalfway, StallHalfway };

    explicit LoopbackServer(Members files, Behaviour behaviour = Behaviour::Whole);
    ~LoopbackServer();
    Q_DISABLE_COPY_MOVE(LoopbackServer)

    QString url() const { return "http://127.0.0.1:" + QString::number(m_port); }
    int requests() const { return m_requests; }

private:
    void serve();

    Members m_files;
    Behaviour m_behaviour;
    std::atomic<int> m_port = 0;
    std::atomic<int> m_requests = 0;
    std::unique_ptr<QThread> m_thread;
};

} // namespace gpuready::test
