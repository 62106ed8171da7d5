// Makes each table's TypeInfo on first use, and lets go of it when its library is unloaded.
#include "base/lifetimes.hpp"
#include "base/signature.hpp"
#include "reflect/durations.hpp"
#include "reflect/layout.hpp"
#include "reflect/members.hpp"
#include "reflect/spelling.hpp"
#include "reflect/type_id.hpp"
#include "reflect/type_info.hpp"
#include "reflect/type_names.hpp"

#include <memory>
#include <mutex>
#include <unordered_map>

namespace reflgen::detail {
namespace {

struct Resolver {
    std::mutex mutex;
    /// An image is released at exit too, while other threads may still use its types. So they are
    /// freed only when the next library loads, which keeps the memory of reloads bounded.
    std::vector<std::unique_ptr<TypeInfo>> released;
    /// Those of each library that is loaded.
    std::vector<std::pair<const AliasTable*, const Image*>> aliases;
};

/// For a variant that is no field's, and so shows no alias. It has its aliases' words if they
/// agree.
Tagging tagging_by_aliases(const TypeInfo& variant) {
    std::optional<Tagging> agreed;
    for (const auto& [alias, image] : immortal<Resolver>().aliases) {
        if (alias->type().shape == Shape::Variant && id_of(alias->type()) == variant.id) {
            const Tagging tagging = tagging_of(alias->words);
            agreed = agreed.value_or(tagging) == tagging ? tagging : Tagging{};
        }
    }
    return agreed.value_or(tagging_of(variant.details<PartsTable>().words));
}

Metadata notes_of(const TypeTable& table, std::string_view name) {
    const Metadata* declared = declared_metadata(table);
    return declared != nullptr ? *declared : Metadata{name, type_in_signature(table.signature)};
}

bool is_polymorphic(const PointerTable& table, const TypeInfo* pointee) {
    return table.owner_offset != 0 || table.type_name != nullptr ||
           (pointee->shape == Shape::Class &&
            pointee->details<ClassTable>().as_pointee.is_polymorphic);
}

void fill(TypeInfo& type, const InfoLookup& look_up) {
    if (const TableLink element = element_link(type.table)) {
        type.element_type = look_up(element());
    }
    switch (type.shape) {
    case Shape::Class: resolve_class(type, look_up); break;
    case Shape::Enum: resolve_enum(type); break;
    case Shape::Set:
    case Shape::Map: type.key_type = look_up(type.details<MapTable>().key()); break;
    case Shape::Pointer:
        type.is_polymorphic = is_polymorphic(type.details<PointerTable>(), type.element_type);
        break;
    case Shape::Adapter:
        type.unit = type.element_type->shape <= Shape::Double ? unit_of(type) : "";
        break;
    case Shape::Tuple:
    case Shape::Variant:
        for (const PartTable& part : type.details<PartsTable>().parts) {
            type.part_types.push_back(look_up(part.type()));
        }
        break;
    default: break;
    }
    if (type.shape == Shape::Variant) {
        type.spelling.tagging = tagging_by_aliases(type);
    }
}

} // namespace

TypeInfo::TypeInfo(TypeTable& source)
    : StoredName{type_name(source)}, Type(notes_of(source, stored_name), source.shape),
      table(source), shape(source.shape), id(id_of(source)), tag_value(tag_value_of(*this)) {}

const TypeInfo& resolve_first_time(TypeTable& table) {
    const std::scoped_lock lock(immortal<Resolver>().mutex);

    std::vector<TypeInfo*> fresh;
    std::unordered_map<const TypeTable*, TypeInfo*> unpublished;
    const InfoLookup look_up = [&](TypeTable& wanted) -> const TypeInfo* {
        if (const TypeInfo* known = std::atomic_ref(wanted.resolved).load()) {
            return known;
        }
        TypeInfo*& info = unpublished[&wanted];
        if (info == nullptr) {
            info = fresh.emplace_back(new TypeInfo(wanted));
        }
        return info;
    };

    const TypeInfo& root = *look_up(table);
    for (std::size_t done = 0; done < fresh.size();) {
        fill(*fresh[done++], look_up);
    }
    const std::size_t originals = fresh.size();
    FieldSpeller speller(look_up, [&](TypeTable& wanted, Image& image) -> TypeInfo& {
        TypeInfo& duplicate = *fresh.emplace_back(new TypeInfo(wanted));
        duplicate.next_in_image = std::exchange(image.resolved, &duplicate);
        duplicate.is_respelled = true;
        fill(duplicate, look_up);
        return duplicate;
    });
    for (std::size_t done = 0; done < fresh.size();) {
        speller.add_stored_fields(*fresh[done++]);
    }
    for (TypeInfo* type : fresh) {
        find_layout(*type);
    }

    // Only now can other threads be let in: any of these leads to all the others.
    for (TypeInfo* type : std::span(fresh).first(originals)) {
        type->next_in_image = std::exchange(type->table.image->resolved, type);
        std::atomic_ref(type->table.resolved).store(type, std::memory_order_release);
    }
    return root;
}

const Type& resolve(TypeTable& table) { return info_of(table); }

void retain_image(Image& image, Slice<AliasTable> aliases) {
    auto& resolver = immortal<Resolver>();
    const std::scoped_lock lock(resolver.mutex);
    ++image.registrations;
    resolver.released.clear();
    for (const AliasTable& alias : aliases) {
        resolver.aliases.emplace_back(&alias, &image);
    }
}

bool release_image(Image& image) {
    auto& resolver = immortal<Resolver>();
    const std::scoped_lock lock(resolver.mutex);
    if (--image.registrations > 0) {
        return false;
    }
    std::erase_if(resolver.aliases, [&](const auto& alias) { return alias.second == &image; });
    while (TypeInfo* type = image.resolved) {
        image.resolved = type->next_in_image;
        if (!type->is_respelled) {
            std::atomic_ref(type->table.resolved).store(nullptr);
        }
        resolver.released.emplace_back(type);
    }
    return true;
}

} // namespace reflgen::detail
