// What the host does with references and values.
#include "references.hpp"
#include "values.hpp"

namespace reflgen::lua {
namespace {

Result<int> repeat_error(lua_State* lua, State& /*state*/) {
    return Error(std::string(text_at(lua, lua_upvalueindex(2))));
}

/// The host may be outside any protected call, so a failure is left for the script to meet.
void push_box(lua_State* lua, Box box) {
    State& state = state_of(lua);
    const int top = lua_gettop(lua);
    if (const Result<void> pushed = push_root(lua, state, std::move(box)); !pushed) {
        lua_settop(lua, top);
        lua_newtable(lua);
        lua_newtable(lua);
        for (const char* use : {"__index", "__newindex", "__len", "__pairs", "__tostring"}) {
            push_text(lua, pushed.error().message());
            push_function(lua, entry<repeat_error>, 1);
            lua_setfield(lua, -2, use);
        }
        lua_setmetatable(lua, -2);
    }
}

} // namespace

void push(lua_State* state, Ref value) { push_box(state, {value}); }

void push(lua_State* state, Object object) {
    if (!object) {
        lua_pushnil(state);
    } else {
        push_box(state, object.is_view() ? Box{object.ref()} : box_of(std::move(object)));
    }
}

void push(lua_State* state, Ref value, const std::shared_ptr<void>& owner) {
    push_box(state, {value, {}, true, owner});
}

void push_located(lua_State* state, std::function<std::optional<Ref>()> locate) {
    Box box;
    box.locate = [locate = std::move(locate)](const Ref* /*parent*/) { return locate(); };
    push_box(state, std::move(box));
}

void forget(lua_State* state, Ref value) {
    State& own = state_of(state);
    const auto* first = static_cast<const char*>(value.data());
    if (first == nullptr) {
        return;
    }
    // Its members may have been lent by themselves.
    const auto last = own.boxes.lower_bound(first + value.type().size());
    for (auto next = own.boxes.lower_bound(first); next != last;) {
        if (Box& box = *(next++)->second; !box.owned && !box.is_watched) {
            empty_box(own, box);
        }
    }
}

void forget_all(lua_State* state) {
    State& own = state_of(state);
    empty_boxes(own);
    own.may_hold.clear();
    clear_store(state, Store::Metatables);
}

Result<Ref> to_ref(lua_State* state, int index) {
    Access access(state_of(state));
    Handle* handle = to_handle(state, index);
    if (handle == nullptr) {
        return Error(ErrorCode::WrongType,
                     std::string("expected a reference, found a ") + luaL_typename(state, index));
    }
    const std::optional<Ref> value = access.resolve(*handle);
    if (value && access.is_converted()) {
        return Error(
            ErrorCode::WrongType,
            "this reference leads through a getter or an adapter; use read to copy its value");
    }
    return value ? Result<Ref>(*value) : access.error();
}

Result<void> push_copy(lua_State* state, Ref value) {
    return push_value(state, state_of(state), value);
}

Result<void> read(lua_State* state, int index, Ref target) {
    return read_value(state, state_of(state), index, target, nullptr);
}

} // namespace reflgen::lua
