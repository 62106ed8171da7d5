// Methods: choosing an overload, converting the arguments, and the call.
#include "base/messages.hpp"
#include "reflect/convert.hpp"
#include "reflect/ref_access.hpp"

#include <reflgen/object.hpp>

#include <algorithm>
#include <memory>
#include <tuple>

namespace reflgen {

using namespace detail;

namespace {

bool is_null(const Ref& argument) {
    ProxyBuffer buffer;
    return RefAccess::load(argument, buffer) == nullptr;
}

/// An owning pointer or an optional stands for what it holds, unless it is what is wanted.
Ref argument_for(const TypeInfo& wanted, const Ref& argument) {
    if (!is_null(argument) && argument.has_value() &&
        !conversion_cost(wanted, info_of(argument.type()))) {
        if (const Result<Ref> held = argument.value()) {
            return *held;
        }
    }
    return argument;
}

std::optional<int> argument_cost(const ParameterTable& parameter, const Ref& given) {
    const TypeInfo& wanted = info_of(parameter.type());
    if (is_null(given)) {
        const bool is_pointer =
            parameter.passing == Passing::Pointer || parameter.passing == Passing::ConstPointer;
        return is_pointer ? std::optional(0) : std::nullopt;
    }
    const Ref argument = argument_for(wanted, given);
    const bool writes =
        parameter.passing == Passing::Write || parameter.passing == Passing::Pointer;
    if (parameter.passing != Passing::Read &&
        (!argument.type().is_a(wanted) || argument.data() == nullptr ||
         (writes && argument.is_const()))) {
        return std::nullopt;
    }
    return conversion_cost(wanted, info_of(argument.type()));
}

/// Empty if the method cannot be called so.
std::optional<int> call_cost(const Method& method, const MethodTable& table, const Ref* object,
                             std::span<const Ref> arguments) {
    if (arguments.size() < table.required || arguments.size() > table.parameters.size() ||
        (!table.is_static && (object == nullptr || !object->type().is_a(method.owner()) ||
                              (object->is_const() && !table.is_const)))) {
        return std::nullopt;
    }
    int total = 0;
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        const std::optional<int> cost = argument_cost(table.parameters[index], arguments[index]);
        if (!cost) {
            return std::nullopt;
        }
        total += *cost;
    }
    return total;
}

std::string signature_of(const Method& method) {
    std::string text;
    for (const Parameter& parameter : method.parameters()) {
        text.append(text.empty() ? "" : ", ")
            .append(parameter.type->name())
            .append(parameter.is_mutable ? "&" : "");
    }
    return std::string(method.name()) + '(' + text + (method.is_const() ? ") const" : ")");
}

std::string describe_call(std::string_view name, const Ref* object,
                          std::span<const Ref> arguments) {
    std::string text;
    for (const Ref& argument : arguments) {
        text.append(text.empty() ? "" : ", ")
            .append(is_null(argument) ? "null" : argument.type().name());
    }
    text = std::string(name) + '(' + text + ')';
    if (object == nullptr) {
        return text + " with no object";
    }
    return object->is_const() ? text + " on a const object" : text;
}

bool is_called(const Method& method, std::string_view name) {
    return method.name() == name ||
           std::ranges::any_of(method.properties(), [&](const Property& word) {
               return word.name == "Alias" && word.value == name;
           });
}

Error no_match(const TypeInfo& type, std::string_view name, const Ref* object,
               std::span<const Ref> arguments, std::string_view problem) {
    std::string overloads;
    std::vector<std::string_view> names;
    for (const Method& method : type.methods()) {
        names.push_back(method.name());
        if (is_called(method, name)) {
            overloads += (overloads.empty() ? "" : ", ") + signature_of(method);
        }
    }
    if (overloads.empty()) {
        return {ErrorCode::UnknownName, std::string(type.name()) + " has no method " +
                                            in_quotes(name) + suggestion(name, names)};
    }
    return {ErrorCode::WrongType, describe_call(name, object, arguments) + std::string(problem) +
                                      "; " + std::string(type.name()) + " has " + overloads};
}

Result<Object> choose_and_invoke(const TypeInfo& type, std::string_view name, const Ref* object,
                                 std::span<const Ref> arguments) {
    const Method* best = nullptr;
    std::tuple<int, bool> best_rank;
    bool is_ambiguous = false;
    for (std::size_t index = 0; index < type.method_views.size(); ++index) {
        const Method& method = type.method_views[index];
        const std::optional<int> cost =
            is_called(method, name)
                ? call_cost(method, *type.method_infos[index].table, object, arguments)
                : std::nullopt;
        if (!cost) {
            continue;
        }
        // Bases' methods come first, so on a tie a derived class's method replaces its base's.
        const std::tuple rank{*cost, method.is_const()};
        if (best == nullptr || rank <= best_rank) {
            is_ambiguous = best != nullptr && rank == best_rank &&
                           (method.owner() == best->owner() || !method.owner().is_a(best->owner()));
            best = &method;
            best_rank = rank;
        }
    }
    if (best == nullptr || is_ambiguous) {
        return no_match(type, name, object, arguments,
                        is_ambiguous ? " is ambiguous" : " matches no overload");
    }
    return best->invoke(object, arguments);
}

/// The addresses to pass, and the temporaries that some of them are.
class Arguments {
public:
    Result<void> add(const ParameterTable& parameter, const Ref& given) {
        const TypeInfo& wanted = info_of(parameter.type());
        const Ref argument = argument_for(wanted, given);
        void* address = RefAccess::address(argument);
        address = address != nullptr && is_aligned(info_of(argument.type()), address)
                      ? info_of(argument.type()).cast(address, wanted)
                      : nullptr;
        if (address == nullptr && !is_null(argument)) {
            Result<Object> made = wanted.create();
            const Result<void> converted = made ? made->ref().set(argument) : made.error();
            if (!converted) {
                return Error(converted.error().code(), "argument " +
                                                           std::to_string(m_addresses.size() + 1) +
                                                           ": " + converted.error().cause());
            }
            address = RefAccess::address(m_temporaries.emplace_back(*std::move(made)).ref());
        }
        m_addresses.push_back(address);
        return {};
    }

    [[nodiscard]] void* const* addresses() const { return m_addresses.data(); }

private:
    std::vector<void*> m_addresses;
    std::vector<Object> m_temporaries;
};

} // namespace

const Type& Method::owner() const { return *m_info->owner; }
bool Method::is_const() const { return m_info->table->is_const; }
bool Method::is_static() const { return m_info->table->is_static; }

const Type* Method::result() const {
    return m_info->table->result != nullptr ? &info_of(m_info->table->result()) : nullptr;
}

// These are looked up each time: a type known only by name may be in a library that comes and goes.
std::vector<Parameter> Method::parameters() const {
    std::vector<Parameter> all;
    for (const ParameterTable& parameter : m_info->table->parameters) {
        all.push_back({parameter.name, &info_of(parameter.type()),
                       parameter.passing == Passing::Write || parameter.passing == Passing::Pointer,
                       all.size() >= m_info->table->required});
    }
    return all;
}

Result<Object> Method::invoke(const Ref* object, std::span<const Ref> arguments) const {
    const MethodTable& table = *m_info->table;
    if (!call_cost(*this, table, object, arguments)) {
        return Error(ErrorCode::WrongType, describe_call(name(), object, arguments) +
                                               " does not match " + signature_of(*this));
    }
    Arguments passed;
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        if (const Result<void> added = passed.add(table.parameters[index], arguments[index]);
            !added) {
            return added.error();
        }
    }
    void* self = table.is_static
                     ? nullptr
                     : info_of(object->type()).cast(RefAccess::address(*object), *m_info->owner);
    const Returned returned = table.call(self, passed.addresses(), arguments.size());
    if (const std::unique_ptr<Error> failure{returned.failure}) {
        return Error(std::string(owner().name()) + "::" + std::string(name()) + ": " +
                     failure->message());
    }
    return returned.object != nullptr ? Object(Owner(returned, table.result())) : Object();
}

Result<Object> Ref::invoke(std::string_view name, std::span<const Ref> arguments) const {
    if (has_value()) {
        const Result<Ref> held = value();
        return held ? held->invoke(name, arguments) : held.error();
    }
    return choose_and_invoke(info_of(*m_type), name, this, arguments);
}

Result<Object> Type::invoke(std::string_view name, std::span<const Ref> arguments) const {
    return choose_and_invoke(info_of(*this), name, nullptr, arguments);
}

} // namespace reflgen
