// Compiled once for each set of instructions. It must use no inline function that another file
// could share, since the linker might keep this file's copy.
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <cstddef>
#include <cstdint>

namespace reflgen::detail::binary {

// NOLINTNEXTLINE(misc-use-internal-linkage): checksum.cpp declares it.
std::uint64_t REFLGEN_WIDE_CHECKSUM(const char* bytes, std::size_t size) {
    return XXH3_64bits(bytes, size);
}

} // namespace reflgen::detail::binary
