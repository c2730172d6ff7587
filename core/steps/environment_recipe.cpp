#include "steps/environment_recipe.h"

#include "base/lists.h"
#include "packages/pip_answers.h"
#include "packages/wheel_cache.h"
#include "scanner/installer_finder.h"
#include "scanner/python_reader.h"
#include "wording/packages.h"
#include "wording/steps.h"

namespace gpuready {

namespace {

/// Any Python's pip can answer for one that does not exist yet. One of the same version does it best.
std::optional<Pip> pipToAnswerFor(const Version& series, Host& host, QList<Program> programs)
{
    std::ranges::stable_sort(programs, std::greater<>(), [&](const Program& one) {
        return std::pair(majorMinor(one.python.version) == series, one.python.version);
    });
    for (const Program& program : std::as_const(programs)) {
        if (const QStringList pip = pipOf(host, program); program.architecture != "x86" && !pip.isEmpty())
            return Pip{program.executable, pip, series, true};
    }
    return {};
}

} // namespace

WheelOrder EnvironmentRecipe::orderOfExtra(const QString& name) const
{
    // With the build's own pins, it cannot replace the build.
    return {.build = wheels.build, .others = {name}, .sources = wheels.sources, .folder = wheels.folder};
}

QList<ToolRun> EnvironmentRecipe::runs() const
{
    QList<ToolRun> all{conda.isEmpty() ? create : conda.run()};
    if (!wheels.requirements().isEmpty())
        all.append(directly(wheels));
    for (const QString& name : extras)
        all.append(directly(orderOfExtra(name)));
    return all;
}

QList<Resolution> EnvironmentRecipe::answers() const
{
    QList<Resolution> all;
    if (!conda.isEmpty())
        all.append(ofConda);
    if (!wheels.requirements().isEmpty())
        all.append(ofWheels);
    return all;
}

Status EnvironmentRecipe::consult(Consulting& site)
{
    if (!conda.isEmpty()) {
        const auto answer = site.ask(conda, {});
        RETURN_IF_FAILED(answer);
        ofConda = *answer;
        if (const auto* chosen =
                findIf(answer->changes, [](const Resolution::Change& one) { return one.name == "python"; }))
            series = majorMinor(parseVersion(chosen->now));
    }
    if (wheels.requirements().isEmpty())
        return {};

    // pip cannot tell what it would add to a build of conda's that is not there yet.
    const auto pip =
        conda.build.isEmpty() ? pipToAnswerFor(series, site.host(), site.machine().programs) : std::nullopt;
    if (!pip) {
        ofWheels = Resolution::unresolved(wheels.sources.offline ? say::youAreOffline() : say::noPipYet());
        return {};
    }
    const auto answer = site.ask(wheels, *pip);
    RETURN_IF_FAILED(answer);
    ofWheels = *answer;
    return {};
}

Status EnvironmentRecipe::carryOut(Applying& site) const
{
    RETURN_IF_FAILED(PackageTools(site.host, site.machine, site.task).run(runs().first(), {}));
    if (!wheels.requirements().isEmpty())
        RETURN_IF_FAILED(fill(wheels, site));
    for (const QString& name : extras) {
        const Status filled = fill(orderOfExtra(name), site);
        RETURN_IF_FAILED(site.task.checkpoint());
        if (!filled)
            site.task.relay(filled.error().message);
    }
    return {};
}

/// The new Python's own pip is asked again, as only it knows for certain which wheels fit.
Status EnvironmentRecipe::fill(const WheelOrder& order, Applying& site) const
{
    const PackageTools tools(site.host, site.machine, site.task);
    const Program made = readPython(site.host, python, {}).valueOr({});
    const Pip pip{python, pipOf(site.host, made), majorMinor(made.python.version)};
    const auto answer = pip.arguments.isEmpty() ? Resolution() : askPip(tools, order, pip);
    RETURN_IF_FAILED(site.task.checkpoint());
    if (!answer)
        return Error{answer.error().message};

    const bool isGathered = answer->isResolved && !answer->onlyPipCanFetch;
    if (isGathered)
        RETURN_IF_FAILED(WheelCache(site.host, site.machine, site.task).gather(order, *answer, pip));
    site.task.begin(Stage::Change, say::installing(order.requirements().join(", ")));
    RETURN_IF_FAILED(tools.run(isGathered ? order.fromFolder(install) : directly(order), {}));
    return {};
}

} // namespace gpuready
