#pragma once

#include "archives/kit.h"
#include "steps/copy_step.h"
#include "steps/worksite.h"
#include "wording/steps.h"

namespace gpuready {

/// Adds libraries and fetched wheels to a kit. That is no change of this machine, so it has no footprint and no undo.
class KitStep : public StepOf<KitStep> {
public:
    static constexpr const char* name = "kit";

    Phase phase() const override { return Phase::Files; }

    StepText describe(Platform platform, Tense tense) const override
    {
        StepText text{say::writeKit(folder)};
        for (const CopyStep& group : CopyStep::grouped(copies, platform))
            text.details += group.describe(platform, tense).details;
        return text;
    }

    Needs needs() const override
    {
        Needs needs = CopyStep(copies).needs();
        for (const License& license : licenses) {
            if (!needs.licenses.contains(license))
                needs.licenses.append(license);
        }
        return needs;
    }

    bool isCoveredBy(const Steps& approved, Platform platform) const override
    {
        const QList<FileCopy> shown = approved.all<KitStep>().value(0).copies;
        return allOf(copies, [&](const FileCopy& copy) { return wasShown(copy, shown, approved, platform); });
    }

    Status apply(Applying& site) override
    {
        QMap<QString, QString> sources;
        for (const FileCopy& copy : std::as_const(copies))
            sources.insert(copy.to, copy.from);
        for (const QString& fetched : std::as_const(wheelFolders)) {
            for (const QString& wheel : site.files().list(fetched).files)
                sources.insert(site.platform().join(folder, "wheels/" + wheel), site.platform().join(fetched, wheel));
        }
        return Kit::write(site.host, folder, sources, needs().licenses, site.task);
    }

    QString folder;
    QList<FileCopy> copies;
    QStringList wheelFolders;
    /// Of all that it passes on.
    QList<License> licenses;
};

} // namespace gpuready
