#pragma once

#include "base/stored.h"
#include "base/version.h"

#include <QMap>
#include <QStringList>

namespace gpuready {

/// How things were when a framework last worked.
struct WorkingState {
    struct Library {
        QString path;
        Version version;

        bool operator==(const Library&) const = default;

        STORED_FIELDS(path, version)
    };

    /// 2026-03-31
    QString date;
    QString driver;
    /// Python itself, the framework, its add-ons and NumPy, each with its version.
    QMap<QString, QString> packages;
    /// By the name that each is asked for.
    QMap<QString, Library> libraries;
    QStringList searchPath;
    QMap<QString, QString> variables;

    bool operator==(const WorkingState&) const = default;

    STORED_FIELDS(date, driver, packages, libraries, searchPath, variables)
};

/// By the key of an environment's folder, then by framework.
using WorkingStates = QMap<QString, QMap<QString, WorkingState>>;

} // namespace gpuready
