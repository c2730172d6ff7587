#pragma once

#include "download/download.h"
#include "host/sha256.h"

#include <QNetworkRequest>
#include <QTimer>

class QNetworkAccessManager;
class QNetworkReply;

namespace gpuready {

QNetworkRequest requestFor(const QString& url, const Patience& patience);

/// One archive's way into the cache: its addresses, retries and resumptions. It needs a running event loop.
class Transfer {
public:
    Transfer(Host& host, QNetworkAccessManager& network, Fetch fetch, Patience patience);
    ~Transfer();
    Q_DISABLE_COPY_MOVE(Transfer)

    void start(std::function<void(const Status&)> onDone);
    qint64 received() const { return m_received; }
    /// 0 when unknown.
    qint64 total() const { return m_total; }

private:
    /// What follows a failure.
    enum class Next { Retry, OtherAddress, GiveUp };

    void request();
    Status adoptPart();
    void discardPart();
    void receive();
    Status openForAnswer();
    void stop(const QString& reason, Next next);
    void conclude();
    void fail(const QString& reason, Next next);

    Host& m_host;
    QNetworkAccessManager& m_network;
    Fetch m_fetch;
    Download m_download;
    Patience m_patience;
    QString m_part;
    std::function<void(const Status&)> m_onDone;

    QNetworkReply* m_reply = nullptr;
    std::unique_ptr<FileWriter> m_writer;
    std::optional<Sha256> m_hash;
    std::optional<std::pair<QString, Next>> m_stopped;
    QStringList m_failures;
    qint64 m_received = 0;
    qint64 m_furthest = 0;
    qint64 m_total = 0;
    bool m_resumed = false;
    int m_retries = 0;
    QTimer m_backOff;
};

} // namespace gpuready
