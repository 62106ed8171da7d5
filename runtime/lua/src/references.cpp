#include "references.hpp"

#include "values.hpp"

#include <reflgen/compare.hpp>

#include <cstring>

namespace reflgen::lua {
namespace {

/// A handle's user values.
enum UserValue : std::uint8_t { ParentValue = 1, PartsValue, BoxValue };

/// Each use of a handle goes all the way, and takes stack for it.
constexpr int longest_way = 1024;

Result<int> finalize_box(lua_State* lua, State& state) {
    // It is left empty, since a script's own finalizer may still use its handle.
    empty_box(state, *static_cast<Box*>(lua_touserdata(lua, 1)));
    return 0;
}

/// Gives the handle at this index a new one.
Box& add_box(lua_State* lua, State& state, int index, Box content) {
    index = lua_absindex(lua, index);
    Box& box = *::new (lua_newuserdatauv(lua, sizeof(Box), 0)) Box;
    if (push_store(lua, Store::BoxFinalizer)) {
        set_function(lua, "__gc", entry<finalize_box>);
    }
    lua_setmetatable(lua, -2);
    lua_setiuservalue(lua, index, BoxValue);
    box = std::move(content);
    box.entry = state.boxes.emplace(box.value ? box.value->data() : nullptr, &box);
    static_cast<Handle*>(lua_touserdata(lua, index))->box = &box;
    if (box.value) {
        push_store(lua, Store::Roots);
        lua_pushvalue(lua, index);
        lua_rawsetp(lua, -2, &box);
        lua_pop(lua, 1);
    }
    return box;
}

Result<void> push_handle(lua_State* lua, Handle handle, int parent) {
    if (parent != 0) {
        handle.parent = static_cast<Handle*>(lua_touserdata(lua, parent));
        handle.depth = handle.parent->depth + 1;
        handle.is_in_key = handle.is_in_key || handle.parent->is_in_key;
    }
    if (handle.depth > longest_way) {
        return Error(ErrorCode::Limit, "a reference may lead through at most " +
                                           std::to_string(longest_way) + " parts");
    }
    ::new (lua_newuserdatauv(lua, sizeof(Handle), BoxValue)) Handle(handle);
    push_metatable(lua, *handle.type);
    lua_setmetatable(lua, -2);
    if (parent != 0) {
        lua_pushvalue(lua, parent);
        lua_setiuservalue(lua, -2, ParentValue);
    }
    return {};
}

/// Pushes the reference to the part, or nil.
Handle* push_known_part(lua_State* lua, int parent, int key) {
    if (lua_getiuservalue(lua, parent, PartsValue) == LUA_TTABLE) {
        lua_pushvalue(lua, key);
        lua_rawget(lua, -2);
        lua_replace(lua, -2);
    }
    return static_cast<Handle*>(lua_touserdata(lua, -1));
}

/// Pops the reference to the part, or nil.
void set_known_part(lua_State* lua, int parent, int key) {
    if (lua_getiuservalue(lua, parent, PartsValue) != LUA_TTABLE) {
        lua_pop(lua, 1);
        const bool has_few =
            static_cast<Handle*>(lua_touserdata(lua, parent))->type->kind() == Kind::Class;
        has_few ? lua_newtable(lua) : push_weak_table(lua);
        lua_pushvalue(lua, -1);
        lua_setiuservalue(lua, parent, PartsValue);
    }
    lua_pushvalue(lua, key);
    lua_rotate(lua, -3, -1);
    lua_rawset(lua, -3);
    lua_pop(lua, 1);
}

bool is_same_way(const Handle& known, const Handle& way) {
    return known.step == way.step && known.type == way.type && known.pointee == way.pointee &&
           known.index == way.index && known.key_hash == way.key_hash &&
           (known.made_after == way.made_after || known.finds_itself());
}

/// A table refills a list, so its elements are new ones. Takes the reference on top.
void drop_elements_within(lua_State* lua) {
    if (lua_checkstack(lua, 4) == 0) {
        static_cast<Handle*>(lua_touserdata(lua, -1))->step = Step::Gone;
        return;
    }
    const bool is_list =
        static_cast<Handle*>(lua_touserdata(lua, -1))->type->kind() == Kind::Sequence;
    if (lua_getiuservalue(lua, -1, PartsValue) == LUA_TTABLE) {
        for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
            if (is_list) {
                static_cast<Handle*>(lua_touserdata(lua, -1))->step = Step::Gone;
            }
        }
    }
    lua_pop(lua, 1);
}

/// Takes the reference on top, and the table at `given` that was assigned to its value.
void drop_what_was_refilled(lua_State* lua, int given) {
    drop_elements_within(lua);
    if (lua_checkstack(lua, 6) == 0 || !lua_istable(lua, given)) {
        return;
    }
    const int whole = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, given) != 0; lua_pop(lua, 2)) {
        if (push_known_part(lua, whole, whole + 1) != nullptr) {
            drop_what_was_refilled(lua, whole + 2);
        }
    }
}

Result<void> push_linked(lua_State* lua, State& state, int near, const Ref& link) {
    const void* address = nullptr;
    std::memcpy(static_cast<void*>(&address), link.data(), sizeof address);
    if (address == nullptr) {
        lua_pushnil(lua);
        return {};
    }
    return push_found(lua, state, near, address, *link.type().element())
        .and_then([](bool is_found) {
            return is_found ? Result<void>()
                            : Error(ErrorCode::Empty,
                                    "the link leads to nothing that the script can reach");
        });
}

/// Returns false, and pushes nothing, for a value that needs a reference.
Result<bool> push_if_plain(lua_State* lua, State& state, const Access& access,
                           const Access::Content& content, int near) {
    if (access.has_failed()) {
        return access.error();
    }
    if (!content.value) {
        lua_pushnil(lua);
        return true;
    }
    const Kind kind = content.value->type().kind();
    if (kind == Kind::Link) {
        return push_linked(lua, state, near, *content.value).transform([] { return true; });
    }
    if (is_scalar(kind) || kind == Kind::Value) {
        return push_value(lua, state, *content.value).transform([] { return true; });
    }
    if (content.owner && content.pointee == content.value->data()) {
        // A shared object is a root of its own, so a walk along a chain of them makes no long way.
        return push_root(lua, state, {content.value, {}, true, content.owner}).transform([] {
            return true;
        });
    }
    return false;
}

/// Pushes the reference that the script has to this value already. Returns false if it has none.
bool push_same_root(lua_State* lua, const State& state, const Ref& value, const Box& box,
                    const Handle& wanted) {
    const auto [first, last] = state.boxes.equal_range(value.data());
    for (auto other = first; other != last; ++other) {
        const Box& known = *other->second;
        const bool is_same = known.value && &known.value->type() == &value.type() &&
                             known.value->is_const() == value.is_const() &&
                             known.is_watched == box.is_watched &&
                             known.watched.expired() == box.watched.expired();
        if (is_same && push_known_root(lua, known)) {
            const Handle& handle = *to_handle(lua, -1);
            if (handle.step == Step::Root && handle.type == wanted.type &&
                handle.pointee == wanted.pointee) {
                return true;
            }
            lua_pop(lua, 1);
        }
    }
    return false;
}

} // namespace

Handle* to_handle(lua_State* lua, int index) {
    if (lua_type(lua, index) != LUA_TUSERDATA || lua_getmetatable(lua, index) == 0) {
        return nullptr;
    }
    const bool is_ours = is_our_metatable(lua);
    lua_pop(lua, 1);
    return is_ours ? static_cast<Handle*>(lua_touserdata(lua, index)) : nullptr;
}

Result<void> push_part(lua_State* lua, State& state, Access& access, int parent, Handle way,
                       int key, Ref part, Object entry_key) {
    const Kind kind = part.type().kind();
    if (kind != Kind::Class && kind != Kind::Sequence) {
        const Access::Content content = access.content_of(part);
        if (const Result<bool> is_done = push_if_plain(lua, state, access, content, parent);
            !is_done || *is_done || !content.value) {
            return is_done ? Result<void>() : is_done.error();
        }
        part = *content.value;
        way.pointee = content.pointee;
    }
    way.type = &part.type();
    Handle* known = push_known_part(lua, parent, key);
    if (way.step == Step::Element && way.pointee == nullptr) {
        way.field =
            known != nullptr && known->type == way.type ? known->field : key_field_of(*way.type);
        way.key_hash =
            way.field != nullptr ? hash_of_key(part, *way.field, state.options.context) : 0;
    }
    if (known != nullptr && is_same_way(*known, way)) {
        return {};
    }
    // One that is not known any more could not be told of a change.
    if (known != nullptr && known->step == Step::Element && !known->finds_itself()) {
        known->step = Step::Gone;
    }
    lua_pop(lua, 1);
    return push_handle(lua, way, parent).transform([&] {
        if (entry_key) {
            add_box(lua, state, -1, {std::nullopt, std::move(entry_key)});
        }
        lua_pushvalue(lua, -1);
        set_known_part(lua, parent, key);
    });
}

Result<void> push_root(lua_State* lua, State& state, Box box, int parent) {
    Access access(state);
    std::optional<Ref> value = box.value;
    if (box.locate) {
        const std::optional<Ref> from =
            parent != 0 ? access.resolve(*to_handle(lua, parent)) : std::nullopt;
        value = parent == 0 || from ? box.locate(from ? &*from : nullptr) : std::nullopt;
    }
    Access::Content content = value ? access.content_of(*value) : Access::Content();
    if (box.owned && content.owner) {
        // The script has one of the shares, and perhaps the only one.
        content.owner.reset();
    }
    if (const Result<bool> is_done = push_if_plain(lua, state, access, content, parent);
        !is_done || *is_done || !content.value) {
        return is_done ? Result<void>() : is_done.error();
    }
    const Handle handle{.step = box.locate ? Step::Lookup : Step::Root,
                        .type = &content.value->type(),
                        .pointee = content.pointee};
    if (box.value && !box.owned && push_same_root(lua, state, *box.value, box, handle)) {
        return {};
    }
    return push_handle(lua, handle, parent).transform([&] {
        add_box(lua, state, -1, std::move(box));
    });
}

bool push_known_root(lua_State* lua, const Box& box) {
    push_store(lua, Store::Roots);
    const bool is_known = lua_rawgetp(lua, -1, &box) != LUA_TNIL;
    lua_remove(lua, -2);
    lua_pop(lua, is_known ? 0 : 1);
    return is_known;
}

bool replace_by_parent(lua_State* lua) {
    const bool has_parent = static_cast<Handle*>(lua_touserdata(lua, -1))->parent != nullptr;
    if (has_parent) {
        lua_getiuservalue(lua, -1, ParentValue);
        lua_insert(lua, -2);
    }
    lua_pop(lua, 1);
    return has_parent;
}

Result<void> assign_part(lua_State* lua, State& state, Ref part, int value) {
    Handle* known = push_known_part(lua, 1, 2);
    const Handle* source = to_handle(lua, value);
    // As with tables, a reference to the old value keeps that. Else a swap would lose it.
    Object old;
    if (known != nullptr && source != nullptr && source != known) {
        Access access(state);
        if (const std::optional<Ref> was = access.resolve(*known)) {
            old = shallow_clone(*was, state.options.context).value_or(Object());
        }
    }
    if (Result<void> read = read_value(lua, state, value, part, root_of(own_handle(lua)).box);
        !read) {
        return read;
    }
    if (known == nullptr || source == known) {
        return {};
    }
    if (lua_istable(lua, value)) {
        drop_what_was_refilled(lua, value);
        return {};
    }
    drop_part(lua);
    if (old) {
        *known = {.step = Step::Gone, .type = known->type};
        add_box(lua, state, -1, box_of(std::move(old)));
        known->step = Step::Root;
    }
    return {};
}

void drop_part(lua_State* lua) {
    if (Handle* known = push_known_part(lua, 1, 2)) {
        known->step = Step::Gone;
        lua_pushnil(lua);
        set_known_part(lua, 1, 2);
    }
    lua_pop(lua, 1);
}

void move_elements(lua_State* lua,
                   const std::function<std::optional<std::size_t>(std::size_t)>& moved) {
    if (lua_getiuservalue(lua, 1, PartsValue) != LUA_TTABLE) {
        lua_pop(lua, 1);
        return;
    }
    push_weak_table(lua);
    for (lua_pushnil(lua); lua_next(lua, -3) != 0;) {
        Handle& element = *static_cast<Handle*>(lua_touserdata(lua, -1));
        const bool is_current = element.step == Step::Element &&
                                element.made_after == element.parent->shrinks &&
                                element.index < element.parent->size;
        if (const std::optional<std::size_t> index =
                is_current ? moved(element.index) : std::nullopt) {
            element.index = *index;
            lua_rawseti(lua, -3, static_cast<lua_Integer>(*index) + 1);
        } else {
            element.step = element.finds_itself() && !is_current ? element.step : Step::Gone;
            lua_pop(lua, 1);
        }
    }
    lua_setiuservalue(lua, 1, PartsValue);
    lua_pop(lua, 1);
}

} // namespace reflgen::lua
