#include "planner/setup_plan.h"

#include "base/lists.h"
#include "base/text.h"
#include "diagnosis/card_fit.h"
#include "diagnosis/hardware.h"
#include "diagnosis/remedies/change_build.h"
#include "diagnosis/remedies/update_driver.h"
#include "steps/environment_step.h"
#include "steps/kernel_step.h"
#include "wording/hardware.h"
#include "wording/plans.h"
#include "wording/remedies.h"

namespace gpuready {
namespace {

Version pinIn(const QString& requirement)
{
    return parseVersion(firstCapture(requirement, R"(^[^<>!~;]*?==?\s*(\d[\d.]*))"));
}

class SetupPlanner {
public:
    SetupPlanner(const Inventory& inventory, const Catalog& catalog, const SetupWishes& wishes,
                 const PackageSources& sources)
        : m_inventory(inventory), m_catalog(catalog), m_wishes(wishes), m_sources(sources),
          m_platform(inventory.platform), m_all(wishes.requirements.conda + wishes.requirements.pip),
          m_framework(wishes.framework)
    {
    }

    Result<Plan> run()
    {
        if (const auto finding = checkCardAndDriver(m_inventory); finding && finding->severity == Severity::Error)
            return badInput(joinSentences({finding->summary, finding->remedy.advice}));
        RETURN_IF_FAILED(chooseBuild());
        nameEnvironment();
        const int longest = m_catalog.framework(m_framework).longestPath(m_offer.version);
        const Status fits =
            requirePathFits(m_inventory, m_platform.join(m_environment.made.prefix, "Lib/site-packages"), longest);
        if (!fits)
            return badInput(fits.error().message);
        RETURN_IF_FAILED(create());
        fill();
        for (const QString& line : m_wishes.requirements.skipped)
            m_plan.notes.append(say::lineLeftOut(line));
        m_plan.steps.add(m_environment);
        m_plan.outlooks = {{m_environment.python, m_framework, m_environment.label, Placement::Packages}};
        return m_plan;
    }

private:
    QString frameworkOf(const QString& requirement) const
    {
        return m_catalog.frameworkOfPackage(packageName(requirement));
    }

    bool comesWithTheBuild(const QString& requirement) const
    {
        const QString name = packageName(requirement);
        return wholeName(R"(nvidia_\w+|cud(a|nn)\w*|pip|python)").match(name).hasMatch() ||
               anyOf(m_catalog.frameworks(),
                     [&](const FrameworkFacts& facts) { return facts.isChosenWithTheBuild(name); });
    }

    Status chooseBuild()
    {
        const QString* named = findIf(m_all, [&](const QString& one) {
            return !frameworkOf(one).isEmpty() && (m_framework.isEmpty() || frameworkOf(one) == m_framework);
        });
        if (m_framework.isEmpty() && named)
            m_framework = frameworkOf(*named);
        if (!m_catalog.framework(m_framework).canBeSetUp())
            return badInput(
                say::nameTheFramework(listOf(m_catalog.setupFrameworks(), &FrameworkFacts::name).join(", ")));
        m_title = m_catalog.framework(m_framework).title();

        const QString* python = findIf(m_all, [](const QString& one) { return packageName(one) == "python"; });
        m_python = python ? majorMinor(pinIn(*python)) : Version();
        const Version pinned = m_wishes.version.isNull() && named ? pinIn(*named) : m_wishes.version;
        const auto find = [&](const Version& version) {
            return findRoute(m_inventory.gpu, m_catalog, m_framework, preferredPython(), version);
        };
        auto route = find(pinned);
        if (!route && !pinned.isNull()) {
            route = find({});
            const QString why = say::noBuildOfVersion(m_title, pinned);
            if (route && !m_wishes.version.isNull())
                return badInput(joinSentences({why, say::thatVersionRuns(route->offer.version)}));
            m_plan.notes.append(joinSentences({why, say::pinReplaced(named ? *named : QString())}));
        }
        if (!route) {
            const Program any;
            const Framework wanted{.name = m_framework, .title = m_title};
            return badInput(joinSentences(otherWaysToTheCard({m_inventory, m_catalog, any, wanted}, {})));
        }
        if (route->needsNewerDriver)
            return badInput(joinSentences({say::driverTooOldFor(m_title), updateDriver(m_inventory).advice}));
        m_offer = route->offer;
        if (route->state == OnCard::Untried)
            m_plan.notes.append(say::oneBuildUntried());
        if (!m_python.isNull() && !m_offer.supports(m_python)) {
            m_plan.notes.append(say::pinReplaced(python ? *python : QString()));
            m_python = {};
        }
        return {};
    }

    /// Without conda or uv, the Pythons that are installed are all that there is.
    Version preferredPython() const
    {
        Version newest;
        for (const Program& program : m_inventory.programs)
            newest = program.architecture == "x86" ? newest : std::max(newest, program.python.version);
        return m_python.isNull() && m_inventory.condaProgram.isEmpty() && m_inventory.uvProgram.isEmpty() ? newest
                                                                                                          : m_python;
    }

    void nameEnvironment()
    {
        QString name = m_framework + u'-' + majorMinor(m_offer.version).toString();
        for (int number = 2; m_wishes.takenNames.contains(name, Qt::CaseInsensitive); ++number)
            name = QStringList{m_framework, majorMinor(m_offer.version).toString(), QString::number(number)}.join(u'-');
        m_environment.made.prefix = m_platform.join(m_inventory.data().environments(), name);
        m_environment.label = m_title + u' ' + majorMinor(m_offer.version).toString();
        const QString onWindows =
            m_inventory.condaProgram.isEmpty() ? QString("Scripts/python.exe") : QString("python.exe");
        m_environment.python =
            m_platform.join(m_environment.made.prefix, m_platform.isWindows() ? onWindows : QString("bin/python"));
        const QString kernel = m_platform.join(m_wishes.kernelFolder, "gpuready-" + name + "/kernel.json");
        if (!kernel.isEmpty())
            m_plan.steps.add(KernelStep(kernel, m_environment.python, m_environment.label + " (GPU)"));
    }

    QStringList others(QStringList requirements) const
    {
        requirements.removeIf(
            [&](const QString& one) { return frameworkOf(one) == m_framework || comesWithTheBuild(one); });
        return requirements;
    }

    /// conda-forge's builds bring their libraries, but few of them exist for Windows.
    bool buildComesFromConda() const
    {
        return !m_inventory.condaProgram.isEmpty() && !m_platform.isWindows() && !m_offer.condaPackages.isEmpty() &&
               m_sources.wheelFolders.isEmpty();
    }

    Status create()
    {
        const Version newest = m_python.isNull() ? m_offer.newestPython : m_python;
        const Version oldest = m_python.isNull() ? m_offer.oldestPython : m_python;
        QStringList command;
        if (!m_inventory.condaProgram.isEmpty()) {
            command = condaCommand(m_inventory, "create", m_environment.made.prefix, m_sources)
                      << QString("python>=%1,<3.%2").arg(oldest.toString(), QString::number(newest.minorVersion() + 1))
                      << "pip" << (buildComesFromConda() ? m_offer.condaPackages : QStringList())
                      << others(m_wishes.requirements.conda);
        } else if (!m_inventory.uvProgram.isEmpty()) {
            command =
                QStringList{m_inventory.uvProgram, "venv", "--python", newest.toString(), m_environment.made.prefix};
            command += m_sources.offline ? QStringList{"--offline"} : QStringList();
        } else {
            QList<Program> bases = m_inventory.programs;
            bases.removeIf([&](const Program& one) {
                return one.architecture == "x86" || one.python.manager == Python::Manager::Embedded ||
                       !m_offer.supports(one.python.version);
            });
            std::ranges::stable_sort(bases, std::greater<>(), [&](const Program& one) {
                return std::pair(majorMinor(one.python.version) == newest, one.python.version);
            });
            if (bases.isEmpty()) {
                return badInput(say::noSuchPython(m_environment.label, m_offer.oldestPython, m_offer.newestPython));
            }
            command = QStringList{bases.first().executable, "-m", "venv", m_environment.made.prefix};
        }
        m_environment.runs.append({{command}});
        return {};
    }

    void install(const QStringList& packages, const QString& index, bool mayFail = false)
    {
        const bool byUv = m_inventory.condaProgram.isEmpty() && !m_inventory.uvProgram.isEmpty();
        const QStringList command =
            byUv ? QStringList{m_inventory.uvProgram, "pip", "install", "--no-cache", "--python", m_environment.python}
                 : QStringList{m_environment.python, "-m", "pip", "install", "--no-cache-dir"};
        ToolRun run = fromEachSource(command + packages, index, m_catalog, m_sources);
        run.mayFail = mayFail;
        if (!packages.isEmpty())
            m_environment.runs.append(run);
    }

    void fill()
    {
        if (!buildComesFromConda())
            install(m_offer.packages, m_offer.index);
        QStringList packages = others(m_wishes.requirements.pip);
        for (const QString& one :
             m_inventory.condaProgram.isEmpty() ? others(m_wishes.requirements.conda) : QStringList())
            packages.append(packageName(one) + (pinIn(one).isNull() ? QString() : "==" + pinIn(one).toString() + ".*"));
        // The build's own limits, such as numpy<2, hold for what comes after it too.
        const QStringList limits = m_offer.packages.filter("<");
        if (!packages.isEmpty())
            install(packages + limits, {});
        // One at a time, since a package may not exist for this Python.
        for (const QString& name : others(m_wishes.siblingPackages))
            install(limits + QStringList{name}, {}, true);
        if (!m_wishes.kernelFolder.isEmpty())
            install({"ipykernel"}, {});
    }

    const Inventory& m_inventory;
    const Catalog& m_catalog;
    const SetupWishes& m_wishes;
    const PackageSources& m_sources;
    Platform m_platform;
    QStringList m_all;
    QString m_framework;
    QString m_title;
    Version m_python;
    Offer m_offer;
    EnvironmentStep m_environment;
    Plan m_plan;
};

} // namespace

Result<Plan> planSetup(const Inventory& inventory, const Catalog& catalog, const SetupWishes& wishes,
                       const PackageSources& sources)
{
    return SetupPlanner(inventory, catalog, wishes, sources).run();
}

} // namespace gpuready
