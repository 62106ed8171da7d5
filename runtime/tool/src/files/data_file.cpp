#include "files/data_file.hpp"

#include "base/files.hpp"
#include "guarded.hpp"
#include "reflect/ref_access.hpp"
#include "reflect/spelling.hpp"

#include <reflgen/binary.hpp>
#include <reflgen/json.hpp>

#include <fstream>

namespace reflgen::tool {
namespace {

Error lacks_format(std::string_view add_on) {
    return Error("this tool lacks that format; link ReflGen::" + std::string(add_on) +
                 " to one of its libraries");
}

/// A file for a class with a Tag may hold any class that derives from it.
const Type* type_named_by_tag(std::string_view bytes, FileFormat format, const Type& base) {
    const std::string_view key = detail::info_of(base).spelling.tagging.key;
    if (base.kind() != Kind::Class || key.empty()) {
        return &base;
    }
    const Value tree = tree_of(bytes, format);
    const std::string* tag = tree.find(key) != nullptr ? tree.find(key)->as_string() : nullptr;
    for (const Type* type : base.descendants()) {
        if (tag != nullptr && detail::answers_to_tag(detail::info_of(*type), *tag)) {
            return type;
        }
    }
    return &base;
}

} // namespace

Value tree_of(std::string_view bytes, FileFormat format) {
    std::vector<Error> warnings;
    Result<Object> tree = decode(bytes, format, type_of<Value>(), {}, warnings);
    return tree ? std::move(*tree->as<Value>()) : Value();
}

Result<FileFormat> format_by_name(const std::filesystem::path& file) {
    const Format* linked = formats::find(file);
    if (const std::string_view target = detail::add_on_for(file);
        linked == nullptr && !target.empty()) {
        return lacks_format(target);
    }
    return FileFormat{linked == nullptr && !detail::has_extension(file, detail::json_extensions),
                      linked};
}

FileFormat format_of(const std::filesystem::path& file, std::string_view bytes) {
    // MessagePack may begin with the same byte as our binary format.
    const Format* linked = bytes.starts_with(detail::binary_magic) ? nullptr : formats::find(file);
    return {linked == nullptr && binary::is_binary(bytes), linked,
            linked == nullptr ? detail::add_on_for(file) : ""};
}

bool peek_is_binary(const std::filesystem::path& file) {
    std::string start(detail::binary_magic.size(), '\0');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    return format_of(file, start).is_binary;
}

Result<Object> decode(std::string_view bytes, FileFormat format, const Type& type,
                      const Context& context, std::vector<Error>& warnings) {
    const ReadOptions options{.warnings = &warnings, .context = context};
    const auto read_into = [&](Ref object) {
        if (format.linked != nullptr) {
            return formats::read_into(*format.linked, bytes, object, options);
        }
        return format.is_binary ? binary::read_into(bytes, object, options)
                                : json::read_into(bytes, object, options);
    };
    return guarded([&]() -> Result<Object> {
        Result<Object> object =
            detail::fill_object(*type_named_by_tag(bytes, format, type), read_into);
        if (!object && format.is_json() && !format.missing_add_on.empty()) {
            return lacks_format(format.missing_add_on);
        }
        return object;
    });
}

Result<std::string> encode(Ref value, FileFormat format, const Context& context) {
    return encode_over("", value, format, context);
}

Result<std::string> encode_over(std::string_view old, Ref value, FileFormat format,
                                const Context& context) {
    const WriteOptions options{.sort_unordered = true, .context = context};
    return guarded([&] {
        if (format.linked != nullptr) {
            return formats::rewrite(*format.linked, old, value, options);
        }
        return format.is_binary ? binary::write(value, options)
                                : json::rewrite(old, value, options);
    });
}

std::set<std::string> preserved_warnings(Ref value, FileFormat format, const Context& context) {
    std::vector<Error> warnings;
    if (const Result<std::string> saved = encode(value, format, context)) {
        static_cast<void>(decode(*saved, format, value.type(), context, warnings));
    }
    std::set<std::string> causes;
    for (const Error& warning : warnings) {
        causes.insert(warning.cause());
    }
    return causes;
}

} // namespace reflgen::tool
