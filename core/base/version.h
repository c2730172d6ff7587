#pragma once

#include <QVersionNumber>

namespace gpuready {

/// A null Version means "unknown".
using Version = QVersionNumber;

inline Version parseVersion(const QString& text)
{
    return Version::fromString(text.trimmed());
}

/// Unlike operator>=, this takes 8 and 8.0 as equal.
inline bool atLeast(const Version& version, const Version& minimum)
{
    return version.normalized() >= minimum.normalized();
}

inline Version majorMinor(const Version& version)
{
    return version.isNull() ? Version() : Version(version.majorVersion(), version.minorVersion());
}

/// 11020 is CUDA 11.2.
inline Version cudaVersionFromNumber(int number)
{
    return number > 0 ? Version(number / 1000, number % 1000 / 10) : Version();
}

/// 5110 is cuDNN 5.1.10. From version 9 on the major has one more digit: 90701 is 9.7.1.
inline Version cudnnVersionFromNumber(int number)
{
    const int perMajor = number >= 90000 ? 10000 : 1000;
    return number > 0 ? Version(number / perMajor, number % perMajor / 100, number % 100) : Version();
}

} // namespace gpuready
