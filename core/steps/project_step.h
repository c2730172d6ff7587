#pragma once

#include "packages/uv_project.h"
#include "steps/consulting.h"
#include "steps/file_change.h"
#include "wording/steps.h"

namespace gpuready {

/// "uv run" and "uv sync" put back what a project's pyproject.toml asks for, so the new build's index is named there.
/// Where that takes more than added lines, the step changes nothing and says what to run.
class ProjectStep : public StepOf<ProjectStep, FileWritingStep> {
public:
    static constexpr const char* name = "project";

    ProjectStep() = default;
    ProjectStep(const QString& path, PackageChange change) : StepOf({{path}}), m_path(path), m_change(std::move(change))
    {
    }

    Phase phase() const override { return Phase::StartUp; }
    StepText describe(Platform /*platform*/, Tense /*tense*/) const override
    {
        if (files.isEmpty())
            return {say::updateProjectByHand(m_path),
                    {say::uvWouldTakeItBack(), commandText(uvAddCommand(m_change.wheels.build, index()))}};
        return {say::nameIndexIn(m_path), {say::uvWouldTakeItBack(), index()}};
    }
    Status consult(Consulting& site) override
    {
        RETURN_IF_FAILED(site.askAbout(m_change));
        const auto edited =
            withIndexNamed(FileTools(site.host()).read(m_path).valueOr({}), m_change.wheels.build, index());
        files.clear();
        if (edited)
            files.append({.path = m_path, .bytes = *edited});
        return {};
    }

private:
    QString index() const
    {
        const QString& answered = m_change.resolution.answeredBy;
        return answered.isEmpty() ? m_change.wheels.build.indexes.value(0) : answered;
    }

    QString m_path;
    PackageChange m_change;
};

} // namespace gpuready
