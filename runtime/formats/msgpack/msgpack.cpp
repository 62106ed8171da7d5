#include <reflgen/msgpack.hpp>

#include <msgpack/null_visitor.hpp>
#include <msgpack/pack.hpp>
#include <msgpack/unpack.hpp>

#include <algorithm>
#include <bit>

extern "C" {
/// The linker is asked for this, and so keeps the registration.
int reflgen_format_msgpack = 0;
}

namespace reflgen::msgpack {
namespace {

/// The bytes that a value takes before its text or its parts. The library's events have no offsets.
std::size_t size_of_head(unsigned char first) {
    // From 0xC4, which is the shortest bin, to 0xDF, the longest map.
    constexpr std::string_view sizes = "2353465923592359222222353535";
    return first >= 0xC4 && first <= 0xDF ? static_cast<std::size_t>(sizes[first - 0xC4U] - '0')
                                          : 1;
}

// NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): the library calls these by name.
class Visitor : public ::msgpack::null_visitor {
public:
    Visitor(std::string_view bytes, TreeBuilder& builder) : m_bytes(bytes), m_builder(builder) {}

    bool visit_nil() { return add(nullptr); }
    bool visit_boolean(bool flag) { return add(flag); }
    bool visit_positive_integer(std::uint64_t number) { return add(number); }
    bool visit_negative_integer(std::int64_t number) { return add(number); }
    bool visit_float32(float number) { return add(number); }
    bool visit_float64(double number) { return add(number); }
    bool visit_str(const char* text, std::uint32_t size) {
        return add(std::string_view(text, size), size);
    }
    bool visit_bin(const char* bytes, std::uint32_t size) {
        return add(formats::bytes({bytes, size}), size);
    }
    bool visit_ext(const char* /*data*/, std::uint32_t /*size*/) {
        return m_builder.fail(ErrorCode::WrongType, "extension types are not read", m_offset);
    }

    bool start_array(std::uint32_t /*size*/) {
        return m_is_key ? refuse_key() : m_builder.open_array(pass(0));
    }
    bool start_map(std::uint32_t /*size*/) {
        return m_is_key ? refuse_key() : m_builder.open_object(pass(0));
    }
    bool start_map_key() { return m_is_key = true; }
    bool end_array() { return end_map(); }
    bool end_map() {
        m_builder.close();
        return true;
    }

    void parse_error(std::size_t /*parsed*/, std::size_t /*offset*/) {
        m_builder.fail(ErrorCode::Syntax, "this is not MessagePack", m_offset);
    }
    void insufficient_bytes(std::size_t /*parsed*/, std::size_t /*offset*/) {
        m_builder.fail(ErrorCode::Syntax, "the data is cut short", m_offset);
    }

private:
    /// Returns where the value began.
    std::size_t pass(std::size_t payload) {
        return std::exchange(
            m_offset,
            m_offset + size_of_head(static_cast<unsigned char>(m_bytes[m_offset])) + payload);
    }

    bool refuse_key() {
        return m_builder.fail(ErrorCode::WrongType, "a key must be a string or an integer",
                              m_offset);
    }

    bool add(Value value, std::size_t payload = 0) {
        if (!std::exchange(m_is_key, false)) {
            return m_builder.add(std::move(value), pass(payload));
        }
        const formats::Scalar scalar = formats::scalar_of(value);
        if (scalar != formats::Scalar::String && scalar != formats::Scalar::Integer) {
            return refuse_key();
        }
        m_builder.key(scalar == formats::Scalar::String ? *value.as_string()
                                                        : formats::digits_of(value),
                      pass(payload));
        return true;
    }

    std::string_view m_bytes;
    TreeBuilder& m_builder;
    std::size_t m_offset = 0;
    bool m_is_key = false;
};
// NOLINTEND(bugprone-derived-method-shadowing-base-method)

void parse(std::string_view bytes, TreeBuilder& builder, const ReadOptions& /*options*/) {
    Visitor visitor(bytes, builder);
    std::size_t end = 0;
    try {
        if (!bytes.empty() && ::msgpack::parse(bytes.data(), bytes.size(), end, visitor) &&
            end < bytes.size()) {
            builder.fail(ErrorCode::Syntax, "bytes follow the value", end);
        }
    } catch (const ::msgpack::size_overflow& overflow) {
        builder.fail(ErrorCode::Limit, overflow.what(), end);
    }
}

struct Output {
    std::string& bytes;

    void write(const char* data, std::size_t size) { bytes.append(data, size); }
};

class Printer {
public:
    Printer(const Value& tree, std::string& out)
        : m_tree(tree), m_output{out}, m_packer(m_output) {}

    Result<void> print(const Value& value) {
        Result<void> status;
        if (const Value::Array* elements = value.as_array()) {
            m_packer.pack_array(static_cast<std::uint32_t>(elements->size()));
            for (auto element = elements->begin(); status && element != elements->end();
                 ++element) {
                status = print(*element);
            }
        } else if (const Value::Members* members = value.as_object()) {
            m_packer.pack_map(static_cast<std::uint32_t>(members->size()));
            for (auto member = members->begin(); status && member != members->end(); ++member) {
                print_text(member->key);
                status = print(member->value);
            }
        } else if (!print_scalar(value)) {
            return formats::error_at(m_tree, value, ErrorCode::OutOfRange,
                                     "MessagePack cannot hold a value this large");
        }
        return status;
    }

private:
    bool print_text(const std::string& text) {
        const auto size = static_cast<std::uint32_t>(text.size());
        m_packer.pack_str(size).pack_str_body(text.data(), size);
        return size == text.size();
    }

    /// The library would write a whole number as an integer, and -0.0 as 0.
    template <class Bits> void print_real(char tag, Bits bits) {
        m_output.bytes += tag;
        for (std::size_t shift = 8 * sizeof bits; shift > 0; shift -= 8) {
            m_output.bytes += static_cast<char>(bits >> (shift - 8));
        }
    }

    bool print_scalar(const Value& value) {
        switch (formats::scalar_of(value)) {
        case formats::Scalar::Null: m_packer.pack_nil(); return true;
        case formats::Scalar::Boolean:
            value.as_bool() == true ? m_packer.pack_true() : m_packer.pack_false();
            return true;
        case formats::Scalar::Integer:
            value.as_int() ? m_packer.pack_int64(value.as_int().value_or(0))
                           : m_packer.pack_uint64(value.as_uint().value_or(0));
            return value.as_int() || value.as_uint();
        case formats::Scalar::Float:
            print_real('\xCA', std::bit_cast<std::uint32_t>(formats::float_of(value)));
            return true;
        case formats::Scalar::Double:
            print_real('\xCB', std::bit_cast<std::uint64_t>(value.as_double().value_or(0)));
            return value.as_double().has_value();
        case formats::Scalar::String: return print_text(*value.as_string());
        case formats::Scalar::Bytes: break;
        }
        const std::string bytes = formats::bytes_of(value);
        const auto size = static_cast<std::uint32_t>(bytes.size());
        m_packer.pack_bin(size).pack_bin_body(bytes.data(), size);
        return size == bytes.size();
    }

    const Value& m_tree;
    Output m_output;
    ::msgpack::packer<Output> m_packer;
};

Result<void> print(const Value& tree, std::string& out, const WriteOptions& /*options*/) {
    return Printer(tree, out).print(tree);
}

constexpr Format definition{.name = "MessagePack",
                            .extensions = ".msgpack .mpk",
                            .parse = parse,
                            .print = print,
                            .is_text = false};
const formats::Registration registration(definition);

} // namespace

const Format& format() { return definition; }

} // namespace reflgen::msgpack
