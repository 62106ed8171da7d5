#include "binary/checksum.hpp"

// So that users link no xxHash library.
#define XXH_INLINE_ALL
#include <xxhash.h>

namespace reflgen::detail::binary {

#ifdef REFLGEN_HAS_WIDE_CHECKSUMS
// Both are wide_checksum.cpp.
std::uint64_t checksum_avx2(const char* bytes, std::size_t size);
std::uint64_t checksum_avx512f(const char* bytes, std::size_t size);
#endif

std::uint64_t checksum(std::string_view bytes) {
#ifdef REFLGEN_HAS_WIDE_CHECKSUMS
    // Before the program's constructors have run, these say no.
    constexpr std::size_t worth_it = 1024;
    if (bytes.size() >= worth_it && __builtin_cpu_supports("avx512vbmi2")) {
        // Older processors have AVX-512 too, but lower their clock for it.
        return checksum_avx512f(bytes.data(), bytes.size());
    }
    if (bytes.size() >= worth_it && __builtin_cpu_supports("avx2")) {
        return checksum_avx2(bytes.data(), bytes.size());
    }
#endif
    return XXH3_64bits(bytes.data(), bytes.size());
}

} // namespace reflgen::detail::binary
