#pragma once

#include <array>
#include <cstddef>

namespace ridgepoint {

/// One value per enumerator of `Key`, whose enumerators are 0 to Size - 1.
template <typename Key, typename Value, std::size_t Size>
struct EnumArray {
    std::array<Value, Size> values{};

    constexpr Value& operator[](Key key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const Value& operator[](Key key) const { return values[static_cast<std::size_t>(key)]; }
    bool operator==(const EnumArray&) const = default;
};

/// A set of the enumerators of `Key`, which are 0 to 31.
template <typename Key>
struct EnumSet {
    unsigned bits = 0;

    template <typename... Keys>
    static constexpr EnumSet of(Keys... keys) {
        return {(bit(keys) | ...)};
    }
    constexpr bool has(Key key) const { return (bits & bit(key)) != 0; }
    constexpr bool overlaps(EnumSet other) const { return (bits & other.bits) != 0; }
    constexpr bool empty() const { return bits == 0; }
    constexpr void set(Key key, bool present = true) { bits = present ? bits | bit(key) : bits & ~bit(key); }
    bool operator==(const EnumSet&) const = default;

private:
    static constexpr unsigned bit(Key key) { return 1U << static_cast<unsigned>(key); }
};

} // namespace ridgepoint
