#include "binary/reader.hpp"

#include "base/warnings.hpp"
#include "binary/locator.hpp"
#include "binary/readers.hpp"
#include "binary/walk.hpp"
#include "codec/names.hpp"
#include "codec/tree_reader.hpp"
#include "reflect/ref_access.hpp"

#include <set>

namespace reflgen::detail::binary {
namespace {

/// Whether the outermost classes and enums, which say what the document is, have the right names.
bool is_of_type(const ReadPlan& root) {
    root.outermost_pointers.clear();
    std::set<const ReadPlan*> seen{&root};
    for (std::vector<const ReadPlan*> waiting{&root}; !waiting.empty();) {
        const ReadPlan& plan = *waiting.back();
        waiting.pop_back();
        const bool has_name = plan.type.shape == Shape::Class || plan.type.shape == Shape::Enum;
        if (plan.is_other_kind ||
            (plan.node.is_declared() && has_name && !answers_to(plan.type, plan.node.name))) {
            return false;
        }
        if (plan.node.kind == NodeKind::Pointer) {
            root.outermost_pointers.push_back(&plan);
        }
        std::ranges::copy_if(plan.parts, std::back_inserter(waiting),
                             [&](const ReadPlan* part) { return seen.insert(part).second; });
    }
    return true;
}

[[gnu::noinline]] Result<void> report(Reader& in, std::string_view message, Origin origin) {
    std::vector<Problem> problems = in.problems().take_warnings(message.size());
    const std::size_t warnings = problems.size();
    if (const std::optional<Problem>& error = in.problems().error()) {
        problems.push_back(*error);
    }
    Input again(message, in.plans().schema(), in.options());
    std::vector<std::string> paths = paths_of(problems, again);
    for (std::size_t index = 0; index < problems.size(); ++index) {
        Problem& problem = problems[index];
        Error located(
            problem.code, std::move(problem.cause),
            joined_paths(std::move(paths[index]), problem.place.inner_path),
            {.file = std::string(origin.file), .offset = origin.offset + problem.place.offset});
        if (index == warnings) {
            return located;
        }
        deliver_warning(in.options(), std::move(located));
    }
    return {};
}

} // namespace

void Reader::read_all(const TypeInfo& type, void* value) {
    const char* at = start();
    if (at == nullptr) {
        return;
    }
    m_goes_by_field = m_goes_by_field || has_masks() || has_link_ids();
    const ReadPlan& plan = m_plans.plan(root(), type);
    m_root_plan = &plan;
    m_root_value = value;
    if (!plan.is_good_root && !check_is_of_type(at, root(), plan)) {
        return;
    }
    finish(value != nullptr ? plan.read(*this, at, plan, value)
                            : read_by_tree(at, root(), type, value));
    if (m_sharing) {
        m_sharing->finish(*this, type, value);
    }
}

bool Reader::check_is_of_type(const char* at, const Node& place, const ReadPlan& plan) {
    plan.is_good_root = plan.is_good_root || is_of_type(plan);
    if (!plan.is_good_root) {
        fail(at, place, ErrorCode::WrongType,
             "the data is of another type: it is a " + describe(plan.node) + ", not a " +
                 std::string(plan.type.name()));
    }
    return plan.is_good_root;
}

void Reader::Sharing::read_definition(std::uint64_t id, const Shared& shared) {
    const char* at = m_in.definition_of(id);
    if (at == nullptr) {
        read_wrapped_part(*wrapper_in_tree(id), shared, m_in, *this);
        return;
    }
    PointerHead head;
    const char* content = m_in.pointer(at, head);
    // A damaged directory could lead to the same bytes again and again.
    if (content != nullptr && m_in.spend(at, m_in.offset_of(head.end) - m_in.offset_of(at))) {
        const ReadPlan& plan = m_in.plans().plan(*head.type, *shared.type);
        m_in.read_further_objects(plan.read(m_in, content, plan, shared.object), head);
    }
}

bool Reader::Sharing::read_wrapper(std::uint64_t id, Value& wrapper) {
    const char* at = m_in.definition_of(id);
    if (at == nullptr) {
        wrapper = *wrapper_in_tree(id);
        return true;
    }
    const char* end = read_pointer_tree(m_in, at, m_in.root(), wrapper);
    return end != nullptr && m_in.spend(at, m_in.offset_of(end) - m_in.offset_of(at));
}

const char* Reader::read_further_objects(const char* at, const PointerHead& head) {
    while (has_further_object(at, head)) {
        PointerHead further;
        const char* content = pointer(at, further);
        if (content == nullptr || !enter(at, *further.type)) {
            return nullptr;
        }
        const char* after = further.end;
        objects().fill(further.id, [&](const Shared& shared) {
            const ReadPlan& plan = m_plans.plan(*further.type, *shared.type);
            after = read_further_objects(plan.read(*this, content, plan, shared.object), further);
        });
        at = leave(after);
    }
    return end_pointer(at, head);
}

const char* Reader::read_by_tree(const char* at, const Node& node, const TypeInfo& type,
                                 void* value) {
    set_loads_transient(m_plans.has_transient());
    Value tree;
    const char* after = read_tree(*this, at, node, tree);
    return after != nullptr &&
                   read_part(std::move(tree), type, value, *this, objects(), place_of(at, node))
               ? after
               : nullptr;
}

std::optional<SharedObjects::Definition> Reader::Sharing::find_definition(std::uint64_t id) {
    const char* at = m_in.definition_of(id);
    if (at == nullptr) {
        return definition_in(wrapper_in_tree(id));
    }
    PointerHead head;
    if (m_in.pointer(at, head) == nullptr || !m_in.spend(at, head.name.size())) {
        return std::nullopt;
    }
    return head.is_named ? Definition{std::string(head.name)} : Definition{};
}

const Value* Reader::Sharing::wrapper_in_tree(std::uint64_t id) {
    if (!m_wrappers) {
        Input again(m_in.m_message, m_in.plans().schema(), m_in.options());
        const char* at = again.start();
        const bool is_read =
            at != nullptr && read_tree(again, at, again.root(), m_document) != nullptr;
        m_wrappers = is_read ? wrappers_in(m_document) : std::map<std::uint64_t, const Value*>();
    }
    return m_wrappers->contains(id) ? m_wrappers->at(id) : nullptr;
}

Result<void> read_message(std::string_view message, ReadPlans& plans, Ref value,
                          const ReadOptions& options, Origin origin) {
    if (value.is_const()) {
        return Error(ErrorCode::ReadOnly, "cannot read into a const value", {},
                     {std::string(origin.file)});
    }
    Reader in(message, plans, options);
    ProxyBuffer buffer;
    in.read_all(info_of(value.type()), RefAccess::load(value, buffer));
    const Result<void> read =
        in.problems().is_empty() ? Result<void>() : report(in, message, origin);
    return read ? RefAccess::store(value, buffer) : read;
}

} // namespace reflgen::detail::binary
