#pragma once

#include "binary/binary_info.h"

namespace gpuready {

class ByteReader;

/// Bounds every table, so that a corrupt count cannot cost time or memory.
constexpr quint64 maxTableEntries = 4096;

BinaryInfo readPe(ByteReader& reader);
BinaryInfo readElf(ByteReader& reader);

} // namespace gpuready
