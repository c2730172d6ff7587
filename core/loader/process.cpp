#include "loader/process.h"

#include "base/lists.h"

namespace gpuready {
namespace {

/// Windows resolves its own aliases without one.
bool needsNoFile(const QString& name, const Program& program)
{
    return name.startsWith(u"api-ms-", Qt::CaseInsensitive) || name.startsWith(u"ext-ms-", Qt::CaseInsensitive) ||
           program.provides(name);
}

bool fits(const LibraryFile& file, const Program& program)
{
    return file.binary.damage == Damage::None && file.binary.architecture == program.architecture;
}

/// From 14.40 on, Visual C++ no longer has the runtime set a mutex up, and an older runtime crashes on it.
bool countsOnNewMutex(const LibraryFile& file, const QStringList& symbols)
{
    return atLeast(file.binary.linkerVersion, {14, 40}) && symbols.contains("_Mtx_lock") &&
           !symbols.contains("_Mtx_init_in_situ");
}

void bind(Module& module, const LibraryFile& importer, const QString& name, Platform platform)
{
    const QStringList symbols = importer.needs.value(name);
    const QString importerName = symbols.isEmpty() ? QString() : platform.fileName(importer.path);
    for (const QString& symbol : symbols) {
        if (!module.symbols.contains(symbol))
            module.symbols.insert(symbol, importerName);
    }
    if (countsOnNewMutex(importer, symbols))
        module.minVersion = {14, 40};
}

} // namespace

bool Module::searches(Platform platform, const QString& folder) const
{
    return anyOf(searched, [&](const SearchStep& step) { return platform.same(step.folder, folder); });
}

QString Module::symbolLackedBy(const LibraryFile& file) const
{
    const QString* lacked = findIf(file.lacks, [&](const QString& symbol) { return symbols.contains(symbol); });
    return lacked ? *lacked : QString();
}

bool isLoadable(const Inventory& inventory, const Program& program, const Module& module)
{
    const LibraryFile* file = inventory.file(module.path);
    return file ? fits(*file, program) && module.symbolLackedBy(*file).isEmpty() : !module.path.isEmpty();
}

Process::Process(const Inventory& inventory, const Program& program, const SearchOrder& order, Scout scout)
    : m_inventory(&inventory), m_program(&program), m_order(&order), m_scout(std::move(scout))
{
    const LibraryFile* executable = inventory.file(program.realExecutable);
    if (executable)
        m_ofExecutable = order.inside(*executable, {});
    loadImports(executable, {}, {.atImport = true});
}

Module* Process::find(const QString& name)
{
    const auto found = m_names.constFind(m_inventory->platform.key(name));
    return found == m_names.constEnd() ? nullptr : &m_modules[*found];
}

Process::Context Process::runTimeContext(const QString& caller) const
{
    const Context context = m_contexts.value(m_inventory->platform.key(caller), {.rpath = m_ofExecutable.rpath});
    return {.rpath = context.rpath, .runpath = context.runpath};
}

void Process::loadByName(Module request, const Context& context, const QStringList& first, const QStringList& last)
{
    if (needsNoFile(request.name, *m_program))
        return;
    if (Module* loaded = find(request.name)) {
        loaded->isNeighbours = false;
        return;
    }
    constexpr auto own = SearchStep::Reason::Framework;
    search(request, searchSteps(first, own) + m_order->steps(request.name, context) + searchSteps(last, own));
    Context forImports{context.mode, context.folder, m_ofExecutable.rpath};
    // A file in one of the framework's own folders is loaded by path.
    if (const QString folder = m_inventory->platform.parent(request.path);
        context.mode != Context::Mode::Standard && (first + last).contains(folder))
        forImports.folder = folder;
    loadImports(add(request), forImports, request);
}

void Process::loadByPath(Module request, const QString& path, const Context& context)
{
    const QString name = m_inventory->platform.fileName(path);
    const auto isThatFile = [&](const Module& module) {
        return module.path.endsWith(name, Qt::CaseInsensitive) && m_inventory->platform.same(module.path, path);
    };
    if (Module* loaded = findIf(m_modules, isThatFile)) {
        loaded->byPath |= request.byPath;
        return;
    }
    if (request.searched.isEmpty())
        request.searched = {{m_inventory->platform.parent(path), SearchStep::Reason::Framework}};
    search(request, request.searched);
    // glibc forgets who asked for a file at run time: only the program's RPATH is handed down.
    loadImports(add(request, false), {context.mode, context.folder, m_ofExecutable.rpath, {}, context.fallback},
                request);
}

void Process::search(Module& module, QList<SearchStep> steps) const
{
    const Platform platform = m_inventory->platform;
    QSet<QString> seen;
    steps.removeIf([&](const SearchStep& step) {
        const qsizetype count = seen.size();
        seen.insert(platform.isWindows() ? step.folder.toLower() : step.folder);
        return seen.size() == count;
    });
    module.searched = steps;
    const QString name = platform.key(module.name);
    for (const SearchStep& step : std::as_const(steps)) {
        if (m_scout)
            m_scout(step.folder, module.name);
        const Folder* folder = m_inventory->folder(step.folder);
        if (!folder || !folder->names.contains(name))
            continue;
        const auto file = folder->files.find(name);
        if (file == folder->files.end()) {
            module.path = platform.join(folder->path, module.name);
            return;
        }
        // A file for another processor is passed over. Any other bad file ends the search.
        if (file->binary.damage != Damage::None || file->binary.isForOtherSystem() || fits(*file, *m_program)) {
            module.path = file->path;
            return;
        }
        if (module.skipped.isEmpty())
            module.skipped = file->path;
    }
}

const LibraryFile* Process::add(const Module& module, bool askedByName)
{
    const Platform platform = m_inventory->platform;
    const LibraryFile* file = m_inventory->file(module.path);
    const bool loads = file && fits(*file, *m_program);
    // glibc knows a file by its SONAME, and by the bare name that it was asked for.
    QStringList names{module.name};
    if (!platform.isWindows() && loads)
        names = askedByName ? names << file->binary.ownName : QStringList{file->binary.ownName};

    const auto same = loads ? std::ranges::find(m_modules, file->path, &Module::path) : m_modules.end();
    const qsizetype index = same - m_modules.begin();
    const bool isNew = index == m_modules.size();
    if (isNew)
        m_modules.append(module);
    for (const QString& name : std::as_const(names)) {
        if (!m_names.contains(platform.key(name)))
            m_names.insert(platform.key(name), index);
    }
    return loads && isNew ? file : nullptr;
}

/// Breadth first, as glibc does. On Windows every import has the same search, so the order does not matter.
void Process::loadImports(const LibraryFile* file, Context context, const Module& top)
{
    const Platform platform = m_inventory->platform;
    for (QList<Pending> queue{{file, std::move(context)}}; file && !queue.isEmpty();) {
        const Pending next = queue.takeFirst();
        const Context inside = m_order->inside(*next.file, next.context);
        m_contexts.insert(platform.key(next.file->path), inside);
        for (const QString& name : next.file->binary.imports) {
            if (needsNoFile(name, *m_program))
                continue;
            if (!find(name)) {
                Module module{name, name, platform.fileName(next.file->path), top.atImport, top.optional};

                search(module, m_order->steps(name, inside));
                if (const LibraryFile* imported = add(module))
                    queue.append({imported, inside});
            }
            bind(*find(name), *next.file, name, platform);
        }
    }
}

} // namespace gpuready
