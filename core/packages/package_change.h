#pragma once

#include "base/stored.h"
#include "base/text.h"
#include "host/files.h"
#include "packages/pip.h"
#include "packages/resolution.h"

#include <QMap>

namespace gpuready {

/// Other packages in an existing environment.
struct PackageChange {
    QString python;
    QString prefix;
    QString framework;
    QString label;
    /// conda carries it out if it has an order. The wheels then only say which versions are meant.
    WheelOrder wheels;
    CondaOrder conda;
    Pip pip;
    /// pip's or uv's uninstall and install.
    QList<ToolRun> wheelRuns;
    /// Where the framework is, and so where pip will write.
    QString sitePackages;
    /// Why a version moves, and what stays behind.
    QStringList reasons;
    Resolution resolution;
    /// One sentence for each installed package whose own requirement it breaks.
    QStringList breaks;

    bool throughConda() const { return !conda.isEmpty(); }
    QStringList packages() const { return throughConda() ? conda.build : wheels.requirements(); }
    /// Changes nothing: it fills conda's cache, or the wheels' folder if pip could not be asked.
    ToolRun fetch() const
    {
        return throughConda() ? conda.run({"--download-only"}) : pip.gather(wheels, wheels.requirements());
    }
    QList<ToolRun> runs() const { return throughConda() ? QList<ToolRun>{conda.run()} : wheelRuns; }
};

/// Packages that a repair replaced. Names are lower case, with underscores for pip's.
struct ReplacedPackages {
    QString prefix;
    /// Empty for conda's packages.
    QStringList sitePackages;
    /// Each name that may change, with its version; an empty one for a package that is not installed.
    QMap<QString, QString> before;
    /// Empty until the change is whole.
    QMap<QString, QString> after;
    /// Until then: the files that the wheels add to site-packages. A pip that is cut off leaves them without a record.
    QStringList newFiles;
    /// conda's history file before the change.
    FileFacts history;

    bool isConda() const { return sitePackages.isEmpty(); }

    STORED_FIELDS(prefix, sitePackages, before, after, newFiles, history)
};

/// An environment that a repair made.
struct MadeEnvironment {
    QString prefix;
    /// Its packages when it was finished; empty until then.
    QStringList packages;

    STORED_FIELDS(prefix, packages)
};

} // namespace gpuready
