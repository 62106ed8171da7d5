// On-Demand, used as its manual advises: one parser, padded text, one pass over each object, and
// keys compared raw. Keys may come in any order.
#include "data/fields_by_hand.hpp"
#include "documents/yardsticks.hpp"
#include "json/contenders.hpp"

#include <simdjson.h>

#include <charconv>

namespace bench {
namespace {

namespace ondemand = simdjson::ondemand;

static_assert(text_padding >= simdjson::SIMDJSON_PADDING);

struct From {
    static void read(ondemand::value json, float& out) {
        out = static_cast<float>(json.get_double().value());
    }

    static void read(ondemand::value json, bool& out) { out = json.get_bool().value(); }

    template <std::integral T> static void read(ondemand::value json, T& out) {
        out = static_cast<T>(json.get_int64().value());
    }

    static void read(ondemand::value json, std::string& out) { out = json.get_string().value(); }

    template <class T> static void read(ondemand::value json, std::vector<T>& out) {
        for (auto element : json.get_array()) {
            read(element.value(), out.emplace_back());
        }
    }

    template <Map T> static void read(ondemand::value json, T& out) {
        constexpr std::size_t longest_key = 20;
        for (ondemand::field field : json.get_object()) {
            const char* digits = field.key().raw();
            typename T::key_type key = 0;
            if (*std::from_chars(digits, digits + longest_key, key).ptr != '"') {
                throw std::runtime_error("a key is no integer");
            }
            // The hint spares a sorted map its search.
            read(field.value(), out.emplace_hint(out.end(), key, 0)->second);
        }
    }

    template <class Base> static void read(ondemand::value json, reflgen::Ptr<Base>& out) {
        ondemand::object object = json.get_object();
        create_by_name(out, object["$typeName"].get_string().value(),
                       [&](auto& made) { read(object["$context"].value(), made); });
    }

    template <class T> static void read(ondemand::value json, T& out) {
        for (ondemand::field field : json.get_object()) {
            const char* key = field.key().raw();
            visit_fields(out, [&](const auto& name, auto& member) {
                // The padding makes it safe to look past a shorter key.
                constexpr std::size_t size = sizeof(name) - 1;
                if (std::memcmp(key, name, size) != 0 || key[size] != '"') {
                    return false;
                }
                read(field.value(), member);
                return true;
            });
        }
    }
};

} // namespace

template <class T> void read_with_simdjson(const std::string& text, T& value) {
    static ondemand::parser parser;
    ondemand::document document = parser.iterate(text.data(), text.size(), text.capacity());
    From::read(document.get_value().value(), value);
}

template void read_with_simdjson(const std::string&, Book&);
template void read_with_simdjson(const std::string&, SortedCounts&);
template void read_with_simdjson(const std::string&, HashedCounts&);
template void read_with_simdjson(const std::string&, Move&);

const Reader simdjson_reader{"simdjson by hand", read_with_simdjson<Clip>,
                             read_with_simdjson<Level>};

std::function<void()> simdjson_parsing(std::string_view text) {
    return [parser = std::make_shared<simdjson::dom::parser>(),
            padded = std::make_shared<simdjson::padded_string>(text)] {
        if (parser->parse(*padded).error() != simdjson::SUCCESS) {
            throw std::runtime_error("simdjson cannot parse the text");
        }
    };
}

} // namespace bench
