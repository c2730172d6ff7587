#include "diagnosis/tool_rules.h"

#include "base/lists.h"
#include "base/text.h"
#include "base/tr.h"
#include "diagnosis/remedies/change_packages.h"

namespace gpuready {
namespace {

QString wheelName(const QString& stem, const Version& cuda)
{
    // From CUDA 13 on the wheels' names no longer end in the major.
    return cuda.majorVersion() < 13 ? stem + "-cu" + QString::number(cuda.majorVersion()) : stem;
}

QString pointXlaAt(QString root)
{
    // XLA takes a backslash between double quotes for an escape.
    root.replace(u'\\', u'/');
    const QString value = root.contains(u' ') ? u'"' + root + u'"' : root;
    return Tr::tr("Set the variable XLA_FLAGS to: %1").arg("--xla_gpu_cuda_data_dir=" + value);
}

PackageRequest packageOfTool(const Tool& tool, Subject subject, const QList<LibraryStatus>& libraries)
{
    const Version& cuda = subject.framework.cuda;
    if (tool.kind == Tool::Kind::Header) {
        // Only the headers of the compiler's own minor are taken.
        const LibraryStatus* compiler = findIf(libraries, [](const LibraryStatus& status) {
            return status.module.name.contains("nvrtc") && status.version.segmentCount() > 1;
        });
        const Version wanted = compiler ? majorMinor(compiler->version) : Version(cuda.majorVersion());
        return {{wheelName("nvidia-cuda-runtime", cuda) + "==" + wanted.toString() + ".*"}};
    }
    PackageRequest request{{wheelName("nvidia-cuda-nvcc", cuda)}};
    // conda-forge has the compiler's parts from CUDA 12 on.
    if (tool.searchesPackages && cuda.majorVersion() >= 12)
        request.fromConda.append("cuda-nvcc-tools=" + QString::number(cuda.majorVersion()));
    return request;
}

Remedy addTool(const Tool& tool, Subject subject, const QList<LibraryStatus>& libraries)
{
    if (!tool.unsearchedRoot.isEmpty())
        return pointXlaAt(tool.unsearchedRoot);
    const PackageRequest request = packageOfTool(tool, subject, libraries);
    if (tool.searchesPackages)
        return changePackages(subject, request);
    const QString root = subject.platform().join(subject.framework.folder, "../nvidia/cuda_nvcc");
    return QString(Tr::tr("Run: %1").arg(commandsByHand(request, false)) + u'\n' + pointXlaAt(root));
}

} // namespace

Finding describeMissingTool(const Tool& tool, Subject subject, const QList<LibraryStatus>& libraries)
{
    const QString summary =
        tool.required ? Tr::tr("%1 cannot find %2, with which it compiles code for the GPU.")
                      : Tr::tr("%1 cannot find %2. Operations that it compiles for the GPU as it runs may fail.");
    return {Code::ToolkitToolMissing,
            tool.required ? Severity::Error : Severity::Warning,
            summary.arg(subject.framework.label(), tool.name),
            addTool(tool, subject, libraries),
            {Tr::tr("Searched: %1").arg("\n    " + tool.searched.join("\n    "))},
            tool.name};
}

} // namespace gpuready
