#pragma once

#include "steps/file_change.h"
#include "wording/steps.h"

#include <QJsonDocument>

namespace gpuready {

/// Lets Jupyter start a Python.
class KernelStep : public StepOf<KernelStep, FileWritingStep> {
public:
    static constexpr const char* name = "kernel";

    KernelStep() = default;
    KernelStep(const QString& path, const QString& python, const QString& title)
    {
        const QStringList start{python, "-m", "ipykernel_launcher", "-f", "{connection_file}"};
        const QJsonObject kernel{
            {"argv", QJsonArray::fromStringList(start)}, {"display_name", title}, {"language", "python"}};
        files.append({.path = path, .bytes = QJsonDocument(kernel).toJson()});
    }

    Phase phase() const override { return Phase::StartUp; }

    StepText describe(Platform /*platform*/, Tense /*tense*/) const override
    {
        return {say::addKernel(), {say::to(files.value(0).path)}};
    }
};

} // namespace gpuready
