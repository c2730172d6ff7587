#pragma once

#include "steps/consulting.h"

namespace gpuready {

/// How a new environment is made and filled.
struct EnvironmentRecipe {
    QString python;
    /// With conda, which chooses among several, the newest that it may choose until it has answered.
    Version series;
    /// One of these two makes it.
    CondaOrder conda;
    ToolRun create;
    /// pip's or uv's command up to its packages.
    QStringList install;
    WheelOrder wheels;
    /// Each is installed by itself, since it may not exist for this Python.
    QStringList extras;
    Resolution ofConda;
    Resolution ofWheels;

    /// As a person would run them.
    QList<ToolRun> runs() const;
    /// Of the installers that have a part in it.
    QList<Resolution> answers() const;
    Status consult(Consulting& site);
    Status carryOut(Applying& site) const;

private:
    WheelOrder orderOfExtra(const QString& name) const;
    ToolRun directly(const WheelOrder& order) const { return order.fromEachSource(install + order.requirements()); }
    Status fill(const WheelOrder& order, Applying& site) const;
};

} // namespace gpuready
