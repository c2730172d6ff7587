#pragma once

#include "planner/kit_plan.h"
#include "wording/files.h"
#include "workflow/goal.h"

namespace gpuready {

/// A folder from which other machines can be repaired without a network.
class KitGoal : public Goal {
public:
    explicit KitGoal(QString folder) : m_folder(std::move(folder)) {}

    Purpose purpose() const override { return Purpose::Kit; }

    Result<Plan> plan(Situation situation) const override
    {
        if (situation.workspace.host().files().facts(m_folder).isFile())
            return badInput(say::fileNotFolder(m_folder));
        return situation.planWithArchives([&](const QList<Supply>& archives) {
            return planKit(situation.survey.inventory, situation.workspace.catalog(), archives, situation.options,
                           m_folder);
        });
    }

private:
    QString m_folder;
};

inline GoalPointer kitGoal(const QString& folder)
{
    return std::make_shared<KitGoal>(folder);
}

} // namespace gpuready
