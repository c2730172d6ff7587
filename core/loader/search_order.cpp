#include "loader/search_order.h"

namespace gpuready {

SearchOrder::SearchOrder(const Inventory& inventory, const Python& python, Activation activation)
    : m_inventory(inventory), m_python(python)
{
    const Platform platform = inventory.platform;
    if (platform.isWindows() && activation == Activation::Activated)
        m_searchPath = python.activationFolders;
    for (const QString& entry : inventory.variables.searchPath(platform)) {
        if (platform.isAbsolute(entry))
            m_searchPath.append(platform.clean(entry));
    }
}

SearchOrder::Context SearchOrder::forExtension(const QString& path, const Context& program) const
{
    const auto mode = m_python.extensionsUsePath ? Context::Mode::Altered : Context::Mode::Safe;
    return {mode, m_inventory.platform.parent(path), program.rpath};
}

SearchOrder::Context SearchOrder::forHookFile(const QString& path, const Context& program) const
{
    return {Context::Mode::Altered, m_inventory.platform.parent(path), program.rpath};
}

SearchOrder::Context SearchOrder::inside(const LibraryFile& file, Context outer) const
{
    const Platform platform = m_inventory.platform;
    const auto expand = [&](const QStringList& entries) {
        QStringList folders;
        for (QString entry : entries) {
            entry.replace("${ORIGIN}", "$ORIGIN").replace("$ORIGIN", platform.parent(file.path));
            if (platform.isAbsolute(entry))
                folders.append(platform.clean(entry));
        }
        return folders;
    };
    outer.runpath = expand(file.binary.runpath);
    if (file.binary.runpath.isEmpty())
        outer.rpath = expand(file.binary.rpath) + outer.rpath;
    return outer;
}

QStringList SearchOrder::folders(const QString& name, const Context& context) const
{
    const Platform platform = m_inventory.platform;
    return platform.unique(platform.isWindows() ? windowsFolders(context) : linuxFolders(name, context));
}

QStringList SearchOrder::windowsFolders(const Context& context) const
{
    const QString programFolder = m_inventory.platform.parent(m_python.realExecutable);
    const QStringList system32 = m_inventory.systemFolders.mid(0, 1);
    if (context.mode == Context::Mode::Safe)
        return QStringList{context.folder, programFolder} + m_python.dllFolders + system32;

    const QStringList first{context.mode == Context::Mode::Altered ? context.folder : programFolder};
    if (m_python.packaged)
        return QStringList{programFolder} + first + system32;
    return first + m_inventory.systemFolders + m_searchPath;
}

QStringList SearchOrder::linuxFolders(const QString& name, const Context& context) const
{
    QStringList folders = context.runpath.isEmpty() ? context.rpath : QStringList();
    folders += m_searchPath + context.runpath;
    for (const QString& cached : m_inventory.loaderCache.value(name))
        folders.append(m_inventory.platform.parent(cached));
    return folders + m_inventory.systemFolders;
}

} // namespace gpuready
