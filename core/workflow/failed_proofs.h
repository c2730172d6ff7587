#pragma once

#include "diagnosis/diagnosis.h"
#include "verifier/verifier.h"

namespace gpuready {

/// The GPU tests that failed, in journal/failed.json. Each stands until a later test passes, or until the driver, the
/// environment's packages, its variables or the libraries that load are no longer the same.
class FailedProofs {
public:
    /// A file that is absent or damaged holds none.
    FailedProofs(Host& host, const OwnFolder& home);

    /// Gives each Python the failures that still stand, and no others. Returns whether any does.
    bool attachTo(Inventory& inventory, const Diagnosis& diagnosis) const;
    /// Notes a failure, or forgets the one before a success.
    void note(const Proof& proof, const Inventory& inventory, const Program& program, const FrameworkReport& report);
    /// Writes only what has changed, and leaves a file of a newer release alone.
    Status save() const;

    struct Entry {
        /// A hash of all that has to stay the same.
        QString state;
        QString date;
        Proof::Reached reached = Proof::Reached::Nothing;
        Proof::Stop stop = Proof::Stop::Reported;
        QString failure;
        QString log;

        STORED_FIELDS(state, date, reached, stop, failure, log)
    };

private:
    QString stateOf(const Inventory& inventory, const Program& program, const FrameworkReport& report) const;

    Host& m_host;
    QString m_path;
    /// By the key of an environment's folder, then by framework.
    QMap<QString, QMap<QString, Entry>> m_entries;
    bool m_isNewer = false;
    bool m_hasChanged = false;
};

} // namespace gpuready
