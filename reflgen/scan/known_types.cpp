#include "scan/known_types.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <map>
#include <numeric>
#include <ratio>

namespace reflgen::scan {
namespace {

using Form = model::TypeNode::Form;

KnownType integer(CXType type, bool is_signed) {
    constexpr std::array<std::string_view, 4> signed_names{"i8", "i16", "i32", "i64"};
    constexpr std::array<std::string_view, 4> unsigned_names{"u8", "u16", "u32", "u64"};
    const auto width = static_cast<std::size_t>(
        std::countr_zero(static_cast<unsigned>(clang_Type_getSizeOf(type))));
    return {Form::Builtin, (is_signed ? signed_names : unsigned_names).at(width)};
}

bool is_char(CXType type) { return type.kind == CXType_Char_S || type.kind == CXType_Char_U; }

CXType argument_of(CXType type, unsigned index) {
    return plain_type(clang_Type_getTemplateArgumentAsType(type, index));
}

long long value_of_argument(CXType type, unsigned index) {
    return clang_Cursor_getTemplateArgumentValue(clang_getTypeDeclaration(type), index);
}

/// In its lowest terms.
std::pair<long long, long long> period_of(CXType duration) {
    const long long numerator = value_of_argument(argument_of(duration, 1), 0);
    const long long denominator = std::max(value_of_argument(argument_of(duration, 1), 1), 1LL);
    const long long common = std::gcd(numerator, denominator);
    return {numerator / common, denominator / common};
}

KnownType unsupported(std::string_view why) { return {Form::Unsupported, why}; }

} // namespace

KnownType classify_fundamental(CXType type) {
    switch (type.kind) {
    case CXType_Invalid: return {Form::Broken};
    case CXType_Bool: return {Form::Builtin, "bool"};
    case CXType_Char_S:
    case CXType_Char_U: return {Form::Builtin, "char"};
    case CXType_Float: return {Form::Builtin, "f32"};
    case CXType_Double: return {Form::Builtin, "f64"};
    case CXType_SChar:
    case CXType_Short:
    case CXType_Int:
    case CXType_Long:
    case CXType_LongLong: return integer(type, true);
    case CXType_UChar:
    case CXType_Char16:
    case CXType_Char32:
    case CXType_UShort:
    case CXType_UInt:
    case CXType_ULong:
    case CXType_ULongLong: return integer(type, false);
    case CXType_WChar: return unsupported("differs between platforms; use char32_t");
    case CXType_LongDouble: return unsupported("differs between platforms; use double");
    case CXType_Int128:
    case CXType_UInt128: return unsupported("is wider than 64 bits; use two fields");
    case CXType_Pointer:
        return unsupported(
            "is a raw pointer, whose owner is unknown; use reflgen::Ptr, a smart pointer, "
            "META(Link) for an object in the same document");
    case CXType_LValueReference:
    case CXType_RValueReference:
        return unsupported("is a reference, which cannot be loaded; store the value");
    case CXType_Vector:
    case CXType_ExtVector: return unsupported("is a SIMD vector; give it reflgen::AdapterTraits");
    case CXType_ConstantArray:
        return is_char(clang_getArrayElementType(type))
                   ? KnownType{Form::Builtin, "string", "array.hpp"}
                   : KnownType{Form::Container, "array", "array.hpp"};
    default: break;
    }
    // libclang has no kind for it.
    return spelling_of(type) == "char8_t"
               ? integer(type, false)
               : unsupported("is no kind of value that can be saved; change the type");
}

std::optional<KnownType> classify_library_class(CXType type) {
    using enum model::TypeNode::Ownership;
    constexpr std::size_t all = std::numeric_limits<std::size_t>::max();
    static const std::map<std::string, KnownType, std::less<>> known{
        {"reflgen::Extra", {Form::Extra, "extra"}},
        {"reflgen::Object", {Form::Pointer, "object", "", 0, Ours}},
        {"reflgen::Ptr", {Form::Pointer, "ptr", "", 1, Ours}},
        {"reflgen::Value", {Form::Builtin, "value"}},
        {"std::array", {Form::Container, "array", "array.hpp", 1}},
        {"std::basic_string", {Form::Builtin, "string", "string.hpp"}},
        {"std::byte", {Form::Builtin, "byte"}},
        {"std::chrono::duration", {Form::Container, "duration", "chrono.hpp", 1}},
        {"std::deque", {Form::Container, "list", "deque.hpp", 1}},
        {"std::filesystem::path", {Form::Builtin, "path", "filesystem.hpp"}},
        {"std::list", {Form::Container, "list", "list.hpp", 1}},
        {"std::map", {Form::Container, "map", "map.hpp", 2}},
        {"std::monostate", {Form::Builtin, "monostate", "variant.hpp"}},
        {"std::multimap", {Form::Container, "map", "map.hpp", 2}},
        {"std::multiset", {Form::Container, "set", "set.hpp", 1}},
        {"std::optional", {Form::Optional, "optional", "optional.hpp", 1}},
        {"std::pair", {Form::Container, "tuple", "tuple.hpp", all}},
        {"std::set", {Form::Container, "set", "set.hpp", 1}},
        {"std::shared_ptr", {Form::Pointer, "ptr", "memory.hpp", 1, Shared}},
        {"std::tuple", {Form::Container, "tuple", "tuple.hpp", all}},
        {"std::unique_ptr", {Form::Pointer, "ptr", "memory.hpp", 1, Unique}},
        {"std::unordered_map", {Form::Container, "map", "unordered_map.hpp", 2}},
        {"std::unordered_multimap", {Form::Container, "map", "unordered_map.hpp", 2}},
        {"std::unordered_multiset", {Form::Container, "set", "unordered_set.hpp", 1}},
        {"std::unordered_set", {Form::Container, "set", "unordered_set.hpp", 1}},
        {"std::variant", {Form::Variant, "variant", "variant.hpp", all}},
        {"std::vector", {Form::Container, "list", "vector.hpp", 1}},
        {"std::weak_ptr", {Form::Pointer, "ptr", "memory.hpp", 1, Shared}},
    };
    const auto found = known.find(qualified_name(clang_getTypeDeclaration(type)));
    if (found == known.end()) {
        return std::nullopt;
    }
    const bool has_wide_characters =
        found->first == "std::basic_string" && !is_char(argument_of(type, 0));
    const bool has_own_deleter =
        found->first == "std::unique_ptr" &&
        qualified_name(clang_getTypeDeclaration(argument_of(type, 1))) != "std::default_delete";
    const bool points_at_array =
        found->second.form == Form::Pointer && found->second.part_count > 0 &&
        clang_getArrayElementType(argument_of(type, 0)).kind != CXType_Invalid;
    return has_wide_characters || has_own_deleter || points_at_array ? std::nullopt
                                                                     : std::optional(found->second);
}

std::optional<KnownType> classify_adapted_class(CXType type) {
    static const std::map<std::string, KnownType, std::less<>> adapted{
        {"std::atomic", {Form::Adapter, "", "atomic.hpp", 1}},
        {"std::basic_string", {Form::Builtin, "string", "wide_string.hpp"}},
        {"std::bitset", {Form::Builtin, "bitset", "bitset.hpp"}},
        {"std::chrono::time_point", {Form::Builtin, "time", "chrono.hpp"}},
        {"std::chrono::year_month_day", {Form::Builtin, "date", "chrono.hpp"}},
        {"std::complex", {Form::Container, "array", "complex.hpp", 1}},
    };
    const auto found = adapted.find(qualified_name(clang_getTypeDeclaration(type)));
    if (found == adapted.end()) {
        return std::nullopt;
    }
    if (found->second.text == "string" && !spelling_of(argument_of(type, 0)).ends_with("_t")) {
        return unsupported("holds no characters; use std::vector");
    }
    if (found->second.text != "time") {
        return found->second;
    }
    if (qualified_name(clang_getTypeDeclaration(argument_of(type, 0))) !=
        "std::chrono::system_clock") {
        return unsupported("is not of std::chrono::system_clock, so it means nothing to a later "
                           "run; store a duration");
    }
    const auto [seconds, per_second] = period_of(argument_of(type, 1));
    const bool is_exact =
        !classify_fundamental(argument_of(argument_of(type, 1), 0)).text.starts_with('f') &&
        (seconds == 1 || per_second == 1) && std::nano::den % per_second == 0;
    return is_exact ? found->second
                    : unsupported("cannot be written exactly; count whole seconds, or a decimal "
                                  "part of one, in an integer");
}

void read_adapted_facts(CXType type, model::TypeNode& node) {
    if (node.text == "bitset" || node.text == "array") {
        node.extent = node.text == "array" ? "2" : std::to_string(value_of_argument(type, 0));
    } else if (node.text == "time") {
        // The system clock's own tick is a microsecond or less, and differs between platforms.
        const auto [seconds, per_second] = period_of(argument_of(type, 1));
        node.precision =
            std::to_string(seconds) + '/' + std::to_string(std::min(per_second, 1'000'000LL));
    }
}

std::string extent_of(CXType type, const KnownType& known) {
    if (known.text == "array") {
        return std::to_string(type.kind == CXType_ConstantArray ? clang_getArraySize(type)
                                                                : value_of_argument(type, 1));
    }
    if (known.text != "duration") {
        return {};
    }
    const auto [numerator, denominator] = period_of(type);
    return std::to_string(numerator) + '/' + std::to_string(denominator);
}

std::string_view advice_for_class(CXType type) {
    const CXCursor declaration = clang_getTypeDeclaration(type);
    const std::string name = qualified_name(declaration);
    if (declaration.kind == CXCursor_UnionDecl) {
        return "is a union, and nothing tells which member is in use; use std::variant";
    }
    if (name == "std::basic_string_view" || name == "std::span") {
        return "does not own what it shows; use std::string or std::vector";
    }
    if (name == "std::unique_ptr" || name == "std::shared_ptr") {
        return "has a deleter of its own or points at an array; give it reflgen::PointerTraits or "
               "use std::vector";
    }
    if (name.starts_with("std::")) {
        return "is not supported; give it reflgen::AdapterTraits";
    }
    return {};
}

} // namespace reflgen::scan
