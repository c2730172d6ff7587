#include "planner/draft.h"

#include "base/lists.h"

#include <functional>

namespace gpuready {

void Draft::addCopy(const Supply& supply, FileCopy copy)
{
    const Platform platform = m_machine.platform;
    copy.replaces = m_machine.exists(copy.to);
    if (const FileCopy* earlier =
            findIf(m_plan.copies, [&](const FileCopy& other) { return platform.same(other.to, copy.to); }))
        copy.replaces = earlier->replaces;
    m_plan.copies.removeIf([&](const FileCopy& other) { return platform.same(other.to, copy.to); });

    if (supply.package) {
        copy.archive = supply.package->archive;
        if (!anyOf(m_plan.packages, [&](const Package& package) { return package.archive == copy.archive; }))
            m_plan.packages.append(*supply.package);
    } else {
        m_plan.usedFiles.append(copy.from);
    }
    m_plan.copies.append(copy);
}

QStringList Draft::copy(const Supply& supply, const QList<LibraryFile>& files, const QString& folder, Folder::Role role,
                        const std::optional<Toolkit>& elevated)
{
    const Platform platform = m_machine.platform;
    if (platform.same(supply.folder.path, folder))
        return pathsOf(files);
    QStringList paths;
    for (LibraryFile file : files) {
        const QString to =
            platform.join(folder, platform.isWindows() ? platform.fileName(file.path) : file.binary.ownName);
        addCopy(supply, {.from = file.path, .to = to, .size = file.size, .elevatedToolkit = elevated});
        file.path = to;
        m_machine.put(file, role);
        paths.append(to);
    }
    return paths;
}

void Draft::copyCompanions(const Supply& supply, const Toolkit& toolkit)
{
    const Platform platform = m_machine.platform;
    for (const QString& path : supply.folder.companions) {
        const QString folder = path.endsWith(".h", Qt::CaseInsensitive) ? QString("include/") : QString("lib/x64/");
        const QString to = platform.join(toolkit.root, folder + platform.fileName(path));
        if (!platform.same(path, to))
            addCopy(
                supply,
                {.from = path, .to = to, .elevatedToolkit = toolkit.writable ? std::nullopt : std::optional(toolkit)});
    }
}

void Draft::link(const QString& path, const QString& target, const QString& architecture)
{
    // The driver's file is not inspected.
    const LibraryFile* known = m_machine.file(target);
    LibraryFile file = known ? *known : LibraryFile{.binary = {.architecture = architecture}};
    file.path = path;
    m_machine.put(file, Folder::Role::Toolkit);
    m_plan.links.append({path, target});
}

QStringList Draft::pathEntries() const
{
    const QString text = m_machine.variables.user.value(m_machine.platform.searchVariable()).text;
    return text.isEmpty() ? QStringList() : text.split(m_machine.platform.listSeparator());
}

void Draft::setPathEntries(const QStringList& entries)
{
    setVariable(m_machine.platform.searchVariable(), entries.join(m_machine.platform.listSeparator()));
}

bool Draft::putFirstOnPath(const QString& folder)
{
    const Platform platform = m_machine.platform;
    const QString special = platform.isWindows() ? QString(";%") : QString(":;$\n");
    if (anyOf(special, [&](QChar character) { return folder.contains(character); }))
        return false;

    QStringList entries = pathEntries();
    const EntryExpander expander(m_machine, true);
    const auto existing = std::ranges::find_if(
        entries, [&](const QString& entry) { return platform.same(expander.folderOf(entry), folder); });
    entries.prepend(existing == entries.end() ? folder : entries.takeAt(existing - entries.begin()));
    m_ownEntries.append(entries.first());
    setPathEntries(entries);
    return true;
}

void Draft::resolve(const PathIssue& issue)
{
    const QStringList entries = pathEntries();
    m_ownEntries << issue.entry << issue.mended;
    setPathEntries(entries.mid(0, issue.index) + issue.mended + entries.mid(issue.index + 1));
}

void Draft::dropFromPath(const QString& entry)
{
    QStringList entries = pathEntries();
    entries.removeAll(entry);
    m_ownEntries.append(entry);
    // On Linux an empty value would stand for the current folder.
    if (entries.isEmpty() && !m_machine.platform.isWindows())
        setVariable(m_machine.platform.searchVariable(), std::nullopt);
    else
        setPathEntries(entries);
}

void Draft::setVariable(const QString& name, const std::optional<QString>& value)
{
    QMap<QString, Variable>& user = m_machine.variables.user;
    // A new PATH gets the type that Windows gives it.
    const Variable fresh{{}, m_machine.platform.isWindows() && name == "PATH"};
    if (value)
        user[name] = {*value, user.value(name, fresh).expands};
    else
        user.remove(name);
}

/// Each file is loaded by full path, so whatever it imports has to be loaded already.
QStringList Draft::importsFirst(const QStringList& paths) const
{
    const Platform platform = m_machine.platform;
    QStringList ordered;
    QSet<QString> visited;
    const std::function<void(const QString&)> visit = [&](const QString& path) {
        const LibraryFile* file = m_machine.file(path);
        if (!file || visited.contains(path))
            return;
        visited.insert(path);
        for (const QString& name : file->binary.imports) {
            if (const QString* needed =
                    findIf(paths, [&](const QString& other) { return platform.same(platform.fileName(other), name); }))
                visit(*needed);
        }
        ordered.append(path);
    };
    std::ranges::for_each(paths, visit);
    return ordered;
}

void Draft::addToHook(qsizetype programIndex, const QString& module, const QStringList& paths)
{
    const Platform platform = m_machine.platform;
    Program& program = m_machine.programs[programIndex];
    QStringList& files = program.hook.settings.files[module];
    files.removeIf([&](const QString& old) {
        return anyOf(
            paths, [&](const QString& path) { return platform.same(platform.fileName(path), platform.fileName(old)); });
    });
    files = importsFirst(files + paths);
    rewriteHook(program);
}

void Draft::hideUserSite(qsizetype programIndex)
{
    Program& program = m_machine.programs[programIndex];
    program.hideUsersPackages();
    program.hook.settings.hidesUserSite = true;
    rewriteHook(program);
}

void Draft::setHook(qsizetype programIndex, const HookSettings& settings)
{
    Program& program = m_machine.programs[programIndex];
    program.hook.settings = settings;
    rewriteHook(program);
}

void Draft::rewriteHook(Program& program)
{
    Hook& hook = program.hook;
    hook.idle.clear();
    for (const Framework& framework : std::as_const(program.frameworks)) {
        if (hook.settings.files.contains(framework.module))
            hook.settings.builds.insert(framework.module, framework.mark);
    }
    // One file takes the place of all that there were.
    const QStringList written = hook.settings.isEmpty() ? QStringList() : QStringList{hook.path};
    for (const QString& path : m_machine.platform.unique(written + hook.writtenAt)) {
        m_plan.hooks.removeIf([&](const HookChange& other) { return other.path == path; });
        m_plan.hooks.append({path, program.executable, path == hook.path ? hook.settings : HookSettings()});
    }
}

Plan Draft::plan() const
{
    Plan plan = m_plan;
    const QMap<QString, Variable>& after = m_machine.variables.user;
    QStringList names = m_savedBefore.keys() + after.keys();
    names.removeDuplicates();
    for (const QString& name : std::as_const(names)) {
        const auto valueIn = [&](const QMap<QString, Variable>& scope) {
            return scope.contains(name) ? std::optional(scope[name]) : std::nullopt;
        };
        VariableChange change{name, valueIn(m_savedBefore), valueIn(after)};
        if (name == m_machine.platform.searchVariable())
            change.ownEntries = m_ownEntries;
        change.ownEntries.removeDuplicates();
        if (change.before != change.after)
            plan.variables.append(change);
    }
    return plan;
}

} // namespace gpuready
