#pragma once

#include <algorithm>

namespace gpuready {

/// The first element that satisfies the predicate, or null.
template <typename Container, typename Predicate>
auto findIf(Container& container, Predicate predicate) -> decltype(&*container.begin())
{
    const auto found = std::find_if(container.begin(), container.end(), predicate);
    return found == container.end() ? nullptr : &*found;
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
