#pragma once

#include "base/stored.h"
#include "base/text.h"
#include "host/files.h"

#include <QMap>

namespace gpuready {

/// One run of pip, uv or conda.
struct ToolRun {
    /// Each is a program with its arguments. They differ in where packages come from; the first that succeeds counts.
    QList<QStringList> attempts;
    bool mayFail = false;

    QString text() const { return commandText(attempts.value(0)); }
};

/// Other packages in an existing environment.
struct PackageChange {
    QString python;
    QString prefix;
    QString framework;
    QString label;
    /// What it installs, for people.
    QStringList packages;
    bool throughConda = false;
    /// Changes nothing: it fills `wheelFolder`, or conda's cache.
    ToolRun fetch;
    QString wheelFolder;
    /// conda only: prints, as JSON, what it would change.
    ToolRun preview;
    QStringList removed;
    QList<ToolRun> runs;
    /// Where the framework is, and so where pip will write.
    QString sitePackages;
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
