// Reads through RapidJSON's document, and writes through its streaming writer.
#include "data/fields_by_hand.hpp"
#include "documents/yardsticks.hpp"
#include "json/contenders.hpp"

#include <rapidjson/document.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

namespace bench {
namespace {

using Json = rapidjson::Value;
using Stream = rapidjson::Writer<rapidjson::StringBuffer>;

struct From {
    static std::string_view text(const Json& json) {
        return {json.GetString(), json.GetStringLength()};
    }

    static void read(const Json& json, float& out) { out = json.GetFloat(); }
    static void read(const Json& json, int& out) { out = json.GetInt(); }
    static void read(const Json& json, std::string& out) { out = text(json); }

    template <class T> static void read(const Json& json, std::vector<T>& out) {
        out.reserve(json.Size());
        for (const Json& element : json.GetArray()) {
            read(element, out.emplace_back());
        }
    }

    template <class Base> static void read(const Json& json, reflgen::Ptr<Base>& out) {
        create_by_name(out, text(json["$typeName"]),
                       [&](auto& made) { read(json["$context"], made); });
    }

    template <class T> static void read(const Json& json, T& out) {
        for (const auto& field : json.GetObject()) {
            visit_fields(out, [&](std::string_view name, auto& member) {
                if (name != text(field.name)) {
                    return false;
                }
                read(field.value, member);
                return true;
            });
        }
    }
};

struct To {
    static void write(Stream& out, float number) { out.Double(number); }
    static void write(Stream& out, int number) { out.Int(number); }
    static void write(Stream& out, const std::string& text) { write_text(out, text); }

    static void write_text(Stream& out, std::string_view text) {
        out.String(text.data(), static_cast<rapidjson::SizeType>(text.size()));
    }

    template <class T> static void write(Stream& out, const std::vector<T>& elements) {
        out.StartArray();
        for (const T& element : elements) {
            write(out, element);
        }
        out.EndArray();
    }

    template <class Base> static void write(Stream& out, const reflgen::Ptr<Base>& pointer) {
        visit_pointee(pointer, [&](std::string_view name, const auto& object) {
            out.StartObject();
            write_text(out, "$typeName");
            write_text(out, name);
            write_text(out, "$context");
            write(out, object);
            out.EndObject();
        });
    }

    template <class T> static void write(Stream& out, const T& object) {
        out.StartObject();
        visit_fields(object, [&](std::string_view name, const auto& member) {
            write_text(out, name);
            write(out, member);
            return false;
        });
        out.EndObject();
    }
};

template <class T> void read_document(const std::string& text, T& value) {
    rapidjson::Document document;
    if (document.Parse(text.c_str()).HasParseError()) {
        throw std::runtime_error("RapidJSON cannot parse the text");
    }
    From::read(document, value);
}

template <class T> std::string_view write_document(const T& value) {
    static rapidjson::StringBuffer buffer;
    buffer.Clear();
    Stream out(buffer);
    To::write(out, value);
    return {buffer.GetString(), buffer.GetSize()};
}

std::shared_ptr<rapidjson::Document> parsed_exactly(const std::string& text) {
    auto document = std::make_shared<rapidjson::Document>();
    if (document->Parse<rapidjson::kParseFullPrecisionFlag>(text.c_str()).HasParseError()) {
        throw std::runtime_error("RapidJSON cannot parse the text");
    }
    return document;
}

} // namespace

std::function<void()> rapidjson_writing(const std::string& text) {
    return [document = parsed_exactly(text), buffer = std::make_shared<rapidjson::StringBuffer>()] {
        buffer->Clear();
        Stream out(*buffer);
        document->Accept(out);
    };
}

bool is_same_json(const std::string& one, const std::string& other) {
    return parsed_exactly(one)->operator==(*parsed_exactly(other));
}

const Reader rapidjson_reader{"RapidJSON", read_document<Clip>, read_document<Level>};
const Writer rapidjson_writer{"RapidJSON", write_document<Clip>, write_document<Level>};

} // namespace bench
