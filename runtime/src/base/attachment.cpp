#include "base/lifetimes.hpp"

#include <reflgen/attachment.hpp>

#include <mutex>

namespace reflgen {
namespace {

struct Attachments {
    std::mutex mutex;
    std::vector<const Attachment*> all;
};

} // namespace

Attachment::Attachment(std::string_view list, const void* data) : m_list(list), m_data(data) {
    auto& attachments = detail::immortal<Attachments>();
    const std::scoped_lock lock(attachments.mutex);
    attachments.all.push_back(this);
}

Attachment::~Attachment() {
    auto& attachments = detail::immortal<Attachments>();
    const std::scoped_lock lock(attachments.mutex);
    std::erase(attachments.all, this);
}

std::vector<const void*> Attachment::all(std::string_view list) {
    auto& attachments = detail::immortal<Attachments>();
    const std::scoped_lock lock(attachments.mutex);
    std::vector<const void*> found;
    for (const Attachment* attachment : attachments.all) {
        if (attachment->m_list == list) {
            found.push_back(attachment->m_data);
        }
    }
    return found;
}

} // namespace reflgen
