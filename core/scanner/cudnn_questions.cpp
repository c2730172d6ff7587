#include "scanner/cudnn_questions.h"

#include "base/lists.h"

namespace gpuready {

void CudnnQuestions::askLoaded(const QList<Module>& modules, const Program& program, const Framework& framework)
{
    const Platform platform = m_inventory.platform;
    const QString firstPart = m_catalog.cudnnParts(framework.cudnn.majorVersion()).value(0);
    const Module* main = findIf(modules, [&](const Module& module) { return isCudnnMain(platform, module.soname); });
    for (const Module& module : framework.cudnn.isNull() ? QList<Module>() : modules) {
        // The first part answers too. On Linux the links in one folder tell whether it came with the main file.
        const bool isOtherPart =
            platform.same(module.name, firstPart) &&
            (platform.isWindows() || !main || platform.parent(main->path) != platform.parent(module.path));
        if ((isCudnnMain(platform, module.soname) || isOtherPart) && !runsADownload(module, modules)) {
            QStringList companions = program.hook.settings.allFiles();
            companions.removeIf([&](const QString& path) { return m_downloads.holds(path); });
            ask(module.path, companions, m_downloads.withoutIt(m_inventory.variablesOf(program)));
        }
    }
}

void CudnnQuestions::askConsented(const QStringList& paths)
{
    const Platform platform = m_inventory.platform;
    for (const QString& path : paths) {
        if (isCudnnMain(platform, platform.fileName(path)))
            ask(path, paths, m_inventory.variables.compose(platform));
    }
}

bool CudnnQuestions::runsADownload(const Module& cudnn, const QList<Module>& modules) const
{
    const Platform platform = m_inventory.platform;
    const LibraryFile* file = m_inventory.file(cudnn.path);
    const auto comesAlong = [&](const Module& other) {
        const auto library = LibraryName::parse(platform, other.soname);
        const bool isPart = library && library->isCudnn();
        return isPart || (file && file->binary.imports.contains(other.name, Qt::CaseInsensitive));
    };
    return anyOf(modules, [&](const Module& other) { return comesAlong(other) && m_downloads.holds(other.path); });
}

void CudnnQuestions::ask(const QString& path, const QStringList& companions, Environment environment)
{
    const Platform platform = m_inventory.platform;
    const LibraryFile* known = m_inventory.file(path);
    if (!known || known->isInCloud || !known->version.isNull() || m_asked.contains(platform.key(path)) ||
        !platform.key(known->binary.ownName).startsWith(platform.key(platform.fileName(path))))
        return;
    m_asked.insert(platform.key(path));

    // It has to find its own parts, and the CUDA libraries that come with it.
    QStringList folders{platform.parent(path)};
    for (const QString& other : companions)
        folders.append(platform.parent(other));
    QString& search = environment[platform.searchVariable()];
    search = platform.unique(folders << search).join(platform.listSeparator());

    constexpr size_t atOnce = 4;
    if (m_pending.size() == atOnce)
        takeOldest();
    m_pending.emplace_back(path, std::async(std::launch::async, [this, path, environment] {
                               return m_host.askCudnn(path, environment, m_task);
                           }));
}

void CudnnQuestions::takeOldest()
{
    const CudnnAnswer answer = m_pending.front().second.get();
    LibraryFile file = *m_inventory.file(m_pending.front().first);
    m_pending.pop_front();
    if (answer.version.isNull())
        return;
    file.version = answer.version;
    if (!answer.builtForCuda.isNull())
        file.builtForCuda = answer.builtForCuda;
    m_inventory.put(file);
    m_learned = true;
}

bool CudnnQuestions::collect()
{
    while (!m_pending.empty())
        takeOldest();
    return std::exchange(m_learned, false);
}

} // namespace gpuready
