#pragma once

#include <QStringList>

#include <array>
#include <optional>

namespace gpuready {

/// Each enum that is printed or stored specialises this with a spelling for each value, in order.
/// Add to the spellings of a release, and never change them.
template <typename Enum>
constexpr std::nullptr_t spellings = nullptr;

template <typename Enum>
QString nameOf(Enum value)
{
    // A copy: MinGW's GCC 12 puts the array itself into different sections in different files, and cannot link those.
    constexpr auto names = spellings<Enum>;
    return QString::fromLatin1(names.at(size_t(value)));
}

/// Nothing for a spelling that this release does not know.
template <typename Enum>
std::optional<Enum> valueNamed(const QString& name)
{
    constexpr size_t count = spellings<Enum>.size();
    for (size_t value = 0; value < count; ++value) {
        if (name == nameOf(Enum(value)))
            return Enum(value);
    }
    return {};
}

/// "ownName, size" gives own_name and size.
QStringList keysOfMembers(const char* members);

void visitInOrder(auto visit, const QStringList& keys, auto&... members)
{
    qsizetype index = 0;
    (visit(keys[index++], members), ...);
}

#define VISIT_FIELDS(visit, ...)                                                                                       \
    static const QStringList keys = keysOfMembers(#__VA_ARGS__);                                                       \
    visitInOrder(visit, keys, __VA_ARGS__)

/// Inside a struct: the members that JsonWriter and JsonReader take. Their names are the keys, so renaming one changes
/// a stored format.
#define STORED_FIELDS(...)                                                                                             \
    void fields(auto visit)                                                                                            \
    {                                                                                                                  \
        VISIT_FIELDS(visit, __VA_ARGS__);                                                                              \
    }

} // namespace gpuready
