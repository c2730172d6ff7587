#pragma once

#include "workflow/goal.h"

namespace gpuready {

/// Every selected framework works.
class RepairGoal : public Goal {
public:
    Purpose purpose() const override { return Purpose::Fix; }

    Result<Plan> plan(Situation situation) const override
    {
        return situation.planWithArchives([&](const QList<Supply>& archives) {
            return makePlan(situation.survey.inventory, situation.workspace.catalog(), archives, situation.options);
        });
    }
};

inline GoalPointer repairGoal()
{
    return std::make_shared<RepairGoal>();
}

} // namespace gpuready
