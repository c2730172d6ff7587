#include "verifier/verifier.h"

#include "base/text.h"
#include "inventory/hook_file.h"
#include "scanner/scanner.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gpuready {
namespace {

/// On a card newer than the build, the driver first compiles every kernel from PTX.
constexpr std::chrono::minutes timeLimit{30};

void takeEvent(Proof& proof, const QJsonObject& event, Task& task)
{
    const QString name = event["event"].toString();
    if (name == "imported") {
        proof.reached = Proof::Reached::Imported;
    } else if (name == "listed" && !event["gpus"].toArray().isEmpty()) {
        proof.reached = Proof::Reached::GpuListed;
        task.begin(Stage::Prove, Tr::tr("Computing on the GPU. The first time can take several minutes."));
    } else if (name == "computed") {
        proof.reached = Proof::Reached::Computed;
    } else if (name == "failed") {
        proof.failure = event["error"].toString();
    }
    const QJsonObject files = event["files"].toObject();
    for (auto it = files.begin(); it != files.end(); ++it)
        proof.loadedFiles.insert(it.key(), it->toString());
}

QString describeEnd(const CommandResult& result, const Proof& proof)
{
    if (result.end == CommandResult::End::NotStarted)
        return Tr::tr("Cannot start %1: %2").arg(proof.python, result.errors);
    if (result.end == CommandResult::End::TimedOut)
        return Tr::tr("Python gave no answer in %1 minutes.").arg(timeLimit.count());
    if (result.end == CommandResult::End::Crashed)
        return Tr::tr("Python crashed.");
    return result.exitCode == 0 ? QString() : Tr::tr("Python ended with exit code %1.").arg(result.exitCode);
}

} // namespace

QList<ProofLine> describeProof(const Proof& proof)
{
    const QStringList passed{Tr::tr("%1 starts.").arg(proof.label),
                             Tr::tr("It loads its CUDA libraries and sees the GPU."),
                             Tr::tr("A convolution and a matrix product ran on the GPU, with the right results.")};
    const QStringList failed{Tr::tr("%1 does not start.").arg(proof.label), Tr::tr("It sees no GPU."),
                             Tr::tr("The test computation on the GPU failed.")};
    QList<ProofLine> lines;
    for (int step = 0; step < int(proof.reached); ++step)
        lines.append({true, passed[step]});
    if (!proof.succeeded())
        lines.append({false, joinSentences({failed[int(proof.reached)], proof.failure})});
    return lines;
}

Result<Proof> prove(Host& host, const Inventory& inventory, const Python& python, const FrameworkReport& report,
                    Task& task)
{
    Proof proof{python.executable, report.framework.name, report.framework.label()};
    task.begin(Stage::Prove, Tr::tr("Starting %1").arg(proof.label));

    // -B: proving must leave no .pyc files in the environment.
    Command command{python.executable,
                    {"-B", "-", report.framework.module},
                    launchEnvironment(inventory, &python),
                    pythonScript("verify.py"),
                    timeLimit};
    command.environment["PYTHONIOENCODING"] = "utf-8";
    for (const LibraryStatus& status : report.libraries)
        command.arguments.append(status.module.name);
    command.onLine = [&](const QByteArray& line) {
        if (constexpr QByteArrayView marker = "@gpuready "; line.startsWith(marker))
            takeEvent(proof, QJsonDocument::fromJson(line.mid(marker.size())).object(), task);
    };

    const CommandResult result = host.run(command, task);
    RETURN_IF_FAILED(task.checkpoint());
    proof.log = result.errors;
    if (!proof.succeeded() && proof.failure.isEmpty())
        proof.failure = describeEnd(result, proof);
    return proof;
}

} // namespace gpuready
