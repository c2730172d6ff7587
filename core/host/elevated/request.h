#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

/// The contract between gpuready and gpuready-elevated.exe, which is called as: REQUEST-FILE SHA-256-OF-THAT-FILE.
/// The hash is on the command line because the user can rewrite the file, but not the command that was approved.
///
/// The file is UTF-8 with tabs between the fields:
///     gpuready-request-1  TOOLKIT-VERSION
///     put|delete|rmdir    PATH-BELOW-THE-TOOLKIT  SHA-256  MODIFIED-MS  SOURCE
namespace gpuready::elevated {

struct Operation {
    enum class Verb { Put, Delete, RemoveFolder };

    Verb verb = Verb::Put;
    std::string relativePath;
    std::string sha256;
    std::int64_t modified = 0;
    std::string source;
};

struct Instructions {
    /// "11.2"
    std::string toolkit;
    std::vector<Operation> operations;
};

enum class Failure : std::uint8_t {
    None,
    BadRequest,
    NoToolkit,
    NotACudaFile,
    ReparsePoint,
    WrongHash,
    System,
    UnreadableSource
};

/// Travels in the exit code: the helper writes no report, since it would have to trust a path for it.
struct Outcome {
    Failure failure = Failure::None;
    std::uint32_t systemError = 0;
    std::uint32_t line = 0;

    std::uint32_t exitCode() const { return std::uint32_t(failure) | line << 4U | (systemError & 0xffffU) << 14U; }
    static Outcome fromExitCode(std::uint32_t code) { return {Failure(code & 15U), code >> 14U, code >> 4U & 1023U}; }
};

std::optional<Instructions> parseRequest(const std::string& text);
/// Only CUDA's and cuDNN's libraries in bin, cuDNN's headers in include, and its import libraries in lib\x64.
bool isAllowed(const Operation& operation);

} // namespace gpuready::elevated
