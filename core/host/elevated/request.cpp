#include "host/elevated/request.h"

#include <charconv>
#include <map>
#include <regex>

namespace gpuready::elevated {
namespace {

constexpr size_t maxOperations = 1000;

std::vector<std::string> split(const std::string& text, char separator)
{
    std::vector<std::string> parts(1);
    for (const char character : text) {
        if (character == separator)
            parts.emplace_back();
        else
            parts.back() += character;
    }
    return parts;
}

bool matches(const std::string& text, const char* pattern)
{
    // std::regex recurses once a character.
    return text.size() < 200 && std::regex_match(text, std::regex(pattern, std::regex::icase));
}

} // namespace

std::optional<Instructions> parseRequest(const std::string& text)
{
    std::vector<std::string> lines = split(text, '\n');
    const std::vector<std::string> header = split(lines.front(), '\t');
    if (lines.size() > maxOperations || !lines.back().empty() || header.size() != 2 ||
        header[0] != "gpuready-request-1" || !matches(header[1], R"(\d{1,2}\.\d{1,2})"))
        return {};

    static const std::map<std::string, Operation::Verb> verbs{
        {"put", Operation::Verb::Put}, {"delete", Operation::Verb::Delete}, {"rmdir", Operation::Verb::RemoveFolder}};
    Instructions request{header[1], {}};
    for (size_t i = 1; i + 1 < lines.size(); ++i) {
        const std::vector<std::string> fields = split(lines[i], '\t');
        if (fields.size() != 5 || !verbs.contains(fields[0]))
            return {};
        Operation operation{verbs.at(fields[0]), fields[1], fields[2], 0, fields[4]};
        if (std::from_chars(fields[3].data(), fields[3].data() + fields[3].size(), operation.modified).ec !=
            std::errc())
            return {};
        request.operations.push_back(operation);
    }
    return request;
}

bool isAllowed(const Operation& operation)
{
    if (operation.verb == Operation::Verb::RemoveFolder)
        return matches(operation.relativePath, R"(bin\\x64|include|lib|lib\\x64)");
    return matches(
        operation.relativePath,
        R"(bin(\\x64)?\\((cudart|cublas|cublasLt|cufft|curand|cusolver|cusparse|nvrtc(-builtins)?|cupti|nvjpeg|nvToolsExt|cudnn(_[a-z_]+)?))"
        R"(64_\d[\d_.]*|nvJitLink_\d[\d_]*|zlibwapi)\.dll|include\\cudnn\w*\.h|lib\\x64\\cudnn\w*\.lib)");
}

} // namespace gpuready::elevated
