#pragma once

#include <reflgen/detail/signature.hpp>
#include <reflgen/traits.hpp>

#include <cstddef>
#include <string>

namespace reflgen {

template <template <std::size_t> class Bits, std::size_t Size>
    requires(detail::is_spelled<Bits<Size>>("std::bitset<") ||
             detail::is_spelled<Bits<Size>>("std::__debug::bitset<"))
struct detail::StandardAdapter<Bits<Size>> {
    using Saved = std::string;

    static std::string save(const Bits<Size>& bits) { return bits.to_string(); }

    // The last digit is bit 0, so a bitset may grow, and may shrink by bits that are not set.
    static Result<void> load(Bits<Size>& bits, std::string digits) {
        if (digits.find_first_not_of("01") != std::string::npos) {
            return Error(ErrorCode::WrongType, "expected a string of the digits 0 and 1");
        }
        digits.erase(0, digits.find('1'));
        if (digits.size() > Size) {
            return Error(ErrorCode::OutOfRange, "bit " + std::to_string(digits.size() - 1) +
                                                    " is set, and there are only " +
                                                    std::to_string(Size));
        }
        bits = Bits<Size>(digits);
        return {};
    }

    static std::string standard_name(const std::string& /*saved*/) {
        return "bitset<" + std::to_string(Size) + '>';
    }
};

} // namespace reflgen
