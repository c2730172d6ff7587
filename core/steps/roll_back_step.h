#pragma once

#include "steps/step.h"
#include "wording/steps.h"

namespace gpuready {

/// Takes back what a crash or a file in use left half done, so that no other step builds on it. The rest of the plan
/// is made again afterwards.
class RollBackStep : public StepOf<RollBackStep> {
public:
    static constexpr const char* name = "roll-back";

    explicit RollBackStep(int repair = 0, QString summary = {}) : m_repair(repair), m_summary(std::move(summary)) {}

    Phase phase() const override { return Phase::RollBack; }

    StepText describe(Platform /*platform*/, Tense /*tense*/) const override
    {
        return {say::takeBackUnfinished(m_repair), {m_summary}};
    }

private:
    int m_repair;
    QString m_summary;
};

} // namespace gpuready
