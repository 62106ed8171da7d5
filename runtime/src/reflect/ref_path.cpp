// Property paths, such as inventory[2].count and stats["max hp"].
#include "base/messages.hpp"
#include "reflect/convert.hpp"
#include "reflect/integers.hpp"
#include "reflect/ref_access.hpp"

namespace reflgen {

using namespace detail;

namespace {

/// Takes a quoted key and its closing bracket off the path. A backslash makes the next byte plain.
std::optional<std::string_view> take_quoted(std::string_view& rest, std::string& scratch) {
    scratch.clear();
    for (std::size_t at = 2; at < rest.size(); ++at) {
        if (rest.substr(at).starts_with("\"]")) {
            rest.remove_prefix(at + 2);
            return scratch;
        }
        at += rest[at] == '\\' && at + 1 < rest.size() ? 1U : 0U;
        scratch += rest[at];
    }
    return std::nullopt;
}

/// Takes the next name or index off the path. Empty if it is malformed.
std::optional<std::string_view> take_step(std::string_view& rest, bool is_first,
                                          std::string& scratch) {
    if (rest.starts_with("[\"")) {
        return take_quoted(rest, scratch);
    }
    const bool is_bracket = rest.starts_with('[');
    if (!is_bracket && rest.starts_with('.') == is_first) {
        return std::nullopt;
    }
    const std::size_t start = is_bracket || !is_first ? 1 : 0;
    std::size_t end = start;
    while (end < rest.size() &&
           (is_bracket ? rest[end] != ']' : rest[end] != '.' && rest[end] != '[')) {
        ++end;
    }
    if (end == start || (is_bracket && end == rest.size())) {
        return std::nullopt;
    }
    const std::string_view step = rest.substr(start, end - start);
    rest.remove_prefix(end + (is_bracket ? 1 : 0));
    return step;
}

Result<Ref> step_into_class(const Ref& from, std::string_view name) {
    if (const Field* field = from.type().find_field(name)) {
        return from.field(*field);
    }
    std::vector<std::string_view> names;
    for (const Field& field : from.type().fields()) {
        names.push_back(field.name());
    }
    return Error(ErrorCode::UnknownName, std::string(from.type().name()) + " has no field " +
                                             in_quotes(name) + suggestion(name, names));
}

Result<Ref> step_into_map(const Ref& from, std::string_view text) {
    const TypeInfo& type = info_of(from.type());
    if (!is_text_key(*type.key_type)) {
        return Error(ErrorCode::WrongType,
                     "a path cannot name a key of type " + std::string(type.key_type->name()));
    }
    std::optional<Result<Ref>> found;
    with_key(type, [&](void* key) {
        const Result<void> parsed = key_from_text(*type.key_type, key, text, Context());
        found = parsed ? from.find_key(Ref(key, *type.key_type)) : parsed.error();
        return true;
    });
    return found.value_or(Error(ErrorCode::MissingKey, "there is no such key"));
}

Result<Ref> step_into(const Ref& from, std::string_view step) {
    switch (info_of(from.type()).shape) {
    case Shape::Class: return step_into_class(from, step);
    case Shape::Set:
    case Shape::Map: return step_into_map(from, step);
    case Shape::Optional:
    case Shape::Pointer:
    case Shape::Link:
    case Shape::Variant: {
        const Result<Ref> held = from.value();
        return held ? step_into(*held, step) : held;
    }
    case Shape::Sequence:
    case Shape::Tuple: break;
    default: return Error(ErrorCode::WrongType, std::string(from.type().name()) + " has no parts");
    }
    const std::optional<std::uint64_t> index = parse_whole_number(step, range_of<std::size_t>());
    if (!index) {
        return Error(ErrorCode::WrongType, "expected an index, found " + in_quotes(step));
    }
    return from.element(static_cast<std::size_t>(*index));
}

} // namespace

Result<Ref> Ref::at(std::string_view path) const {
    Ref current = *this;
    std::string scratch;
    for (std::string_view rest = path; !rest.empty();) {
        const std::optional<std::string_view> step =
            take_step(rest, rest.size() == path.size(), scratch);
        if (!step) {
            return Error(ErrorCode::Syntax,
                         in_quotes(path) +
                             R"( is not a path such as items[2].name or stats["max hp"])");
        }
        const Result<Ref> next = step_into(current, *step);
        if (!next) {
            return Error(next.error().code(), next.error().cause(),
                         shortened_path(path.substr(0, path.size() - rest.size())));
        }
        current = *next;
    }
    return current;
}

} // namespace reflgen
