#include "runtime/core/meta/reflection/raw_pointer.h"

#include "values.hpp"

#include <reflgen/object.hpp>
#include <reflgen/options.hpp>
#include <reflgen/registry.hpp>

#include <memory>

namespace reflgen::piccolo {
namespace {

constexpr std::string_view name_key = "$typeName";
constexpr std::string_view context_key = "$context";

} // namespace

Result<Value> save_pointee(const void* object, detail::TypeTable& pointee) {
    if (object == nullptr) {
        return Value();
    }
    // Each pointee is a document of its own, so the writer's limit would not stop a cycle.
    static thread_local std::size_t depth = 0;
    if (depth == default_max_depth / 2) {
        return Error(ErrorCode::Limit, "raw pointers nest too deep, or form a cycle");
    }
    ++depth;
    Result<Value> context = to_value(Ref(object, detail::resolve(pointee)));
    --depth;
    if (!context) {
        return context;
    }
    Value saved;
    saved.set(context_key, std::move(*context));
    saved.set(name_key, "*");
    return saved;
}

Result<void*> load_pointee(const Value& saved, detail::TypeTable& pointee) {
    if (saved.kind() == Value::Kind::Null) {
        return static_cast<void*>(nullptr);
    }
    const Value* name_value = saved.find(name_key);
    const Value* context = saved.find(context_key);
    const std::string* name = name_value != nullptr ? name_value->as_string() : nullptr;
    if (name == nullptr || context == nullptr) {
        return Error(ErrorCode::WrongType, R"(expected {"$typeName": "*", "$context": ...})");
    }
    const Type& base = detail::resolve(pointee);
    const Type* type = name->starts_with('*') ? &base : find_type(*name);
    if (type == nullptr || !type->is_a(base)) {
        return Error(ErrorCode::UnknownType,
                     '"' + *name + "\" names no kind of " + std::string(base.name()));
    }
    Result<Object> made = type->create();
    if (!made) {
        return made.error();
    }
    if (const Result<void> read = from_value(*context, made->ref()); !read) {
        return read.error();
    }
    // An Object cannot let go, so its owner is replaced without being destroyed.
    detail::Owner& owner = PointerTraits<Object>::owner(*made);
    void* object = owner.as(pointee);
    std::construct_at(&owner);
    return object;
}

} // namespace reflgen::piccolo
