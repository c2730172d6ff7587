#include "support/rival_environments.h"

#include <QRandomGenerator>

namespace gpuready::test {

RivalEnvironments::RivalEnvironments(Machine& machine, quint32 seed, const QString& systemFolder)
{
    QRandomGenerator random(seed);
    const auto pick = [&](const auto& values) { return values[random.bounded(int(values.size()))]; };
    const auto inHome = [&](const QString& name, int number) {
        return machine.join(machine.home(), name + QString::number(number));
    };
    const QList<TensorFlow> builds{
        {"1.5.0", "9.0", "7.0.5"}, {"1.12.0", "9.0", "7.2.1"}, {"2.3.0", "10.1", "7.6.4"}, {"2.6.0", "11.2", "8.1.0"}};

    for (int i = 0; i < 3; ++i) {
        const TensorFlow build = pick(builds);
        all.append(machine.addEnvironment(inHome("env", i), "3.6", build));
        if (random.bounded(2) == 0)
            chosen.append(all.last());
        const bool isOnPath = random.bounded(3) > 0;
        const QStringList without = random.bounded(5) == 0 ? QStringList{"cufft"} : QStringList();
        const QString toolkit = machine.addToolkit(build.cuda, without, isOnPath);
        for (int copy = 0; copy < 2; ++copy) {
            const TensorFlow other = copy == 0 ? build : pick(builds);
            const QString folder = pick(
                QStringList{toolkit, systemFolder, inHome("cudnn", i * 2 + copy), inHome("Downloads/", i * 2 + copy)});
            machine.addCudnn(folder, other.cudnn, other.cuda);
            if (random.bounded(3) == 0)
                machine.appendToPath(
                    machine.isWindows() ? pick(QList<Scope>{Scope::System, Scope::User}) : Scope::System, folder);
        }
    }
    target = pick(QList<std::optional<Placement>>{{}, {}, Placement::CudaBin, Placement::User, Placement::Environment});
}

} // namespace gpuready::test
