#pragma once

#include <algorithm>
#include <functional>

#include <QList>

namespace gpuready {

/// The first element that satisfies the predicate, or null.
template <typename Container, typename Predicate>
auto findIf(Container& container, Predicate predicate) -> decltype(&*container.begin())
{
    const auto found = std::find_if(container.begin(), container.end(), predicate);
    return found == container.end() ? nullptr : &*found;
}

/// What `convert`, a function or a member, gives for each element.
template <typename Container, typename Convert>
auto listOf(const Container& container, Convert convert)
{
    QList<std::decay_t<std::invoke_result_t<Convert, decltype(*container.begin())>>> list;
    for (const auto& element : container)
        list.append(std::invoke(convert, element));
    return list;
}

template <typename Container, typename Predicate>
bool anyOf(const Container& container, Predicate predicate)
{
    return std::any_of(container.begin(), container.end(), predicate);
}

template <typename Container, typename Predicate>
bool allOf(const Container& container, Predicate predicate)
{
    return std::all_of(container.begin(), container.end(), predicate);
}

} // namespace gpuready
