#include "codec/tree_reader.hpp"

#include "base/warnings.hpp"
#include "codec/tree_places.hpp"
#include "codec/tree_source.hpp"

namespace reflgen::detail {
namespace {

void add_wrappers(const Value& tree, std::map<std::uint64_t, const Value*>& wrappers) {
    if (const Value::Array* elements = tree.as_array()) {
        for (const Value& element : *elements) {
            add_wrappers(element, wrappers);
        }
    } else if (const Value::Members* members = tree.as_object()) {
        for (const auto& [key, value] : *members) {
            if (const auto id = key == id_key ? value.as_uint() : std::nullopt) {
                wrappers.try_emplace(*id, &tree);
            }
            add_wrappers(value, wrappers);
        }
    }
}

class TreeObjects final : public SharedObjects {
public:
    TreeObjects(TreeSource& in, const Value& root) : m_in(in), m_root(root) {}

    std::optional<Definition> find_definition(std::uint64_t id) override {
        return definition_in(wrappers().contains(id) ? wrappers().at(id) : nullptr);
    }

private:
    const std::map<std::uint64_t, const Value*>& wrappers() {
        return m_wrappers ? *m_wrappers : m_wrappers.emplace(wrappers_in(m_root));
    }

    bool read_wrapper(std::uint64_t id, Value& wrapper) override {
        return m_in.tree(wrappers().at(id), wrapper) != nullptr;
    }

    void read_definition(std::uint64_t id, const Shared& shared) override {
        decode_wrapper(m_in, wrappers().at(id), shared.type, shared.object, false);
    }

    TreeSource& m_in;
    const Value& m_root;
    std::optional<std::map<std::uint64_t, const Value*>> m_wrappers;
};

/// The warnings, and then the error, with their places in the tree. `places` get theirs too.
std::vector<Problem> located_problems(TreeSource& in, const Value& tree,
                                      std::vector<Place*> places) {
    std::vector<Problem> problems = in.problems().take_warnings(0);
    const std::size_t warnings = problems.size();
    if (const std::optional<Problem>& error = in.problems().error()) {
        problems.push_back(*error);
    }
    for (Problem& problem : problems) {
        places.push_back(&problem.place);
    }
    locate_in_tree(tree, places);
    Problems::sort(std::span(problems).first(warnings));
    return problems;
}

template <class Decode>
bool read_within(const Value& tree, ReadState& outer, SharedObjects& objects, const Place& place,
                 bool postpones, Decode decode) {
    TreeSource in(outer.options(), outer.depth_left(), {.owns_tree = true});
    in.use(objects);
    in.set_loads_transient(outer.loads_transient());
    const auto mark = in.mark();
    const std::size_t link_sites = objects.hooks().links().all().size();
    {
        // The outer document has this tree's objects as they were before any migration.
        std::optional<SharedObjects::Postponing> postponing;
        if (postpones) {
            postponing.emplace(objects);
        }
        decode(in);
    }
    std::vector<Place*> of_hooks;
    for (HookQueue::Step& step : objects.hooks().steps_since(mark)) {
        if (step.type != nullptr) {
            of_hooks.push_back(&step.place);
        }
    }
    for (ReadLinks::Site& site : objects.hooks().links().all().subspan(link_sites)) {
        of_hooks.push_back(&site.place);
    }
    const auto outside = [&](const Place& inner) {
        return Place(place.offset, place.subject, joined_paths(place.inner_path, inner.inner_path));
    };
    std::vector<Problem> problems = located_problems(in, tree, of_hooks);
    for (Place* hook : of_hooks) {
        *hook = outside(*hook);
    }
    const bool has_failed = in.problems().error().has_value();
    for (Problem& problem : problems) {
        if (has_failed && &problem == &problems.back()) {
            outer.problems().fail({outside(problem.place), problem.code, std::move(problem.cause)});
        } else {
            outer.problems().warn(outside(problem.place), problem.code,
                                  [&] { return problem.cause; });
        }
    }
    return !has_failed;
}

} // namespace

std::map<std::uint64_t, const Value*> wrappers_in(const Value& tree) {
    std::map<std::uint64_t, const Value*> wrappers;
    add_wrappers(tree, wrappers);
    return wrappers;
}

std::optional<SharedObjects::Definition> definition_in(const Value* wrapper) {
    if (wrapper == nullptr) {
        return std::nullopt;
    }
    const Value* name = wrapper->find(type_key);
    if (name == nullptr) {
        return SharedObjects::Definition{};
    }
    return SharedObjects::Definition{name->as_string() != nullptr ? *name->as_string() : ""};
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): a migration changes it.
bool read_part(Value tree, const TypeInfo& type, void* value, ReadState& outer,
               SharedObjects& objects, const Place& place) {
    // A constructor cannot wait for the objects that its arguments point to.
    return read_within(tree, outer, objects, place,
                       !type.versions.empty() || !takes_construction(type),
                       [&](TreeSource& in) { in.decoder(type)(&tree, value); });
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): a migration changes it.
bool read_wrapped_part(Value wrapper, const Shared& object, ReadState& outer,
                       SharedObjects& objects) {
    return read_within(wrapper, outer, objects, 0, true, [&](TreeSource& in) {
        decode_wrapper(in, &wrapper, object.type, object.object, false);
    });
}

Result<void> decode_tree(const Value& tree, Ref value, const ReadOptions& options,
                         const TreeOptions& tree_options) {
    const auto position_of = [&](std::size_t number) {
        return tree_options.locate ? tree_options.locate(number) : Position{};
    };
    if (value.is_const()) {
        return Error(ErrorCode::ReadOnly, "cannot read into a const value", {},
                     {position_of(0).file});
    }
    TreeSource in(options, options.max_depth,
                  {.replaces_extra = tree_options.replaces_extra, .root = &tree});
    TreeObjects objects(in, tree);
    in.use(objects);
    ProxyBuffer buffer;
    void* root = RefAccess::load(value, buffer);
    in.decoder(info_of(value.type()))(&tree, root);
    objects.finish(in, info_of(value.type()), root);

    std::vector<Problem> problems = located_problems(in, tree, {});
    for (Problem& problem : problems) {
        Error located(problem.code, std::move(problem.cause), std::move(problem.place.inner_path),
                      position_of(problem.place.offset));
        if (in.problems().error() && &problem == &problems.back()) {
            return located;
        }
        deliver_warning(options, std::move(located));
    }
    return RefAccess::store(value, buffer);
}

} // namespace reflgen::detail
