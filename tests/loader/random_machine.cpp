#include "loader/random_machine.h"

#include "loader/elf_linker.h"
#include "support/programs.h"

#include <QDir>

namespace gpuready::test {
namespace {

constexpr int ownFolderCount = 5;

} // namespace

RandomMachine::RandomMachine(quint32 seed, Platform platform, const QString& root, const Program& program,
                             const QStringList& systemFolders)
    : m_random(seed), m_platform(platform), m_root(root)
{
    // After a failed load Wine keeps the imports that it had loaded, and reports a bad file as a missing one.
    // Windows does neither, so no machine depends on these.
    if (platform.isWindows()) {
        m_goesOnAfterFailure = chance(50);
        m_retries = m_goesOnAfterFailure && chance(50);
    }
    // Each may import those after it. Every Debian has the last Linux one, in the loader's cache.
    m_names =
        platform.isWindows()
            ? QStringList{"cusparse64_12.dll", "helper.dll", "cublas64_12.dll", "cublasLt64_12.dll", "cudart64_12.dll"}
            : QStringList{"libcusparse.so.12", "libhelper.so", "libcublas.so.12", "libcublasLt.so.12", "libacl.so.1"};
    for (const QString& name : QStringList{"a", "b b", "库", "d/bin", "package"})
        m_folders.append(platform.join(root, name));
    if (platform.isWindows())
        m_folders << platform.parent(program.realExecutable) << platform.parent(program.executable)
                  << platform.join(program.realExecutable, "../Library/bin")
                  << platform.join(program.realExecutable, "../Scripts") << systemFolders;
    else if (program.python.kind == Python::Kind::Conda)
        m_folders << platform.join(program.prefix, "lib");
    m_folders = platform.unique(m_folders);

    for (qsizetype i = 0; i < m_names.size(); ++i) {
        for (const QString& folder : some(m_folders, platform.isWindows() ? 30 : 55))
            addCopy(i, folder);
    }
    addSearchPath();
    activation = chance(50) ? Activation::Activated : Activation::NotActivated;
    framework.module = "colorsys";
    for (int count = m_random.bounded(2, 8); count > 0; --count)
        addLoad();
    if (chance(25))
        addHook(program);
}

RandomMachine::~RandomMachine()
{
    for (const QString& path : std::as_const(m_written))
        QFile::remove(path);
    QDir(m_root).removeRecursively();
}

bool RandomMachine::isOurs(const QString& path) const
{
    const QString name = m_platform.fileName(path);
    return m_platform.contains(m_root, path) || m_names.contains(name, Qt::CaseInsensitive) ||
           name.startsWith("libacl.so");
}

QStringList RandomMachine::some(const QStringList& list, int percent)
{
    QStringList chosen;
    for (const QString& item : list) {
        if (chance(percent))
            chosen.insert(m_random.bounded(int(chosen.size()) + 1), item);
    }
    return chosen;
}

/// Only CUDA's libraries are judged by their functions, and Wine goes on when a function is missing.
QStringList RandomMachine::exportsOf(const QString& name) const
{
    const QString number = QString::number(m_names.indexOf(name));
    return name.startsWith("libcu") ? QStringList{"early" + number, "recent" + number} : QStringList();
}

Library RandomMachine::libraryImporting(const QString& name, const QStringList& candidates, const QString& folder)
{
    Library library{.name = name, .imports = some(candidates, 30), .exports = exportsOf(name)};
    if (m_platform.isWindows() && m_goesOnAfterFailure)
        library.imports = some(candidates, 50).mid(0, 1);
    for (const QString& imported : std::as_const(library.imports))
        library.symbols[imported] = exportsOf(imported).mid(0, m_random.bounded(1, 3));
    QStringList entries;
    for (const QString& target : some(m_folders.mid(0, ownFolderCount), 45))
        entries.append(chance(50) ? target
                                  : (chance(50) ? QString("$ORIGIN/") : QString("${ORIGIN}/")) +
                                        QDir(folder).relativeFilePath(target));
    if (!m_platform.isWindows() && chance(80))
        (chance(50) ? library.rpath : library.runpath) = entries.join(u':');
    return library;
}

void RandomMachine::write(const QString& path, const QByteArray& bytes, const QString& note)
{
    writeFile(path, bytes);
    m_written.append(path);
    description.append(path + u' ' + note);
}

void RandomMachine::write(const QString& path, const Library& library)
{
    const QString note = QStringList{library.name, library.is32Bit ? QString("32-bit") : QString(),
                                     "imports",    library.imports.join(u','),
                                     "exports",    library.exports.join(u','),
                                     "rpath",      library.rpath,
                                     "runpath",    library.runpath}
                             .join(u' ');
    write(path,
          m_platform.isWindows() ? peFile(library) : (library.is32Bit ? elfFile(library) : linkSharedObject(library)),
          note);
}

void RandomMachine::addCopy(qsizetype index, const QString& folder)
{
    const QString path = m_platform.join(folder, m_names[index]);
    Library library = libraryImporting(m_names[index], m_names.mid(index + 1), folder);
    if (chance(5) && !m_retries) {
        write(path, QByteArray("<html>").repeated(200), "damaged");
        return;
    }
    if (chance(10) && !m_retries)
        library.is32Bit = true;
    else if (chance(10))
        library.exports = library.exports.mid(0, 1);
    // A renamed file is always the older build. glibc would let a newer one supply the functions that another
    // loaded file of its SONAME lacks, which the model does not follow.
    else if (const QString other = pick(m_names); chance(5))
        library = {.name = other, .exports = exportsOf(other).mid(0, 1)};
    write(path, library);
}

void RandomMachine::addSearchPath()
{
    const QString name = m_platform.searchVariable();
    for (auto* scope : {&variables.system, &variables.user}) {
        QStringList entries = some(m_folders.mid(0, ownFolderCount), 40);
        for (QString& entry : entries) {
            if (chance(10))
                entry += m_platform.separator();
            else if (chance(8))
                entry = u'"' + entry + u'"';
            else if (chance(8))
                entry = entry.toUpper();
        }
        scope->insert(name, {entries.join(m_platform.listSeparator())});
    }
    description.append(name + u'=' + variables.searchPath(m_platform).join(m_platform.listSeparator()));
}

void RandomMachine::addLoad()
{
    using Kind = Load::Kind;
    const QList<Kind> kinds = m_platform.isWindows()
                                  ? QList<Kind>{Kind::Extension,
                                                Kind::Native,
                                                Kind::Altered,
                                                Kind::Ctypes,
                                                m_retries ? Kind::Retried : Kind::Extension,
                                                Kind::AddFolder,
                                                Kind::SetFolder}
                                  : QList<Kind>{Kind::Extension, Kind::Native, Kind::Native, Kind::Ctypes};
    Load load{kinds[m_random.bounded(int(kinds.size()))], pick(m_names),
              m_goesOnAfterFailure && chance(25) ? Load::Need::None : Load::Need::ForGpu};
    const QString folder = pick(m_folders.mid(0, ownFolderCount));
    if (load.kind == Kind::AddFolder || load.kind == Kind::SetFolder) {
        QDir().mkpath(folder);
        load.name = folder;
    } else if (load.kind == Kind::Extension || load.kind == Kind::Retried || chance(35)) {
        const QString name = QString("own%1.%2")
                                 .arg(framework.loads.size())
                                 .arg(m_platform.isWindows() ? QString("pyd") : QString("so"));
        load.name = m_platform.join(folder, name);
        write(load.name, libraryImporting(name, m_names, folder));
        if (load.kind == Kind::Retried)
            load.fallback = some(m_folders.mid(0, ownFolderCount), 20);
        if (load.need != Load::Need::None)
            m_callers.append(load.name);
    } else if (const QString copy = m_platform.join(folder, load.name); chance(25) && QFile::exists(copy)) {
        load.name = copy;
    } else if (load.kind == Kind::Native && !m_platform.isWindows() && !m_callers.isEmpty() && chance(70)) {
        load.caller = pick(m_callers);
    }
    framework.loads.append(load);
}

void RandomMachine::addHook(const Program& program)
{
    const QString name = pick(m_names);
    const QString path = m_platform.join(m_root, "hooked/" + name);
    write(path, {.name = name, .exports = exportsOf(name)});
    write(program.hook.path, HookSettings{program.prefix, {{framework.module, {path}}}}.toLine(), "hook");
}

} // namespace gpuready::test
