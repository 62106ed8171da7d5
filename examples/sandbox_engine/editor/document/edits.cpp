#include "editor/document/edits.hpp"

#include "editor/document/names.hpp"
#include "function/framework/hierarchy.hpp"
#include "function/framework/object_ids.hpp"
#include "function/framework/objects.hpp"
#include "function/transform/transforms.hpp"

#include <reflgen/registry.hpp>

#include <set>

namespace sandbox::edit {
namespace {

/// In the order of the level.
reflgen::Result<std::vector<GameObject>> watch_with_descendants(Document& document,
                                                                const ObjectIds& ids) {
    document.finish_edit();
    World& world = document.world();
    std::vector<GameObject> named(ids.size());
    std::ranges::transform(ids, named.begin(),
                           [&](const ObjectId& id) { return world.find_by_id(id); });
    std::set<ObjectId> wanted;
    for (const GameObject& object : with_descendants(named)) {
        if (!document.watch(*wanted.insert(object.id()).first)) {
            return reflgen::Error(object.name() + " cannot be edited");
        }
    }
    std::vector<GameObject> objects;
    std::ranges::copy_if(world.objects(), std::back_inserter(objects),
                         [&](GameObject object) { return wanted.contains(record_of(object).id); });
    if (objects.empty()) {
        return reflgen::Error("the object is gone");
    }
    return objects;
}

std::string subject_of(const std::vector<GameObject>& objects) {
    return objects.size() == 1 ? objects.front().name()
                               : std::to_string(objects.size()) + " objects";
}

/// Lets `change` work on each live object. It fails only if that does for all.
template <class Change>
reflgen::Result<void> edit_live(Document& document, const ObjectIds& ids, std::string label,
                                Change change) {
    document.finish_edit();
    reflgen::Result<void> first_failure = reflgen::Error("the object is gone");
    ObjectIds changed;
    for (const ObjectId& id : ids) {
        if (const GameObject object = document.watch(id)) {
            if (const reflgen::Result<void> done = change(object)) {
                changed.push_back(id);
            } else if (&id == &ids.front()) {
                first_failure = done;
            }
        }
    }
    return changed.empty() ? first_failure : document.commit_live(std::move(label), changed);
}

/// Objects are made for real, since only live components can be changed by type. A step then takes
/// their place.
reflgen::Result<void> commit_created(Document& document, std::string label,
                                     const std::vector<GameObject>& created, std::size_t place) {
    std::vector<ObjectEdit> edits;
    reflgen::Result<void> noted;
    for (const GameObject& object : created) {
        if (reflgen::Result<ObjectInstanceRes> instance = instance_of(object)) {
            edits.push_back({object.id(), *std::move(instance), place++});
        } else {
            noted = instance.error();
        }
    }
    document.world().destroy(created);
    return noted ? document.commit(std::move(label), edits) : noted;
}

} // namespace

reflgen::Result<ObjectInstanceRes> begin(Document& document, const ObjectId& id) {
    document.finish_edit();
    const GameObject object = document.watch(id);
    return object ? instance_of(object) : reflgen::Error("the object is gone");
}

reflgen::Result<ObjectId> create(Document& document, const std::string& definition_url,
                                 const Vector3& position) {
    document.finish_edit();
    World& world = document.world();
    if (!definition_url.empty() && load_definition(world.assets(), definition_url) == nullptr) {
        return reflgen::Error(definition_url + ": the definition is missing or broken");
    }
    const std::size_t place = world.objects().size();
    const GameObject object =
        create_from(world, {.m_name = UnusedNames(world).take(name_for_definition(definition_url)),
                            .m_definition = definition_url});
    if (object.tryGetComponent<TransformComponent>() == nullptr) {
        const TransformComponent origin{};
        std::ignore = sandbox::add_component(object, reflgen::Ref{origin});
    }
    set_world_position(object, to_glm(position));
    return commit_created(document, "Create " + object.name(), {object}, place).transform([&] {
        return world.objects().back().id();
    });
}

reflgen::Result<ObjectIds> duplicate(Document& document, const ObjectIds& ids) {
    const auto originals = watch_with_descendants(document, ids);
    if (!originals) {
        return originals.error();
    }
    World& world = document.world();
    NewIds new_ids;
    std::vector<ObjectInstanceRes> instances;
    for (const GameObject& original : *originals) {
        reflgen::Result<ObjectInstanceRes> instance = instance_of(original);
        if (!instance) {
            return instance.error();
        }
        new_ids[original.id()] = world.new_id();
        instances.push_back(*std::move(instance));
    }
    UnusedNames names(world);
    std::vector<GameObject> copies;
    for (ObjectInstanceRes& instance : instances) {
        change_ids(instance, new_ids);
        change_unknown_references(instance, new_ids);
        instance.m_name = names.take(instance.m_name);
        change_references(copies.emplace_back(create_from(world, instance)), new_ids);
    }
    ObjectIds named(ids.size());
    std::ranges::transform(ids, named.begin(), [&](const ObjectId& id) { return new_ids[id]; });
    return commit_created(document, "Duplicate " + subject_of(*originals), copies,
                          world.place_of(originals->back()) + 1)
        .transform([&] { return named; });
}

reflgen::Result<void> destroy(Document& document, const ObjectIds& ids) {
    return watch_with_descendants(document, ids)
        .and_then([&](const std::vector<GameObject>& objects) {
            std::vector<ObjectEdit> edits;
            edits.reserve(objects.size());
            for (const GameObject& object : objects) {
                edits.push_back({object.id(), std::nullopt});
            }
            return document.commit("Delete " + subject_of(objects), edits);
        });
}

reflgen::Result<void> set_parent(Document& document, const ObjectIds& ids, const ObjectId& parent) {
    const GameObject above = document.world().find_by_id(parent);
    return edit_live(document, ids, above ? "Move under " + above.name() : "Move to the top level",
                     [&](GameObject object) { return reparent(object, above); });
}

reflgen::Result<void> rename(Document& document, const ObjectId& id, const std::string& name) {
    if (name.empty()) {
        return reflgen::Error("an object's name cannot be empty");
    }
    const std::string label = "Rename " + document.world().find_by_id(id).name();
    return edit_live(document, {id}, label, [&](GameObject object) {
        record_of(object).name = name;
        if (object == object.world().player()) {
            document.settings().m_character_name = name;
        }
        return reflgen::Result<void>();
    });
}

reflgen::Result<void> add_component(Document& document, const ObjectIds& ids,
                                    const std::string& type_name) {
    const reflgen::Type* type = reflgen::find_type(type_name);
    const reflgen::Result<reflgen::Object> fresh =
        type != nullptr ? type->create()
                        : reflgen::Error("no component is called \"" + type_name + '"');
    if (!fresh) {
        return fresh.error();
    }
    return edit_live(document, ids, "Add " + type_name, [&](GameObject object) {
        return sandbox::add_component(object, fresh->ref()).transform([](reflgen::Ref /*added*/) {
        });
    });
}

reflgen::Result<void> remove_component(Document& document, const ObjectIds& ids,
                                       const std::string& type_name) {
    return edit_live(document, ids, "Remove " + type_name, [&](GameObject object) {
        return sandbox::remove_component(object, type_name);
    });
}

} // namespace sandbox::edit
