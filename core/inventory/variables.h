#pragma once

#include "base/platform.h"
#include "base/stored.h"

#include <QMap>

namespace gpuready {

struct Variable {
    QString text;
    /// REG_EXPAND_SZ: %NAME% inside the text is replaced.
    bool expands = false;

    bool operator==(const Variable&) const = default;

    STORED_FIELDS(text, expands)
};

/// The environment that a newly started program gets. On Windows all names are upper case.
struct Variables {
    /// Windows: the profile's variables, such as USERPROFILE. Linux: what our own process inherited.
    QMap<QString, QString> inherited;
    /// Windows only.
    QMap<QString, Variable> system;
    /// Windows: HKCU\Environment. Linux: our own start-up file.
    QMap<QString, Variable> user;

    /// The user's search path follows the system's on Windows, and precedes the inherited one on Linux.
    QMap<QString, QString> compose(Platform platform) const;
    /// The entries of the composed search path, each once, as the loader sees them: quotes and spaces included.
    QStringList searchPath(Platform platform) const;

    STORED_FIELDS(inherited, system, user)
};

/// Replaces each %NAME% that `values` knows and leaves the rest, as Windows does.
QString expandVariables(const QString& text, const QMap<QString, QString>& values);

} // namespace gpuready
