#include "support/machine.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gpuready::test {
namespace {

QStringList componentsOf(const QString& cuda)
{
    QStringList components{"cudart", "cublas", "cufft", "curand", "cusolver", "cusparse"};
    if (parseVersion(cuda) >= Version(10, 1))
        components.append("cublasLt");
    if (parseVersion(cuda) >= Version(12, 0))
        components.append("nvrtc");
    return components;
}

int cudaNumber(const QString& cuda)
{
    return parseVersion(cuda).majorVersion() * 1000 + parseVersion(cuda).minorVersion() * 10;
}

QByteArray cudnnHeader(const Version& version)
{
    return QString("#define CUDNN_MAJOR %1\n#define CUDNN_MINOR %2\n#define CUDNN_PATCHLEVEL %3\n")
        .arg(version.majorVersion())
        .arg(version.minorVersion())
        .arg(version.microVersion())
        .toUtf8();
}

QStringList cudnnParts(int major)
{
    if (major == 8)
        return {"ops_infer", "ops_train", "cnn_infer", "cnn_train", "adv_infer", "adv_train"};
    if (major == 9)
        return {"graph", "ops", "cnn", "adv", "heuristic", "engines_precompiled", "engines_runtime_compiled"};
    return {};
}

/// The shapes that build_info.py has had on Windows and Linux.
QString buildInfo(const TensorFlow& tensorFlow, bool onWindows)
{
    const Version version = parseVersion(tensorFlow.version);
    const QString digits = QString(tensorFlow.cuda).remove(u'.');
    const QString major = tensorFlow.cudnn.section(u'.', 0, 0);
    if (version >= Version(2, 3)) {
        return QString(
                   "build_info = collections.OrderedDict([('cuda_compute_capabilities', ['sm_35', 'sm_50', 'sm_60', 'sm_70', 'sm_75', 'compute_80']), "
                   "('cuda_version', '%1'), ('cudart_dll_name', 'cudart64_%2.dll'), ('cudnn_version', '%3'), ('is_cuda_build', True)])\n")
            .arg(onWindows ? "64_" + digits : tensorFlow.cuda, digits, onWindows ? "64_" + major : major);
    }
    if (!onWindows || majorMinor(version) == Version(1, 12))
        return "is_cuda_build = True\n";
    return QString("is_cuda_build = True\nnvcuda_dll_name = 'nvcuda.dll'\ncudart_dll_name = 'cudart64_%1.dll'\n"
                   "cuda_version_number = '%2'\ncudnn_dll_name = 'cudnn64_%3.dll'\ncudnn_version_number = '%3'\n")
        .arg(digits, tensorFlow.cuda, major);
}

} // namespace

QString Machine::libraryName(const QString& component, const QString& cuda) const
{
    const Version version = parseVersion(cuda);
    QString suffix = cuda;
    if (component == "nvrtc")
        return isWindows() ? QString("nvrtc64_%1_0.dll").arg(version.majorVersion() * 10)
                           : "libnvrtc.so." + QString::number(version.majorVersion());
    if (version.majorVersion() >= 13)
        suffix =
            QMap<QString, QString>{{"cufft", "12"}, {"curand", "10"}, {"cusolver", "12"}, {"cusparse", "12"}}.value(
                component, QString::number(version.majorVersion()));
    else if (version.majorVersion() == 12)
        suffix = QMap<QString, QString>{{"cufft", "11"}, {"curand", "10"}, {"cusolver", "11"}}.value(component, "12");
    else if (version.majorVersion() == 11)
        suffix = QMap<QString, QString>{{"cudart", "11.0"}, {"cufft", "10"}, {"curand", "10"}}.value(component, "11");
    else if (version >= Version(10, 1) && component != "cudart")
        suffix = "10";
    if (cuda == "11.0" && component == "cusolver")
        suffix = "10";
    return m_platform.isWindows() ? component + "64_" + suffix.remove(u'.') + ".dll"
                                  : "lib" + component + ".so." + suffix;
}

QString Machine::sitePackages(const QString& prefix, const QString& series) const
{
    return join(prefix, isWindows() ? QString("Lib/site-packages") : "lib/python" + series + "/site-packages");
}

QString Machine::cudnnName(const QString& version, const QString& part) const
{
    const QString stem = part.isEmpty() ? QString("cudnn") : "cudnn_" + part;
    return (m_platform.isWindows() ? QString("%1%3_%2.dll") : QString("lib%1.so.%2%3"))
        .arg(stem, version.section(u'.', 0, 0), m_platform.isWindows() ? QString("64") : QString());
}

void Machine::addCuda(const QString& folder, const QString& cuda, const QStringList& without)
{
    for (const QString& component : componentsOf(cuda)) {
        Library library{.name = libraryName(component, cuda), .runpath = "$ORIGIN"};
        if (component == "cublas" && componentsOf(cuda).contains("cublasLt"))
            library.imports = {libraryName("cublasLt", cuda)};
        if (component == "cudart") {
            library.fileVersion = "6.14.11." + QString::number(cudaNumber(cuda));
            library.description = "NVIDIA CUDA Runtime, Version " + cuda + ".61";
        }
        if (!without.contains(component))
            put(join(folder, library.name), build(library));
    }
}

QString Machine::addToolkit(const QString& cuda, const QStringList& without, bool onPath)
{
    const bool onWindows = m_platform.isWindows();
    const QString root =
        (onWindows ? QString(R"(C:\Program Files\NVIDIA GPU Computing Toolkit\CUDA\v)") : QString("/usr/local/cuda-")) +
        cuda;
    QString folder =
        join(root, onWindows ? (cuda.startsWith("13") ? QString("bin/x64") : QString("bin")) : QString("lib64"));
    put(join(root, "version.txt"), "CUDA Version " + cuda.toUtf8() + ".61\r\n");
    put(join(root, "include/cuda_fp16.h"), {});
    put(join(root, "nvvm/libdevice/libdevice.10.bc"), {});
    addCuda(folder, cuda, without);
    if (onPath)
        appendToPath(Scope::System, folder);
    return folder;
}

Members Machine::cudnnFiles(const QString& text, const QString& cuda)
{
    const Version version = parseVersion(text);
    const int major = version.majorVersion();
    const QString folder = m_platform.isWindows() ? QString("bin/") : QString("lib64/");
    Members files{{major >= 8 ? QString("include/cudnn_version.h") : QString("include/cudnn.h"), cudnnHeader(version)}};
    if (m_platform.isWindows())
        files["lib/x64/cudnn.lib"] = "!<arch>\n" + text.toUtf8();

    for (const QString& part : cudnnParts(major) + QStringList{QString()}) {
        Library library{cudnnName(text, part),
                        {},
                        major * (major >= 9 ? 10000 : 1000) + version.minorVersion() * 100 + version.microVersion(),
                        cudaNumber(cuda)};
        library.fileVersion = major >= 9 ? text + ".26" : QString("6.14.11.6050");
        library.runpath = major >= 9 ? QString("$ORIGIN") : QString();
        if (part == "cnn_infer")
            library.imports = {cudnnName(text, "ops_infer")};
        files[folder + library.name] = build(library);
    }
    return files;
}

QByteArray Machine::cudnnZip(const QString& version, const QString& cuda)
{
    const Members files = cudnnFiles(version, cuda);
    Members members;
    for (auto it = files.begin(); it != files.end(); ++it)
        members["cuda/" + it.key()] = it.value();
    return zipOf(members);
}

void Machine::addCudnn(const QString& folder, const QString& version, const QString& cuda)
{
    const Members files = cudnnFiles(version, cuda);
    for (auto it = files.begin(); it != files.end(); ++it) {
        if (it.key().startsWith("bin/") || it.key().startsWith("lib64/"))
            put(join(folder, it.key().section(u'/', 1)), it.value());
    }
}

void Machine::addTensorFlow(const QString& sitePackages, const TensorFlow& tensorFlow)
{
    const Version version = parseVersion(tensorFlow.version);
    const bool onWindows = m_platform.isWindows();
    const QString folder = join(sitePackages, "tensorflow");
    const QString package = version < Version(2, 1) ? QString("tensorflow_gpu-") : QString("tensorflow-");
    put(join(sitePackages, package + tensorFlow.version + ".dist-info/METADATA"),
        "Version: " + tensorFlow.version.toUtf8());
    put(join(folder, "__init__.py"), {});
    if (version >= Version(1, 4))
        put(join(folder, "python/platform/build_info.py"), buildInfo(tensorFlow, onWindows).toUtf8());
    if (tensorFlow.hasCudnnHeader)
        put(join(folder, "include/external/local_config_cuda/cuda/cuda/include/cudnn.h"),
            cudnnHeader(parseVersion(tensorFlow.cudnn)));

    // 1.0 links only the runtime, 1.1 to 1.13 link everything, and later versions nothing.
    QStringList needed{libraryName("cudart", tensorFlow.cuda), driverName()};
    for (const QString& component :
         componentsOf(tensorFlow.cuda).mid(1, version < Version(1, 14) ? (version < Version(1, 1) ? 3 : 4) : -1))
        needed.append(libraryName(component, tensorFlow.cuda));
    needed.append(cudnnName(tensorFlow.cudnn));
    const QString module =
        version < Version(1, 1) ? QString("_pywrap_tensorflow") : QString("_pywrap_tensorflow_internal");
    const Library extension{.name = module + (onWindows ? QString(".pyd") : QString(".so")),
                            .imports = needed.mid(0, version < Version(1, 1) ? 1 : (version < Version(1, 14) ? -1 : 0)),
                            .runpath = "$ORIGIN/../../nvidia/cudnn/lib"};
    put(join(folder, "python/" + extension.name), build(extension));

    QStringList parts;
    for (const QString& part : cudnnParts(parseVersion(tensorFlow.cudnn).majorVersion()))
        parts.append(cudnnName(tensorFlow.cudnn, part));
    const QJsonObject settings{{"extension", module},
                               {"libraries", QJsonArray::fromStringList(needed)},
                               {"parts", QJsonArray::fromStringList(parts)},
                               {"cudnn", tensorFlow.cudnn},
                               {"exact_minor", version < Version(1, 8)}};
    addTensorFlowCode(folder, QJsonDocument(settings).toJson());
}

QString Machine::addEnvironment(const QString& prefix, const QString& series, const TensorFlow& tensorFlow)
{
    QString python = addPython(prefix, series);
    addTensorFlow(sitePackages(prefix, series), tensorFlow);
    return python;
}

void Machine::offerCudnn(const QString& version, const QString& cuda, const QString& path, const QByteArray& archive)
{
    const QByteArray hash = QCryptographicHash::hash(archive, QCryptographicHash::Sha256).toHex();
    const QJsonObject entry{{"os", m_platform.name()},
                            {"provides", QJsonArray{QString("cudnn")}},
                            {"version", version},
                            {"cuda", cuda},
                            {"path", path},
                            {"sha256", QString::fromLatin1(hash)},
                            {"size", archive.size()}};
    put(join(dataFolder(), "catalog/downloads.json"),
        QJsonDocument(QJsonObject{{"format", 1}, {"downloads", QJsonArray{entry}}}).toJson());
}

} // namespace gpuready::test
