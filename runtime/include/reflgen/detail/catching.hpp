// With REFLGEN_CATCH_EXCEPTIONS, what a reflected method or a hook throws becomes an Error.
#pragma once

#include <reflgen/error.hpp>

#include <exception>
#include <string>

namespace reflgen::detail {

/// Returns what `call` does, or what `failed` makes of the exception.
template <class Call, class Failed> auto catching(Call call, [[maybe_unused]] Failed failed) {
#if defined(REFLGEN_CATCH_EXCEPTIONS)
    try {
        return call();
    } catch (const std::exception& thrown) {
        return failed(Error(std::string("it threw: ") + thrown.what()));
    } catch (...) {
        return failed(Error("it threw something that is no std::exception"));
    }
#else
    return call();
#endif
}

} // namespace reflgen::detail
