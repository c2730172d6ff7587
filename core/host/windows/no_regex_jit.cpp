// MinGW frees a thread's thread_local storage before it runs the destructors (mingw-w64 bug 859). Qt keeps the
// stack of its regular-expression JIT in one, so a worker thread that had matched anything would free a stale
// pointer as it ends, and the program would then hang on exit. This file is linked into every program.
#include <QByteArray>

namespace {

[[maybe_unused]] const bool jitIsOff = qputenv("QT_ENABLE_REGEXP_JIT", "0");

} // namespace
