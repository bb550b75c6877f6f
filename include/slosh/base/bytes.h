#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>
#include <vector>

namespace slosh {
inline namespace base {

static_assert(std::endian::native == std::endian::little, "snapshots and hashes are little-endian");

using Bytes = std::vector<std::byte>;

/// Returns the 64-bit XXH3 hash of the bytes.
std::uint64_t hash_of(std::span<const std::byte> bytes);

/// Serializes values by copying their bytes. A value must have no padding, and must have the same size on
/// every platform.
class ByteWriter {
public:
    void reserve(std::size_t count) { bytes_.reserve(count); }

    template <class T>
    void put(const T& value) {
        put_raw(std::span<const T>(&value, 1));
    }

    template <class... T>
    void put_all(const T&... values) {
        (put(values), ...);
    }

    template <class T>
    void put_raw(std::span<T> values) {
        static_assert(std::is_trivially_copyable_v<T>);
        append(std::as_bytes(values));
    }

    template <class T>
    void put_list(const std::vector<T>& values) {
        put(static_cast<std::uint32_t>(values.size()));
        put_raw(std::span<const T>(values));
    }

    const Bytes& bytes() const { return bytes_; }
    Bytes take() { return std::move(bytes_); }

private:
    void append(std::span<const std::byte> bytes);

    Bytes bytes_;
};

/// Reads what a ByteWriter wrote. It throws if a read would go past the end.
class ByteReader {
public:
    explicit ByteReader(std::span<const std::byte> bytes) : remaining_(bytes) {}

    template <class T>
    T get() {
        T value{};
        get_raw(std::span<T>(&value, 1));
        return value;
    }

    template <class... T>
    void get_all(T&... values) {
        ((values = get<T>()), ...);
    }

    template <class T>
    void get_raw(std::span<T> values) {
        static_assert(std::is_trivially_copyable_v<T>);
        if (!values.empty()) std::memcpy(values.data(), take(values.size_bytes()), values.size_bytes());
    }

    template <class T>
    void get_list(std::vector<T>& values) {
        values.resize(get<std::uint32_t>());
        get_raw(std::span<T>(values));
    }

private:
    const std::byte* take(std::size_t count);

    std::span<const std::byte> remaining_;
};

}  // namespace base
}  // namespace slosh
