#include "net/game_schema.hpp"

#include "function/framework/inherited_property.hpp"
#include "resource/component.hpp"

#include <reflgen/registry.hpp>

#include <algorithm>

namespace sandbox::net {
namespace {

using Types = std::vector<const reflgen::Type*>;

Types travelling_components() {
    Types types = reflgen::type_of<Component>().descendants();
    std::erase_if(types, [](const reflgen::Type* type) {
        return travelling_component(type->name()) != type;
    });
    return types;
}

/// The types, and those of the parameters of their methods that have this property.
Types with_parameters(Types types, const Types& components, std::string_view property) {
    for (const reflgen::Type* component : components) {
        for (const reflgen::Method& method : component->methods()) {
            for (const reflgen::Parameter& parameter : method.parameters()) {
                if (method.property(property) && std::ranges::count(types, parameter.type) == 0) {
                    types.push_back(parameter.type);
                }
            }
        }
    }
    return types;
}

/// With the arguments that it only receives, for the sake of their samples.
Types types_of_server(const Types& components) {
    return with_parameters(with_parameters(components, components, "net.Client"), components,
                           "net.Server");
}

reflgen::binary::MessageWriter writer_for(Role sender, const Types& components) {
    if (sender == Role::Client) {
        return reflgen::binary::MessageWriter(with_parameters({}, components, "net.Server"));
    }
    return reflgen::binary::MessageWriter(types_of_server(components), nullptr,
                                          reflgen::binary::TransientFields::Included);
}

/// Gives each container an element, since an empty one converts to any other.
void fill_sample(const reflgen::Result<reflgen::Ref>& value, int depth) {
    if (!value || depth == 0) {
        return;
    }
    const reflgen::Type& type = value->type();
    for (const reflgen::Field& field : type.fields()) {
        fill_sample(value->field(field), depth - 1);
    }
    if (type.kind() == reflgen::Kind::Sequence) {
        fill_sample(value->insert(0), depth - 1);
    } else if (type.kind() == reflgen::Kind::Optional) {
        fill_sample(value->emplace(*type.element()), depth - 1);
    } else if (type.kind() == reflgen::Kind::Map || type.kind() == reflgen::Kind::Set) {
        const auto key = (type.key() != nullptr ? type.key() : type.element())->create();
        fill_sample(key ? value->insert_key(key->ref()) : key.error(), depth - 1);
    }
}

/// Empty if it cannot be written.
std::string sample_of(const reflgen::Type& type, const reflgen::binary::MessageWriter& writer) {
    std::string bytes;
    if (reflgen::Result<reflgen::Object> sample = type.create()) {
        constexpr int deepest = 6;
        fill_sample(sample->ref(), deepest);
        const auto travels = [](const reflgen::Field& field) {
            return is_saved(field) || field.property("net.Replicated");
        };
        std::ignore = writer.write_into(sample->ref(), bytes, {.filter = travels});
    }
    return bytes;
}

} // namespace

bool is_server_only(const reflgen::Type& type) {
    return inherited_property(type, "net.ServerOnly").has_value();
}

const reflgen::Type* travelling_component(std::string_view name) {
    const reflgen::Type* type = reflgen::find_type(name);
    const bool travels = type != nullptr && type->is_a(reflgen::type_of<Component>()) &&
                         !is_server_only(*type) && type->create();
    return travels ? type : nullptr;
}

GameTypes::GameTypes(Role sender)
    : components(travelling_components()), writer(writer_for(sender, components)),
      schema{writer.schema()} {
    if (sender == Role::Client) {
        return;
    }
    for (const reflgen::Type* type : components) {
        schema.m_components.emplace_back(type->name());
    }
    for (const reflgen::Type* type : types_of_server(components)) {
        if (std::string sample = sample_of(*type, writer); !sample.empty()) {
            schema.m_sample_bytes.emplace(type->name(), std::move(sample));
        }
    }
}

reflgen::FieldFilter replicated_fields_of(const reflgen::Type& component) {
    return [&component](const reflgen::Field& field) {
        return component.is_a(field.owner()) ? field.property("net.Replicated").has_value()
                                             : field.type().kind() != reflgen::Kind::Opaque;
    };
}

bool is_saved(const reflgen::Field& field) { return !field.property("Transient"); }

reflgen::Result<void> check_samples(const GameSchema& schema, NetConnection& server) {
    for (const auto& [type, bytes] : schema.m_sample_bytes) {
        // A type that this end lacks does no harm, and a hook may well dislike a made-up value.
        const reflgen::Result<reflgen::Object> read = server.read_object(bytes);
        if (!read && read.error().code() == reflgen::ErrorCode::WrongType) {
            return reflgen::Error("incompatible schema: " + type + '.' + read.error().path() +
                                  ": " + read.error().cause());
        }
    }
    return {};
}

} // namespace sandbox::net
