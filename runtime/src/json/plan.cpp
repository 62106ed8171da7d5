#include "json/plan.hpp"

#include "base/lifetimes.hpp"
#include "reflect/defaults.hpp"
#include "reflect/stored_kind.hpp"
#include "json/strings.hpp"

#include <algorithm>
#include <memory>
#include <mutex>

namespace reflgen::detail::json {
namespace {

const Plan& plan_while_locked(const TypeInfo& type);

void add_field(Plan& plan, const FieldInfo& field, std::size_t position) {
    const std::uint64_t bit = std::uint64_t{1} << position;
    plan.required |= field.is_required || may_be_omitted(field) ? bit : 0;
    const Plan& member = plan_while_locked(*field.type);
    const FieldPlan& added =
        plan.fields.emplace_back(FieldPlan{Key(field.table->metadata.name), field.route.offset, bit,
                                           member.read, member.write, field.type, position});
    plan.key_reach = std::max({plan.key_reach, added.key.size(), sizeof(std::uint64_t)});
}

/// It follows only what a class holds by value, so it ends.
const Plan& plan_while_locked(const TypeInfo& type) {
    if (type.json.get() == nullptr) {
        auto plan = std::make_unique<Plan>();
        plan->read = read_function(type);
        plan->write = write_function(type);
        plan->typed_opening =
            quote(type_key) + ':' + quote(type.name()) + ',' + quote(content_key) + ':';
        for (std::size_t position = 0; is_plain_class(type) && position < type.field_infos.size();
             ++position) {
            if (!type.field_infos[position].is_transient) {
                add_field(*plan, type.field_infos[position], position);
            }
        }
        type.json.publish(plan.release());
    }
    return known_plan(type);
}

struct PlanningLock {
    std::mutex mutex;
};

} // namespace

bool is_plain_class(const TypeInfo& type) {
    return type.versions.empty() && type.before_save.empty() && type.after_load.empty() &&
           type.spelling == Spelling{} && type.constructor == nullptr && !type.table.is_supplied &&
           type.field_infos.size() <= 64 &&
           std::ranges::all_of(type.field_infos, &FieldInfo::has_fixed_offset);
}

bool is_simple_map(const TypeInfo& type) {
    return stored_kind(type) == StoredKind::Map &&
           (is_integer(type.key_type->shape) || type.key_type->is_std_string);
}

Key::Key(std::string_view name) {
    const std::string text = quote(name) + ':';
    m_size = text.size();
    m_text.assign(text.begin(), text.end());
    m_text.resize(m_size + block);
    std::memset(&m_head_mask, 0xFF, std::min(m_size, sizeof m_head_mask));
    m_head = load_word<std::uint64_t>(m_text.data());
    m_tail = load_word<std::uint64_t>(&m_text[std::max(m_size, word_size) - word_size]);
}

const Plan& make_plan(const TypeInfo& type) {
    const std::scoped_lock lock(immortal<PlanningLock>().mutex);
    return plan_while_locked(type);
}

} // namespace reflgen::detail::json
