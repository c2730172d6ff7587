#include "frameworks/frameworks.h"

#include "base/lists.h"
#include "base/text.h"
#include "host/file_tools.h"

#include <QRegularExpression>

namespace gpuready {
namespace {

/// "11.2", or Windows' "64_112".
Version parseCudaVersion(const QString& text)
{
    if (!text.startsWith("64_"))
        return parseVersion(text);
    const int number = text.mid(3).toInt();
    return number >= 80 ? Version(number / 10, number % 10) : Version();
}

/// Asks the build's own binaries first, then its headers and build_info.py, and the catalog last.
class TensorFlowReader {
public:
    TensorFlowReader(const SitePackages& site, QString folder)
        : m_site(site), m_platform(site.host.platform()), m_tools(site.host), m_folder(std::move(folder)),
          m_buildInfo(text("python/platform/build_info.py")),
          m_config(text("include/external/local_config_cuda/cuda/cuda/cuda_config.h"))
    {
    }

    Framework read()
    {
        const auto distributions = m_site.distributions("tensorflow(?:_gpu|_cpu|_intel)?|tf_nightly(?:_gpu|_cpu)?");
        m_framework = {"tensorflow", "TensorFlow", distributions.value(0).version, m_folder, "tensorflow"};
        m_build = m_site.catalog.tensorFlowBuild(m_framework.version());
        readBinaries();
        m_framework.gpu = gpuSupport(anyOf(distributions, [](const auto& d) { return d.name.endsWith("_gpu"); }));
        if (m_framework.gpu != Framework::Gpu::Yes)
            return m_framework;

        m_framework.cuda = cudaVersion();
        m_framework.cudnn = cudnnVersion();
        m_framework.exactCudnnMinor = m_build && m_build->exactCudnnMinor;
        m_framework.minCapability = lowestCapability();
        if (!m_build || m_framework.cuda.isNull() || m_framework.cudnn.isNull())
            m_framework.gpu = Framework::Gpu::Unknown;
        else
            listLoads();
        return m_framework;
    }

private:
    QString text(const QString& relative) const { return m_tools.readText(m_platform.join(m_folder, relative)); }

    /// build_info.py has held plain variables, a dict, and an OrderedDict of pairs.
    QString info(const QString& key) const
    {
        const QString pattern = R"((?:^%1\s*=|['"]%1['"]\s*[:,])\s*('[^']*'|"[^"]*"|\[[^\]]*\]|\w+))";
        return firstCapture(m_buildInfo, pattern.arg(key)).remove(u'\'').remove(u'"');
    }

    QString config(const QString& macro) const
    {
        return firstCapture(m_config, QString(R"re(^#define TF_%1_VERSION "([^"]*)")re").arg(macro));
    }

    void readBinaries()
    {
        const auto find = [&](const QString& relative, const QString& pattern) {
            const QString folder = m_platform.join(m_folder, relative);
            const QStringList names = m_site.host.files().list(folder).files.filter(QRegularExpression(pattern));
            return names.isEmpty() ? QString() : m_platform.join(folder, names.last());
        };
        m_extension = find("python", R"(^_pywrap_tensorflow(_internal)?\.(pyd|so)$)");
        const QString shared = find(".", R"(^libtensorflow_framework\.so(\.\d+)?$)");
        m_caller = shared.isEmpty() ? m_extension : shared;
        m_framework.binaries = m_platform.unique({m_extension, shared, find(".", R"(^libtensorflow_cc\.so\.\d+$)")});

        for (const QString& path : std::as_const(m_framework.binaries)) {
            const BinaryInfo binary = m_tools.inspect(path);
            m_readable |= binary.damage == Damage::None && path == m_extension;
            for (const QString& name : binary.imports + binary.delayImports) {
                if (const auto library = LibraryName::parse(m_platform, name))
                    m_linked.insert(library->component, name);
            }
        }
    }

    Framework::Gpu gpuSupport(bool packageNameSaysGpu) const
    {
        const QString flag = info("is_cuda_build");
        if (!m_linked.isEmpty() || flag == "True")
            return Framework::Gpu::Yes;
        if (m_platform.isWindows() && majorMinor(m_framework.version()) > m_site.catalog.lastWindowsGpuTensorFlow())
            return Framework::Gpu::NotOnThisPlatform;
        if (flag == "False")
            return Framework::Gpu::CpuOnly;
        if (packageNameSaysGpu)
            return Framework::Gpu::Yes;
        return m_readable && m_framework.version().majorVersion() == 1 ? Framework::Gpu::CpuOnly
                                                                       : Framework::Gpu::Unknown;
    }

    Version cudaVersion() const
    {
        const Version linked = m_site.catalog.cudaOfRuntime(m_linked.value("cudart"));
        for (const QString& stated : {info("cuda_version"), info("cuda_version_number"), config("CUDA")}) {
            const Version version = majorMinor(parseCudaVersion(stated));
            if (!version.isNull() && (linked.isNull() || linked.majorVersion() == version.majorVersion()))
                return version;
        }
        return linked.isNull() && m_build ? m_build->cuda : linked;
    }

    Version cudnnVersion() const
    {
        const auto linked = LibraryName::parse(m_platform, m_linked.value("cudnn"));
        Version major;
        for (QString stated : {linked ? linked->suffix : QString(), config("CUDNN"), info("cudnn_version"),
                               info("cudnn_version_number")}) {
            if (major.isNull())
                major = parseVersion(stated.remove("64_").section(u'.', 0, 0));
        }
        // No build info names the minor. The catalog's holds only for a build with the official CUDA.
        const bool official = m_build && m_build->cuda == m_framework.cuda;
        for (const Version& known :
             {bundledCudnnHeader(), m_site.condaLowerBound("tensorflow-base|tensorflow-gpu-base", "cudnn"),
              official ? m_build->cudnn : Version()}) {
            if (!known.isNull() && (major.isNull() || known.majorVersion() == major.majorVersion()))
                return majorMinor(known);
        }
        return major;
    }

    Version bundledCudnnHeader() const
    {
        for (const QString& folder :
             QStringList{"include/third_party/gpus/cudnn/", "include/external/local_config_cuda/cuda/cuda/include/"}) {
            for (const QString& name : QStringList{"cudnn_version.h", "cudnn.h"}) {
                if (Version version = cudnnVersionInHeader(text(folder + name)); !version.isNull())
                    return version;
            }
        }
        return {};
    }

    Version lowestCapability() const
    {
        static const QRegularExpression entry(R"((?:sm|compute)_(\d+)(\d))");
        Version lowest;
        for (const auto& match : entry.globalMatch(info("cuda_compute_capabilities"))) {
            const Version capability(match.captured(1).toInt(), match.captured(2).toInt());
            lowest = lowest.isNull() ? capability : std::min(lowest, capability);
        }
        return lowest;
    }

    /// build_info's cudart_dll_name is no guide: 2.6 says cudart64_112.dll, which never existed.
    QString runTimeName(const QString& component) const
    {
        if (m_linked.contains(component))
            return m_linked[component];
        if (component == "cudnn")
            return LibraryName{component, {}, QString::number(m_framework.cudnn.majorVersion())}.fileName(m_platform);
        QString suffix = config(component == "cublasLt" ? QString("CUBLAS") : component.toUpper());
        const QString fromCatalog = m_site.catalog.fileName(component, m_framework.cuda);
        if (suffix.isEmpty() || (fromCatalog.isEmpty() && m_site.catalog.cudaRelease(m_framework.cuda)))
            return fromCatalog;
        return LibraryName{component, {}, suffix.remove("64_")}.fileName(m_platform);
    }

    void listLoads()
    {
        QList<Load>& loads = m_framework.loads;
        // Before the extension, self_check.py tries these through ctypes.
        QStringList tried = (info("msvcp_dll_name") + u',' + info("msvcp_dll_names")).split(u',', Qt::SkipEmptyParts);
        for (const QString& key : QStringList{"nvcuda_dll_name", "cudart_dll_name", "cudnn_dll_name"}) {
            if (!m_linked.isEmpty() && !info(key).isEmpty())
                tried.append(info(key));
        }
        for (const QString& name : std::as_const(tried))
            loads.append({Load::Kind::ByName, name.trimmed()});

        if (!m_extension.isEmpty())
            loads.append({Load::Kind::Extension, m_extension});
        loads.append(
            {Load::Kind::ByName, m_platform.isWindows() ? QString("nvcuda.dll") : QString("libcuda.so.1"), m_caller});
        for (const QString& component : m_build->loads) {
            if (const QString name = runTimeName(component); !name.isEmpty())
                loads.append({Load::Kind::ByName, name, m_caller});
        }
    }

    const SitePackages& m_site;
    Platform m_platform;
    FileTools m_tools;
    QString m_folder;
    QString m_buildInfo;
    QString m_config;

    Framework m_framework;
    const TensorFlowBuild* m_build = nullptr;
    QString m_extension;
    QString m_caller;
    bool m_readable = false;
    /// Component to the name in the import tables.
    QMap<QString, QString> m_linked;
};

} // namespace

std::optional<Framework> findTensorFlow(const SitePackages& site)
{
    // 1.15 to 2.1 keep their code in tensorflow_core. An uninstall often leaves a folder with no code in it.
    const Platform platform = site.host.platform();
    for (const QString& name : QStringList{"tensorflow_core", "tensorflow"}) {
        const QString folder = platform.join(site.path, name);
        if (site.listing.folders.contains(name) &&
            site.host.files().facts(platform.join(folder, "__init__.py")).isFile())
            return TensorFlowReader(site, folder).read();
    }
    return {};
}

} // namespace gpuready
