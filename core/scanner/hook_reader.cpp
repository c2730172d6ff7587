#include "scanner/hook_reader.h"

#include "base/lists.h"
#include "base/text.h"
#include "host/file_tools.h"

namespace gpuready {
namespace {

class HookReader {
public:
    HookReader(Host& host, Program& program)
        : m_files(host.files()), m_tools(host), m_platform(host.platform()), m_program(program), m_hook(program.hook)
    {
    }

    void run(const QString& ownSite, const QString& userSite)
    {
        const QString inEnvironment = m_platform.join(ownSite, "gpuready.pth");
        const QString inUserSite =
            m_platform.join(userSite, "gpuready-" + environmentId(m_platform, m_program.prefix) + ".pth");
        m_hook.path = !ownSite.isEmpty() && m_files.isWritable(ownSite) ? inEnvironment : inUserSite;
        m_hook.settings.prefix = m_program.prefix;

        QList<std::pair<QString, HookSettings>> running;
        for (const QString& path : {inUserSite, inEnvironment}) {
            if (const auto settings = readIfItRuns(path))
                running.append({path, *settings});
        }
        // This decides which build is imported.
        m_hook.settings.hidesUserSite = anyOf(running, [](const auto& one) { return one.second.hidesUserSite; });
        if (m_hook.settings.hidesUserSite)
            m_program.python.sitePackages.removeAll(std::exchange(m_program.python.userSite, {}));
        for (const auto& [path, settings] : std::as_const(running))
            takeFiles(path, settings);
        findOrphans(userSite);
    }

private:
    bool mayChange(const QString& path) const { return m_files.isWritable(m_platform.parent(path)); }

    void noteIdle(const QString& path, IdleHook::Reason reason)
    {
        if (!mayChange(path))
            return;
        m_hook.idle.append({path, reason});
        m_hook.writtenAt = m_platform.unique(m_hook.writtenAt << path);
    }

    std::optional<HookSettings> readIfItRuns(const QString& path)
    {
        const QByteArray line = m_tools.read(path).valueOr({});
        auto settings = HookSettings::fromLine(line);
        if (!settings)
            return {};
        if (!m_platform.same(m_files.resolve(settings->prefix), m_files.resolve(m_program.prefix))) {
            noteIdle(path, IdleHook::Reason::OtherEnvironment);
            return {};
        }
        // The code of format 1 passes bytes to ctypes, which Python refuses from 3.13 on.
        if (!m_platform.isWindows() && atLeast(m_program.python.version, {3, 13}) &&
            line.contains("CDLL(file.encode())")) {
            noteIdle(path, IdleHook::Reason::OtherBuild);
            return {};
        }
        if (mayChange(path))
            m_hook.writtenAt.append(path);
        else
            m_hook.isLocked = true;
        return settings;
    }

    /// As hook.py decides it.
    bool isInstalled(const BuildMark& build) const
    {
        const QString* site = findIf(m_program.python.sitePackages, [&](const QString& folder) {
            return m_files.facts(m_platform.join(folder, build.package + "/__init__.py")).isFile();
        });
        return site && allOf(build.sizes.keys(), [&](const QString& relative) {
                   const FileFacts facts = m_files.facts(m_platform.join(*site, relative));
                   return facts.isFile() && facts.size == build.sizes[relative];
               });
    }

    void takeFiles(const QString& path, const HookSettings& settings)
    {
        for (auto it = settings.files.begin(); it != settings.files.end(); ++it) {
            const auto build = settings.builds.find(it.key());
            if (build != settings.builds.end() && !isInstalled(*build)) {
                noteIdle(path, IdleHook::Reason::OtherBuild);
                continue;
            }
            m_hook.settings.files[it.key()] += it.value();
            if (build != settings.builds.end())
                m_hook.settings.builds.insert(it.key(), *build);
        }
    }

    /// The user's site-packages outlives the environments whose hooks it holds.
    void findOrphans(const QString& userSite)
    {
        for (const QString& name : m_files.list(userSite).files.filter(wholeName(R"(gpuready-.*\.pth)"))) {
            const QString path = m_platform.join(userSite, name);
            const auto settings = HookSettings::fromLine(m_tools.read(path).valueOr({}));
            if (settings && m_platform.isAbsolute(settings->prefix) && !m_hook.writtenAt.contains(path) &&
                m_files.driveOf(settings->prefix) == Drive::Fixed && !m_files.facts(settings->prefix).exists())
                noteIdle(path, IdleHook::Reason::OtherEnvironment);
        }
    }

    Files& m_files;
    FileTools m_tools;
    Platform m_platform;
    Program& m_program;
    Hook& m_hook;
};

} // namespace

void readHook(Host& host, const QString& ownSite, const QString& userSite, Program& program)
{
    HookReader(host, program).run(ownSite, userSite);
}

} // namespace gpuready
