#include "planner/setup_plan.h"

#include "base/lists.h"
#include "base/text.h"
#include "diagnosis/base_pythons.h"
#include "diagnosis/card_fit.h"
#include "diagnosis/hardware.h"
#include "diagnosis/remedies/change_build.h"
#include "diagnosis/remedies/update_driver.h"
#include "packages/version_limits.h"
#include "planner/nearby_packages.h"
#include "steps/environment_step.h"
#include "steps/kernel_step.h"
#include "wording/hardware.h"
#include "wording/plans.h"
#include "wording/remedies.h"

namespace gpuready {
namespace {

Version pinIn(const QString& requirement)
{
    return parseVersion(pinnedVersion(requirement));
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
        RETURN_IF_FAILED(chooseFramework());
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
        m_environment.framework = m_framework;
        m_environment.build = m_offer;
        m_environment.recipe = m_recipe;
        m_plan.steps.add(m_environment);
        m_plan.outlooks = {{m_recipe.python, m_framework, m_environment.label, Placement::Packages}};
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

    QString lineOfFramework() const
    {
        const QString* named = findIf(m_all, [&](const QString& one) {
            return !frameworkOf(one).isEmpty() && (m_framework.isEmpty() || frameworkOf(one) == m_framework);
        });
        return named ? *named : QString();
    }

    QString lineOf(const QString& package) const
    {
        const QString* named = findIf(m_all, [&](const QString& one) { return packageName(one) == package; });
        return named ? *named : QString();
    }

    Status chooseFramework()
    {
        if (m_framework.isEmpty())
            m_framework = frameworkOf(lineOfFramework());
        m_facts = m_catalog.framework(m_framework);
        if (!m_facts.canBeSetUp())
            return badInput(
                say::nameTheFramework(listOf(m_catalog.setupFrameworks(), &FrameworkFacts::name).join(", ")));

        m_python = majorMinor(pinIn(lineOf("python")));
        m_wish.version = m_wishes.version.isNull() ? pinIn(lineOfFramework()) : m_wishes.version;
        m_wish.pythons = m_python.isNull() ? obtainablePythons(m_inventory) : QList<Version>{m_python};
        m_wish.sources = m_sources;
        for (const QString& name : m_facts.addOns()) {
            if (!lineOf(name).isEmpty() || m_wishes.siblingPackages.contains(name))
                m_wish.addOns.append(name);
        }
        return {};
    }

    Status chooseBuild()
    {
        const GpuInfo& gpu = m_inventory.gpu;
        QList<Route> routes = rankRoutes(gpu, m_catalog, m_framework, m_wish);
        routes.removeIf([](const Route& route) { return route.offer.isGuessed; });
        if (routes.isEmpty()) {
            const Program any;
            const Framework wanted{.name = m_framework, .title = m_facts.title()};
            return badInput(joinSentences(otherWaysToTheCard({m_inventory, m_catalog, any, wanted}, {})));
        }
        if (routes.first().needsNewerDriver)
            return badInput(joinSentences({say::driverTooOldFor(m_facts.title()), updateDriver(m_inventory).advice}));

        // A pin of the framework outranks the choice of Python, and one that the user has typed is never replaced.
        const Route* pinned = findIf(routes, [&](const Route& route) {
            return route.offer.isOf(m_wish.version) && !route.needsNewerDriver &&
                   (route.works() || !m_wishes.version.isNull());
        });
        const Route& route = pinned ? *pinned : routes.first();
        m_offer = route.offer;
        if (!pinned && !m_wish.version.isNull())
            RETURN_IF_FAILED(replacePin());
        if (route.state == OnCard::Untried)
            m_plan.notes.append(say::oneBuildUntried());
        if (!m_python.isNull() && !m_offer.supports(m_python)) {
            m_plan.notes.append(say::pinReplaced(lineOf("python")));
            m_python = {};
        }
        return {};
    }

    Status replacePin()
    {
        const Version& pin = m_wish.version;
        const auto isGuess = [&](const Offer& offer) { return offer.isGuessed; };
        if (anyOf(m_facts.offers(pin), isGuess) && m_facts.hasGpuBuild(pin))
            return badInput(say::noSuchRelease(m_facts.title(), pin, m_offer.version));
        if (!m_wishes.version.isNull())
            return badInput(say::noBuildOfVersion(m_facts.title(), pin, m_offer.version));
        const QString why = whyVersionMoves(m_inventory.gpu, m_catalog, m_framework, m_wish, m_offer);
        m_plan.notes.append(joinSentences({why, say::pinReplaced(lineOfFramework())}));
        return {};
    }

    void nameEnvironment()
    {
        QString name = m_framework + u'-' + majorMinor(m_offer.version).toString();
        for (int number = 2; m_wishes.takenNames.contains(name, Qt::CaseInsensitive); ++number)
            name = QStringList{m_framework, majorMinor(m_offer.version).toString(), QString::number(number)}.join(u'-');
        m_environment.made.prefix = m_platform.join(m_inventory.data().environments(), name);
        m_environment.label = m_facts.title() + u' ' + majorMinor(m_offer.version).toString();
        const QString onWindows =
            m_inventory.condaProgram.isEmpty() ? QString("Scripts/python.exe") : QString("python.exe");
        m_recipe.python =
            m_platform.join(m_environment.made.prefix, m_platform.isWindows() ? onWindows : QString("bin/python"));
        const QString kernel = m_platform.join(m_wishes.kernelFolder, "gpuready-" + name + "/kernel.json");
        if (!kernel.isEmpty())
            m_plan.steps.add(KernelStep(kernel, m_recipe.python, m_environment.label + " (GPU)"));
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
        const QString& prefix = m_environment.made.prefix;
        m_recipe.install = QStringList{m_recipe.python, "-m", "pip", "install", "--no-cache-dir", "--prefer-binary"};
        if (!m_inventory.condaProgram.isEmpty()) {
            createWithConda();
            return {};
        }

        const QList<Version> obtainable = obtainablePythons(m_inventory);
        const Version* series = findIf(obtainable, [&](const Version& one) { return one == m_python; });
        if (!series)
            series = findIf(obtainable, [&](const Version& one) { return m_offer.supports(one); });
        if (!series)
            return badInput(say::noSuchPython(m_environment.label, m_offer.oldestPython, m_offer.newestPython));
        if (!m_python.isNull() && *series != m_python)
            m_plan.notes.append(say::pinReplaced(lineOf("python")));
        m_recipe.series = *series;

        const QList<Program> bases = basePythons(m_inventory);
        const Program* base =
            findIf(bases, [&](const Program& one) { return majorMinor(one.python.version) == *series; });
        if (base && m_inventory.uvProgram.isEmpty()) {
            m_recipe.create = {{{base->executable, "-m", "venv", prefix}}};
            return {};
        }
        // uv does not find every Python that we do.
        QStringList command{m_inventory.uvProgram, "venv", "--python", base ? base->executable : series->toString(),
                            prefix};
        if (m_sources.offline)
            command.append("--offline");
        m_recipe.create = {{command}};
        m_recipe.install =
            QStringList{m_inventory.uvProgram, "pip", "install", "--no-cache", "--python", m_recipe.python};
        return {};
    }

    void createWithConda()
    {
        const Version oldest = m_python.isNull() ? m_offer.oldestPython : m_python;
        m_recipe.series = m_python.isNull() ? m_offer.newestPython : m_python;
        const QString python =
            QString("python>=%1,<3.%2").arg(oldest.toString(), QString::number(m_recipe.series.minorVersion() + 1));
        m_recipe.conda = condaOrder(m_inventory, m_catalog, "create", m_environment.made.prefix, m_sources);
        m_recipe.conda.others = QStringList{python, "pip"} + others(m_wishes.requirements.conda);
    }

    void fill()
    {
        WheelOrder& wheels = m_recipe.wheels;
        wheels.sources = m_sources;
        wheels.folder = m_inventory.data().staging("wheels/new");
        Wish wish{m_offer.version, m_offer.cuda, {m_recipe.series}, m_facts.addOns()};
        if (buildComesFromConda()) {
            // conda-forge keeps only the first add-on in step with every release.
            wish.addOns = m_wish.addOns.isEmpty() ? wish.addOns.mid(0, 1) : m_wish.addOns;
            m_recipe.conda.build = condaPackagesOf(m_offer, wish.addOns, m_facts);
        } else {
            // An add-on that nobody has asked for must not stand in the way.
            wish.addOns.removeIf([&](const QString& name) {
                return m_sources.offline && !m_wish.addOns.contains(name) &&
                       !m_sources.hasAtHand(m_offer.addOns.value(name), wish.pythons);
            });
            wheels.build = mirrored(wheelsOf(m_offer, wish.addOns), m_catalog, m_sources);
        }
        addNearbyBuilds(wheels, m_recipe.conda, m_inventory.gpu, m_catalog, m_framework, wish);
        for (const QString& name : std::as_const(m_wish.addOns)) {
            if (!m_offer.addOns.contains(name))
                m_plan.notes.append(say::addOnLeftOut(name, m_offer.cuda));
        }

        wheels.others = others(m_wishes.requirements.pip);
        for (const QString& one : m_recipe.conda.isEmpty() ? others(m_wishes.requirements.conda) : QStringList())
            wheels.others.append(packageName(one) +
                                 (pinIn(one).isNull() ? QString() : "==" + pinIn(one).toString() + ".*"));
        if (!m_wishes.kernelFolder.isEmpty())
            wheels.others.append("ipykernel");
        m_recipe.extras = others(m_wishes.siblingPackages);
        // The build's own limits, such as numpy<2, hold for what pip adds to conda's build too.
        if (!wheels.others.isEmpty() || !m_recipe.extras.isEmpty())
            wheels.build.limits = m_offer.limits;
    }

    const Inventory& m_inventory;
    const Catalog& m_catalog;
    const SetupWishes& m_wishes;
    const PackageSources& m_sources;
    Platform m_platform;
    QStringList m_all;
    QString m_framework;
    FrameworkFacts m_facts;
    Wish m_wish;
    EnvironmentRecipe m_recipe;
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
