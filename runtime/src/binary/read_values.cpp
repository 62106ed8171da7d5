// Numbers, enums, strings, and trees with no type.
#include "base/number_printing.hpp"
#include "binary/numbers.hpp"
#include "binary/readers.hpp"
#include "binary/walk.hpp"
#include "codec/diagnostics.hpp"
#include "codec/scalars.hpp"
#include "reflect/convert.hpp"
#include "reflect/ref_access.hpp"

#include <cmath>

namespace reflgen::detail::binary {
namespace {

Whole whole_at(Shape shape, const char* at) {
    const std::uint64_t bits = load_bits(shape, at);
    return {bits, is_negative(shape, bits)};
}

/// Returns false if it cannot tell what reading the number's digits would give.
bool convert_quickly(Shape from, const char* at, Shape to, void* value) {
    if (is_integer(from)) {
        const Whole whole = whole_at(from, at);
        if (to == Shape::Float) {
            store_value<float>(value, whole.as<float>());
        } else if (to == Shape::Double) {
            store_value<double>(value, whole.as<double>());
        } else if (whole.fits(range_of(to))) {
            store_integer(to, value, whole.bits);
        } else {
            return false;
        }
        return true;
    }
    if (to == Shape::Double) {
        const auto number = load_number<float>(at);
        store_value<double>(value,
                            std::isfinite(number) ? widened_by_digits(number) : double{number});
        return true;
    }
    if (to != Shape::Float) {
        return false;
    }
    // Its digits round the same way, unless it lies halfway between two floats.
    constexpr std::uint64_t half = std::uint64_t{1} << 28U;
    const auto number = load_number<double>(at);
    const bool is_clear = !std::isfinite(number) || number == 0 ||
                          (std::abs(number) > 1e-37 && std::abs(number) < 1e38 &&
                           load_number<std::uint64_t>(at) % (2 * half) != half);
    if (is_clear) {
        store_value<float>(value, static_cast<float>(number));
    }
    return is_clear;
}

/// A number changes its type by way of its digits, as it must in a text format.
[[gnu::noinline]] bool convert_by_digits(Reader& in, const char* at, const ReadPlan& plan,
                                         void* value) {
    const Value number = number_at(plan.node.stored_as, at);
    if (number.kind() != Value::Kind::Number) {
        in.fail(at, plan.node, ErrorCode::WrongType, has_fraction(key_text(number)));
        return false;
    }
    return store_literal(plan.type, value, key_text(number), in.place_of(at, plan.node),
                         in.problems());
}

} // namespace

const char* read_bool(Reader& in, const char* at, const ReadPlan& /*plan*/, void* value) {
    return in.flag(at, *static_cast<bool*>(value));
}

const char* read_same_number(Reader& in, const char* at, const ReadPlan& plan, void* value) {
    const std::size_t size = plan.type.table.size;
    const char* after = in.pass(at, size);
    if (after != nullptr) {
        copy_number(value, at, size);
    }
    return after;
}

const char* read_other_number(Reader& in, const char* at, const ReadPlan& plan, void* value) {
    const char* after = in.pass(at, plan.node.extents[0].least);
    const bool is_converted =
        after != nullptr && (convert_quickly(plan.node.stored_as, at, plan.type.shape, value) ||
                             convert_by_digits(in, at, plan, value));
    return is_converted ? after : nullptr;
}

const char* read_numbered_enum(Reader& in, const char* at, const ReadPlan& plan, void* value) {
    const char* after = in.pass(at, plan.node.extents[0].least);
    if (after == nullptr) {
        return nullptr;
    }
    const Shape from = plan.node.stored_as;
    if (is_integer(from) && whole_at(from, at).fits(plan.type.range)) {
        store_integer(plan.type.element_type->shape, value, load_bits(from, at));
        return after;
    }
    return convert_by_digits(in, at, plan, value) ? after : nullptr;
}

const char* read_enum(Reader& in, const char* at, const ReadPlan& plan, void* value) {
    const Node& node = plan.node;
    const char* after = in.pass(at, size_of(node.stored_as));
    std::string scratch;
    const auto name = after != nullptr ? enum_text_at(in, at, node, scratch) : std::nullopt;
    if (in.problems().error()) {
        return nullptr;
    }
    const bool is_stored =
        !name ? convert_by_digits(in, at, plan, value)
              : store_enum_name(plan.type, value, *name, in.place_of(at, node), in.problems());
    return is_stored ? after : nullptr;
}

const char* read_std_string(Reader& in, const char* at, const ReadPlan& /*plan*/, void* value) {
    return in.string(at, *static_cast<std::string*>(value));
}

const char* read_string(Reader& in, const char* at, const ReadPlan& plan, void* value) {
    std::string_view text;
    const char* after = in.text(at, text);
    const auto& table = plan.type.details<StringTable>();
    return after == nullptr || table.assign(value, text)
               ? after
               : in.fail(at, plan.node, ErrorCode::OutOfRange, does_not_fit(table, text));
}

const char* read_bytes(Reader& in, const char* at, const ReadPlan& plan, void* value) {
    std::string_view bytes;
    at = in.text(at, bytes);
    if (at != nullptr) {
        assign_elements(plan.type, value, bytes);
    }
    return at;
}

const char* read_value(Reader& in, const char* at, const ReadPlan& plan, void* value) {
    Value& tree = *static_cast<Value*>(value);
    // A document that is one Value has no pointers for its ids to stand for.
    const bool is_root = in.is_root(plan, value);
    in.show_ids_as_json(is_root);
    at = read_tree(in, at, plan.node, tree);
    in.show_ids_as_json(false);
    if (at != nullptr && !is_root) {
        in.objects().link(tree);
    }
    return at;
}

const char* read_by_tree(Reader& in, const char* at, const ReadPlan& plan, void* value) {
    return in.read_by_tree(at, plan.node, plan.type, value);
}

const char* refuse_kind(Reader& in, const char* at, const ReadPlan& plan, void* /*value*/) {
    return in.fail(at, plan.node, ErrorCode::WrongType,
                   "expected " + std::string(plan.type.name()) + ", found " + describe(plan.node));
}

const char* read_through(Reader& in, const char* at, const ReadPlan& plan, const Proxy& proxy,
                         void* holder, std::size_t index) {
    ProxyBuffer buffer;
    const char* after = plan.read(in, at, plan, buffer.data());
    return after == nullptr || proxy.set(holder, index, buffer.data())
               ? after
               : in.fail(at, plan.node, ErrorCode::OutOfRange,
                         std::string(RefAccess::too_wide_for_bits));
}

} // namespace reflgen::detail::binary
