// Preloaded, this makes ONNX Runtime believe that its CUDA calls succeed, so that it gets as far as loading cuDNN.
// The real libraries are still loaded behind it. Nothing is computed.

#include <cstdlib>

// NOLINTBEGIN(readability-identifier-naming): NVIDIA's names
// clang-format off
extern "C" {

int cudaMalloc(void** memory, size_t size) { *memory = std::calloc(size, 1); return 0; }
int cudaMallocHost(void** memory, size_t size) { return cudaMalloc(memory, size); }
int cudaGetDevice(int* device) { *device = 0; return 0; }

#define SUCCEEDS(name) int name() { return 0; }
SUCCEEDS(cudaSetDevice)
SUCCEEDS(cudaDeviceSynchronize)
SUCCEEDS(cudaGetDeviceProperties)
SUCCEEDS(cudaGetDeviceProperties_v2)
SUCCEEDS(cudaMemGetInfo)
SUCCEEDS(cudaGetLastError)
SUCCEEDS(cudaFree)
SUCCEEDS(cudaFreeHost)
SUCCEEDS(cudaMemcpy)
SUCCEEDS(cudaMemcpyAsync)
SUCCEEDS(cudaStreamCreateWithFlags)
SUCCEEDS(cudaStreamSynchronize)
SUCCEEDS(cudaStreamDestroy)
SUCCEEDS(cublasCreate_v2)
SUCCEEDS(cublasLtCreate)
SUCCEEDS(cublasSetStream_v2)
SUCCEEDS(cublasDestroy_v2)
SUCCEEDS(cublasLtDestroy)

}
// clang-format on
// NOLINTEND(readability-identifier-naming)
