#pragma once

#include <reflgen/detail/signature.hpp>
#include <reflgen/std/array.hpp>
#include <reflgen/traits.hpp>

namespace reflgen {

template <template <class> class Number, class T>
    requires(detail::is_spelled<Number<float>>(" std::complex<"))
struct detail::StandardAdapter<Number<T>> {
    using Saved = std::array<T, 2>;

    static Saved save(const Number<T>& number) { return {number.real(), number.imag()}; }
    static void load(Number<T>& number, const Saved& parts) { number = {parts[0], parts[1]}; }
};

} // namespace reflgen
