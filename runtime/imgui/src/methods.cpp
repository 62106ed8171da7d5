// Methods, as buttons with their arguments and their last result below.
#include "editors.hpp"
#include "labels.hpp"
#include "layout.hpp"

#include <algorithm>
#include <exception>

namespace reflgen::imgui {
namespace {

/// Looks only so far into containers, since one may hold its own type.
bool is_reflected(const Type& type, int depth = 8) {
    const bool holds_more = type.element() != nullptr && type.kind() != Kind::Pointer && depth > 0;
    return holds_more ? is_reflected(*type.element(), depth - 1) : type.kind() != Kind::Opaque;
}

bool can_be_made(const Parameter& parameter) {
    return is_reflected(*parameter.type) && parameter.type->create();
}

/// With the types, which tell overloads apart.
std::string signature_of(const Method& method) {
    std::string types;
    for (const Parameter& parameter : method.parameters()) {
        types.append(types.empty() ? "" : ", ").append(short_name(*parameter.type));
    }
    return std::string(method.name()) + '(' + types + ')';
}

bool can_be_offered(const Method& method) {
    return !method.property("BeforeSave") && !method.property("AfterLoad") &&
           !method.property("Migrate") &&
           std::ranges::all_of(method.parameters(), [](const Parameter& parameter) {
               return parameter.has_default || can_be_made(parameter);
           });
}

bool may_change(const Method& method) { return !method.is_const() && !method.is_static(); }

/// A derived class's method stands for its base's, and a const one for its twin.
bool is_hidden_by(const Method& method, const Method& other) {
    if (method.name() != other.name() ||
        !std::ranges::equal(method.parameters(), other.parameters(),
                            [](const Parameter& left, const Parameter& right) {
                                return *left.type == *right.type;
                            })) {
        return false;
    }
    return method.owner() == other.owner() ? other.is_const() && !method.is_const()
                                           : other.owner().is_a(method.owner());
}

std::vector<const Method*> shown_methods(const Node& node) {
    std::vector<const Method*> shown;
    const std::span<const Method> all = node.value.type().methods();
    for (const Method& method : all) {
        if (node.options->show_methods && can_be_offered(method) &&
            std::ranges::none_of(
                all, [&](const Method& other) { return is_hidden_by(method, other); })) {
            shown.push_back(&method);
        }
    }
    return shown;
}

Result<Object> invoke_and_catch(const Method& method, Ref object, std::span<const Ref> arguments) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    try {
        return method.invoke(&object, arguments);
    } catch (const std::exception& exception) {
        return Error(std::string("it threw: ") + exception.what());
    } catch (...) {
        return Error("it threw an exception");
    }
#else
    return method.invoke(&object, arguments);
#endif
}

/// One call, and the notes that outlast it.
struct Call {
    const Method* method;
    Ref object;
    const Options* options;
    /// One for each argument that is given.
    std::vector<Note> drafts;
    Note result;
    Note problem;

    [[nodiscard]] Result<std::string> run() const {
        const std::vector<Parameter> parameters = method->parameters();
        std::vector<Object> values;
        std::vector<Ref> arguments;
        for (std::size_t index = 0; index < drafts.size(); ++index) {
            Result<Object> made = make_draft(*parameters[index].type, drafts[index], *options);
            if (!made) {
                return made.error();
            }
            arguments.push_back(values.emplace_back(*std::move(made)).ref());
        }
        const Result<Object> returned = invoke_and_catch(*method, object, arguments);
        if (!returned) {
            return returned.error();
        }
        std::string text = method->result() == nullptr ? "Done" : "null";
        text = *returned ? describe(returned->ref(), options->context) : text;
        for (std::size_t index = 0; index < arguments.size(); ++index) {
            if (parameters[index].is_mutable) {
                text.append("\n").append(parameters[index].name).append(": ");
                text += describe(arguments[index], options->context);
            }
        }
        return text;
    }

    Edited operator()() const {
        const Edited edited{may_change(*method), may_change(*method)};
        result.clear();
        problem.clear();
        if (Result<std::string> text = run()) {
            result.set(*std::move(text));
        } else {
            problem.set(text.error().message());
        }
        return edited;
    }
};

std::string parameter_label(const Parameter& parameter, std::size_t index) {
    return parameter.name.empty() ? "Argument " + std::to_string(index + 1)
                                  : label_of(parameter.name);
}

/// Only the compiler knows the defaults, so the user gives all such arguments or none.
bool draw_defaults_switch() {
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID id = ImGui::GetID("uses defaults");
    bool uses_defaults = storage.GetBool(id, true);
    begin_row("Use defaults", "Leaves out the arguments that have a default.");
    begin_cell();
    if (ImGui::Checkbox("##defaults", &uses_defaults)) {
        storage.SetBool(id, uses_defaults);
    }
    end_cell();
    return uses_defaults;
}

std::vector<Note> draw_arguments(const Node& node, const Method& method) {
    std::vector<Note> drafts;
    bool has_asked = false;
    for (const Parameter& parameter : method.parameters()) {
        const ScopedId scope(drafts.size());
        if (!can_be_made(parameter)) {
            break;
        }
        if (parameter.has_default && !std::exchange(has_asked, true)) {
            const ScopedId switch_scope("defaults");
            if (draw_defaults_switch()) {
                break;
            }
        }
        const Note draft("argument");
        draw_draft(node, *parameter.type, draft, parameter_label(parameter, drafts.size()));
        drafts.push_back(draft);
    }
    return drafts;
}

void draw_result(const Note& result) {
    if (const std::optional<std::string> text = result.text()) {
        const ScopedId scope("result row");
        begin_row("Result");
        begin_cell();
        ImGui::AlignTextToFramePadding();
        wrapped_text(*text);
        end_cell();
    }
}

void draw_method(Node node, const Method& method) {
    const std::string signature = signature_of(method);
    const ScopedId scope(signature);
    node.problem = Note("problem");
    const Note result("result");
    const bool is_allowed = !node.is_read_only || !may_change(method);

    ImGui::PushStyleColor(ImGuiCol_Text, ImGui::GetStyleColorVec4(ImGuiCol_TextDisabled));
    begin_row(signature, method.doc());
    ImGui::PopStyleColor();
    ImGui::BeginDisabled(!is_allowed);
    begin_cell();
    const bool is_clicked =
        ImGui::Button(label_of(method.name()).c_str(), {ImGui::CalcItemWidth(), 0});
    tooltip(method.doc());
    show_problem(node.problem);
    end_cell();
    begin_parts();
    std::vector<Note> drafts = draw_arguments(node, method);
    draw_result(result);
    end_parts();
    ImGui::EndDisabled();
    if (is_clicked) {
        *node.action =
            Call{&method, node.value, node.options, std::move(drafts), result, node.problem};
    }
}

} // namespace

bool has_methods(const Node& node) { return !shown_methods(node).empty(); }

void draw_methods(const Node& node) {
    for (const Method* method : shown_methods(node)) {
        draw_method(node, *method);
    }
}

} // namespace reflgen::imgui
