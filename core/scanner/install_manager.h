#pragma once

#include "host/host.h"

namespace gpuready {

/// python.org's install manager starts its Pythons through aliases, which lie beside the Store's or in its own bin.
/// Returns the interpreter that this one starts: an empty string while the manager has installed none, and nothing
/// for any other file.
std::optional<QString> followManagerAlias(Host& host, const QString& path, const Environment& variables);

} // namespace gpuready
