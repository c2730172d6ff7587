#pragma once

#include "host/saved_variables.h"
#include "steps/step.h"

namespace gpuready {

/// Sets or removes one of the user's variables.
class VariableStep : public StepOf<VariableStep> {
public:
    static constexpr const char* name = "variable";

    Phase phase() const override { return Phase::Variables; }
    StepText describe(Platform platform, Tense tense) const override;
    Footprint footprint() const override { return {.variables = {variable}}; }
    void affect(Inventory& machine) const override;
    Status prepare(Applying& site) override;
    Status apply(Applying& site) override;
    void revert(Reverting& site) const override;
    QStringList record() const override { return {variable + ": " + ownEntries.join(", ")}; }

    /// A search path that someone else has edited since, with only our own entries taken back.
    QString withoutOwnEntries(const QString& current, QChar separator) const;

    QString variable;
    std::optional<Variable> before;
    std::optional<Variable> after;
    /// For a search path: the entries that we add, move or drop. All others keep their bytes and order.
    QStringList ownEntries;
    /// The same two values, exactly as they are stored.
    std::optional<SavedValue> savedBefore;
    std::optional<SavedValue> savedAfter;

    STORED_FIELDS(variable, ownEntries, savedBefore, savedAfter)

private:
    Status revertValue(Reverting& site) const;
};

} // namespace gpuready
