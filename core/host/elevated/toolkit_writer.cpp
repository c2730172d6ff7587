#include "host/elevated/toolkit_writer.h"

#include "host/windows/cng_hash.h"
#include "host/windows/retry.h"

#include <map>

namespace gpuready::elevated {
namespace {

Outcome systemFailure()
{
    return {Failure::System, GetLastError()};
}

bool isReparsePoint(HANDLE handle)
{
    BY_HANDLE_FILE_INFORMATION info{};
    return !GetFileInformationByHandle(handle, &info) || (info.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT);
}

/// Hashes what it reads, and writes those very bytes to `copy` if there is one.
Outcome pump(HANDLE source, HANDLE copy, const std::string& expectedHash)
{
    CngHash hash;
    std::vector<char> buffer(size_t(1) << 20U);
    for (DWORD length = 1; length > 0;) {
        DWORD written = 0;
        if (!ReadFile(source, buffer.data(), DWORD(buffer.size()), &length, nullptr) ||
            (copy && (!WriteFile(copy, buffer.data(), length, &written, nullptr) || written != length)))
            return systemFailure();
        hash.add(buffer.data(), length);
    }
    return {hash.finish() == expectedHash ? Failure::None : Failure::WrongHash};
}

bool deleteOnClose(HANDLE file)
{
    FILE_DISPOSITION_INFO disposition{TRUE};
    return SetFileInformationByHandle(file, FileDispositionInfo, &disposition, sizeof(disposition));
}

class ToolkitWriter {
public:
    explicit ToolkitWriter(std::wstring root) : m_root(std::move(root)) {}

    ~ToolkitWriter()
    {
        for (const std::wstring& temporary : m_temporaries)
            DeleteFileW(temporary.c_str());
    }

    ToolkitWriter(const ToolkitWriter&) = delete;
    ToolkitWriter& operator=(const ToolkitWriter&) = delete;

    Outcome check(const Operation& operation)
    {
        if (!isAllowed(operation))
            return {Failure::NotACudaFile};
        if (const Outcome held = holdParents(target(operation), false); held.failure != Failure::None)
            return held;
        const DWORD attributes = GetFileAttributesW(target(operation).c_str());
        const bool isLink = attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_REPARSE_POINT);
        return {isLink ? Failure::ReparsePoint : Failure::None};
    }

    Outcome stage(const Operation& operation)
    {
        if (operation.verb != Operation::Verb::Put)
            return {};
        if (const Outcome held = holdParents(target(operation), true); held.failure != Failure::None)
            return held;
        // Anonymous, so that a pipe named as the source cannot borrow our rights.
        const Handle source =
            openFile(widen(operation.source), GENERIC_READ, OPEN_EXISTING, SECURITY_SQOS_PRESENT | SECURITY_ANONYMOUS);
        if (!source)
            return {Failure::UnreadableSource, GetLastError()};
        DeleteFileW(temporary(operation).c_str());
        const Handle copy = openFile(temporary(operation), GENERIC_WRITE, CREATE_NEW, FILE_FLAG_OPEN_REPARSE_POINT);
        if (!copy)
            return systemFailure();
        m_temporaries.push_back(temporary(operation));
        if (const Outcome copied = pump(source.get(), copy.get(), operation.sha256); copied.failure != Failure::None)
            return copied;

        constexpr std::uint64_t millisecondsBefore1970 = 11644473600000;
        const std::uint64_t ticks = (std::uint64_t(operation.modified) + millisecondsBefore1970) * 10000;
        const FILETIME modified{DWORD(ticks), DWORD(ticks >> 32U)};
        if (operation.modified > 0)
            SetFileTime(copy.get(), nullptr, nullptr, &modified);
        return FlushFileBuffers(copy.get()) ? Outcome() : systemFailure();
    }

    Outcome commit(const Operation& operation)
    {
        const std::wstring path = target(operation);
        if (operation.verb == Operation::Verb::RemoveFolder) {
            m_heldFolders.erase(path);
            RemoveDirectoryW(path.c_str());
            return {};
        }
        SetFileAttributesW(path.c_str(), FILE_ATTRIBUTE_NORMAL);
        if (operation.verb == Operation::Verb::Put) {
            const DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
            const auto replace = [&] { return MoveFileExW(temporary(operation).c_str(), path.c_str(), flags); };
            return despiteScanners(replace) ? Outcome() : systemFailure();
        }
        Handle file;
        const auto open = [&] {
            file = openFile(path, GENERIC_READ | DELETE, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT);
            return file != nullptr;
        };
        if (!despiteScanners(open))
            return systemFailure();
        if (const Outcome same = pump(file.get(), nullptr, operation.sha256); same.failure != Failure::None)
            return same;
        return deleteOnClose(file.get()) ? Outcome() : systemFailure();
    }

private:
    std::wstring target(const Operation& operation) const { return m_root + L'\\' + widen(operation.relativePath); }
    std::wstring temporary(const Operation& operation) const { return target(operation) + L".gpuready-new"; }

    /// Keeps each folder on the way open, so that none can be swapped for a link after it was checked.
    Outcome holdParents(const std::wstring& path, bool makeMissing)
    {
        for (size_t end = path.find(L'\\', 3); end != std::wstring::npos; end = path.find(L'\\', end + 1)) {
            const std::wstring folder = path.substr(0, end);
            if (m_heldFolders.contains(folder))
                continue;
            const bool belowRoot = end > m_root.size();
            if (belowRoot && makeMissing)
                CreateDirectoryW(folder.c_str(), nullptr);
            HANDLE opened = CreateFileW(folder.c_str(), FILE_LIST_DIRECTORY | FILE_READ_ATTRIBUTES,
                                        FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr, OPEN_EXISTING,
                                        FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_REPARSE_POINT, nullptr);
            if (opened == INVALID_HANDLE_VALUE)
                return belowRoot && !makeMissing ? Outcome() : systemFailure();
            m_heldFolders[folder].reset(opened);
            if (isReparsePoint(opened) || (GetFileAttributesW(folder.c_str()) & FILE_ATTRIBUTE_REPARSE_POINT))
                return {Failure::ReparsePoint};
        }
        return {};
    }

    std::wstring m_root;
    std::map<std::wstring, Handle> m_heldFolders;
    std::vector<std::wstring> m_temporaries;
};

} // namespace

Handle openFile(const std::wstring& path, DWORD access, DWORD disposition, DWORD flags)
{
    HANDLE handle = CreateFileW(path.c_str(), access, FILE_SHARE_READ, nullptr, disposition, flags, nullptr);
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

std::wstring widen(const std::string& utf8)
{
    std::wstring text(utf8.size(), L'\0');
    text.resize(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), int(utf8.size()), text.data(), int(text.size())));
    return text;
}

Outcome writeIntoToolkit(const std::wstring& root, const std::vector<Operation>& operations)
{
    ToolkitWriter writer(root);
    for (const auto phase : {&ToolkitWriter::check, &ToolkitWriter::stage, &ToolkitWriter::commit}) {
        for (std::uint32_t line = 0; line < operations.size(); ++line) {
            if (const Outcome outcome = (writer.*phase)(operations[line]); outcome.failure != Failure::None)
                return {outcome.failure, outcome.systemError, line};
        }
    }
    return {};
}

} // namespace gpuready::elevated
