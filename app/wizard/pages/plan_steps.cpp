#include "wizard/pages/plan_steps.h"

namespace gpuready::wizard {

void addPlanSteps(Column& column, const Steps& steps, Platform platform, Tense tense)
{
    for (const StepText& text : steps.describe(platform, tense)) {
        auto* step = new MarkedText(tense == Tense::Done ? Mark::Good : Mark::Step, text.title, Text::Style::Strong);
        step->addBelow(new Text(text.details.join(u'\n'), Text::Style::Muted));
        if (!text.more.isEmpty())
            step->addBelow(disclosure(text.moreTitle, text.more));
        column.add(step);
    }
}

} // namespace gpuready::wizard
