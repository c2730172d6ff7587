#include "fixer/apply.h"

#include "base/text.h"
#include "fixer/files_in_use.h"
#include "fixer/toolkit_batch.h"
#include "fixer/undo.h"
#include "host/sha256.h"
#include "packages/environment_contents.h"
#include "packages/installed_packages.h"
#include "packages/package_backup.h"
#include "packages/package_tools.h"

namespace gpuready {
namespace {

Error changedMeanwhile(const QString& what)
{
    return {Tr::tr("%1 changed after it was checked.").arg(what)};
}

class Applier {
public:
    Applier(Host& host, const Inventory& inventory, const Plan& plan, const OwnFolder& home, Task& task)
        : m_host(host), m_inventory(inventory), m_plan(plan), m_task(task), m_platform(host.platform()), m_tools(host),
          m_store(host, home), m_home(home), m_installers(host, inventory, task)
    {
    }

    Result<Journal> run(const QString& command)
    {
        m_journal = {m_store.nextId(), Journal::State::Started, QDateTime::currentDateTimeUtc(), command};
        if (m_home.path() != m_inventory.dataFolder)
            m_journal.dataFolder = m_inventory.dataFolder;
        for (const PackageChange& change : m_plan.packagesAllowed ? m_plan.packageChanges : QList<PackageChange>()) {
            const auto step = m_installers.fetch(change);
            if (!step)
                return Error{step.error().message, step.error().kind == Error::Kind::Cancelled ? Error::Kind::Cancelled
                                                                                               : Error::Kind::Failed};
            m_journal.packages.append(*step);
        }
        m_task.begin(Stage::Change, Tr::tr("Recording how things are now"));
        RETURN_IF_FAILED(describeChanges());
        RETURN_IF_FAILED(checkAccess());
        RETURN_IF_FAILED(m_store.save(m_journal));

        const Status status = change();
        if (status)
            return m_journal;
        return rollBack(m_host, m_home, m_journal, status.error(), m_task);
    }

private:
    /// Where the bytes of each of the journal's files come from.
    struct Content {
        QString source;
        QByteArray bytes;
        QString link;
    };

    Status describeChanges()
    {
        for (const Outlook& outlook : m_plan.outlooks) {
            if (outlook.placement) {
                m_journal.pythons.append(outlook.python);
                m_journal.frameworks.append(outlook.label);
            }
        }
        m_journal.pythons.removeDuplicates();
        m_journal.frameworks.removeDuplicates();
        for (const Toolkit& toolkit : m_inventory.toolkits) {
            if (anyOf(m_plan.copies, [&](const FileCopy& copy) { return m_platform.contains(toolkit.root, copy.to); }))
                m_journal.toolkits.append(toolkit);
        }

        QMap<QString, qint64> bytesIn;
        for (const FileCopy& copy : m_plan.copies) {
            RETURN_IF_FAILED(m_task.checkpoint());
            const auto hash = m_tools.sha256(copy.from);
            RETURN_IF_FAILED(hash);
            RETURN_IF_FAILED(describeFile(copy.to, *hash, {copy.from}));
            bytesIn[m_platform.parent(copy.to)] += m_host.files().facts(copy.from).size;
        }
        for (auto it = bytesIn.begin(); it != bytesIn.end(); ++it)
            RETURN_IF_FAILED(requireSpace(m_host, it.key(), it.value()));
        if (m_plan.environment)
            RETURN_IF_FAILED(describeEnvironment(*m_plan.environment));
        for (const FileLink& link : m_plan.links)
            RETURN_IF_FAILED(describeFile(link.path, {}, {.link = link.target}));
        for (const HookChange& hook : m_plan.hooks) {
            const QByteArray line = hook.settings.toLine();
            RETURN_IF_FAILED(
                describeFile(hook.path, hook.settings.isEmpty() ? QString() : Sha256::of(line), {{}, line}));
        }
        for (const VariableChange& variable : m_plan.variables)
            RETURN_IF_FAILED(describeVariable(variable));
        return {};
    }

    /// An installer that meets a file which it cannot replace stops half way.
    Status checkAccess()
    {
        QStringList replaced;
        for (const PackageStep& step : std::as_const(m_journal.packages))
            replaced += filesOfStep(m_host, step);
        QStringList folders;
        for (const QString& path : std::as_const(replaced))
            folders.append(m_platform.parent(path));
        for (const QString& folder : m_platform.unique(folders)) {
            if (m_host.files().facts(folder).isFolder() && !m_host.files().isWritable(folder))
                return Error{
                    Tr::tr(
                        "You cannot write into %1, so its packages were left alone. \"gpuready setup\" makes an environment of your own.")
                        .arg(folder)};
        }
        for (const FileStep& step : std::as_const(m_journal.files)) {
            if (step.old.exists())
                replaced.append(step.path);
        }
        return waitUntilFree(m_host, replaced, m_task);
    }

    Status describeEnvironment(const NewEnvironment& environment)
    {
        // Whatever is in this folder afterwards counts as ours.
        if (m_host.files().facts(environment.prefix).exists())
            return changedMeanwhile(environment.prefix);
        constexpr qint64 usualBytes = 6LL * 1000 * 1000 * 1000;
        RETURN_IF_FAILED(requireSpace(m_host, environment.prefix, usualBytes));
        m_journal.environment = {environment.prefix};
        m_journal.folders += m_tools.missingFolders(m_platform.parent(environment.prefix));
        return environment.kernelPath.isEmpty()
                   ? Status()
                   : describeFile(environment.kernelPath, Sha256::of(environment.kernel), {{}, environment.kernel});
    }

    Status makeEnvironment(const NewEnvironment& environment, EnvironmentStep& step)
    {
        m_task.begin(Stage::Change, Tr::tr("Making a new environment with %1").arg(environment.label));
        RETURN_IF_FAILED(m_tools.makeFolders(m_platform.parent(environment.prefix)));
        const Status filled = runInstallers(environment.runs);
        // Also after a failure, for the roll-back.
        const Status listed = listEnvironment(m_host, environment.prefix, m_store.environmentListPath(m_journal));
        RETURN_IF_FAILED(filled);
        RETURN_IF_FAILED(listed);
        step.packages = packageRecordsIn(m_host, environment.prefix);
        return {};
    }

    Status runInstallers(const QList<ToolRun>& runs)
    {
        for (const ToolRun& run : runs) {
            const auto ran = m_installers.run(run, {});
            RETURN_IF_FAILED(m_task.checkpoint());
            if (!ran && !run.mayFail)
                return ran.error();
            if (!ran)
                m_task.relay(ran.error().message);
        }
        return {};
    }

    Status changePackages(qsizetype index)
    {
        const PackageChange& change = m_plan.packageChanges[index];
        PackageStep& step = m_journal.packages[index];
        m_task.begin(Stage::Change, Tr::tr("Backing up %1").arg(change.label));
        RETURN_IF_FAILED(backUpPackages(m_host, step, m_store.packageBackupPath(m_journal, index), m_task));
        RETURN_IF_FAILED(m_tools.confirmPresent(m_store.packageBackupPath(m_journal, index)));
        // The backup took long enough for a notebook to be started.
        if (Status free = waitUntilFree(m_host, filesOfStep(m_host, step), m_task); !free) {
            // Without a backup, the roll-back knows that this change never began.
            std::ignore = m_host.files().remove(m_store.packageBackupPath(m_journal, index));
            return free;
        }
        m_task.begin(Stage::Change, Tr::tr("Installing %1").arg(change.packages.join(", ")));
        for (const ToolRun& run : change.runs)
            RETURN_IF_FAILED(m_installers.run(run, change.python));
        step.after = versionsNow(m_host, step, step.before.keys());
        step.newFiles.clear();
        return {};
    }

    Status describeFile(const QString& path, const QString& hash, const Content& content)
    {
        FileStep step{path, hash, m_host.files().facts(path), {}, content.link};
        if (step.old.exists() && step.old.linkTarget.isEmpty()) {
            const auto oldHash = m_tools.sha256(path);
            RETURN_IF_FAILED(oldHash);
            if (*oldHash == hash)
                return {};
            step.oldSha256 = *oldHash;
        }
        m_journal.folders = m_platform.unique(m_journal.folders + m_tools.missingFolders(m_platform.parent(path)));
        m_journal.files.append(step);
        m_contents.append(content);
        return {};
    }

    Status describeVariable(const VariableChange& change)
    {
        const auto saved = m_host.savedVariables().readUser(change.name);
        RETURN_IF_FAILED(saved);
        const std::optional<SavedValue>& before = *saved;
        if (before && !before->isText())
            return Error{Tr::tr("Your variable %1 is not stored as text, so it is left alone.").arg(change.name)};
        if (before.has_value() != change.before.has_value() || (before && before->text() != change.before->text))
            return changedMeanwhile(change.name);

        constexpr qsizetype longestVariable = 32766;
        if (change.after && change.after->text.size() > longestVariable)
            return Error{Tr::tr("Your variable %1 would be longer than the system allows.").arg(change.name)};
        VariableStep step{change.name, before, {}, change.ownEntries};
        if (change.after)
            step.after = before ? before->withText(change.after->text) : SavedValue::of(*change.after);
        m_journal.variables.append(step);
        return {};
    }

    Status change()
    {
        for (qsizetype i = 0; i < m_journal.files.size(); ++i) {
            const FileStep& step = m_journal.files[i];
            if (step.oldSha256.isEmpty())
                continue;
            m_task.begin(Stage::Change, Tr::tr("Backing up %1").arg(m_platform.fileName(step.path)));
            RETURN_IF_FAILED(m_tools.makeFolders(m_platform.parent(m_store.backupPath(m_journal, i))));
            RETURN_IF_FAILED(copyExactly(step.path, m_store.backupPath(m_journal, i), step.oldSha256));
        }
        RETURN_IF_FAILED(writeFiles());
        for (qsizetype i = 0; i < m_journal.packages.size(); ++i)
            RETURN_IF_FAILED(changePackages(i));
        if (m_plan.environment && m_journal.environment)
            RETURN_IF_FAILED(makeEnvironment(*m_plan.environment, *m_journal.environment));
        for (const VariableStep& step : std::as_const(m_journal.variables))
            RETURN_IF_FAILED(writeVariable(step));
        RETURN_IF_FAILED(m_task.checkpoint());
        for (const FileStep& step : std::as_const(m_journal.files))
            RETURN_IF_FAILED(step.isRemoval() ? Status() : m_tools.confirmPresent(step.path));

        Journal applied = m_journal;
        applied.state = Journal::State::Applied;
        RETURN_IF_FAILED(m_store.save(applied));
        m_journal = applied;
        if (!m_journal.variables.isEmpty())
            m_host.savedVariables().announceChange();
        return {};
    }

    Status copyExactly(const QString& from, const QString& to, const QString& expectedHash)
    {
        const auto hash = m_tools.copy(from, to, m_task);
        RETURN_IF_FAILED(hash);
        RETURN_IF_FAILED(m_tools.confirmPresent(to));
        return *hash == expectedHash ? Status() : changedMeanwhile(from);
    }

    /// The step that may be refused goes first, while there is nothing to take back.
    Status writeFiles()
    {
        ToolkitBatch elevated(m_host, m_journal.toolkits);
        QList<qsizetype> ours;
        for (qsizetype i = 0; i < m_journal.files.size(); ++i) {
            const FileStep& step = m_journal.files[i];
            QString source = m_contents[i].source;
            // An elevated process has neither the user's mapped drives nor the user's logins to shares.
            if (elevated.guarding(step.path) && m_host.files().driveOf(source) == Drive::Network) {
                source = m_inventory.data().staging(m_platform.fileName(step.path));
                RETURN_IF_FAILED(m_tools.makeFolders(m_platform.parent(source)));
                RETURN_IF_FAILED(copyExactly(m_contents[i].source, source, step.sha256));
            }
            if (!elevated.take(step.path, {.sha256 = step.sha256, .source = source}))
                ours.append(i);
        }
        if (!elevated.isEmpty()) {
            m_task.begin(Stage::Change, Tr::tr("Copying into the CUDA folder with administrator rights"));
            RETURN_IF_FAILED(elevated.run());
        }
        for (const qsizetype i : std::as_const(ours))
            RETURN_IF_FAILED(writeFile(m_journal.files[i], m_contents[i]));
        return {};
    }

    Status writeFile(const FileStep& step, const Content& content)
    {
        const QString doing = step.isRemoval() ? Tr::tr("Removing %1") : Tr::tr("Writing %1");
        m_task.begin(Stage::Change, doing.arg(m_platform.fileName(step.path)));
        RETURN_IF_FAILED(m_task.checkpoint());
        if (step.isRemoval())
            return m_host.files().remove(step.path);
        RETURN_IF_FAILED(m_tools.makeFolders(m_platform.parent(step.path)));
        if (content.source.isEmpty() && step.link.isEmpty())
            return m_tools.writeAtomically(step.path, content.bytes);
        const QString temporary = FileTools::temporaryFor(step.path);
        RETURN_IF_FAILED(step.link.isEmpty() ? copyExactly(content.source, temporary, step.sha256)
                                             : m_host.files().makeLink(step.link, temporary));
        return m_host.files().rename(temporary, step.path);
    }

    /// Another program may have written the value while the files were copied.
    Status writeVariable(const VariableStep& step)
    {
        m_task.begin(Stage::Change, Tr::tr("Writing %1").arg(step.name));
        SavedVariables& variables = m_host.savedVariables();
        const auto expect = [&](const std::optional<SavedValue>& value) -> Status {
            const auto current = variables.readUser(step.name);
            RETURN_IF_FAILED(current);
            return *current == value ? Status() : changedMeanwhile(step.name);
        };
        RETURN_IF_FAILED(expect(step.before));
        RETURN_IF_FAILED(variables.write(step.name, step.after));
        return expect(step.after);
    }

    Host& m_host;
    const Inventory& m_inventory;
    const Plan& m_plan;
    Task& m_task;
    Platform m_platform;
    FileTools m_tools;
    JournalStore m_store;
    OwnFolder m_home;
    PackageTools m_installers;
    Journal m_journal;
    QList<Content> m_contents;
};

} // namespace

Result<Journal> applyPlan(Host& host, const Inventory& inventory, const Plan& plan, const OwnFolder& home,
                          const QString& command, Task& task)
{
    return Applier(host, inventory, plan, home, task).run(command);
}

Status requireSpace(Host& host, const QString& folder, qint64 bytes)
{
    const qint64 free = host.files().freeSpace(FileTools(host).nearestExisting(folder));
    if (free >= 0 && free < bytes)
        return Error{Tr::tr("%1 needs %2 of free space, but its drive has only %3.")
                         .arg(folder, sizeText(bytes), sizeText(free))};
    return {};
}

} // namespace gpuready
