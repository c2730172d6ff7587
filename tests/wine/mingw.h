#pragma once

#include "support/binaries.h"

namespace gpuready::test {

/// A DLL that Windows' loader can really load, with this name, these imports and this version resource.
/// A name that ends in .pyd gives a Python extension module; nvcuda.dll gives the stand-in driver.
QByteArray compileDll(const Library& library);

} // namespace gpuready::test
