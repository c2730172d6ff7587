#include "scanner/load_follower.h"

namespace gpuready {

namespace {

QStringList loadedPaths(const QList<Module>& modules)
{
    QStringList paths;
    for (const Module& module : modules)
        paths.append(module.path);
    return paths;
}

} // namespace

LoadFollower::LoadFollower(Host& host, const Catalog& catalog, Inventory& inventory, FolderScanner& folders)
    : m_files(host.files()), m_catalog(catalog), m_inventory(inventory), m_folders(folders), m_platform(host.platform())
{
}

void LoadFollower::follow(const Program& program, const Framework& framework,
                          const std::function<void(const QList<Module>&)>& onTraced)
{
    for (const QString& path :
         program.hook.settings.files.value(framework.module) + QStringList{program.realExecutable})
        m_folders.addBinary(path);
    const Scout scout = [this](const QString& folder, const QString& name) {
        m_folders.add(folder);
        // The driver is asked rather than read.
        if (const Folder* listed = m_inventory.folder(folder);
            listed && listed->names.contains(m_platform.key(name)) && !isDriverLibrary(name))
            m_folders.addBinary(m_platform.join(folder, name));
    };
    QList<Module> modules;
    for (const Activation activation : {Activation::NotActivated, Activation::Activated}) {
        if (activation == Activation::NotActivated && !dependsOnActivation(m_platform, program, framework))
            continue;
        // A missing function makes a load fail, and the framework may then try another.
        do {
            modules = traceLoads(m_inventory, m_catalog, program, framework, activation, scout);
            if (onTraced && activation == Activation::Activated)
                onTraced(modules);
            readOtherCopies(modules);
        } while (readSymbols(loadedPaths(modules)));
    }
}

void LoadFollower::readOtherCopies(const QList<Module>& modules)
{
    QSet<QString> folders;
    for (const Module& module : modules) {
        for (const SearchStep& step : module.searched)
            folders.insert(step.folder);
    }
    for (const QString& folder : std::as_const(folders))
        m_folders.add(folder);
    for (const Module& module : modules) {
        if (isWatched(m_platform, module.name))
            m_watchedNames.insert(module.name);
        if (isWatched(m_platform, module.name) || module.soname != module.name)
            m_folders.addCopiesOf(module.name);
    }
}

void LoadFollower::readNeeds(const QString& path)
{
    const LibraryFile* known = m_inventory.file(path);
    if (!known || m_needsRead.contains(path))
        return;
    m_needsRead.insert(path);
    QStringList watched = known->binary.imports;
    watched.removeIf([&](const QString& name) { return !isWatched(m_platform, name); });
    if (watched.isEmpty())
        return;
    const auto device = m_files.open(path);
    LibraryFile file = *known;
    file.needs = device ? readImportedSymbols(**device, watched) : ImportedSymbols();
    for (auto it = file.needs.cbegin(); it != file.needs.cend(); ++it)
        m_wanted[m_platform.key(it.key())] += QSet<QString>(it->begin(), it->end());
    m_inventory.put(file);
}

bool LoadFollower::checkSymbols(const QString& path)
{
    const LibraryFile* known = m_inventory.file(path);
    if (!known || known->binary.damage != Damage::None)
        return false;
    // glibc also finds a loaded file by its SONAME.
    const QSet<QString> unchecked = m_wanted.value(m_platform.key(m_platform.fileName(path))) +
                                    m_wanted.value(m_platform.key(known->binary.ownName)) - m_checked[path];
    if (unchecked.isEmpty())
        return false;
    m_checked[path] += unchecked;
    const auto device = m_files.open(path);
    const QStringList absent = device ? findAbsentSymbols(**device, unchecked.values()) : QStringList();
    if (absent.isEmpty())
        return false;
    LibraryFile file = *known;
    file.lacks += absent;
    // "@" and "#" come first, so that a missing version is named before its functions.
    file.lacks.sort();
    m_inventory.put(file);
    return true;
}

bool LoadFollower::readSymbols(const QStringList& paths)
{
    for (const QString& path : paths)
        readNeeds(path);
    bool anyLacks = false;
    for (const QString& path : paths)
        anyLacks |= checkSymbols(path);
    return anyLacks;
}

void LoadFollower::readSymbolsOfOtherCopies()
{
    QStringList paths;
    for (const QString& name : std::as_const(m_watchedNames)) {
        for (const LibraryFile* copy : m_inventory.copiesOf(name))
            paths.append(copy->path);
    }
    readSymbols(paths);
}

} // namespace gpuready
