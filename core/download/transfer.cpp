#include "download/transfer.h"

#include "base/text.h"
#include "host/file_tools.h"
#include "wording/sources.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>

namespace gpuready {
namespace {

constexpr qint64 bufferBytes = 4LL * 1024 * 1024;
/// For a file of unknown size.
constexpr qint64 maxBytes = 8LL * 1000 * 1000 * 1000;

bool isNvidiaOverHttps(const QUrl& url)
{
    return url.scheme() == "https" && (url.host().endsWith(".nvidia.com") || url.host().endsWith(".nvidia.cn"));
}

bool isWebPage(const QByteArray& start)
{
    const QByteArray text = start.left(256).toLower();
    return text.contains("<html") || text.contains("<!doctype");
}

int statusOf(const QNetworkReply& reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

} // namespace

QNetworkRequest requestFor(const QString& url, const Patience& patience)
{
    QNetworkRequest request{QUrl(url)};
    request.setTransferTimeout(int(patience.stall.count()));
    request.setHeader(QNetworkRequest::UserAgentHeader, "gpuready/" + QCoreApplication::applicationVersion());
    // Qt would otherwise unzip a .tgz that the server labels as gzip-encoded, and the hash would differ.
    request.setRawHeader("Accept-Encoding", "identity");
    return request;
}

Transfer::Transfer(Host& host, QNetworkAccessManager& network, Fetch fetch, Patience patience)
    : m_host(host), m_network(network), m_fetch(std::move(fetch)), m_download(m_fetch.archive.download.value()),
      m_patience(patience), m_part(m_fetch.archive.path + ".part"), m_total(m_download.size)
{
    m_backOff.setSingleShot(true);
    QObject::connect(&m_backOff, &QTimer::timeout, &m_backOff, [this] { request(); });
}

Transfer::~Transfer()
{
    if (m_reply) {
        m_reply->disconnect(&m_backOff);
        m_reply->abort();
    }
}

void Transfer::start(std::function<void(const Status&)> onDone)
{
    m_onDone = std::move(onDone);
    if (const Status made = FileTools(m_host).makeFolders(m_host.platform().parent(m_part)); !made)
        return m_onDone(made);
    if (m_fetch.urls.isEmpty())
        return m_onDone(Error{say::noAddress(m_download.fileName())});
    if (!adoptPart())
        discardPart();
    request();
}

/// Only a hash can show that two pieces belong together.
Status Transfer::adoptPart()
{
    const auto file = m_download.sha256.isEmpty() ? Error() : m_host.files().open(m_part);
    RETURN_IF_FAILED(file);
    m_hash.emplace();
    for (QByteArray chunk; !(chunk = (*file)->read(bufferBytes)).isEmpty(); m_received += chunk.size())
        m_hash->add(chunk);
    return {};
}

void Transfer::discardPart()
{
    m_writer.reset();
    if (m_host.files().facts(m_part).exists())
        std::ignore = m_host.files().remove(m_part);
    m_hash.emplace();
    m_received = 0;
    m_resumed = false;
}

void Transfer::request()
{
    if (m_download.sha256.isEmpty())
        discardPart();
    QNetworkRequest request = requestFor(m_fetch.urls.first(), m_patience);
    if (m_received > 0)
        request.setRawHeader("Range", "bytes=" + QByteArray::number(m_received) + '-');
    if (m_download.sha256.isEmpty() && !m_fetch.isFromIndex)
        request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::UserVerifiedRedirectPolicy);
    m_stopped.reset();
    m_reply = m_network.get(request);
    m_reply->setReadBufferSize(bufferBytes);
    QObject::connect(m_reply, &QNetworkReply::readyRead, &m_backOff, [this] { receive(); });
    // Queued, since abort() emits it from inside receive().
    QObject::connect(
        m_reply, &QNetworkReply::finished, &m_backOff, [this] { conclude(); }, Qt::QueuedConnection);
    QObject::connect(m_reply, &QNetworkReply::redirected, &m_backOff, [this](const QUrl& target) {
        if (!m_download.sha256.isEmpty() || m_fetch.isFromIndex)
            return;
        if (isNvidiaOverHttps(target))
            emit m_reply->redirectAllowed();
        else
            stop(say::redirectedAway(target.toString()), Next::OtherAddress);
    });
}

Status Transfer::openForAnswer()
{
    const QString range = QString::fromLatin1(m_reply->rawHeader("Content-Range"));
    // A server that ignores Range sends the whole file again.
    if (statusOf(*m_reply) != 206 || firstCapture(range, R"(bytes (\d+)-)").toLongLong() != m_received)
        discardPart();
    m_resumed |= m_received > 0;
    if (m_download.size == 0)
        m_total = m_received + m_reply->header(QNetworkRequest::ContentLengthHeader).toLongLong();
    auto writer = m_received > 0 ? m_host.files().append(m_part) : m_host.files().create(m_part);
    RETURN_IF_FAILED(writer);
    m_writer = std::move(*writer);
    return {};
}

void Transfer::receive()
{
    const QByteArray bytes = m_reply->isOpen() ? m_reply->readAll() : QByteArray();
    if (m_stopped || bytes.isEmpty() || statusOf(*m_reply) / 100 != 2)
        return;
    if (!m_writer && statusOf(*m_reply) != 206 && isWebPage(bytes))
        return stop(say::webPageInstead(), Next::OtherAddress);
    Status written = m_writer ? Status() : openForAnswer();
    if (written)
        written = m_writer->write(bytes);
    if (!written) {
        discardPart();
        return stop(written.error().message, Next::GiveUp);
    }
    m_hash->add(bytes);
    m_received += bytes.size();
    if (m_received > (m_download.size > 0 ? m_download.size : maxBytes)) {
        discardPart();
        stop(say::largerThanExpected(), Next::OtherAddress);
    }
}

void Transfer::stop(const QString& reason, Next next)
{
    m_stopped = {reason, next};
    m_reply->abort();
}

void Transfer::conclude()
{
    receive();
    QNetworkReply* reply = std::exchange(m_reply, nullptr);
    reply->disconnect(&m_backOff);
    reply->deleteLater();
    // Each use checks the hash again, so a file that a crash has torn does no harm.
    const Status closed = m_writer ? m_writer->close() : Status();
    m_writer.reset();
    if (m_stopped || !closed)
        return m_stopped ? fail(m_stopped->first, m_stopped->second) : fail(closed.error().message, Next::GiveUp);

    // 416: there is nothing after what we have, which the hash may confirm.
    const int status = statusOf(*reply);
    if (reply->error() != QNetworkReply::NoError && status != 416) {
        const bool isFinal = status / 100 == 4 && status != 408 && status != 429;
        const bool stalled =
            reply->error() == QNetworkReply::OperationCanceledError || reply->error() == QNetworkReply::TimeoutError;
        return fail(stalled ? say::serverSilent() : reply->errorString(), isFinal ? Next::OtherAddress : Next::Retry);
    }
    const QString actual = m_hash->finish();
    if (m_received > 0 && (m_download.sha256.isEmpty() || actual == m_download.sha256))
        return m_onDone(m_host.files().rename(m_part, m_fetch.archive.path));
    // The piece from before may have been the bad one.
    const Next next = m_resumed || status == 416 ? Next::Retry : Next::OtherAddress;
    discardPart();
    fail(say::wrongHash(actual, m_download.sha256), next);
}

void Transfer::fail(const QString& reason, Next next)
{
    if (m_received > m_furthest) {
        m_furthest = m_received;
        m_retries = 0;
    }
    if (next == Next::Retry && m_retries < m_patience.retries)
        return m_backOff.start(m_patience.backOff * (1 << m_retries++));

    m_failures.append(say::cannotDownload(QUrl(m_fetch.urls.takeFirst()).toDisplayString(), reason));
    m_retries = 0;
    if (next != Next::GiveUp && !m_fetch.urls.isEmpty())
        return request();
    std::ignore = m_host.files().removeFolder(m_host.platform().parent(m_part));
    m_onDone(Error{m_failures.join(u'\n')});
}

} // namespace gpuready
