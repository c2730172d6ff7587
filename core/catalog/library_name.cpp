#include "catalog/library_name.h"

#include "base/text.h"

#include <QHash>
#include <QMap>
#include <QMutex>
#include <QRegularExpression>

#include <array>

namespace gpuready {
namespace {

const QMap<QString, QString>& componentTitles()
{
    static const QMap<QString, QString> titles{
        {"cudart", "CUDA Runtime"},  {"cublas", "cuBLAS"},       {"cublasLt", "cuBLASLt"},     {"cufft", "cuFFT"},
        {"curand", "cuRAND"},        {"cusolver", "cuSOLVER"},   {"cusparse", "cuSPARSE"},     {"nvrtc", "NVRTC"},
        {"cupti", "CUPTI"},          {"nvJitLink", "nvJitLink"}, {"cudnn", "cuDNN"},           {"zlibwapi", "zlibwapi"},
        {"nvrtc-builtins", "NVRTC"}, {"nccl", "NCCL"},           {"cusparseLt", "cuSPARSELt"}, {"cufile", "cuFile"},
        {"nvjpeg", "nvJPEG"},        {"nvToolsExt", "NVTX"}};
    return titles;
}

QRegularExpression ignoringCase(const QString& pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern), QRegularExpression::CaseInsensitiveOption);
}

std::optional<LibraryName> takeApart(Platform platform, const QString& fileName)
{
    static const auto onWindows = ignoringCase(R"(([a-z-]+)(?:_([a-z_]+))?(?:64|(?<=nvJitLink))_(\d[\d_.]*)\.dll)");
    static const QRegularExpression onLinux(R"(\Alib([A-Za-z-]+)(?:_([a-z_]+))?\.so\.(\d+(?:\.\d+)?)\z)");
    const auto match = (platform.isWindows() ? onWindows : onLinux).match(fileName);
    for (auto it = componentTitles().begin(); match.hasMatch() && it != componentTitles().end(); ++it) {
        const LibraryName name{it.key(), match.captured(2).toLower(), match.captured(3)};
        if (platform.same(name.component, match.captured(1)) && (name.isCudnn() || name.part.isEmpty()))
            return name;
    }
    return {};
}

} // namespace

std::optional<LibraryName> LibraryName::parse(Platform platform, const QString& fileName)
{
    // System folders hold thousands of names; this spares most of them the regular expression.
    const QStringView stem =
        QStringView(fileName).mid(platform.isWindows() ? 0 : std::min<qsizetype>(3, fileName.size()));
    if (platform.isWindows() && fileName.compare("zlibwapi.dll", Qt::CaseInsensitive) == 0)
        return LibraryName{"zlibwapi"};
    if (stem.size() < 4 || ((stem[0].unicode() | 32U) != u'c' && (stem[0].unicode() | 32U) != u'n'))
        return {};
    if (!stem.startsWith(u"cu", Qt::CaseInsensitive) && !stem.startsWith(u"nv", Qt::CaseInsensitive) &&
        !stem.startsWith(u"nccl"))
        return {};

    // The regular expression is slow, and the same few names are asked about again and again.
    static QMutex mutex;
    const QMutexLocker locked(&mutex);
    static std::array<QHash<QString, std::optional<LibraryName>>, 2> known;
    auto& ofPlatform = known[platform.isWindows() ? 1 : 0];
    if (ofPlatform.size() > 10000)
        ofPlatform.clear();
    const auto found = ofPlatform.constFind(fileName);
    return found != ofPlatform.constEnd() ? *found : *ofPlatform.insert(fileName, takeApart(platform, fileName));
}

QString LibraryName::fileName(Platform platform) const
{
    const QString stem = part.isEmpty() ? component : component + u'_' + part;
    if (!platform.isWindows())
        return QString("lib%1.so.%2").arg(stem, suffix);
    if (suffix.isEmpty())
        return stem + ".dll";
    const QString joint = component == "nvJitLink" ? QString("_") : QString("64_");
    return stem + joint + suffix + ".dll";
}

QString LibraryName::title() const
{
    const QString name = componentTitles().value(component);
    return isCudnn() ? name + u' ' + suffix : name;
}

bool isCudnnMain(Platform platform, const QString& fileName)
{
    const auto name = LibraryName::parse(platform, fileName);
    return name && name->isCudnnMain();
}

bool isLibraryOrItsTarget(Platform platform, const QString& fileName)
{
    const qsizetype version = platform.isWindows() ? -1 : fileName.indexOf(".so.");
    const qsizetype minor = version < 0 ? -1 : fileName.indexOf(u'.', version + 4);
    static const QRegularExpression numbers(R"(\A(\.\d+)+\z)");
    return LibraryName::parse(platform, fileName.left(minor)) &&
           (minor < 0 || numbers.match(fileName.mid(minor)).hasMatch());
}

QString nvrtcBuiltinsName(Platform platform, const Version& nvrtc)
{
    QString suffix = majorMinor(nvrtc).toString();
    return LibraryName{"nvrtc-builtins", {}, platform.isWindows() ? suffix.remove(u'.') : suffix}.fileName(platform);
}

bool isDriverLibrary(const QString& fileName)
{
    static const QStringList names{"nvcuda.dll", "nvml.dll", "libcuda.so.1", "libnvidia-ml.so.1"};
    return names.contains(fileName, Qt::CaseInsensitive);
}

bool isMsvcRuntime(const QString& fileName)
{
    static const auto pattern = ignoringCase(R"((msvc[pr]|vcruntime|vcomp|concrt)\d{3}\w*\.dll)");
    return fileName.endsWith(u".dll", Qt::CaseInsensitive) && pattern.match(fileName).hasMatch();
}

bool isWatched(Platform platform, const QString& fileName)
{
    return LibraryName::parse(platform, fileName) || isMsvcRuntime(fileName) || fileName == "libstdc++.so.6";
}

Version bundledCudnnVersion(const QString& fileName)
{
    static const QRegularExpression pattern(R"(\Alibcudnn-[0-9a-f]{8}\.so\.([\d.]+)\z)");
    return fileName.startsWith(u"libcudnn-") ? parseVersion(pattern.match(fileName).captured(1)) : Version();
}

bool isCudnnCompanion(const QString& fileName)
{
    static const auto pattern = ignoringCase(R"(cudnn\w*\.(h|lib))");
    return pattern.match(fileName).hasMatch();
}

Version cudnnVersionInHeader(const QString& header)
{
    QStringList numbers;
    for (const QString& macro : QStringList{"MAJOR", "MINOR", "PATCHLEVEL"})
        numbers.append(firstCapture(header, QString(R"(^#define\s+CUDNN_%1\s+(\d+))").arg(macro)));
    return parseVersion(numbers.join(u'.'));
}

} // namespace gpuready
