#pragma once

#include "base/stored.h"
#include "diagnosis/card_fit.h"
#include "diagnosis/libraries.h"

namespace gpuready {

/// From best to worst.
enum class Verdict { Ready, Unknown, Fixable, Blocked };

template <>
inline constexpr std::array spellings<Verdict>{"ready", "unknown", "fixable", "blocked"};

/// In the user's language.
QString verdictText(Verdict verdict);

struct FrameworkReport {
    Framework framework;
    Verdict verdict = Verdict::Unknown;
    QList<LibraryStatus> libraries;
    QList<Finding> findings;
    CardFit onCard;
    /// Its only error is a GPU test that failed.
    bool hasFailedProof = false;
};

struct EnvironmentReport {
    Program program;
    QList<FrameworkReport> frameworks;
};

struct Diagnosis {
    /// The primary cause first.
    QList<Finding> findings;
    /// The selected Pythons.
    QList<EnvironmentReport> environments;

    bool hasErrors() const { return !findings.isEmpty() && findings.first().severity == Severity::Error; }
    bool has(Verdict verdict) const;
    bool has(Code code) const;
    /// Keeps the findings in order.
    void add(const QList<Finding>& more);
    /// The verdict on the whole machine, in one sentence.
    QString headline() const;
};

/// Both are pure: the planner calls them on machines that exist only as values.
FrameworkReport assess(Subject subject);
Diagnosis diagnose(const Inventory& inventory, const Catalog& catalog);

} // namespace gpuready
