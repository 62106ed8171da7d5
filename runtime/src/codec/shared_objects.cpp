#include "codec/shared_objects.hpp"

#include "codec/keys.hpp"
#include "codec/read_state.hpp"
#include "reflect/visit.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace reflgen::detail {
namespace {

/// No pointer points straight at another.
bool defines_object(const Value& value) {
    if (!is_plain_wrapper(value)) {
        return false;
    }
    const Value& content = *value.find(content_key);
    return std::ranges::none_of(std::array{id_key, reference_key}, [&](std::string_view key) {
        return content.find(key) != nullptr && is_number_value(*content.find(key));
    });
}

/// A wrapper may own the next of a long chain, and each is many levels deep. So one that goes
/// while another does waits its turn.
std::shared_ptr<const Value> share_tree(Value tree) {
    return {new Value(std::move(tree)), [](const Value* unused) {
                // Plain, since data may be destroyed after a thread's own objects are.
                thread_local std::vector<const Value*>* waiting = nullptr;
                if (waiting != nullptr) {
                    waiting->push_back(unused);
                    return;
                }
                std::vector own{unused};
                waiting = &own;
                while (!own.empty()) {
                    const Value* next = own.back();
                    own.pop_back();
                    delete next;
                }
                waiting = nullptr;
            }};
}

/// Lets go of the shared objects that the value holds.
void empty_shared_pointers(const TypeInfo& type, void* value) {
    if (type.key_type != nullptr && type.key_type->shape >= Shape::Class) {
        type.details<MapTable>().clear(value, 0);
    } else if (type.shape != Shape::Pointer) {
        for_each_part(type, value, empty_shared_pointers);
    } else if (sharing_of(type) != Sharing::Unshared) {
        clear_pointer(type, value);
    } else if (const Pointee held = pointee_of(type, value); held.type != nullptr) {
        empty_shared_pointers(*held.type, held.object);
    }
}

} // namespace

SharedObjects::~SharedObjects() {
    for (auto& [id, target] : m_targets) {
        for (const Role role : {IsDefinition, IsReference, IsOwner}) {
            if (UnknownLink* link = target.links[role].get()) {
                link->shared = target.shared;
                link->watched = target.shared.keeper;
                if (role != IsDefinition && target.keeps_its_number &&
                    target.shared.object == nullptr) {
                    link->identity.reset();
                }
                // Only the standard pointers have a weak kind.
                if (role != IsDefinition && target.shared.keeper_type == nullptr) {
                    link->shared.keeper.reset();
                }
            }
        }
    }
}

void SharedObjects::add_reference(std::uint64_t id, Sharing sharing) {
    const Target& referred = target(id);
    if (!referred.is_complete || m_hooks.has_steps_of(id)) {
        // An object that encloses the pointer, or that a weak one leads back to, may be its owner.
        const bool may_own_it =
            referred.is_filled && (!referred.is_complete || sharing == Sharing::Weak);
        m_hooks.add({.target = may_own_it ? std::nullopt : std::optional(id)});
    }
}

void SharedObjects::close(const TypeInfo& type, void* pointer, std::optional<std::uint64_t> id,
                          HookQueue::Mark mark) {
    if (id) {
        target(*id).is_complete = true;
    }
    if (m_hooks.has_grown(mark)) {
        m_hooks.close(mark, id, share_of(type, pointer).keeper);
    }
}

// It fills no other object meanwhile, so that a chain of references takes no stack.
bool SharedObjects::fill_from_document(std::uint64_t id, ReadState& read) {
    if (!m_is_postponed && !read.problems().error()) {
        const Postponing postponing(*this);
        const std::size_t depth_left = std::exchange(read.m_depth_left, read.options().max_depth);
        fill(id, [&](const Shared& shared) { read_definition(id, shared); });
        read.m_depth_left = depth_left;
    }
    return !read.problems().error();
}

bool SharedObjects::run_hooks(HookQueue::Mark mark, ReadState& read) {
    const auto fill_target = [&](std::uint64_t id) { return fill_from_document(id, read); };
    return !read.problems().error() &&
           m_hooks.run(mark, fill_target, read.options().context, read.problems());
}

// An object is adopted only after its owner, so no wrapper can come to own itself.
bool SharedObjects::adopt_owned(ReadState& read) {
    read.m_depth_left = read.options().max_depth;
    while (!m_owned.empty() && !read.problems().error()) {
        const std::uint64_t id = m_owned.back();
        m_owned.pop_back();
        if (Value wrapper; read_wrapper(id, wrapper)) {
            target(id).is_adopted = true;
            link(wrapper);
            target(id).links[IsOwner]->owned = share_tree(std::move(wrapper));
        }
    }
    return !read.problems().error();
}

void SharedObjects::finish(ReadState& read, const TypeInfo& type, const void* value) {
    for (std::size_t done = 0; done < m_expected.size();) {
        fill_from_document(m_expected[done++], read);
    }
    ReadLinks& links = m_hooks.links();
    if (adopt_owned(read) && (links.is_empty() || links.resolve(type, value, read.problems())) &&
        run_hooks({}, read)) {
        return;
    }
    // Nobody gets to break the cycles of a read that has failed.
    for (auto& [id, target] : m_targets) {
        if (target.shared.object != nullptr) {
            empty_shared_pointers(*target.shared.type, target.shared.object);
        }
    }
}

void SharedObjects::link(Value& unknown, bool has_list) {
    if (Value::Array* elements = unknown.as_array()) {
        for (Value& element : *elements) {
            link(element, has_list);
        }
    } else if (Value::Members* members = unknown.as_object()) {
        has_list = has_list || unknown.find(objects_key) != nullptr;
        for (auto& [key, value] : *members) {
            if (key == id_key && defines_object(unknown)) {
                link_id(value, IsDefinition);
            } else if (const auto id = key == id_key ? value.as_uint() : std::nullopt) {
                target(*id).keeps_its_number = true;
            } else if (key == reference_key && members->size() == 1) {
                link_id(value, IsReference);
            } else if (key == reference_key && is_owning_reference(unknown)) {
                link_id(value, has_list ? IsReference : IsOwner);
            } else if (key == link_key && members->size() == 1) {
                watch_link(value);
            }
            link(value, has_list);
        }
    }
}

void SharedObjects::watch_link(Value& id) {
    if (const std::optional<std::uint64_t> number = id.as_uint()) {
        auto link = std::make_shared<UnknownLink>();
        link->literal = *ValueAccess::literal(id);
        id = ValueAccess::of_object_id(link);
        m_hooks.links().add_unknown(std::move(link), *number);
    }
}

void SharedObjects::link_id(Value& id, Role role) {
    const std::optional<std::uint64_t> number = id.as_uint();
    // Anything else is some other program's use of the key, and stays as it is.
    if (!number || (role != IsDefinition && !find_definition(*number))) {
        return;
    }
    role = role == IsOwner && target(*number).is_adopted ? IsReference : role;
    auto& links = target(*number).links;
    if (!links[role]) {
        if (role == IsOwner) {
            m_owned.push_back(*number);
        }
        // NOLINTNEXTLINE(readability-qualified-auto): it is no pointer with MSVC.
        const auto other =
            std::ranges::find_if(links, [](const auto& link) { return link != nullptr; });
        UnknownLink link;
        link.literal = std::to_string(shown_id(*number));
        link.identity = other != links.end() ? (*other)->identity : std::make_shared<char>();
        links[role] = std::make_shared<UnknownLink>(std::move(link));
    }
    id = ValueAccess::of_object_id(links[role]);
}

} // namespace reflgen::detail
