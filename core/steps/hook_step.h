#pragma once

#include "steps/file_change.h"
#include "wording/steps.h"

namespace gpuready {

/// Writes one .pth file of a program's start-up hook. With empty settings it removes the file.
class HookStep : public StepOf<HookStep, FileWritingStep> {
public:
    static constexpr const char* name = "hook";

    HookStep() = default;
    HookStep(const QString& path, QString program, HookSettings settings)
        : StepOf({{path}}), path(path), program(std::move(program)), settings(std::move(settings))
    {
    }

    Phase phase() const override { return Phase::StartUp; }

    StepText describe(Platform platform, Tense /*tense*/) const override
    {
        if (settings.isEmpty())
            return {say::removeHook(program), {path}};
        QMap<QString, QStringList> namesIn;
        for (const QString& file : settings.allFiles())
            namesIn[platform.parent(file)].append(platform.fileName(file));
        StepText text{say::addHook(program), {say::to(path)}};
        for (auto it = namesIn.begin(); it != namesIn.end(); ++it)
            text.details.append(say::hookLoads(it->join(", "), it.key()));
        if (settings.hidesUserSite)
            text.details.append(say::hookHidesUserSite());
        return text;
    }

    void affect(Inventory& machine) const override
    {
        Program* owner = findIf(machine.programs, [&](const Program& one) { return one.executable == program; });
        if (!owner)
            return;
        owner->hook.idle.clear();
        if (path == owner->hook.path)
            owner->hook.settings = settings;
        if (settings.hidesUserSite)
            owner->hideUsersPackages();
    }

    /// The files that it loads have a consent of their own.
    bool isCoveredBy(const Steps& approved, Platform /*platform*/) const override
    {
        return approved.footprint().files.contains(path);
    }

    Status prepare(Applying& site) override
    {
        if (!settings.isEmpty())
            files.first().bytes = settings.toLine();
        return FileWritingStep::prepare(site);
    }

    QString path;
    QString program;
    HookSettings settings;
};

} // namespace gpuready
