#include "workflow/goals/setup_goal.h"

#include "base/lists.h"
#include "base/text.h"
#include "host/file_tools.h"
#include "packages/installed_packages.h"
#include "planner/setup_plan.h"
#include "scanner/python_finder.h"
#include "scanner/python_reader.h"
#include "wording/files.h"
#include "wording/plans.h"

namespace gpuready {
namespace {

Result<Requirements> readRequirements(Host& host, const QString& path)
{
    const auto bytes = FileTools(host).read(path);
    if (!bytes)
        return badInput(bytes.error().message);
    const QString text = decodeText(*bytes);
    // Course platforms rename files, and no line of pip's has this word before a colon.
    const bool isYaml = wholeName(R"(.*\.ya?ml)").match(path).hasMatch() ||
                        compiled(R"(^[^#\n]*\bdependencies"?\h*:)").match(text).hasMatch();
    auto requirements = isYaml ? Requirements::fromCondaFile(text) : Requirements::fromPipFile(text);
    if (!requirements)
        return badInput(say::cannotBeUsed(path, requirements.error().message));
    if (text.contains(QChar(0)) || (requirements->pip.isEmpty() && requirements->conda.isEmpty()))
        return badInput(say::namesNoPackage(path));
    return requirements;
}

Result<SetupWishes> gatherWishes(const Workspace& workspace, const Inventory& inventory, const SetupOptions& options)
{
    Host& host = workspace.host();
    const Platform platform = host.platform();
    SetupWishes wishes{options.framework, options.version};
    wishes.takenNames = host.files().list(inventory.data().environments()).folders;
    if (!options.requirementsFile.isEmpty()) {
        const auto requirements = readRequirements(host, options.requirementsFile);
        RETURN_IF_FAILED(requirements);
        wishes.requirements = *requirements;
    }
    if (options.like.isEmpty())
        return wishes;

    const Environment variables = inventory.variables.compose(platform);
    const QString inFolder = interpreterIn(host, options.like);
    const auto like = readPython(host, inFolder.isEmpty() ? options.like : inFolder, variables);
    RETURN_IF_FAILED(like);
    wishes.siblingPackages = requestedPackages(host, workspace.catalog(), like->python.sitePackages);
    const QString jupyter =
        platform.join(platform.isWindows() ? variables.value("APPDATA") : host.places().data, "jupyter");
    wishes.kernelFolder = platform.join(variables.value("JUPYTER_DATA_DIR", jupyter), "kernels");
    const Program* known =
        findIf(inventory.programs, [&](const Program& one) { return platform.same(one.prefix, like->prefix); });
    if (wishes.framework.isEmpty() && known)
        wishes.framework = known->frameworks.value(0).name;
    return wishes;
}

class SetupGoal : public Goal {
public:
    explicit SetupGoal(SetupOptions options) : m_options(std::move(options)) {}

    Purpose purpose() const override { return Purpose::Setup; }
    QStringList programsToScan() const override
    {
        return m_options.like.isEmpty() ? QStringList() : QStringList{m_options.like};
    }

    Result<Plan> plan(Situation situation) const override
    {
        const auto wishes = gatherWishes(situation.workspace, situation.survey.inventory, m_options);
        RETURN_IF_FAILED(wishes);
        return planSetup(situation.survey.inventory, situation.workspace.catalog(), *wishes,
                         situation.options.packageSources);
    }

private:
    SetupOptions m_options;
};

} // namespace

GoalPointer setupGoal(const SetupOptions& options)
{
    return std::make_shared<SetupGoal>(options);
}

} // namespace gpuready
