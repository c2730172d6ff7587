#include "host/system_files.h"

#include "base/lists.h"

#include <QFileInfo>

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <cstdio>

namespace gpuready {
namespace {

QByteArray native(const QString& path)
{
    return QFile::encodeName(path);
}

/// A rename is on the disk only when its folder is.
void flushFolderOf(const QString& path)
{
    const int folder = ::open(native(QFileInfo(path).path()).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        ::fsync(folder);
        ::close(folder);
    }
}

} // namespace

Listing SystemFiles::list(const QString& folder)
{
    DIR* stream = ::opendir(native(folder).constData());
    if (!stream)
        return {errno == ENOENT || errno == ENOTDIR ? FolderState::Absent : FolderState::Unreadable};

    Listing listing{FolderState::Listed};
    while (const dirent* entry = ::readdir(stream)) {
        const QString name = QFile::decodeName(static_cast<const char*>(entry->d_name));
        bool isFolder = entry->d_type == DT_DIR;
        if (entry->d_type == DT_LNK || entry->d_type == DT_UNKNOWN) {
            struct stat target {};
            if (::fstatat(::dirfd(stream), static_cast<const char*>(entry->d_name), &target, 0) != 0)
                continue;
            isFolder = S_ISDIR(target.st_mode);
        }
        if (name != "." && name != "..")
            (isFolder ? listing.folders : listing.files).append(name);
    }
    ::closedir(stream);
    listing.files.sort();
    listing.folders.sort();
    return listing;
}

QString SystemFiles::resolve(const QString& path)
{
    const QString resolved = QFileInfo(path).canonicalFilePath();
    return resolved.isEmpty() ? path : resolved;
}

QString SystemFiles::readLink(const QString& path)
{
    std::array<char, PATH_MAX> target{};
    const ssize_t length = ::readlink(native(path).constData(), target.data(), target.size() - 1);
    return length > 0 ? QFile::decodeName(target.data()) : QString();
}

bool SystemFiles::isWritable(const QString& folder)
{
    return ::access(native(folder).constData(), W_OK | X_OK) == 0;
}

Drive SystemFiles::driveOf(const QString& path)
{
    if (anyOf(QStringList{"/media/", "/run/media/"}, [&](const QString& root) { return path.startsWith(root); }))
        return Drive::Removable;
    // NFS is left out: where it is used, homes and software live on it for good.
    constexpr std::array<quint32, 3> windowsShares{0x517b, 0xff534d42, 0xfe534d42};
    struct statfs system {};
    const bool known = ::statfs(native(path).constData(), &system) == 0;
    return known && std::ranges::count(windowsShares, quint32(system.f_type)) > 0 ? Drive::Network : Drive::Fixed;
}

bool SystemFiles::flushToDisk(QFile& file)
{
    return ::fsync(file.handle()) == 0;
}

Status SystemFiles::rename(const QString& from, const QString& to)
{
    if (std::rename(native(from).constData(), native(to).constData()) != 0)
        return cannotWrite(to, qt_error_string());
    flushFolderOf(to);
    return {};
}

Status SystemFiles::remove(const QString& path)
{
    return ::unlink(native(path).constData()) == 0 ? Status() : cannotRemove(path, qt_error_string());
}

Status SystemFiles::makeLink(const QString& target, const QString& path)
{
    const bool made = ::symlink(native(target).constData(), native(path).constData()) == 0;
    return made ? Status() : cannotWrite(path, qt_error_string());
}

} // namespace gpuready
