#include "inventory/program.h"

#include "base/lists.h"

namespace gpuready {

bool Program::owns(const QString& folder, Platform platform) const
{
    if (platform.contains(platform.join(prefix, "envs"), folder))
        return false;
    const bool ownsPrefix = bringsLibraries() || !isPython();
    return (ownsPrefix && platform.contains(prefix, folder)) ||
           anyOf(python.sitePackages, [&](const QString& site) { return platform.contains(site, folder); });
}

QMap<QString, QString> Program::runtimeVersions() const
{
    if (!isPython())
        return {};
    return {{"Python", python.version.toString()}};
}

void Program::activate(QMap<QString, QString>& variables) const
{
    for (const Assignment& step : activation)
        variables[step.name] = step.afterOldValue ? step.text + variables[step.name] + *step.afterOldValue : step.text;
}

void Program::hideUsersPackages()
{
    if (python.userSite.isEmpty())
        return;
    for (Framework& framework : frameworks) {
        if (const Framework* own =
                findIf(ownFrameworks, [&](const Framework& other) { return other.name == framework.name; }))
            framework = *own;
    }
    python.sitePackages.removeAll(std::exchange(python.userSite, {}));
}

} // namespace gpuready
