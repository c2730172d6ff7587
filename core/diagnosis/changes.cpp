#include "diagnosis/changes.h"

#include "base/lists.h"
#include "base/text.h"
#include "wording/diagnosis.h"

namespace gpuready {
namespace {

QStringList changedValues(const QMap<QString, QString>& before, const QMap<QString, QString>& now)
{
    QStringList names = before.keys() + now.keys();
    names.removeDuplicates();
    QStringList changes;
    for (const QString& name : std::as_const(names)) {
        if (!before.contains(name))
            changes.append(say::packageIsNew(name, now[name]));
        else if (!now.contains(name))
            changes.append(say::isGone(name));
        else if (before[name] != now[name])
            changes.append(say::wentFromTo(name, before[name], now[name]));
    }
    return changes;
}

QStringList changesOfMachine(const WorkingState& before, const WorkingState& now)
{
    QStringList changes = changedValues(before.variables, now.variables);
    if (before.driver != now.driver && !before.driver.isEmpty() && !now.driver.isEmpty())
        changes.append(say::driverWentFromTo(before.driver, now.driver));
    return changes;
}

QString changeOf(const LibraryStatus& status, const WorkingState& before, const WorkingState& now,
                 const Inventory& machine)
{
    const Platform platform = machine.platform;
    const Module& module = status.module;
    const WorkingState::Library old = before.libraries.value(module.name);
    const auto isOn = [&](const WorkingState& state, const QString& file) {
        return anyOf(state.searchPath,
                     [&](const QString& entry) { return platform.same(entry, platform.parent(file)); });
    };
    if (old.path.isEmpty())
        return {};
    if (!machine.exists(old.path))
        return say::isGone(old.path);
    if (platform.same(old.path, module.path))
        return old.version == status.version ? QString() : say::wasReplaced(old.path, old.version);
    if (isOn(before, old.path) && !isOn(now, old.path))
        return say::noLongerOnPath(platform.parent(old.path), platform.searchVariable());
    if (isOn(now, module.path) && !isOn(before, module.path)) {
        const QString title = LibraryName::parse(platform, module.soname).value_or(LibraryName()).title();
        return say::newEntryHides(platform.searchVariable(), platform.parent(module.path),
                                  title.isEmpty() ? module.name : title);
    }
    return module.path.isEmpty() ? QString() : say::loadsInPlaceOf(module.path, old.path);
}

void tell(Finding& finding, const Inventory& machine, const Program& program, const FrameworkReport& report)
{
    const WorkingState before = program.lastWorking[report.framework.name];
    const WorkingState now = workingStateOf(machine, program, report);
    finding.changes = changesOfMachine(before, now);
    if (!finding.python.isEmpty())
        finding.changes = changedValues(before.packages, now.packages) + finding.changes;
    for (const LibraryStatus& status : report.libraries) {
        if (status.module.name == finding.library)
            finding.changes.prepend(changeOf(status, before, now, machine));
    }
    finding.changes.removeAll(QString());
    if (!finding.changes.isEmpty())
        finding.remedy.advice =
            joinSentences(QStringList{say::workedOn(before.date)} << finding.changes << finding.remedy.advice);
}

} // namespace

WorkingState workingStateOf(const Inventory& machine, const Program& program, const FrameworkReport& report)
{
    const Framework& framework = report.framework;
    WorkingState state{.driver = machine.gpu.driverVersion,
                       .searchPath = machine.variables.searchPath(machine.platform)};
    for (const Distribution& distribution : framework.distributions)
        state.packages.insert(distribution.name,
                              framework.distributions.size() == 1 ? framework.versionText : distribution.version);
    for (const AddOn& addOn : framework.addOns)
        state.packages.insert(addOn.distribution.name, addOn.distribution.version);
    if (!framework.numpy.isNull())
        state.packages.insert("numpy", framework.numpy.toString());
    state.packages.insert(program.runtimeVersions());
    for (const LibraryStatus& status : report.libraries)
        state.libraries.insert(status.module.name, {status.module.path, status.version});
    const QMap<QString, QString> variables = machine.variablesOf(program);
    for (const QString& name : QStringList{"CUDA_PATH", "CUDA_VISIBLE_DEVICES"}) {
        if (variables.contains(name))
            state.variables.insert(name, variables[name]);
    }
    return state;
}

void tellChanges(Diagnosis& diagnosis, const Inventory& machine)
{
    for (const EnvironmentReport& environment : std::as_const(diagnosis.environments)) {
        const Program& program = environment.program;
        for (const FrameworkReport& report : environment.frameworks) {
            for (Finding& finding : diagnosis.findings) {
                const bool concernsIt = finding.python.isEmpty() || (finding.python == program.executable &&
                                                                     finding.framework == report.framework.name);
                if (concernsIt && finding.severity == Severity::Error && finding.changes.isEmpty() &&
                    program.lastWorking.contains(report.framework.name))
                    tell(finding, machine, program, report);
            }
        }
    }
}

} // namespace gpuready
