// Adds "$id" and "$ref" to the text, once it is known which objects need them.
#include "json/strings.hpp"
#include "json/writer.hpp"

#include <algorithm>

namespace reflgen::detail::json {
namespace {

/// It stays for a weak pointer whose object no strong one in the document reaches.
constexpr std::string_view placeholder = "null";

struct Edit {
    std::size_t offset;
    std::size_t removed;
    std::string inserted;
};

std::string with_edits(std::string_view text, std::vector<Edit> edits) {
    std::ranges::sort(edits, {}, &Edit::offset);
    std::string edited;
    std::size_t copied = 0;
    for (const Edit& edit : edits) {
        edited.append(text.substr(copied, edit.offset - copied)).append(edit.inserted);
        copied = edit.offset + edit.removed;
    }
    return edited.append(text.substr(copied));
}

} // namespace

char* Writer::reference(char* at, WrittenObjects::Target& target, bool is_owner) {
    objects().refer_to(target);
    m_references.push_back({offset_of(at), &target, is_owner});
    return raw(at, placeholder);
}

void Writer::add_ids() {
    std::vector<Edit> edits;
    for (const WrittenObjects::Target* target : objects().assign_ids()) {
        const std::string member = quote(id_key) + ':' + std::to_string(target->id) + ',';
        if (target->is_named) {
            edits.push_back({target->begin + 1, 0, member});
        } else {
            edits.push_back({target->begin, 0, '{' + member + quote(content_key) + ':'});
            edits.push_back({target->end, 0, "}"});
        }
    }
    for (const auto& [offset, target, is_owner] : m_references) {
        if (target->is_written) {
            edits.push_back({offset, placeholder.size(),
                             '{' + quote(reference_key) + ':' + std::to_string(target->id) +
                                 (is_owner ? ',' + quote(owner_key) + ":true}" : "}")});
        }
    }
    if (!edits.empty()) {
        m_text.assign(with_edits(m_text, std::move(edits)));
    }
}

} // namespace reflgen::detail::json
