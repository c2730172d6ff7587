#pragma once

#include "loader/loader.h"
#include "scanner/folder_scanner.h"

namespace gpuready {

/// Gathers what the loader model needs to judge a framework: each folder that is listed may hold a file whose
/// imports or RPATH lead to more folders.
class LoadFollower {
public:
    LoadFollower(Host& host, const Catalog& catalog, Inventory& inventory, FolderScanner& folders);

    /// `onTraced` gets all that the activated environment asks for as soon as that is known, and again if it changes.
    void follow(const Program& program, const Framework& framework,
                const std::function<void(const QList<Module>&)>& onTraced = {});

    /// Once all frameworks are followed: a copy that none loads may still be what a repair uses.
    void readSymbolsOfOtherCopies();

private:
    void readOtherCopies(const QList<Module>& modules);
    /// Both note which of the symbols that anyone takes from a library are absent, and return whether any is.
    bool readSymbols(const QStringList& paths);
    bool checkSymbols(const QString& path);
    void readNeeds(const QString& path);

    Files& m_files;
    const Catalog& m_catalog;
    Inventory& m_inventory;
    FolderScanner& m_folders;
    Platform m_platform;
    QSet<QString> m_watchedNames;
    QSet<QString> m_needsRead;
    /// By the key of a library's name.
    QHash<QString, QSet<QString>> m_wanted;
    /// By a copy's path.
    QHash<QString, QSet<QString>> m_checked;
};

} // namespace gpuready
