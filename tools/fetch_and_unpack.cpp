// The product's download, check and unpack of one archive, for ./dev bench-download.
// Arguments: URL SHA-256 FOLDER
#include "archives/unpack.h"
#include "download/download.h"

#include <QTextStream>

using namespace gpuready;

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const std::unique_ptr<Host> host = makeSystemHost();
    const Download download{.path = arguments.value(1), .sha256 = arguments.value(2)};
    const Archive archive{host->platform().join(arguments.value(3), download.fileName()), download};
    Task task;
    const Status fetched = fetchArchives(*host, {{archive, {arguments.value(1)}}}, {}, task);
    const auto paths = fetched ? unpackLibraries(*host, archive.path, arguments.value(3), task) : fetched.error();
    if (!paths)
        QTextStream(stderr) << paths.error().message << '\n';
    return paths ? 0 : 1;
}
