#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace ridgepoint {

/// C++20 has no reflection, but GCC and Clang both spell a value that has no name as a cast: "(Limit)5".
template <auto Value>
consteval bool isEnumerator() {
    const std::string_view signature = __PRETTY_FUNCTION__;
    const char afterParenthesis = signature[signature.rfind(')') + 1];
    return afterParenthesis < '0' || afterParenthesis > '9';
}

template <typename Enum, Enum... Found>
consteval auto findEnumerators() {
    if constexpr (constexpr auto next = static_cast<Enum>(sizeof...(Found)); isEnumerator<next>()) {
        return findEnumerators<Enum, Found..., next>();
    } else {
        return std::array{Found...};
    }
}

/// All enumerators of an `enum class` that counts from 0 without gaps.
template <typename Enum>
inline constexpr auto enumerators = findEnumerators<Enum>();

/// One value per enumerator of `Key`. A table that lacks a row does not compile.
template <typename Key, typename Value>
struct EnumArray {
    std::array<Value, enumerators<Key>.size()> values{};

    constexpr EnumArray() = default;
    template <std::size_t Rows>
    requires(Rows == enumerators<Key>.size()) constexpr EnumArray(const Value (&rows)[Rows])
        : values(std::to_array(rows)) {}

    constexpr Value& operator[](Key key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const Value& operator[](Key key) const { return values[static_cast<std::size_t>(key)]; }
    bool operator==(const EnumArray&) const = default;
};

/// A set of the enumerators of `Key`.
template <typename Key>
struct EnumSet {
    static_assert(enumerators<Key>.size() <= 32);
    unsigned bits = 0;

    template <typename... Keys>
    static constexpr EnumSet of(Keys... keys) {
        return {(bit(keys) | ...)};
    }
    constexpr bool has(Key key) const { return (bits & bit(key)) != 0; }
    constexpr bool overlaps(EnumSet other) const { return (bits & other.bits) != 0; }
    constexpr bool includes(EnumSet other) const { return (bits & other.bits) == other.bits; }
    constexpr bool empty() const { return bits == 0; }
    constexpr void set(Key key, bool present = true) { bits = present ? bits | bit(key) : bits & ~bit(key); }
    bool operator==(const EnumSet&) const = default;

private:
    static constexpr unsigned bit(Key key) { return 1U << static_cast<unsigned>(key); }
};

} // namespace ridgepoint
