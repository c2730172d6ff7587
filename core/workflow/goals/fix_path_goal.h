#pragma once

#include "workflow/goal.h"

namespace gpuready {

/// As much of a repair as variables alone can do, and a tidy PATH.
class FixPathGoal : public Goal {
public:
    Purpose purpose() const override { return Purpose::FixPath; }

    Result<Plan> plan(Situation situation) const override
    {
        situation.options.variablesOnly = true;
        return makePlan(situation.survey.inventory, situation.workspace.catalog(), {}, situation.options);
    }
};

inline GoalPointer fixPathGoal()
{
    return std::make_shared<FixPathGoal>();
}

} // namespace gpuready
