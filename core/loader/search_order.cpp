#include "loader/search_order.h"

namespace gpuready {

using Reason = SearchStep::Reason;

QList<SearchStep> searchSteps(const QStringList& folders, Reason reason)
{
    QList<SearchStep> steps;
    for (const QString& folder : folders) {
        if (!folder.isEmpty())
            steps.append({folder, reason});
    }
    return steps;
}

SearchOrder::SearchOrder(const Inventory& inventory, const Program& program, Activation activation)
    : m_inventory(inventory), m_program(program), m_variables(inventory.variablesOf(program, activation)),
      m_added(program.dllFolders)
{
    const Platform platform = inventory.platform;
    const Variables& variables = inventory.variables;
    const QStringList saved = variables.searchPath(platform);
    const QStringList system = Variables{variables.inherited, variables.system}.searchPath(platform);
    for (const QString& entry : m_variables.value(platform.searchVariable()).split(platform.listSeparator())) {
        const Reason ofSaved = system.contains(entry) ? Reason::SystemPath : Reason::UserPath;
        if (platform.isAbsolute(entry))
            m_searchPath.append({platform.clean(entry), saved.contains(entry) ? ofSaved : Reason::Activation});
    }
    if (!m_variables.value("PATH").contains(program.startupFolder))
        m_searchPath.prepend({program.startupFolder, Reason::Added});
}

QStringList SearchOrder::expand(const QStringList& folders) const
{
    QStringList expanded;
    for (const QString& folder : folders) {
        const QString text = folder.startsWith(u'%') ? expandVariables(folder, m_variables) : folder;
        const bool emptyVariable = folder.startsWith(u'%') && m_variables.value(folder.section(u'%', 1, 1)).isEmpty();
        if (!emptyVariable && m_inventory.platform.isAbsolute(text))
            expanded.append(m_inventory.platform.clean(text));
    }
    return expanded;
}

SearchOrder::Context SearchOrder::inside(const LibraryFile& file, Context outer) const
{
    const Platform platform = m_inventory.platform;
    const auto folders = [&](QStringList entries) {
        return expand(
            entries.replaceInStrings("${ORIGIN}", "$ORIGIN").replaceInStrings("$ORIGIN", platform.parent(file.path)));
    };
    outer.runpath.reset();
    if (file.binary.runpath.isEmpty())
        outer.rpath = folders(file.binary.rpath) + outer.rpath;
    else
        outer.runpath = folders(file.binary.runpath);
    return outer;
}

QList<SearchStep> SearchOrder::steps(const QString& name, const Context& context) const
{
    return m_inventory.platform.isWindows() ? windowsSteps(context) : linuxSteps(name, context);
}

QList<SearchStep> SearchOrder::windowsSteps(const Context& context) const
{
    const auto beside = searchSteps({m_inventory.platform.parent(m_program.realExecutable)}, Reason::Program);
    const auto own = searchSteps({context.folder}, Reason::LoadedFile);
    const auto added = searchSteps(m_added + m_set, Reason::Added);
    const auto system = searchSteps(m_inventory.systemFolders, Reason::System);
    if (context.mode == Context::Mode::Safe)
        return own + beside + added + system.mid(0, 1);

    const auto first = context.mode == Context::Mode::Altered ? own : beside;
    if (m_program.packaged)
        return beside + first + added + system.mid(0, 1);
    return first + searchSteps(m_set, Reason::Added) + system + searchSteps(context.fallback, Reason::Framework) +
           m_searchPath;
}

QList<SearchStep> SearchOrder::linuxSteps(const QString& name, const Context& context) const
{
    QList<SearchStep> steps = searchSteps(context.runpath ? QStringList() : context.rpath, Reason::Rpath);
    steps += m_searchPath + searchSteps(context.runpath.value_or(QStringList()), Reason::Runpath);
    for (const QString& cached : m_inventory.loaderCache.value(name))
        steps.append({m_inventory.platform.parent(cached), Reason::LoaderCache});
    return steps + searchSteps(m_inventory.systemFolders, Reason::System) +
           searchSteps(context.fallback, Reason::Framework);
}

} // namespace gpuready
