#pragma once

#include "planner/planner.h"
#include "workflow/sources.h"
#include "workflow/workspace.h"

namespace gpuready {

/// What a goal plans from.
struct Situation {
    const Workspace& workspace;
    const Survey& survey;
    Sources& sources;
    PlanOptions options;
    Task& task;

    using Planning = std::function<Plan(const QList<Supply>& archives)>;
    /// Has `planning` plan with the user's archives and the downloads on offer. Opening those in Downloads takes time,
    /// so they are added only if that plan needs more than the machine's own folders.
    Result<Plan> planWithArchives(const Planning& planning) const;
};

/// What the user asked for. Each is a class in goals/, and GoalRunner does the rest for all of them.
class Goal {
public:
    virtual ~Goal() = default;
    virtual Purpose purpose() const = 0;
    /// Those that a scan has to know, beside what it finds.
    virtual QStringList programsToScan() const { return {}; }
    /// Changes nothing. Fails with BadInput when the goal cannot be used as it was given.
    virtual Result<Plan> plan(Situation situation) const = 0;
};

using GoalPointer = std::shared_ptr<const Goal>;

} // namespace gpuready
