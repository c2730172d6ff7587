#include "fixer/download.h"

#include "host/file_tools.h"
#include "host/sha256.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

namespace gpuready {
namespace {

constexpr int stallMilliseconds = 60000;
constexpr qint64 bufferBytes = 4LL * 1024 * 1024;

bool isNvidiaOverHttps(const QUrl& url)
{
    return url.scheme() == "https" && (url.host().endsWith(".nvidia.com") || url.host().endsWith(".nvidia.cn"));
}

QNetworkRequest requestFor(const QString& url, const Download& download)
{
    QNetworkRequest request{QUrl(url)};
    request.setTransferTimeout(stallMilliseconds);
    request.setHeader(QNetworkRequest::UserAgentHeader, "gpuready/" + QCoreApplication::applicationVersion());
    // Qt would otherwise unzip a .tgz that the server labels as gzip-encoded, and the hash would differ.
    request.setRawHeader("Accept-Encoding", "identity");
    if (download.sha256.isEmpty())
        request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::UserVerifiedRedirectPolicy);
    return request;
}

/// Streams the answer to `writer`. Runs an event loop of its own, so never call it on the GUI thread.
Status transfer(const QString& url, const Download& download, FileWriter& writer, Task& task)
{
    QNetworkAccessManager network;
    const std::unique_ptr<QNetworkReply> reply(network.get(requestFor(url, download)));
    reply->setReadBufferSize(bufferBytes);
    Sha256 hash;
    qint64 received = 0;
    Status status;
    const auto stop = [&](const Status& reason) {
        if (status && !reason) {
            status = reason;
            reply->abort();
        }
    };
    const auto drain = [&] {
        const QByteArray bytes = reply->isOpen() ? reply->readAll() : QByteArray();
        hash.add(bytes);
        received += bytes.size();
        task.advance(received, reply->header(QNetworkRequest::ContentLengthHeader).toLongLong());
        stop(writer.write(bytes));
        if (download.size > 0 && received > download.size)
            stop(Error{Tr::tr("%1 is larger than the file that was expected.").arg(url)});
    };

    QEventLoop loop;
    QTimer cancelWatch;
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, drain);
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(reply.get(), &QNetworkReply::redirected, &loop, [&](const QUrl& target) {
        if (!download.sha256.isEmpty())
            return;
        if (isNvidiaOverHttps(target))
            emit reply->redirectAllowed();
        else
            stop(Error{Tr::tr("%1 leads away from NVIDIA, to %2.").arg(url, target.toString())});
    });
    QObject::connect(&cancelWatch, &QTimer::timeout, &loop, [&] { stop(task.checkpoint()); });
    cancelWatch.start(50);
    loop.exec();

    RETURN_IF_FAILED(status);
    if (reply->error() != QNetworkReply::NoError) {
        const bool stalled = reply->error() == QNetworkReply::OperationCanceledError;
        return Error{Tr::tr("Cannot download %1: %2")
                         .arg(url, stalled ? Tr::tr("The server stopped answering.") : reply->errorString())};
    }
    drain();
    RETURN_IF_FAILED(status);
    if (const QString actual = hash.finish(); !download.sha256.isEmpty() && actual != download.sha256)
        return Error{
            Tr::tr("%1 is not the expected file: its SHA-256 is %2 instead of %3.").arg(url, actual, download.sha256)};
    return writer.finish();
}

Status downloadFrom(Host& host, const QString& url, const Package& package, Task& task)
{
    const QString temporary = FileTools::temporaryFor(package.archive);
    const auto attempt = [&]() -> Status {
        const auto writer = host.files().create(temporary);
        RETURN_IF_FAILED(writer);
        RETURN_IF_FAILED(transfer(url, package.download.value(), **writer, task));
        return host.files().rename(temporary, package.archive);
    };
    Status status = attempt();
    if (!status)
        std::ignore = host.files().remove(temporary);
    return status;
}

Status checkCached(Host& host, const Package& package)
{
    const auto hash = FileTools(host).sha256(package.archive);
    RETURN_IF_FAILED(hash);
    if (const QString& expected = package.download->sha256; expected.isEmpty() || *hash == expected)
        return {};
    std::ignore = host.files().remove(package.archive);
    return Error{Tr::tr("The earlier download %1 was damaged and has been removed. Try again.").arg(package.archive)};
}

} // namespace

QString cachePath(Platform platform, const QString& dataFolder, const Download& download)
{
    // Old cuDNN releases share file names.
    const QString folder = (download.sha256.isEmpty() ? Sha256::of(download.path.toUtf8()) : download.sha256).left(12);
    return platform.join(dataFolder, "cache/" + folder + u'/' + download.fileName());
}

Status fetchPackage(Host& host, const Package& package, const QStringList& urls, Task& task)
{
    if (!package.download)
        return {};
    if (package.cached)
        return checkCached(host, package);

    const QString folder = host.platform().parent(package.archive);
    RETURN_IF_FAILED(FileTools(host).makeFolders(folder));
    QStringList failures;
    for (const QString& url : urls) {
        task.begin(Stage::Fetch, Tr::tr("Downloading %1").arg(package.download->fileName()), package.download->size);
        const Status status = downloadFrom(host, url, package, task);
        if (status)
            return {};
        failures.append(status.error().message);
        if (task.isCancelled())
            break;
    }
    std::ignore = host.files().removeFolder(folder);
    RETURN_IF_FAILED(task.checkpoint());
    return Error{failures.join(u'\n')};
}

} // namespace gpuready
