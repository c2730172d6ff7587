#include "diagnosis/tool_rules.h"

#include "base/lists.h"
#include "base/text.h"
#include "diagnosis/remedies/change_packages.h"
#include "wording/libraries.h"
#include "wording/packages.h"
#include "wording/remedies.h"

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
    return say::setXlaFlags("--xla_gpu_cuda_data_dir=" + value);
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
        return {.fromPip = {.packages = {wheelName("nvidia-cuda-runtime", cuda) + "==" + wanted.toString() + ".*"}}};
    }
    PackageRequest request{.fromPip = {.packages = {wheelName("nvidia-cuda-nvcc", cuda)}}};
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
    return QString(say::run(commandsByHand(request, false)) + u'\n' + pointXlaAt(root));
}

} // namespace

Finding describeMissingTool(const Tool& tool, Subject subject, const QList<LibraryStatus>& libraries)
{
    const auto summary = tool.required ? say::toolMissing : say::optionalToolMissing;
    return {Code::ToolkitToolMissing,
            tool.required ? Severity::Error : Severity::Warning,
            summary(subject.framework.label(), tool.name),
            addTool(tool, subject, libraries),
            {say::searched("\n    " + tool.searched.join("\n    "))},
            tool.name};
}

} // namespace gpuready
