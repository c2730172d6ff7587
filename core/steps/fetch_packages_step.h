#pragma once

#include "packages/package_tools.h"
#include "steps/step.h"
#include "steps/worksite.h"
#include "wording/steps.h"

namespace gpuready {

/// Has the installer fetch all that a change needs, before anything is uninstalled.
class FetchPackagesStep : public StepOf<FetchPackagesStep> {
public:
    static constexpr const char* name = "fetch-packages";

    explicit FetchPackagesStep(PackageChange change = {}) : change(std::move(change)) {}

    Phase phase() const override { return Phase::Fetch; }
    Needs needs() const override { return {.installer = true}; }

    StepText describe(Platform /*platform*/, Tense /*tense*/) const override
    {
        return {say::fetch(change.packages.join(", ")), {change.fetch.text()}};
    }

    Status prepare(Applying& site) override
    {
        site.task.begin(Stage::Fetch, say::fetching(change.packages.join(", ")));
        RETURN_IF_FAILED(PackageTools(site.host, site.machine, site.task).run(change.fetch, change.python));
        return {};
    }

    PackageChange change;
};

} // namespace gpuready
