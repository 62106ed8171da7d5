// Finds the way to an object of which only the address is known: that of a link, or one that a
// method has returned.
#include "references.hpp"
#include "values.hpp"

#include <algorithm>
#include <unordered_set>

namespace reflgen::lua {
namespace {

class Search {
public:
    Search(State& state, const void* address, const Type& type)
        : m_state(state), m_address(address), m_type(type) {}

    /// Looks within the handle on top. If it finds the object, a reference to that replaces the
    /// handle. Else it pops it.
    Result<bool> run(lua_State* lua) {
        Access access(m_state);
        const std::optional<Ref> root = access.resolve(*to_handle(lua, -1));
        m_places.clear();
        if (root && !access.is_converted()) {
            add({*root});
        }
        for (std::size_t next = 0; next < m_places.size(); ++next) {
            if (m_places[next].value.data_as(m_type) == m_address) {
                m_state.charge(lua, next);
                return follow(lua, next).transform([] { return true; });
            }
            add_parts(next);
        }
        m_state.charge(lua, m_places.size());
        lua_pop(lua, 1);
        return false;
    }

private:
    /// A value, and the step to it from another.
    struct Place {
        Ref value;
        std::size_t from = 0;
        const Field* field = nullptr;
        std::size_t index = 0;
        std::optional<Ref> key{};
    };

    bool may_hold(const Type& type) {
        const auto [known, is_new] = m_state.may_hold.try_emplace({&type, &m_type});
        if (is_new) {
            known->second = type.may_hold(m_type);
        }
        return known->second;
    }

    void add(Place place) {
        while (place.value.type().kind() != Kind::Link && place.value.has_value()) {
            const bool is_shared = place.value.type().kind() == Kind::Pointer;
            const Result<Ref> held = place.value.value();
            if (!held || (is_shared && !m_pointees.insert(held->data()).second)) {
                return;
            }
            place.value = *held;
        }
        if (may_hold(place.value.type())) {
            m_places.push_back(place);
        }
    }

    void add_parts(std::size_t from) {
        const Ref whole = m_places[from].value;
        const Type& type = whole.type();
        for (const Field& field : type.fields()) {
            add({*whole.field(field), from, &field});
        }
        if (type.kind() == Kind::Map) {
            for (const Ref::Entry& pair : whole.entries()) {
                add({pair.value, from, nullptr, 0, pair.key});
            }
        } else if (type.kind() != Kind::Set &&
                   (type.element() == nullptr || may_hold(*type.element()))) {
            for (std::size_t index = 0; index < whole.size(); ++index) {
                add({*whole.element(index), from, nullptr, index});
            }
        }
    }

    Result<void> follow(lua_State* lua, std::size_t last) {
        std::vector<const Place*> way;
        for (std::size_t at = last; at != 0; at = m_places[at].from) {
            way.push_back(&m_places[at]);
        }
        const int top = lua_gettop(lua);
        Result<void> pushed;
        for (auto step = way.rbegin(); pushed && step != way.rend(); ++step) {
            const Place& place = **step;
            if (place.field != nullptr) {
                pushed = push_field(lua, m_state, top, *place.field);
            } else if (place.key) {
                pushed = push_key(lua, m_state, *place.key).and_then([&] {
                    return push_entry(lua, m_state, top, top + 1);
                });
            } else {
                pushed = push_element(lua, m_state, top, place.index);
            }
            lua_copy(lua, -1, top);
            lua_settop(lua, top);
            if (pushed && to_handle(lua, top) == nullptr && step + 1 != way.rend()) {
                pushed = Access(m_state).error();
            }
        }
        return pushed;
    }

    State& m_state;
    const void* m_address;
    const Type& m_type;
    std::vector<Place> m_places;
    std::unordered_set<const void*> m_pointees;
};

} // namespace

Result<bool> push_found(lua_State* lua, State& state, int near, const void* address,
                        const Type& type) {
    const NoCollection paused(lua);
    if (lua_checkstack(lua, LUA_MINSTACK) == 0) {
        return Error(ErrorCode::Limit, "the Lua stack is full");
    }
    Search search(state, address, type);
    if (near != 0) {
        // Outwards, since most links lead to something close by. Each pointee is searched once.
        lua_pushvalue(lua, near);
        for (bool has_parent = true; has_parent;) {
            lua_pushvalue(lua, -1);
            const Result<bool> is_found = search.run(lua);
            if (!is_found || *is_found) {
                lua_remove(lua, -2);
                return is_found;
            }
            has_parent = replace_by_parent(lua);
        }
    }
    std::vector<const Box*> roots;
    for (const auto& [place, box] : state.boxes) {
        roots.push_back(box);
    }
    for (const Box* box : roots) {
        if (Result<bool> is_found = push_known_root(lua, *box) ? search.run(lua) : false;
            !is_found || *is_found) {
            return is_found;
        }
    }
    return false;
}

} // namespace reflgen::lua
