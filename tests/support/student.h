#pragma once

#include "support/fake_host.h"
#include "support/wheels.h"

namespace gpuready::test {

/// One conda environment, and a stick for a repair to take libraries from.
struct Student : FakeHost {
    QString prefix = isWindows() ? QString(R"(C:\env)") : QString("/env");
    QString interpreter = addPython(prefix, "3.10");
    Wheels wheels{*this, sitePackages(prefix, "3.10")};
    QString stick = isWindows() ? QString(R"(E:\kit)") : QString("/media/kit");
    QStringList sources;

    using FakeHost::FakeHost;

    /// Returns the toolkit's bin, which has all but cuDNN.
    QString withTensorFlow()
    {
        addTensorFlow(sitePackages(prefix, "3.10"), {"2.10.1", "11.2", "8.1.0"});
        return addToolkit("11.2");
    }

    QString withWorkingTensorFlow()
    {
        QString bin = withTensorFlow();
        addCudnn(bin, "8.1.0", "11.2");
        return bin;
    }

    void offer(const QString& cuda, const QString& cudnn)
    {
        addCuda(stick, cuda);
        addCudnn(stick, cudnn, cuda);
        put(join(stick, "zlibwapi.dll"), build({"zlibwapi.dll"}));
        sources = QStringList{stick};
    }

    void mistypePath(const QString& before, const QString& after)
    {
        const QString bin = withWorkingTensorFlow();
        setVariable(Scope::System, "PATH", {R"(C:\Windows)"});
        appendToPath(Scope::User, before + bin + after);
    }

    QString userSite() const { return join(home(), "AppData/Roaming/Python/Python310/site-packages"); }

    /// "severity code" for each finding but the notes, each once.
    QStringList findings()
    {
        QStringList lines;
        for (const Finding& finding : survey().diagnosis.findings) {
            if (finding.severity != Severity::Info)
                lines.append(nameOf(finding.severity) + u' ' + nameOf(finding.code));
        }
        lines.removeDuplicates();
        return lines;
    }

    Finding primary() { return survey().diagnosis.findings.value(0); }

    /// Of the first Python's last framework.
    QString verdict() { return nameOf(survey().diagnosis.environments.first().frameworks.last().verdict); }
};

} // namespace gpuready::test
