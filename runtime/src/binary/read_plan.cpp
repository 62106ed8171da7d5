// Plans read directly where a document's type and today's are of one kind. Any other value goes to
// the decoder as a tree, so binary data loads exactly where its JSON would.
#include "binary/read_plan.hpp"

#include "binary/readers.hpp"
#include "codec/field_set.hpp"
#include "codec/names.hpp"
#include "reflect/construction.hpp"
#include "reflect/durations.hpp"
#include "reflect/integers.hpp"
#include "reflect/stored_kind.hpp"
#include "reflect/type_index.hpp"

#include <algorithm>

namespace reflgen::detail::binary {
namespace {

bool is_holder(const TypeInfo& type) {
    return type.shape == Shape::Optional || type.shape == Shape::Pointer;
}

bool can_be_empty(const TypeInfo& type) {
    return type.shape == Shape::Adapter ? can_be_empty(*type.element_type)
                                        : is_holder(type) || type.shape == Shape::Value;
}

/// In any other enum, some bytes are no value.
bool takes_any_bits(const TypeInfo& type, Shape from) {
    const Shape stored_as = type.element_type->shape;
    return type.details<EnumTable>().has_fixed_type && stored_as != Shape::Boolean &&
           kind_of(stored_as) == kind_of(from);
}

ReadFunction match_number(ReadPlan& plan) {
    const Shape shape = plan.type.shape;
    if (shape == Shape::Enum && plan.type.spelling.is_as_number) {
        plan.is_copy = is_little_endian && takes_any_bits(plan.type, plan.node.stored_as);
        return plan.is_copy ? read_same_number : read_numbered_enum;
    }
    if (!is_integer(shape) && shape != Shape::Float && shape != Shape::Double) {
        return nullptr;
    }
    if (kind_of(shape) != plan.node.kind) {
        return read_other_number;
    }
    plan.is_copy = is_little_endian;
    return read_same_number;
}

ReadFunction match_enum(ReadPlan& plan) {
    const TypeInfo& type = plan.type;
    if (type.shape != Shape::Enum) {
        return nullptr;
    }
    const auto keeps_its_value = [&](const EnumeratorInfo& old) {
        const std::uint32_t* position = type.members.find(old.name);
        return position != nullptr && type.enumerators[*position].bits == old.bits;
    };
    if (!takes_any_bits(type, plan.node.stored_as) || type.is_flags != plan.node.is_flags ||
        !std::ranges::all_of(plan.node.enumerators, keeps_its_value)) {
        return read_enum;
    }
    plan.is_copy = is_little_endian;
    return read_same_number;
}

ReadFunction match_string(const TypeInfo& type) {
    if (type.shape != Shape::String) {
        return stored_kind(type) == StoredKind::Bytes ? refuse_kind : nullptr;
    }
    return type.is_std_string ? read_std_string : read_string;
}

StepKind step_kind(const ReadPlan& plan) {
    if (plan.read == read_std_string || plan.read == read_bool) {
        return plan.read == read_bool ? StepKind::Flag : StepKind::String;
    }
    if (plan.read == read_optional && plan.node.kind == NodeKind::Optional &&
        plan.type.flag_offset != 0) {
        return StepKind::Optional;
    }
    return plan.read == read_vector && plan.type.shows_ends ? StepKind::Vector : StepKind::Other;
}

bool has_same_versions(const Node& node, const TypeInfo& type) {
    return std::ranges::equal(node.versions, type.versions,
                              [](const Node::Version& old, const VersionInfo& now) {
                                  return old.key == now.key && old.number == now.number;
                              });
}

/// Whether each field is at a fixed offset and is given once, and none is missing or to be kept.
bool is_plain(const ReadPlan& plan) {
    const std::vector<FieldInfo>& fields = plan.type.field_infos;
    std::vector<bool> is_given(fields.size());
    for (const ReadPlan::Match& match : plan.matches) {
        if (match.position
                ? is_given[*match.position] || !fields[*match.position].has_fixed_offset()
                : plan.type.extra.has_value()) {
            return false;
        }
        if (match.position) {
            is_given[*match.position] = true;
        }
    }
    for (std::size_t position = 0; position < fields.size(); ++position) {
        if ((fields[position].is_required || may_be_omitted(fields[position])) &&
            !is_given[position]) {
            return false;
        }
    }
    return !plan.matches.empty();
}

} // namespace

ReadPlans::ReadPlans(std::shared_ptr<const Schema> schema, const Registry* registry,
                     bool has_transient)
    : m_schema(std::move(schema)), m_registry(registry), m_has_transient(has_transient),
      m_stamp(registries_stamp()) {}

bool ReadPlans::is_current(const Registry* registry) const {
    return registry == m_registry && m_stamp == registries_stamp();
}

const ReadPlan& ReadPlans::plan(const Node& node, const TypeInfo& type) {
    const ReadPlan& wanted = *started(node, type);
    while (!m_unfinished.empty()) {
        const ReadPlan& next = *m_unfinished.back();
        m_unfinished.pop_back();
        finished(next.node, next.type);
    }
    return wanted;
}

ReadPlans::Entry& ReadPlans::entry(const Node& node, const TypeInfo& type) {
    Entry& found = m_entries[{&node, &type}];
    if (found.plan == nullptr) {
        found.plan = &m_plans.emplace_back(node, type);
        m_unfinished.push_back(found.plan);
    }
    return found;
}

const ReadPlan& ReadPlans::finished(const Node& node, const TypeInfo& type) {
    Entry& found = entry(node, type);
    if (!std::exchange(found.is_finished, true)) {
        const ReadFunction read = match(*found.plan);
        found.plan->is_other_kind = read == nullptr || read == refuse_kind;
        found.plan->read = read != nullptr ? read : read_by_tree;
        // Only the decoder calls constructors.
        if (read != refuse_kind && takes_construction(type)) {
            found.plan->read = read_by_tree;
            found.plan->is_copy = false;
        }
        found.plan->kind = step_kind(*found.plan);
    }
    return *found.plan;
}

ReadFunction ReadPlans::match(ReadPlan& plan) {
    const Node& node = plan.node;
    const TypeInfo& type = plan.type;
    if (type.shape == Shape::Value) {
        return read_value;
    }
    if (node.kind == NodeKind::Value) {
        return read_by_tree;
    }
    if (type.shape == Shape::Adapter && (!is_nullable(node.kind) || can_be_empty(type))) {
        return match_adapter(plan);
    }
    if (is_nullable(node.kind) || is_holder(type)) {
        return match_holders(plan);
    }
    switch (node.kind) {
    case NodeKind::Boolean: return type.shape == Shape::Boolean ? read_bool : nullptr;
    case NodeKind::String: return match_string(type);
    case NodeKind::Bytes: return stored_kind(type) == StoredKind::Bytes ? read_bytes : nullptr;
    case NodeKind::List:
    case NodeKind::Array:
    case NodeKind::Tuple: return match_elements(plan);
    case NodeKind::Map:
    case NodeKind::Pairs:
        if (type.shape != Shape::Map) {
            return nullptr;
        }
        plan.parts = {&finished(node.key(), *type.key_type),
                      started(node.element(), *type.element_type)};
        // A tree spells these keys as text, which may do for the other kind.
        return node.kind == NodeKind::Map && plan.parts[0]->is_other_kind ? read_by_tree : read_map;
    case NodeKind::Variant: return match_variant(plan);
    case NodeKind::Enum: return match_enum(plan);
    case NodeKind::Class: return match_class(plan);
    // Its tree also offers the bare count, for Migrate functions, and that would drop the unit.
    case NodeKind::Duration: return type.shape == Shape::String ? nullptr : refuse_kind;
    default: return match_number(plan);
    }
}

ReadFunction ReadPlans::match_adapter(ReadPlan& plan) {
    const Node& node = plan.node;
    const std::string_view unit = unit_of(plan.type);
    const bool is_duration = node.kind == NodeKind::Duration && !unit.empty();
    if ((is_duration && unit != node.name) ||
        (node.kind == NodeKind::String && !plan.type.unit.empty())) {
        return plan.type.unit.empty() ? refuse_kind : read_by_tree;
    }
    plan.parts = {started(is_duration ? node.element() : node, *plan.type.element_type)};
    return read_adapter;
}

ReadFunction ReadPlans::match_holders(ReadPlan& plan) {
    const Node& node = plan.node;
    if (node.kind == NodeKind::Pointer) {
        return plan.type.shape == Shape::Pointer ? read_pointer : read_pointer_as_value;
    }
    const TypeInfo* held = is_holder(plan.type) ? plan.type.element_type : &plan.type;
    if (held == nullptr) {
        return nullptr;
    }
    plan.parts = {started(node.kind == NodeKind::Optional ? node.element() : node, *held)};
    return plan.type.is_polymorphic ? read_by_tree : read_optional;
}

ReadFunction ReadPlans::match_elements(ReadPlan& plan) {
    const Node& node = plan.node;
    const TypeInfo& type = plan.type;
    if (type.shape == Shape::Tuple) {
        for (std::size_t index = 0; !node.parts.empty() && index < type.part_types.size();
             ++index) {
            plan.parts.push_back(started(*node.parts[index % node.parts.size()].type,
                                         info_of(*type.part_types[index])));
        }
        return read_tuple;
    }
    if (const StoredKind kind = stored_kind(type);
        kind != StoredKind::Set && kind != StoredKind::List && kind != StoredKind::Array) {
        return nullptr;
    }
    for (const Node::Part& part : node.parts) {
        plan.parts.push_back(started(*part.type, *type.element_type));
    }
    if (type.shape == Shape::Set) {
        return read_set;
    }
    if (node.kind == NodeKind::Array && is_dense_array(type) &&
        node.count == type.details<SequenceTable>().fixed_size) {
        const ReadPlan& element = finished(node.element(), *type.element_type);
        plan.is_copy = element.is_copy;
        plan.levels = element.levels + 1;
    }
    const bool is_vector = type.details<SequenceTable>().refill != nullptr;
    return is_vector && node.kind == NodeKind::List ? read_vector : read_sequence;
}

ReadFunction ReadPlans::match_variant(ReadPlan& plan) {
    if (plan.type.shape != Shape::Variant) {
        return nullptr;
    }
    for (const Node::Part& part : plan.node.parts) {
        ReadPlan::Match& match = plan.matches.emplace_back();
        if (const Result<std::size_t> index = find_alternative(plan.type, part.name)) {
            match = {started(*part.type, info_of(*plan.type.part_types[*index])), *index};
        }
    }
    return read_variant;
}

ReadPlan::Match ReadPlans::match_field(const ReadPlan& owner, const Node::Part& field) {
    const TypeInfo& type = owner.type;
    const std::uint32_t* position = find_loaded_field(type, field.name, m_has_transient);
    if (position != nullptr) {
        return {&finished(*field.type, *type.field_infos[*position].type), *position};
    }
    ReadPlan& gone = m_plans.emplace_back(*field.type, type);
    gone.read = read_gone_field;
    gone.key = field.name;
    return {&gone, std::nullopt};
}

ReadFunction ReadPlans::match_class(ReadPlan& plan) {
    const Node& node = plan.node;
    const TypeInfo& type = plan.type;
    if (type.shape != Shape::Class) {
        return nullptr;
    }
    if (!has_same_versions(node, type)) {
        return read_by_tree;
    }
    for (const Node::Part& field : node.parts) {
        plan.matches.push_back(match_field(plan, field));
    }
    if (!is_plain(plan)) {
        return read_class;
    }
    plan.levels = 1;
    for (const ReadPlan::Match& match : plan.matches) {
        add_step(plan, *match.plan,
                 match.position ? type.field_infos[*match.position].route.offset : 0, 0);
    }
    plan.is_copy = is_one_run(plan) && !node.has_extra && type.after_load.empty();
    return read_plain_class;
}

} // namespace reflgen::detail::binary
