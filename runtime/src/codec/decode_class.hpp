#pragma once

#include "base/messages.hpp"
#include "codec/decode_containers.hpp"
#include "codec/object_filler.hpp"
#include "codec/tree_reader.hpp"
#include "codec/versions.hpp"

namespace reflgen::detail {

/// For data that will be written back, with the shared objects that it names.
template <Source In> Cursor<In> decode_untyped(In& in, Cursor<In> at, Value& value) {
    const Cursor<In> after = in.tree(at, value);
    if (after != nullptr) {
        in.objects().link(value);
    }
    return after;
}

/// Whether the object is its pointer's wrapper too, and so may have a "$typeName" and an "$id".
enum class Wrapping { Apart, Merged };

/// Visits an object's members, whatever its keys are like.
template <Source In> class ClassDecoder {
public:
    ClassDecoder(In& in, const TypeInfo& type, void* object, std::uint64_t given, Wrapping wrapping)
        : m_in(in), m_type(type), m_filler(in, type, object, in.mark(), given),
          m_wrapping(wrapping) {}

    Cursor<In> operator()(std::string_view key, const Place& place, Cursor<In> at) {
        if (const std::uint32_t* position =
                find_loaded_field(m_type, key, m_in.loads_transient())) {
            return decode_field(m_filler.add_field(*position, key, place), *position, at);
        }
        if (!m_filler.add_other_key(key, place)) {
            return nullptr;
        }
        if (is_version_key(m_type, key)) {
            return decode_version(at, std::string(key));
        }
        if (is_wrapper_key(key)) {
            return m_wrapping == Wrapping::Merged
                       ? m_in.skip(at)
                       : fail(m_in, place, ErrorCode::WrongType, is_no_pointer(m_type, key));
        }
        if (!warn_of_unknown_key(m_in, m_type, key, place)) {
            return nullptr;
        }
        return m_filler.keeps(key) ? decode_untyped(m_in, at, m_filler.add_extra(key))
                                   : m_in.skip(at);
    }

    /// Takes the object's start, and its end or null.
    Cursor<In> finish(Cursor<In> at, Cursor<In> after) {
        return after != nullptr && m_filler.finish(m_in.place_of(at), m_in.replaces_extra())
                   ? after
                   : nullptr;
    }

private:
    Cursor<In> decode_field(ObjectFiller::Action action, std::size_t position, Cursor<In> at) {
        using enum ObjectFiller::Action;
        if (action == Fail || action == Skip) {
            return action == Skip ? m_in.skip(at) : nullptr;
        }
        const FieldInfo& field = m_type.field_infos[position];
        void* place = field.route.follow(m_filler.object());
        if (field.table->proxy != nullptr) {
            return decode_through(m_in, at, *field.type, *field.table->proxy, place, 0);
        }
        return m_in.decoder(*field.type)(at, place);
    }

    /// Older data was migrated before it got here.
    Cursor<In> decode_version(Cursor<In> at, const std::string& key) {
        const std::optional<std::uint64_t> version = whole_number_at(m_in, at);
        if (!version) {
            return m_in.fail_expecting(at, "a whole number from 0 up");
        }
        const Result<void> is_current = check_is_current(m_type, key, *version);
        return is_current ? m_in.past(at) : fail(m_in, at, is_current.error());
    }

    In& m_in;
    const TypeInfo& m_type;
    ObjectFiller m_filler;
    Wrapping m_wrapping;
};

template <Source In> bool may_be_older(In& in, Cursor<In> at, const TypeInfo& type) {
    return !type.versions.empty() && in.is_object(at) &&
           std::ranges::any_of(type.versions, [&](const VersionInfo& version) {
               const Cursor<In> number_at = find_member(in, at, version.key);
               return number_at == nullptr ||
                      whole_number_at(in, number_at).value_or(version.number) < version.number;
           });
}

/// A Migrate function needs a tree that it may change.
template <Source In>
[[gnu::noinline]] Cursor<In> decode_older(In& in, Cursor<In> at, const TypeInfo& type, void* object,
                                          Wrapping wrapping) {
    Value tree;
    const Cursor<In> after = in.tree(at, tree);
    if (after != nullptr && wrapping == Wrapping::Merged) {
        tree.erase(type_key);
        tree.erase(id_key);
    }
    return after != nullptr &&
                   read_part(std::move(tree), type, object, in, in.objects(), in.place_of(at))
               ? after
               : nullptr;
}

template <Source In>
Cursor<In> decode_object(In& in, Cursor<In> at, const TypeInfo& type, void* object,
                         Wrapping wrapping) {
    if (may_be_older(in, at, type)) {
        Value* tree = in.own_tree(at);
        if (tree == nullptr || wrapping == Wrapping::Merged) {
            return decode_older(in, at, type, object, wrapping);
        }
        if (!migrate(*tree, type, in)) {
            return nullptr;
        }
    }
    ClassDecoder<In> decoder(in, type, object, 0, wrapping);
    return decoder.finish(at, in.members(at, decoder));
}

template <Source In>
Cursor<In> decode_class(In& in, Cursor<In> at, const TypeInfo& type, void* object) {
    return decode_object(in, at, type, object, Wrapping::Apart);
}

} // namespace reflgen::detail
