#include "catalog/catalog.h"

#include "base/lists.h"
#include "base/tr.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace gpuready {
namespace {

QJsonObject builtIn(const QString& name)
{
    QFile file(":/catalog/" + name);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The catalog is missing from this build");
    return QJsonDocument::fromJson(file.readAll()).object();
}

Version versionOf(const QJsonValue& value)
{
    return parseVersion(value.toString());
}

QStringList stringsOf(const QJsonValue& value)
{
    return value.toVariant().toStringList();
}

template <typename Row>
const Row* lastRowSince(const QList<Row>& rows, const Version& version)
{
    const Row* found = nullptr;
    for (const Row& row : rows) {
        if (atLeast(version, row.since))
            found = &row;
    }
    return found;
}

} // namespace

Catalog::Catalog(Platform platform)
    : m_platform(platform), m_cudaFile(builtIn("cuda.json")), m_cudnnFile(builtIn("cudnn.json")),
      m_tensorFlowFile(builtIn("tensorflow.json")), m_downloadsFile(builtIn("downloads.json")),
      m_downloads(readDownloads(m_downloadsFile))
{
    const auto forPlatform = [&](const QJsonValue& value) { return value.isObject() ? value[platform.name()] : value; };

    for (const QJsonValue row : m_cudaFile.value("releases").toArray()) {
        CudaRelease release{versionOf(row["since"]), forPlatform(row["min_driver"]).toString(),
                            versionOf(row["min_capability"]), versionOf(row["fails_from_capability"])};
        const QJsonObject suffixes = row[platform.name()].toObject();
        for (auto it = suffixes.begin(); it != suffixes.end(); ++it)
            release.suffixes.insert(it.key(), it->toString());
        m_cudaReleases.append(release);
    }
    for (const QJsonValue row : m_tensorFlowFile.value("builds").toArray()) {
        m_tensorFlowBuilds.append({versionOf(row["since"]), versionOf(row["cuda"]),
                                   versionOf(forPlatform(row["cudnn"])), row["exact_cudnn_minor"].toBool(),
                                   stringsOf(row["loads"])});
    }
}

QList<Download> Catalog::readDownloads(const QJsonObject& file) const
{
    QList<Download> downloads;
    for (const QJsonValue row : file["downloads"].toArray()) {
        if (row["os"].toString() == m_platform.name()) {
            downloads.append({stringsOf(row["provides"]), versionOf(row["version"]), versionOf(row["cuda"]),
                              row["origin"].toString(), row["path"].toString(), row["sha256"].toString().toLower(),
                              row["size"].toInteger()});
        }
    }
    return downloads;
}

Status Catalog::addDownloads(const QByteArray& json)
{
    QJsonParseError parseError{};
    const QJsonObject file = QJsonDocument::fromJson(json, &parseError).object();
    if (parseError.error != QJsonParseError::NoError)
        return badInput(Tr::tr("it is not valid JSON (%1)").arg(parseError.errorString()));
    if (file["format"].toInt() != 1 || !file["downloads"].isArray())
        return badInput(Tr::tr("it needs \"format\": 1 and a list of \"downloads\""));

    static const QRegularExpression hash(R"(\A[0-9a-f]{64}\z)");
    static const QRegularExpression path(R"(\A(\w[\w.+-]*/)*\w[\w.+-]*\z)");
    const QList<Download> added = readDownloads(file);
    for (const Download& download : added) {
        if (download.provides.isEmpty() || download.version.isNull() || !hash.match(download.sha256).hasMatch() ||
            !path.match(download.path).hasMatch()) {
            return badInput(Tr::tr("the entry \"%1\" needs \"provides\", \"version\", \"sha256\" and a plain \"path\"")
                                .arg(download.path));
        }
    }
    m_downloads = added + m_downloads;
    return {};
}

const CudaRelease* Catalog::cudaRelease(const Version& cuda) const
{
    const CudaRelease* release = lastRowSince(m_cudaReleases, cuda);
    return release && release->since.majorVersion() == cuda.majorVersion() ? release : nullptr;
}

QString Catalog::fileName(const QString& component, const Version& cuda) const
{
    const CudaRelease* release = cudaRelease(cuda);
    if (!release || !release->suffixes.contains(component))
        return {};
    return LibraryName{component, {}, release->suffixes[component]}.fileName(m_platform);
}

Version Catalog::cudaOfRuntime(const QString& runtime) const
{
    const CudaRelease* release = findIf(m_cudaReleases, [&](const CudaRelease& candidate) {
        return m_platform.same(fileName("cudart", candidate.since), runtime);
    });
    return release ? release->since : Version();
}

bool Catalog::interchangeable(const Version& a, const Version& b) const
{
    return cudaRelease(a) && fileName("cudart", a) == fileName("cudart", b) &&
           fileName("cusolver", a) == fileName("cusolver", b);
}

QStringList Catalog::dependencies(const QString& component, const Version& cuda) const
{
    QStringList names;
    for (const QString& dependency : stringsOf(m_cudaFile["dependencies"][component]))
        names.append(fileName(dependency, cuda));
    names.removeAll(QString());
    return names;
}

QStringList Catalog::cudnnParts(int major) const
{
    // A cuDNN newer than the catalog may have other parts, so nothing is demanded of it.
    QStringList names;
    for (const QJsonValue row : m_cudnnFile["majors"].toArray()) {
        if (row["major"].toInt() != major)
            continue;
        for (const QString& part : stringsOf(row["parts"]))
            names.append(LibraryName{"cudnn", part, QString::number(major)}.fileName(m_platform));
    }
    return names;
}

Catalog::Need Catalog::zlibwapiNeed(const Version& cudnn) const
{
    const QJsonValue range = m_cudnnFile["zlibwapi"];
    if (!m_platform.isWindows() || !atLeast(cudnn, versionOf(range["since"])) ||
        atLeast(cudnn, versionOf(range["possible_before"])))
        return Need::No;
    return atLeast(cudnn, versionOf(range["certain_before"])) ? Need::Possible : Need::Certain;
}

const TensorFlowBuild* Catalog::tensorFlowBuild(const Version& version) const
{
    return lastRowSince(m_tensorFlowBuilds, version);
}

Version Catalog::lastWindowsGpuTensorFlow() const
{
    return versionOf(m_tensorFlowFile["last_windows_gpu"]["version"]);
}

Version Catalog::lastWindowsGpuPython() const
{
    return versionOf(m_tensorFlowFile["last_windows_gpu"]["python"]);
}

QStringList Catalog::urls(const Download& download, const QString& mirror) const
{
    QStringList bases = stringsOf(m_downloadsFile["origins"][download.origin]);
    // Without a hash, HTTPS to NVIDIA's own host is all that vouches for the file.
    if (download.sha256.isEmpty())
        bases = bases.mid(0, 1);
    else if (!mirror.isEmpty())
        bases = QStringList{mirror.endsWith(u'/') ? mirror : mirror + u'/'};
    for (QString& base : bases)
        base += download.path;
    return bases;
}

License Catalog::license(const Download& download) const
{
    const QJsonValue urls = m_downloadsFile["licenses"];
    if (download.provides.contains("cudnn"))
        return {Tr::tr("NVIDIA's cuDNN licence"), urls["cudnn"].toString()};
    if (download.provides.contains("zlibwapi"))
        return {Tr::tr("The zlib licence"), urls["zlibwapi"].toString()};
    return {Tr::tr("NVIDIA's CUDA licence"), urls["cuda"].toString()};
}

} // namespace gpuready
