#pragma once

#include "reflect/type_info.hpp"
#include "reflect/visit.hpp"

#include <reflgen/object.hpp>
#include <reflgen/ref.hpp>

#include <string>

namespace reflgen::detail {

/// The insides of a Ref, for the runtime.
struct RefAccess {
    /// A view that is const if the one it was reached from is.
    static Ref part(const Ref& whole, const void* data, const TypeInfo& type,
                    const Proxy* proxy = nullptr, std::size_t index = 0) {
        Ref ref(const_cast<void*>(data), type);
        ref.m_proxy = proxy;
        ref.m_index = index;
        ref.m_is_const = whole.m_is_const;
        return ref;
    }

    static Object own(Owned object, const TypeInfo& type) { return {object.release(), type.table}; }

    static void* address(const Ref& ref) { return const_cast<void*>(ref.data()); }

    /// The value's address, or behind a proxy, that of a copy in the buffer.
    static void* load(const Ref& ref, ProxyBuffer& buffer) {
        if (ref.m_proxy == nullptr) {
            return ref.m_data;
        }
        ref.m_proxy->get(ref.m_data, ref.m_index, buffer.data());
        return buffer.data();
    }

    /// Completes a change to what load returned.
    static Result<void> store(const Ref& ref, ProxyBuffer& buffer) {
        if (ref.m_proxy != nullptr && !ref.m_proxy->set(ref.m_data, ref.m_index, buffer.data())) {
            return Error(ErrorCode::OutOfRange, std::string(too_wide_for_bits));
        }
        return {};
    }

    static constexpr std::string_view too_wide_for_bits = "the value does not fit in the bit-field";
};

/// A new value, which `fill(Ref)` gives its data. Unlike Type::create, it needs no default
/// constructor.
template <class Fill> Result<Object> fill_object(const Type& type, Fill fill) {
    if (!can_make(info_of(type))) {
        return Error(ErrorCode::NotCreatable, cannot_create(type));
    }
    Result<void> filled;
    Owned object = fill_owned(
        info_of(type), [&](void* value) { return (filled = fill(Ref(value, type))).has_value(); });
    return filled ? Result<Object>(RefAccess::own(std::move(object), info_of(type)))
                  : filled.error();
}

inline Error is_read_only() { return {ErrorCode::ReadOnly, "the value is const"}; }

/// "i32 is not a sequence"
inline Error is_not(const Type& type, std::string_view wanted) {
    return {ErrorCode::WrongType, std::string(type.name()) + " is not " + std::string(wanted)};
}

} // namespace reflgen::detail
