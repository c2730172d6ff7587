#include "scanner/python_reader.h"

#include "base/text.h"
#include "host/file_tools.h"
#include "inventory/hook_file.h"

#include <QRegularExpression>

namespace gpuready {
namespace {

class PythonReader {
public:
    PythonReader(Host& host, const Environment& predicted)
        : m_host(host), m_files(host.files()), m_tools(host), m_platform(host.platform()), m_variables(predicted)
    {
    }

    Result<Python> read(const QString& executable)
    {
        m_python.executable = m_platform.clean(executable);
        if (!m_files.facts(executable).exists())
            return badInput(Tr::tr("%1 does not exist.").arg(executable));
        locate();
        if (!m_files.facts(m_python.realExecutable).isFile())
            return badInput(Tr::tr("%1 leads to a Python that is gone: %2").arg(executable, m_python.realExecutable));

        const BinaryInfo binary = m_tools.inspect(m_python.realExecutable);
        if (binary.damage != Damage::None)
            return badInput(
                Tr::tr("%1 is not a Python interpreter: the file is %2.").arg(executable, describe(binary.damage)));
        m_python.architecture = binary.architecture;
        m_python.version = version(binary);
        if (m_python.version.isNull())
            return badInput(Tr::tr("%1 is not a Python interpreter.").arg(executable));

        classify();
        listSitePackages();
        findHook();
        return m_python;
    }

private:
    QString below(const QString& folder, const QString& relative) const { return m_platform.join(folder, relative); }
    bool isFolder(const QString& path) const { return m_files.facts(path).isFolder(); }
    QString setting(const QString& key) const
    {
        return firstCapture(m_venvConfig, R"((?i)^\h*)" + key + R"(\h*=\h*(.*\S))");
    }

    /// Sets the prefix, the base prefix and the program that really runs.
    void locate()
    {
        const QString folder = m_platform.parent(m_python.executable);
        m_venvConfig = m_tools.readText(below(folder, "../pyvenv.cfg"));
        const QString home = setting("home");
        m_isVenv = !home.isEmpty();

        if (!m_platform.isWindows()) {
            m_python.realExecutable = m_files.resolve(m_python.executable);
            m_basePrefix = m_isVenv ? m_platform.parent(home) : below(m_python.realExecutable, "../..");
        } else if (m_isVenv) {
            // Before 3.7.2 a venv held a copy of the interpreter instead of a launcher.
            const bool isCopy = !linkedVersion(m_tools.inspect(m_python.executable)).isNull();
            m_python.realExecutable = isCopy ? m_python.executable : below(home, "python.exe");
            m_basePrefix = home;
        } else {
            m_python.realExecutable = m_python.executable;
            m_basePrefix = m_platform.same(m_platform.fileName(folder), "Scripts") ? m_platform.parent(folder) : folder;
        }
        m_python.prefix = m_isVenv ? m_platform.parent(folder) : m_basePrefix;
    }

    static Version linkedVersion(const BinaryInfo& binary)
    {
        const QString digits = firstCapture(binary.imports.join(u'\n').toLower(), R"(^python(\d{2,3})t?\.dll$)");
        return digits.isEmpty() ? Version() : Version(digits.left(1).toInt(), digits.mid(1).toInt());
    }

    Version version(const BinaryInfo& binary) const
    {
        Version series = linkedVersion(binary);
        if (const QString name = m_platform.fileName(m_python.realExecutable); !m_platform.isWindows()) {
            series = parseVersion(firstCapture(name, R"(^python(\d\.\d+))"));
            // A copied interpreter has no version in its name, but its library folder does.
            if (series.isNull() && name.startsWith("python") && !binary.isForOtherSystem()) {
                const QString library = m_tools.subfolders(below(m_python.prefix, "lib"), R"(python\d\.\d+)").value(0);
                series = parseVersion(firstCapture(m_files.resolve(library), R"(python(\d\.\d+)$)"));
            }
        }
        if (series.isNull())
            return {};

        const QString number = series.toString();
        for (const QString& headers :
             QStringList{"include", "include/python" + number, "include/python" + number + u'm'}) {
            const QString header = m_tools.readText(below(m_basePrefix, headers + "/patchlevel.h"));
            if (Version full = parseVersion(firstCapture(header, R"(#define PY_VERSION\s+"([\d.]+))"));
                series.isPrefixOf(full))
                return full;
        }
        // python.exe's file version is 3.10.11150.1013 for 3.10.11.
        if (series.isPrefixOf(binary.fileVersion))
            return {series.majorVersion(), series.minorVersion(), binary.fileVersion.microVersion() / 1000};
        return series;
    }

    void classify()
    {
        const bool baseIsConda = isFolder(below(m_basePrefix, "conda-meta"));
        m_python.packaged = m_platform.isWindows() && m_basePrefix.contains(R"(\WindowsApps\)", Qt::CaseInsensitive);
        if (m_isVenv)
            m_python.kind = Python::Kind::Venv;
        else if (baseIsConda)
            m_python.kind = Python::Kind::Conda;
        else if (m_python.packaged)
            m_python.kind = Python::Kind::Store;

        if (!m_platform.isWindows()) {
            if (m_python.kind != Python::Kind::System)
                m_python.activationFolders = {below(m_python.prefix, "bin")};
            return;
        }
        QStringList condaFolders;
        for (const QString& relative :
             QStringList{"Library/mingw-w64/bin", "Library/usr/bin", "Library/bin", "Scripts", "bin"})
            condaFolders.append(below(m_python.prefix, relative));
        if (m_python.kind == Python::Kind::Conda) {
            m_python.dllFolders = condaFolders;
            m_python.activationFolders = QStringList{m_python.prefix} + condaFolders;
        } else if (m_isVenv) {
            m_python.activationFolders = {below(m_python.prefix, "Scripts")};
        }
        // conda kept the old search in its 3.8 and 3.9 for a while.
        const Version& number = m_python.version;
        const bool patched =
            baseIsConda && (number < Version(3, 8, 13) || (number >= Version(3, 9) && number < Version(3, 9, 9)));
        m_python.extensionsUsePath = number < Version(3, 8) || patched;
    }

    QStringList sitePackagesOf(const QString& prefix) const
    {
        if (m_platform.isWindows())
            return {below(prefix, "Lib/site-packages")};
        const QString python = "python" + majorMinor(m_python.version).toString();
        // Debian's and Fedora's own Pythons add the places after the first.
        QStringList folders{below(prefix, "lib/" + python + "/site-packages")};
        if (prefix == "/usr") {
            folders = QStringList{"/usr/local/lib/" + python + "/dist-packages",
                                  "/usr/local/lib64/" + python + "/site-packages",
                                  "/usr/local/lib/" + python + "/site-packages", "/usr/lib/python3/dist-packages",
                                  "/usr/lib64/" + python + "/site-packages"} +
                      folders;
        }
        return folders;
    }

    QString userSitePackages() const
    {
        const Places places = m_host.places();
        const QString base = m_variables.value("PYTHONUSERBASE");
        const QString series = majorMinor(m_python.version).toString();
        if (!m_platform.isWindows())
            return below(base.isEmpty() ? below(places.home, ".local") : base,
                         "lib/python" + series + "/site-packages");

        const QString relative = "Python" + QString(series).remove(u'.') + "/site-packages";
        if (m_python.packaged) {
            const QString family = "PythonSoftwareFoundation.Python." + series + "_qbz5n2kfra8p0";
            return below(places.data, "Packages/" + family + "/LocalCache/local-packages/" + relative);
        }
        return below(base.isEmpty() ? below(m_variables.value("APPDATA"), "Python") : base, relative);
    }

    void listSitePackages()
    {
        const bool isolated = m_isVenv && setting("include-system-site-packages").toLower() != "true";
        if (!isolated && m_variables.value("PYTHONNOUSERSITE").isEmpty())
            m_userSite = userSitePackages();
        QStringList folders = m_isVenv ? sitePackagesOf(m_python.prefix) : QStringList();
        if (!isolated)
            folders += QStringList{m_userSite} + sitePackagesOf(m_basePrefix);
        folders.removeIf([&](const QString& folder) { return !isFolder(folder); });
        m_python.sitePackages = folders;
    }

    void findHook()
    {
        if (m_python.version < Version(3, 5))
            return;
        QStringList own = sitePackagesOf(m_python.prefix);
        own.removeIf([&](const QString& folder) { return !isFolder(folder); });
        const QString inEnvironment = below(own.value(0), "gpuready.pth");
        const QString inUserSite = below(m_userSite, "gpuready-" + environmentId(m_platform, m_python.prefix) + ".pth");
        m_python.hook.path = !own.isEmpty() && m_files.isWritable(own.first()) ? inEnvironment : inUserSite;

        for (const QString& path : {inUserSite, inEnvironment}) {
            const auto settings = HookSettings::fromLine(m_tools.read(path).valueOr({}));
            if (settings && m_platform.same(m_files.resolve(settings->prefix), m_files.resolve(m_python.prefix)))
                m_python.hook.files += settings->files;
        }
    }

    Host& m_host;
    Files& m_files;
    FileTools m_tools;
    Platform m_platform;
    const Environment& m_variables;

    Python m_python;
    QString m_venvConfig;
    QString m_basePrefix;
    QString m_userSite;
    bool m_isVenv = false;
};

} // namespace

Result<Python> readPython(Host& host, const QString& executable, const Environment& predicted)
{
    return PythonReader(host, predicted).read(executable);
}

} // namespace gpuready
