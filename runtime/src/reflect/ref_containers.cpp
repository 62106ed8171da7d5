// A Ref's elements and entries.
#include "reflect/ref_access.hpp"

#include <reflgen/object.hpp>

namespace reflgen {

using namespace detail;

namespace {

Error past_the_end(std::size_t index, std::size_t size) {
    return {ErrorCode::OutOfRange, "the index " + std::to_string(index) +
                                       " is past the end; the size is " + std::to_string(size)};
}

Result<void> check_resizable(const Ref& ref) {
    if (ref.type().kind() != Kind::Sequence) {
        return is_not(ref.type(), "a sequence that can change its size");
    }
    return ref.is_const() ? is_read_only() : Result<void>();
}

Result<void> check_has_default(const Type& type) {
    return info_of(type).table.is_supplied ? Error(ErrorCode::NotCreatable, cannot_create(type))
                                           : Result<void>();
}

Result<void> check_can_grow(const Ref& ref) {
    return check_resizable(ref).and_then([&] { return check_has_default(*ref.type().element()); });
}

/// Moves elements about, with or without addresses.
class Mover {
public:
    explicit Mover(const Ref& sequence)
        : m_type(info_of(sequence.type())), m_table(m_type.details<SequenceTable>()),
          m_data(RefAccess::address(sequence)) {}

    [[nodiscard]] Result<void> check() const {
        if (m_table.move == nullptr && m_table.proxy == nullptr) {
            return Error(ErrorCode::WrongType,
                         std::string(m_type.element_type->name()) +
                             " cannot be moved, so only the end of this sequence can change");
        }
        return {};
    }

    void move(std::size_t to, std::size_t from) const {
        if (m_table.proxy != nullptr) {
            ProxyBuffer buffer;
            m_table.proxy->get(m_data, from, buffer.data());
            m_table.proxy->set(m_data, to, buffer.data());
        } else {
            m_table.move(m_table.at(m_data, to), m_table.at(m_data, from));
        }
    }

private:
    const TypeInfo& m_type;
    const SequenceTable& m_table;
    void* m_data;
};

/// Takes an element out, lets `make_room` free the other index, and puts it there.
template <class MakeRoom>
Result<void> lift_element(const Ref& sequence, std::size_t from, std::size_t to,
                          MakeRoom make_room) {
    if (Result<void> allowed = check_can_grow(sequence); !allowed) {
        return allowed;
    }
    const std::size_t size = sequence.size();
    if (from >= size || to >= size) {
        return past_the_end(from >= size ? from : to, size);
    }
    const Mover mover(sequence);
    // The element waits in a spare one at the end.
    return mover.check().and_then([&] { return sequence.resize(size + 1); }).and_then([&] {
        mover.move(size, from);
        make_room(mover);
        mover.move(to, size);
        return sequence.resize(size);
    });
}

/// Calls `use` with the key as the map's own key type.
template <class Use> Result<void> with_converted_key(const Ref& map, const Ref& key, Use use) {
    const TypeInfo& type = info_of(map.type());
    if (type.key_type == nullptr) {
        return is_not(type, "a set or a map");
    }
    Result<void> converted;
    const auto convert = [&](void* own) {
        return (converted = Ref(own, *type.key_type).set(key)).has_value();
    };
    if (!type.key_type->table.is_supplied) {
        with_key(type, [&](void* own) {
            return convert(own) && (use(type.details<MapTable>(), own), true);
        });
    } else if (const Owned own = fill_owned(*type.key_type, convert)) {
        use(type.details<MapTable>(), own.get());
    }
    return converted;
}

/// A set's elements cannot be changed in place.
Ref view_of_value(const Ref& map, const void* value) {
    const TypeInfo& type = info_of(map.type());
    return type.shape == Shape::Set ? Ref(value, *type.element_type)
                                    : RefAccess::part(map, value, *type.element_type);
}

} // namespace

std::size_t Ref::size() const {
    const TypeInfo& type = info_of(*m_type);
    switch (type.shape) {
    case Shape::Sequence: return type.details<SequenceTable>().size(m_data);
    case Shape::Set:
    case Shape::Map: return type.details<MapTable>().size(m_data);
    case Shape::Tuple: return type.part_types.size();
    default: return 0;
    }
}

Result<Ref> Ref::element(std::size_t index) const {
    const TypeInfo& type = info_of(*m_type);
    if (type.shape != Shape::Sequence && type.shape != Shape::Tuple) {
        return is_not(type, "a sequence, an array or a tuple");
    }
    if (index >= size()) {
        return past_the_end(index, size());
    }
    if (type.shape == Shape::Tuple) {
        return RefAccess::part(*this, part_of(type, m_data, index),
                               info_of(*type.part_types[index]));
    }
    const auto& table = type.details<SequenceTable>();
    return RefAccess::part(*this, table.proxy != nullptr ? m_data : table.at(m_data, index),
                           *type.element_type, table.proxy, index);
}

Result<void> Ref::resize(std::size_t size) const {
    Result<void> allowed = size > this->size() ? check_can_grow(*this) : check_resizable(*this);
    if (allowed) {
        info_of(*m_type).details<SequenceTable>().resize(m_data, size);
    }
    return allowed;
}

Result<Ref> Ref::insert(std::size_t index) const {
    if (const Result<void> allowed = check_can_grow(*this); !allowed) {
        return allowed.error();
    }
    const std::size_t old_size = size();
    if (index > old_size) {
        return past_the_end(index, old_size);
    }
    const auto resize = info_of(*m_type).details<SequenceTable>().resize;
    if (index < old_size) {
        const Mover mover(*this);
        if (const Result<void> movable = mover.check(); !movable) {
            return movable.error();
        }
        // The second new element is the default value that ends up at the index.
        resize(m_data, old_size + 2);
        for (std::size_t at = old_size; at > index; --at) {
            mover.move(at, at - 1);
        }
        mover.move(index, old_size + 1);
    }
    resize(m_data, old_size + 1);
    return element(index);
}

Result<void> Ref::erase(std::size_t index) const {
    if (Result<void> allowed = check_resizable(*this); !allowed) {
        return allowed;
    }
    const std::size_t old_size = size();
    if (index >= old_size) {
        return past_the_end(index, old_size);
    }
    const Mover mover(*this);
    if (Result<void> movable = mover.check(); !movable && index + 1 < old_size) {
        return movable;
    }
    for (std::size_t at = index; at + 1 < old_size; ++at) {
        mover.move(at, at + 1);
    }
    return resize(old_size - 1);
}

Result<void> Ref::move_element(std::size_t from, std::size_t to) const {
    return lift_element(*this, from, to, [&](const Mover& mover) {
        for (std::size_t at = from; at != to;) {
            const std::size_t next = at < to ? at + 1 : at - 1;
            mover.move(at, next);
            at = next;
        }
    });
}

Result<void> Ref::swap_elements(std::size_t one, std::size_t other) const {
    return lift_element(*this, one, other, [&](const Mover& mover) {
        if (one != other) {
            mover.move(one, other);
        }
    });
}

std::vector<Ref::Entry> Ref::entries() const {
    const TypeInfo& type = info_of(*m_type);
    std::vector<Entry> all;
    if (type.key_type != nullptr) {
        for_each_entry(type, m_data, [&](const void* key, const void* value) {
            all.push_back({Ref(key, *type.key_type), view_of_value(*this, value)});
            return true;
        });
    }
    return all;
}

Result<Ref> Ref::find_key(Ref key) const {
    const void* found = nullptr;
    const Result<void> searched = with_converted_key(
        *this, key, [&](const MapTable& table, void* own) { found = table.find(m_data, own); });
    if (!searched || found == nullptr) {
        return searched ? Error(ErrorCode::MissingKey, "there is no such key") : searched.error();
    }
    return view_of_value(*this, found);
}

Result<Ref> Ref::insert_key(Ref key) const {
    if (m_is_const) {
        return is_read_only();
    }
    const void* value = nullptr;
    const Result<void> inserted =
        with_converted_key(*this, key, [&](const MapTable& table, void* own) {
            value = table.allows_repeats ? nullptr : table.find(m_data, own);
            if (value == nullptr &&
                (table.mapped == nullptr || check_has_default(*type().element()))) {
                value = table.insert(m_data, own);
            }
        });
    if (value == nullptr) {
        return inserted ? Error(ErrorCode::NotCreatable, cannot_create(*type().element()))
                        : inserted.error();
    }
    return view_of_value(*this, value);
}

Result<void> Ref::erase_key(Ref key) const {
    if (m_is_const) {
        return is_read_only();
    }
    const TypeInfo& type = info_of(*m_type);
    // A copy of a key that is a pointer would not be that key.
    if (type.key_type != nullptr && key.type() == *type.key_type &&
        key.type().kind() == Kind::Pointer) {
        type.details<MapTable>().erase(m_data, key.data());
        return {};
    }
    return with_converted_key(*this, key,
                              [&](const MapTable& table, void* own) { table.erase(m_data, own); });
}

} // namespace reflgen
