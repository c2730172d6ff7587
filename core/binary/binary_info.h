#pragma once

#include "base/stored.h"
#include "base/version.h"

#include <QStringList>

class QIODevice;

namespace gpuready {

enum class Damage { None, Unreadable, Empty, CutShort, WebPage, LfsPointer, NotABinary };

template <>
inline constexpr std::array spellings<Damage>{"none",     "unreadable",  "empty",       "cut-short",
                                              "web-page", "lfs-pointer", "not-a-binary"};

/// What a program or library says about itself.
struct BinaryInfo {
    Damage damage = Damage::None;
    /// "x86_64", "x86", "arm64" or "other". A file made for the other system has "windows" or "linux" here.
    QString architecture;
    /// The export directory's name, or the SONAME. Renaming the file does not change it.
    QString ownName;
    QStringList imports;

    // PE only
    QStringList delayImports;
    Version fileVersion;
    QString description;
    /// The toolset that built it: 14.40 is Visual Studio 17.10.
    Version linkerVersion;

    // ELF only
    QStringList rpath;
    QStringList runpath;

    bool isForOtherSystem() const { return architecture == "windows" || architecture == "linux"; }

    STORED_FIELDS(damage, architecture, ownName, imports, delayImports, fileVersion, description, linkerVersion, rpath,
                  runpath)
};

enum class BinaryFormat { Pe, Elf };

/// Reads a few pages of the file. Any content is safe to pass.
BinaryInfo readBinary(QIODevice& file, BinaryFormat expected);

/// Completes "The file is ...".
QString describe(Damage damage);

} // namespace gpuready
