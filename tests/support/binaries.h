#pragma once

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
};

/// Headers and tables only: enough to read, not to load. Tests with a real loader use a compiler.
QByteArray peFile(const Library& library);
QByteArray elfFile(const Library& library);

/// The two numbers that the functions above stored in a file.
std::pair<int, int> cudnnNumbersIn(const QByteArray& file);

} // namespace gpuready::test
