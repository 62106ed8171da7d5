#pragma once

#include <reflgen/detail/signature.hpp>
#include <reflgen/std/array.hpp>
#include <reflgen/traits.hpp>

namespace reflgen {

template <template <class> class Complex, class T>
    requires(detail::is_spelled<Complex<float>>(" std::complex<"))
struct detail::StandardAdapter<Complex<T>> {
    using Saved = std::array<T, 2>;

    static Saved save(const Complex<T>& number) { return {number.real(), number.imag()}; }
    static void load(Complex<T>& number, const Saved& parts) { number = {parts[0], parts[1]}; }
};

} // namespace reflgen
