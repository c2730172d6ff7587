#pragma once

#include <QMap>
#include <QStringList>

namespace gpuready::test {

/// What a stand-in library says about itself.
struct Library {
    QString name;
    QStringList imports;
    /// What cudnnGetVersion and cudnnGetCudartVersion answer; 0 for any other library.
    int cudnnNumber = 0;
    int cudaNumber = 0;
    /// Four numbers, or empty for no version resource.
    QString fileVersion;
    QString description;
    bool is32Bit = false;
    QStringList delayImports;
    QString rpath;
    QString runpath;
    /// Besides the one function that every stand-in has, and takes from each of its imports.
    QStringList exports;
    QMap<QString, QStringList> symbols;
    int linkerMinor = 0;
    /// Kernels, such as "sm_75 compute_80", with a semicolon between bundles. PE only.
    QString gpuCode;
};

/// Headers and tables, and no code. Windows can load the first; the second is only enough to read.
QByteArray peFile(const Library& library);
QByteArray elfFile(const Library& library);

/// The two numbers that the functions above stored in a file.
std::pair<int, int> cudnnNumbersIn(const QByteArray& file);

} // namespace gpuready::test
