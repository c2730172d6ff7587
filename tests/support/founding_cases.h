#pragma once

#include "support/machine.h"

namespace gpuready::test {

/// A broken Windows machine, and what gpuready must make of it.
struct FoundingCase {
    QString python;
    /// The codes of its errors, the primary first.
    QStringList codes;
    /// A classmate's folder or an archive, or empty.
    QString source;
    QString target;
    /// The cuDNN that loads after the repair: its folder and its version.
    QString cudnnFolder;
    QString cudnnVersion;
    /// An archive that the test has to serve, by its path on the mirror.
    Members downloads;
};

QStringList foundingCaseNames();
FoundingCase buildFoundingCase(Machine& machine, const QString& name);

} // namespace gpuready::test
