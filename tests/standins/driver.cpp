// Stands in for libcuda.so.1, nvcuda.dll and NVML: one card, on which nothing can be computed.
// STANDIN_FAULT makes it fail: "crash", "hang", or an error number for the first call. STANDIN_CUDA_FAULT is an error
// number for cuInit alone.
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <unistd.h>

namespace {

/// STANDIN_CURRENT makes it a card and a driver on which today's builds run.
bool isCurrent()
{
    return std::getenv("STANDIN_CURRENT") != nullptr;
}

/// Ten times the number in this variable.
int tenfold(const char* variable, int otherwise)
{
    const char* text = std::getenv(variable);
    return text ? int(std::lround(std::strtod(text, nullptr) * 10)) : otherwise;
}

const int capability = tenfold("STANDIN_CAPABILITY", isCurrent() ? 75 : 61);
const int capabilityMajor = capability / 10;
const int capabilityMinor = capability % 10;
const int newestCuda = tenfold("STANDIN_CUDA", isCurrent() ? 132 : 122);

int start()
{
    const char* fault = std::getenv("STANDIN_FAULT");
    if (fault && std::strcmp(fault, "crash") == 0)
        std::abort();
    if (fault && std::strcmp(fault, "hang") == 0)
        sleep(600);
    return fault ? int(std::strtol(fault, nullptr, 10)) : 0;
}

int startCuda()
{
    const char* fault = std::getenv("STANDIN_CUDA_FAULT");
    return fault ? int(std::strtol(fault, nullptr, 10)) : start();
}

int answer(int* target, int value)
{
    *target = value;
    return 0;
}

int answerText(char* target, int size, const char* text)
{
    std::snprintf(target, size_t(size), "%s", text);
    return 0;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): NVIDIA's names
// clang-format off
extern "C" {
int standin_nvcuda_dll() { return 0; }

int cuInit(unsigned /*flags*/) { return startCuda(); }
int cuDriverGetVersion(int* version) { return answer(version, (newestCuda / 10 * 1000) + (newestCuda % 10 * 10)); }
int cuDeviceGetCount(int* count) { return answer(count, 1); }
int cuDeviceGet(int* device, int index) { return answer(device, index); }
int cuDeviceGetName(char* name, int size, int /*device*/) { return answerText(name, size, isCurrent() ? "GeForce RTX 2060" : "GeForce GTX 1050"); }
int cuDeviceGetPCIBusId(char* id, int size, int /*device*/) { return answerText(id, size, "0000:01:00.0"); }
int cuDeviceComputeCapability(int* major, int* minor, int /*device*/) { return answer(major, capabilityMajor) + answer(minor, capabilityMinor); }
int cuDeviceTotalMem_v2(size_t* bytes, int /*device*/) { *bytes = size_t(4) << 30U; return 0; }
int cuDeviceGetProperties(void* /*properties*/, int /*device*/) { return 0; }
int cuDeviceGetAttribute(int* value, int attribute, int /*device*/)
{
    return answer(value, attribute == 75 ? capabilityMajor : (attribute == 76 ? capabilityMinor : 32));
}

// ONNX Runtime looks these up when its provider is loaded.
#define UNSUPPORTED(name) int name() { return 801; }
UNSUPPORTED(cuGetErrorName) UNSUPPORTED(cuFuncSetAttribute) UNSUPPORTED(cuLaunchKernel) UNSUPPORTED(cuLaunchCooperativeKernel)
UNSUPPORTED(cuLinkCreate_v2) UNSUPPORTED(cuLinkAddData_v2) UNSUPPORTED(cuLinkAddFile_v2) UNSUPPORTED(cuLinkComplete)
UNSUPPORTED(cuLinkDestroy) UNSUPPORTED(cuModuleLoadData) UNSUPPORTED(cuModuleGetFunction) UNSUPPORTED(cuModuleUnload)
UNSUPPORTED(cuFuncSetCacheConfig)
UNSUPPORTED(cuTensorMapEncodeTiled)

int nvmlInit_v2() { return start(); }
int nvmlDeviceGetCount_v2(int* count) { return answer(count, 1); }
int nvmlDeviceGetHandleByIndex_v2(unsigned /*index*/, void** /*device*/) { return 0; }
int nvmlDeviceGetName(void* /*device*/, char* name, int size) { return cuDeviceGetName(name, size, 0); }
int nvmlDeviceGetCudaComputeCapability(void* /*device*/, int* major, int* minor) { return cuDeviceComputeCapability(major, minor, 0); }
int nvmlSystemGetDriverVersion(char* version, int size) { return answerText(version, size, isCurrent() ? "595.45.04" : "535.104.05"); }
int nvmlSystemGetCudaDriverVersion_v2(int* version) { return cuDriverGetVersion(version); }
}
// clang-format on
// NOLINTEND(readability-identifier-naming)
