#include "json/write_sharing.hpp"

#include "json/plan.hpp"
#include "json/strings.hpp"

#include <algorithm>

namespace reflgen::detail::json {
namespace {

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

void WriteSharing::add_reference(std::size_t offset, Target& target) {
    refer_to(target);
    m_references.emplace_back(offset, &target);
}

void WriteSharing::fill_in(std::string& text) {
    std::vector<const Target*> named;
    std::ranges::copy_if(referred(), std::back_inserter(named), &Target::is_written);
    if (named.empty()) {
        return;
    }
    std::ranges::sort(named, {}, &Target::begin);
    std::ranges::sort(m_taken_ids);

    std::vector<Edit> edits;
    std::vector<std::uint64_t> ids(referred().size() + 1);
    std::uint64_t id = 0;
    for (const Target* target : named) {
        do {
            ids[target->number] = ++id;
        } while (std::ranges::binary_search(m_taken_ids, id));
        const std::string member = quote(id_key) + ':' + std::to_string(id) + ',';
        if (target->is_named) {
            edits.push_back({target->begin + 1, 0, member});
        } else {
            edits.push_back({target->begin, 0, '{' + member + quote(content_key) + ':'});
            edits.push_back({target->end, 0, "}"});
        }
    }
    for (const auto& [offset, target] : m_references) {
        if (target->is_written) {
            edits.push_back(
                {offset, placeholder.size(),
                 '{' + quote(reference_key) + ':' + std::to_string(ids[target->number]) + '}'});
        }
    }
    text.assign(with_edits(text, std::move(edits)));
}

} // namespace reflgen::detail::json
