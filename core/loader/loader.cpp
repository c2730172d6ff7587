#include "loader/loader.h"

#include "base/lists.h"

namespace gpuready {
namespace {

using Context = SearchOrder::Context;

/// Aliases that Windows resolves without a file, and the interpreter's own DLLs.
bool needsNoFile(const QString& key)
{
    return key.startsWith("api-ms-") || key.startsWith("ext-ms-") || key == "python3.dll";
}

class Process {
public:
    Process(const Inventory& inventory, const Catalog& catalog, const Python& python, Activation activation)
        : m_inventory(inventory), m_catalog(catalog), m_python(python), m_platform(inventory.platform),
          m_order(inventory, python, activation)
    {
    }

    QList<Module> run(const Framework& framework)
    {
        if (const LibraryFile* program = m_inventory.file(m_python.realExecutable)) {
            m_program = m_order.inside(*program, {});
            for (const QString& name : program->binary.imports)
                m_interpreterModules.insert(m_platform.key(name));
        }
        for (const QString& path : m_python.hook.files)
            preload(path);

        const auto isExtension = [](const Load& load) { return load.kind == Load::Kind::Extension; };
        m_atImport = anyOf(framework.loads, isExtension);
        for (const Load& load : framework.loads) {
            if (!isExtension(load)) {
                request(load.name, load.caller, callerContext(load.caller));
                continue;
            }
            if (const LibraryFile* extension = m_inventory.file(load.name))
                enter(*extension, m_order.forExtension(load.name, m_program));
            m_atImport = false;
        }
        loadCudnnParts();
        return m_modules;
    }

private:
    /// A run-time request starts afresh on Windows, and uses its caller's tags on Linux.
    Context callerContext(const QString& caller) const
    {
        const Context context = m_contexts.value(m_platform.key(caller), m_program);
        return {Context::Mode::Standard, {}, context.rpath, context.runpath};
    }

    bool loads(const LibraryFile& file) const
    {
        return file.binary.damage == Damage::None && file.binary.architecture == m_python.architecture;
    }

    /// A hook's file wins every later request for its name.
    void preload(const QString& path)
    {
        const LibraryFile* file = m_inventory.file(path);
        const QString name = m_platform.isWindows() || !file ? m_platform.fileName(path) : file->binary.ownName;
        if (!file || !loads(*file) || m_preloaded.contains(m_platform.key(name)))
            return;
        m_preloaded.insert(m_platform.key(name), path);
        enter(*file, m_order.forHookFile(path, m_program));
    }

    void enter(const LibraryFile& file, const Context& outer)
    {
        const Context context = m_order.inside(file, outer);
        m_contexts.insert(m_platform.key(file.path), context);
        for (const QString& name : file.binary.imports)
            request(name, file.path, context);
    }

    void request(const QString& name, const QString& requester, const Context& context, bool optional = false)
    {
        const QString key = m_platform.key(name);
        if (needsNoFile(key) || m_interpreterModules.contains(key) || m_requested.contains(key))
            return;
        m_requested.insert(key);

        Module module{name, m_platform.fileName(requester), m_atImport, optional, m_preloaded.value(key)};
        module.searched = m_order.folders(name, context);
        const bool preloaded = !module.path.isEmpty();
        if (preloaded)
            module.searched.prepend(m_platform.parent(module.path));
        else
            search(module);
        m_modules.append(module);

        if (const LibraryFile* file = m_inventory.file(module.path); file && loads(*file) && !preloaded)
            enter(*file, context);
    }

    void search(Module& module) const
    {
        for (const QString& folder : std::as_const(module.searched)) {
            const QString path = m_platform.join(folder, module.name);
            if (!m_inventory.exists(path))
                continue;
            const LibraryFile* file = m_inventory.file(path);
            // A file for another processor is passed over. Any other bad file ends the search.
            if (!file || file->binary.damage != Damage::None || file->binary.isForOtherSystem() || loads(*file)) {
                module.path = file ? file->path : path;
                return;
            }
            if (module.skipped.isEmpty())
                module.skipped = file->path;
        }
    }

    /// cuDNN 8 and 9 ask for their parts by bare name: lying beside the main file is not enough.
    void loadCudnnParts()
    {
        m_atImport = false;
        const QList<Module> loaded = m_modules;
        for (const Module& module : loaded) {
            const LibraryFile* file = m_inventory.file(module.path);
            if (!file || !loads(*file) || !isCudnnMain(m_platform, module.name) ||
                !m_platform.same(file->binary.ownName, module.name))
                continue;
            const int major = parseVersion(LibraryName::parse(m_platform, module.name)->suffix).majorVersion();
            const Context context = callerContext(file->path);
            for (const QString& part : m_catalog.cudnnParts(major))
                request(part, file->path, context);
            if (const auto need = m_catalog.zlibwapiNeed(file->version); need != Catalog::Need::No)
                request("zlibwapi.dll", file->path, context, need == Catalog::Need::Possible);
        }
    }

    const Inventory& m_inventory;
    const Catalog& m_catalog;
    const Python& m_python;
    Platform m_platform;
    SearchOrder m_order;

    Context m_program;
    QHash<QString, Context> m_contexts;
    QHash<QString, QString> m_preloaded;
    QSet<QString> m_interpreterModules;
    QSet<QString> m_requested;
    QList<Module> m_modules;
    bool m_atImport = false;
};

} // namespace

QList<Module> predictLoads(const Inventory& inventory, const Catalog& catalog, const Python& python,
                           const Framework& framework, Activation activation)
{
    return Process(inventory, catalog, python, activation).run(framework);
}

} // namespace gpuready
