#pragma once

#include "codec/keys.hpp"
#include "codec/source.hpp"

namespace reflgen::detail {

/// Takes the id that a link or its object has.
template <Source In>
Cursor<In> decode_link_site(In& in, Cursor<In> at, const TypeInfo& type, void* address) {
    const std::optional<std::uint64_t> id = whole_number_at(in, at);
    if (!id) {
        return in.fail_expecting(at, "an id, which is a whole number from 0 up");
    }
    in.objects().hooks().add_link_site({&type, address, *id, in.place_of(at)});
    return in.past(at);
}

template <Source In>
Cursor<In> decode_link(In& in, Cursor<In> at, const TypeInfo& type, void* link) {
    store_link(link, nullptr);
    if (in.is_null(at)) {
        return in.past(at);
    }
    if (in.first_key(at) != link_key) {
        return in.fail_expecting(at, R"(null or {"$link": the "$linkId" of an object})");
    }
    bool has_id = false;
    return in.members(at, [&](std::string_view /*key*/, const Place& place, Cursor<In> id) {
        return !std::exchange(has_id, true)
                   ? decode_link_site(in, id, type, link)
                   : fail(in, place, ErrorCode::UnknownKey, R"(a link has no key but "$link")");
    });
}

} // namespace reflgen::detail
