#include "base/messages.hpp"
#include "base/number_parsing.hpp"
#include "codec/keys.hpp"
#include "patch/json_patch.hpp"

#include <algorithm>
#include <span>

namespace reflgen::detail {
namespace {

/// All that a patch copies may be this many times what it and the document began with.
constexpr std::size_t most_growth = 64;

struct Extent {
    std::size_t size = 1;
    std::size_t depth = 0;
};

Extent extent_of(const Value& value) {
    Extent extent;
    const auto add = [&](const Value& part, std::size_t key_size) {
        const Extent inner = extent_of(part);
        extent = {extent.size + inner.size + key_size, std::max(extent.depth, inner.depth + 1)};
    };
    if (const Value::Array* elements = value.as_array()) {
        std::ranges::for_each(*elements, [&](const Value& element) { add(element, 0); });
    } else if (const Value::Members* members = value.as_object()) {
        std::ranges::for_each(*members,
                              [&](const auto& member) { add(member.value, member.key.size()); });
    } else if (const std::string* text = value.as_string()) {
        extent.size += text->size();
    }
    return extent;
}

/// A map's key may be spelled with a second '$' where it needs none, as in the patches of 0.1.0.
std::string_view key_in(const Value& object, std::string_view key) {
    return key.starts_with("$$") && object.find(key) == nullptr ? unescaped_map_key(key) : key;
}

Error nothing_at(const std::string& key) {
    return {ErrorCode::MissingKey, "there is nothing at " + in_quotes(key)};
}

class Patcher {
public:
    Patcher(Value& document, const Value& operations, std::size_t max_depth)
        : m_document(document), m_max_depth(max_depth),
          m_may_copy(most_growth * (extent_of(document).size + extent_of(operations).size)) {}

    Result<void> apply(const Value& operation) {
        const Value* name = operation.find("op");
        const Result<Keys> path = pointer_in(operation, "path");
        if (!path) {
            return path.error();
        }
        const auto is = [&](const char* wanted) { return name != nullptr && *name == wanted; };
        if (is("remove")) {
            const Result<Value> removed = take(*path);
            return removed ? Result<void>() : removed.error();
        }
        if (is("move") || is("copy")) {
            const Result<Keys> from = pointer_in(operation, "from");
            return from ? move_or_copy(*from, *path, is("move")) : from.error();
        }
        if (!is("add") && !is("replace") && !is("test")) {
            return Error(ErrorCode::Syntax,
                         R"("op" must be "add", "remove", "replace", "move", "copy" or "test")");
        }
        const Value* value = operation.find("value");
        if (value == nullptr) {
            return Error(ErrorCode::Syntax, R"("value" is missing)");
        }
        if (is("add")) {
            return add(*path, *value);
        }
        const Result<Value*> target = find(*path);
        if (!target) {
            return target.error();
        }
        if (is("test")) {
            return **target == *value
                       ? Result<void>()
                       : Error(ErrorCode::Failed, "the value is not the one tested for");
        }
        **target = *value;
        return check_depth(*path, *value);
    }

private:
    Result<Value*> find(std::span<const std::string> keys) {
        Value* at = &m_document;
        for (const std::string& key : keys) {
            Value::Array* elements = at->as_array();
            const auto index = elements != nullptr && !elements->empty()
                                   ? index_in(key, elements->size() - 1)
                                   : std::nullopt;
            at = index ? &(*elements)[*index] : at->find(key_in(*at, key));
            if (at == nullptr) {
                return nothing_at(key);
            }
        }
        return at;
    }

    Result<Value*> find_parent(const Keys& keys) {
        return find(std::span(keys).first(keys.size() - 1));
    }

    [[nodiscard]] Result<void> check_depth(const Keys& keys, const Value& value) const {
        return keys.size() + extent_of(value).depth > m_max_depth
                   ? Error(ErrorCode::Limit, too_deep(m_max_depth))
                   : Result<void>();
    }

    Result<void> add(const Keys& keys, Value value) {
        if (Result<void> fits = check_depth(keys, value); !fits) {
            return fits;
        }
        if (keys.empty()) {
            m_document = std::move(value);
            return {};
        }
        const Result<Value*> parent = find_parent(keys);
        if (!parent) {
            return parent.error();
        }
        if ((*parent)->as_object() != nullptr) {
            (*parent)->set(keys.back(), std::move(value));
            return {};
        }
        Value::Array* elements = (*parent)->as_array();
        if (elements == nullptr) {
            return nothing_at(keys.back());
        }
        const auto index =
            keys.back() == "-" ? elements->size() : index_in(keys.back(), elements->size());
        if (!index) {
            return nothing_at(keys.back());
        }
        elements->insert(elements->begin() + static_cast<std::ptrdiff_t>(*index), std::move(value));
        return {};
    }

    Result<Value> take(const Keys& keys) {
        const Result<Value*> target = find(keys);
        if (!target) {
            return target.error();
        }
        Value taken = std::exchange(**target, Value());
        if (!keys.empty()) {
            Value& parent = **find_parent(keys);
            if (Value::Array* elements = parent.as_array()) {
                elements->erase(elements->begin() + (*target - elements->data()));
            } else {
                parent.erase(key_in(parent, keys.back()));
            }
        }
        return taken;
    }

    Result<void> move_or_copy(const Keys& from, const Keys& to, bool moves) {
        const Result<Value*> source = find(from);
        if (!source) {
            return source.error();
        }
        if (!moves) {
            const std::size_t size = extent_of(**source).size;
            if (size > m_may_copy) {
                return Error(ErrorCode::Limit, "the patch copies more than " +
                                                   std::to_string(most_growth) +
                                                   " times its own size and the value's");
            }
            m_may_copy -= size;
            return add(to, **source);
        }
        if (from.size() < to.size() && std::equal(from.begin(), from.end(), to.begin())) {
            return Error(ErrorCode::Syntax, "a value cannot be moved into itself");
        }
        return add(to, *take(from));
    }

    Value& m_document;
    std::size_t m_max_depth;
    std::size_t m_may_copy;
};

} // namespace

Result<Keys> pointer_in(const Value& operation, std::string_view member) {
    const Value* found = operation.find(member);
    const std::string* text = found != nullptr ? found->as_string() : nullptr;
    if (text == nullptr || (!text->empty() && !text->starts_with('/'))) {
        return Error(ErrorCode::Syntax,
                     in_quotes(member) + R"( must be a JSON Pointer, such as "/items/0")");
    }
    Keys keys;
    for (std::size_t at = 0; at < text->size(); ++at) {
        const std::string_view escape = std::string_view(*text).substr(at, 2);
        if (escape[0] == '/') {
            keys.emplace_back();
        } else if (escape == "~0" || escape == "~1") {
            keys.back() += escape == "~0" ? '~' : '/';
            ++at;
        } else if (escape[0] == '~') {
            return Error(ErrorCode::Syntax, R"(a '~' in a JSON Pointer is written "~0")");
        } else {
            keys.back() += escape[0];
        }
    }
    return keys;
}

std::optional<std::size_t> index_in(const std::string& key, std::size_t last) {
    if (!is_number_literal(key) || !std::ranges::all_of(key, is_digit)) {
        return std::nullopt;
    }
    const ParsedInteger index = parse_integer(key, {0, last});
    return index.status == ParsedInteger::Status::Fits
               ? std::optional(static_cast<std::size_t>(index.bits))
               : std::nullopt;
}

Result<void> patch_value(Value& document, const Value& operations, std::size_t max_depth) {
    const Value::Array* list = operations.as_array();
    if (list == nullptr) {
        return Error(ErrorCode::Syntax, "a patch is an array of operations");
    }
    Patcher patcher(document, operations, max_depth);
    for (std::size_t index = 0; index < list->size(); ++index) {
        if (const Result<void> applied = patcher.apply((*list)[index]); !applied) {
            return Error(applied.error().code(),
                         "operation " + std::to_string(index) + ": " + applied.error().cause());
        }
    }
    return {};
}

} // namespace reflgen::detail
