#pragma once

#include <windows.h>

#include <bcrypt.h>

#include <array>
#include <cstdlib>
#include <string>

namespace gpuready {

/// SHA-256 through CNG, without Qt. bcrypt.dll is loaded from System32 by hand: as an import it would be
/// looked for beside the program first, in a folder that the elevated helper must not trust.
class CngHash {
public:
    CngHash()
    {
        const auto open = function<decltype(BCryptOpenAlgorithmProvider)>("BCryptOpenAlgorithmProvider");
        const auto create = function<decltype(BCryptCreateHash)>("BCryptCreateHash");
        if (open(&m_algorithm, BCRYPT_SHA256_ALGORITHM, nullptr, 0) != 0 ||
            create(m_algorithm, &m_hash, nullptr, 0, nullptr, 0, 0) != 0)
            std::abort();
    }

    ~CngHash()
    {
        function<decltype(BCryptDestroyHash)>("BCryptDestroyHash")(m_hash);
        function<decltype(BCryptCloseAlgorithmProvider)>("BCryptCloseAlgorithmProvider")(m_algorithm, 0);
    }

    CngHash(const CngHash&) = delete;
    CngHash& operator=(const CngHash&) = delete;

    void add(const char* bytes, size_t size)
    {
        auto* data = reinterpret_cast<UCHAR*>(const_cast<char*>(bytes));
        function<decltype(BCryptHashData)>("BCryptHashData")(m_hash, data, ULONG(size), 0);
    }

    /// Lower-case hex.
    std::string finish()
    {
        std::array<UCHAR, 32> digest{};
        function<decltype(BCryptFinishHash)>("BCryptFinishHash")(m_hash, digest.data(), ULONG(digest.size()), 0);
        constexpr std::string_view digits = "0123456789abcdef";
        std::string hex;
        for (const UCHAR byte : digest)
            hex.append({digits[byte >> 4U], digits[byte & 15U]});
        return hex;
    }

private:
    template <typename Function>
    static Function* function(const char* name)
    {
        static HMODULE library = LoadLibraryExW(L"bcrypt.dll", nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);
        auto* address = reinterpret_cast<void*>(GetProcAddress(library, name));
        if (!address)
            std::abort();
        return reinterpret_cast<Function*>(address);
    }

    BCRYPT_ALG_HANDLE m_algorithm = nullptr;
    BCRYPT_HASH_HANDLE m_hash = nullptr;
};

} // namespace gpuready
