#pragma once

#include "packages/orders.h"

namespace gpuready {

/// One Python's pip.
struct Pip {
    QString python;
    /// As in Python::pip.
    QStringList arguments;
    /// The version of the Python that the wheels are for.
    Version series;
    /// It answers for an environment with no packages, and not for its own.
    bool isForAnother = false;

    QStringList command(const QString& verb) const { return QStringList{python} + arguments + QStringList{verb}; }
    /// Has pip itself bring the wheels of these requirements into the order's folder, building those that have none.
    ToolRun gather(const WheelOrder& order, const QStringList& requirements) const
    {
        const QStringList options{"--no-cache-dir", "--prefer-binary", "--use-pep517", "--wheel-dir", order.folder};
        return order.fromEachSource(command("wheel") + options + requirements);
    }
};

} // namespace gpuready
