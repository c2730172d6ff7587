#pragma once

#include "base/platform.h"
#include "host/files.h"

namespace gpuready::test {

/// A file system in memory, with either system's rules for names.
class MemoryFiles : public Files {
public:
    struct Node {
        QString path;
        bool isFolder = false;
        QByteArray bytes;
        QString link;
        qint64 modified = 0;

        bool operator==(const Node&) const = default;
    };

    explicit MemoryFiles(Platform platform) : m_platform(platform) {}

    /// For setting a machine up: these make the parents, and no rule below applies to them.
    void put(const QString& path, const QByteArray& bytes);
    void putFolder(const QString& path);
    void erase(const QString& path);
    QByteArray bytesOf(const QString& path) const { return nodes.value(m_platform.key(follow(path))).bytes; }

    QMap<QString, Node> nodes;
    QStringList readOnlyFolders;
    QStringList unreadableFolders;
    /// By drive letter; all others are fixed.
    QMap<QChar, Drive> drives;
    qint64 freeBytes = 120LL * 1000 * 1000 * 1000;
    /// When set, the files' bytes together cannot grow beyond it.
    std::optional<qint64> capacity;
    qint64 usedBytes() const;
    /// By root, such as D:\ with its backslash.
    QMap<QString, qint64> freeOnDrive;
    /// Roots, such as Z:\ with its backslash. Touching anything on one is fatal.
    QStringList deadVolumes;
    int waits = 0;
    /// Opening one takes it off this list.
    QStringList placeholders;
    /// Called before every change, which fails if this does.
    std::function<Status(const QString& path)> beforeChange;

    Listing list(const QString& folder) override;
    FileFacts facts(const QString& path) override;
    QString resolve(const QString& path) override { return follow(path); }
    Result<std::unique_ptr<QIODevice>> open(const QString& path) override;
    bool isWritable(const QString& folder) override;
    Drive driveOf(const QString& path) override { return drives.value(path.front().toUpper(), Drive::Fixed); }
    qint64 freeSpace(const QString& folder) override
    {
        return capacity ? *capacity - usedBytes() : freeOnDrive.value(folder.left(3), freeBytes);
    }
    QString networkVolumeOf(const QString& path) override
    {
        return deadVolumes.contains(path.left(3)) ? path.left(3) : QString();
    }
    bool answersInTime(const QString& /*volume*/) override { return ++waits < 0; }
    bool isPlaceholder(const QString& path) override { return placeholders.contains(path); }
    QStringList fixedDrives() override { return freeOnDrive.keys(); }
    Result<std::unique_ptr<FileWriter>> create(const QString& path) override;
    Result<std::unique_ptr<FileWriter>> append(const QString& path) override;
    Status rename(const QString& from, const QString& to) override;
    Status remove(const QString& path) override;
    Status makeFolder(const QString& path) override;
    Status removeFolder(const QString& path) override;
    Status removeAll(const QString& folder) override;
    Status makeLink(const QString& target, const QString& path) override;
    Status makeHardLink(const QString& existing, const QString& path) override;
    Status restoreFacts(const QString& path, const FileFacts& facts) override;
    Result<std::unique_ptr<FileLock>> lock(const QString& path) override;

private:
    class Writer;
    QString follow(const QString& path) const;
    Status mayChange(const QString& path);
    Status add(const Node& node);

    Platform m_platform;
    qint64 m_clock = 1000;
    std::shared_ptr<int> m_lockToken = std::make_shared<int>();
};

} // namespace gpuready::test
