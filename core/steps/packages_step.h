#pragma once

#include "packages/package_change.h"
#include "steps/step.h"

namespace gpuready {

/// Replaces packages in an existing environment with those that a FetchPackagesStep has brought. Its backup of the old
/// ones is all that undo needs.
class PackagesStep : public StepOf<PackagesStep> {
public:
    static constexpr const char* name = "packages";

    explicit PackagesStep(PackageChange change = {}) : change(std::move(change)), replaced{this->change.prefix} {}

    Phase phase() const override { return Phase::Packages; }
    StepText describe(Platform platform, Tense tense) const override;
    Needs needs() const override { return {.installer = true}; }
    Footprint footprint() const override { return {.environments = {replaced.prefix}}; }
    Status consult(Consulting& site) override;
    Status prepare(Applying& site) override;
    Status apply(Applying& site) override;
    void revert(Reverting& site) const override;
    QStringList filesToReplace(Worksite& site) const override;
    QStringList record() const override { return {replaced.prefix + ": " + replaced.before.keys().join(", ")}; }

    PackageChange change;
    ReplacedPackages replaced;
    QString backup;

    STORED_FIELDS(replaced, backup)
};

} // namespace gpuready
