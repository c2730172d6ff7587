#include "scanner/folder_scanner.h"

#include "base/lists.h"
#include "base/text.h"
#include "catalog/library_name.h"
#include "host/file_tools.h"

#include <QRegularExpression>

namespace gpuready {
namespace {

Version trueVersion(const LibraryName& name, const BinaryInfo& binary)
{
    // Up to cuDNN 8 the version resource holds an unrelated 6.14.11.x.
    if (name.isCudnn())
        return binary.fileVersion.majorVersion() >= 9 ? Version(binary.fileVersion.segments().mid(0, 3)) : Version();
    if (Version described = parseVersion(firstCapture(binary.description, R"((\d+(?:\.\d+)+)\s*$)"));
        !described.isNull())
        return described;
    if (name.component == "cudart")
        return cudaVersionFromNumber(binary.fileVersion.segmentAt(3));
    return name.component == "zlibwapi" ? binary.fileVersion : Version();
}

bool looksLikeCudaArchive(const QString& name)
{
    static const QRegularExpression pattern(
        R"(^(cudnn|cuda|libcu|libnvjitlink|(lib)?zlib|nvidia_(cu|nvjit)).*\.(zip|whl|conda|tgz|7z|tar(\.(gz|xz|bz2|zst))?)$|^cuda_[\d._]+_win\w*[.-]exe$)",
        QRegularExpression::CaseInsensitiveOption);
    return pattern.match(name).hasMatch();
}

/// So that a crowded Downloads does not use up the limit before the likely folders are reached.
bool jumpsTheQueue(const QString& folderName)
{
    return folderName.startsWith("cud", Qt::CaseInsensitive) || folderName == "bin" || folderName.startsWith("lib");
}

} // namespace

FolderScanner::FolderScanner(Host& host, const Catalog& catalog, Inventory& inventory)
    : m_files(host.files()), m_platform(host.platform()), m_inventory(inventory),
      m_bundledFolders(catalog.bundledLibraryFolders())
{
}

void FolderScanner::claim(const QString& root, Folder::Role role)
{
    for (const QString& key : {m_platform.key(root), m_platform.key(m_files.resolve(root))}) {
        if (!m_claims.contains(key))
            m_claims.insert(key, {m_claims.size(), role});
    }
}

Folder::Role FolderScanner::roleOf(const QString& path) const
{
    std::pair earliest{m_claims.size(), Folder::Role::Other};
    for (QString key = m_platform.key(path), inner; key != inner; inner = std::exchange(key, m_platform.parent(key)))
        earliest = std::min(earliest, m_claims.value(key, earliest));
    return earliest.second;
}

void FolderScanner::add(const QString& path)
{
    if (m_platform.isAbsolute(path) && !m_inventory.folder(path))
        record(m_platform.clean(path), m_files.list(path));
}

QStringList FolderScanner::explore(const QString& root, Limits limits)
{
    QStringList archives;
    QSet<QString> seen;
    QList<std::pair<QString, int>> queue{{m_platform.clean(root), 0}};
    for (int visited = 0; !queue.isEmpty() && visited < limits.folders; ++visited) {
        const auto [path, depth] = queue.takeFirst();
        const Listing listing = m_files.list(path);
        const auto isLibrary = [&](const QString& name) { return isLibraryOrItsTarget(m_platform, name); };
        const bool holdsLibrary = anyOf(listing.files, isLibrary);
        // A link or a junction may lead back to where we have been.
        if (holdsLibrary || !listing.folders.isEmpty()) {
            const QString resolved = m_files.resolve(path);
            if (seen.contains(resolved))
                continue;
            seen.insert(resolved);
        }
        if (!m_inventory.folder(path) && (listing.state == FolderState::Unreadable || holdsLibrary))
            record(path, listing);
        for (const QString& name : listing.files) {
            if (looksLikeCudaArchive(name) && !m_files.isPlaceholder(m_platform.join(path, name)))
                archives.append(m_platform.join(path, name));
        }
        for (const QString& name : listing.folders) {
            if (depth < limits.depth && name != "stubs" && !name.startsWith(u'.'))
                queue.insert(jumpsTheQueue(name) ? 0 : queue.size(), {m_platform.join(path, name), depth + 1});
        }
    }
    return archives;
}

bool FolderScanner::isBrokenLink(const QString& path) const
{
    return !m_platform.isWindows() && m_files.facts(path).kind == FileFacts::Kind::Absent;
}

void FolderScanner::addBinary(const QString& path)
{
    add(m_platform.parent(path));
    if (!m_inventory.exists(path) || m_inventory.file(path))
        return;
    if (isBrokenLink(path))
        m_inventory.folders[m_platform.parent(path)].names.remove(m_platform.fileName(path));
    else
        m_inventory.put(inspect(path));
}

void FolderScanner::addCopiesOf(const QString& name)
{
    const QString key = m_platform.key(name);
    if (m_followedNames.contains(key))
        return;
    m_followedNames.insert(key, name);
    QStringList unread;
    for (const Folder& folder : std::as_const(m_inventory.folders)) {
        if (folder.names.contains(key) && !folder.files.contains(key))
            unread.append(m_platform.join(folder.path, name));
    }
    for (const QString& path : std::as_const(unread))
        addBinary(path);
}

void FolderScanner::record(const QString& path, const Listing& listing)
{
    Folder folder{.path = path, .state = listing.state, .drive = m_files.driveOf(path)};
    folder.names.reserve(listing.files.size());
    folder.role = roleOf(path);

    for (const QString& name : listing.files) {
        const QString key = m_platform.isWindows() ? name.toLower() : name;
        const auto library = LibraryName::parse(m_platform, name);
        if ((library || (name.contains(u"cuda.so") && isDriverLibrary(name))) &&
            isBrokenLink(m_platform.join(path, name)))
            continue;
        folder.names.insert(key);
        if (!library)
            continue;
        folder.files.insert(key, inspect(m_platform.join(path, name)));
        if (library->isCudnnMain())
            folder.companions = companionsOf(path);
    }
    // A USB stick drops Linux's links and leaves libcudnn.so.8.9.7 alone. No loader finds that, but we can copy it.
    for (const QString& name : folder.isDependable() ? QStringList() : listing.files) {
        if (!isLibraryOrItsTarget(m_platform, name) || folder.files.contains(m_platform.key(name)) ||
            anyOf(folder.files.keys(), [&](const QString& link) { return name.startsWith(link + u'.'); }))
            continue;
        if (const LibraryFile file = inspect(m_platform.join(path, name)); name.startsWith(file.binary.ownName + u'.'))
            folder.files.insert(file.binary.ownName, file);
    }
    labelCudnn(folder);
    m_inventory.folders.insert(m_platform.key(path), folder);
    for (auto it = m_followedNames.cbegin(); it != m_followedNames.cend(); ++it) {
        if (folder.names.contains(it.key()))
            addBinary(m_platform.join(path, it.value()));
    }
}

/// What the header, the wheel's record or the runtime beside a cuDNN say of it.
void FolderScanner::labelCudnn(Folder& folder) const
{
    if (!anyOf(folder.files.keys(), [&](const QString& name) { return isCudnnMain(m_platform, name); }))
        return;
    const FileTools tools(m_files, m_platform);
    Version version;
    for (const QString& header : folder.companions.filter(QRegularExpression(R"((?i)cudnn(_version)?\.h$)"))) {
        if (version.isNull())
            version = cudnnVersionInHeader(tools.readText(header));
    }
    const auto isThisFolder = [&](const QString& relative) {
        return m_platform.key(folder.path).endsWith(m_platform.key(u'/' + relative));
    };
    Version cuda;
    if (m_platform.fileName(m_platform.join(folder.path, "../..")) == "nvidia") {
        const QStringList records =
            tools.subfolders(m_platform.join(folder.path, "../../.."), "nvidia_cudnn_cu.*-info");
        cuda = parseVersion(records.size() == 1 ? firstCapture(records.first(), R"(nvidia_cudnn_cu(\d+))") : QString());
    } else if (anyOf(m_bundledFolders, isThisFolder)) {
        cuda = parseVersion(
            firstCapture(folder.files.keys().join(u'\n'), R"(^(?:cublas64_|libcublas\.so\.)(1\d)(?:\.dll)?$)"));
    }
    for (LibraryFile& file : folder.files) {
        const auto name = LibraryName::parse(m_platform, file.binary.ownName);
        if (!name || !name->isCudnn())
            continue;
        if (file.labelledVersion.isNull() && name->suffix.toInt() == version.majorVersion())
            file.labelledVersion = version;
        if (file.builtForCuda.isNull())
            file.builtForCuda = cuda;
    }
}

LibraryFile FolderScanner::inspect(const QString& path) const
{
    if (m_files.isPlaceholder(path))
        return {.path = path,
                .size = m_files.facts(path).size,
                .binary = {.architecture = "x86_64", .ownName = m_platform.fileName(path)},
                .isInCloud = true};
    LibraryFile file{path, m_files.facts(path).size, FileTools(m_files, m_platform).inspect(path)};
    const auto name = LibraryName::parse(m_platform, file.binary.ownName);
    if (isMsvcRuntime(m_platform.fileName(path)))
        file.version = file.binary.fileVersion;
    if (!name)
        return file;
    file.version = trueVersion(*name, file.binary);
    if (const QString target = m_platform.isWindows() ? QString() : m_platform.fileName(m_files.resolve(path));
        target.startsWith(file.binary.ownName + u'.'))
        file.labelledVersion = parseVersion(target.section(".so.", 1));
    // NVIDIA's cuDNN 9 installer sorts its builds into bin\11.8, bin\12.9 and so on; the files do not say.
    if (name->isCudnn())
        file.builtForCuda = parseVersion(firstCapture(path, R"(\\bin\\(\d+\.\d+)\\)"));
    return file;
}

QStringList FolderScanner::companionsOf(const QString& folder) const
{
    const QString root =
        m_platform.join(folder, m_platform.fileName(folder) == "x64" ? QString("../..") : QString(".."));
    QStringList paths;
    for (const QString& relative : QStringList{"include", "lib/x64", "lib"}) {
        const QString place = m_platform.join(root, relative);
        for (const QString& name : m_files.list(place).files.filter("cudnn", Qt::CaseInsensitive)) {
            if (isCudnnCompanion(name))
                paths.append(m_platform.join(place, name));
        }
    }
    return paths;
}

} // namespace gpuready
