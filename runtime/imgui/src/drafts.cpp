// Values that the user prepares before they are used: arguments, and new keys.
#include "editors.hpp"
#include "layout.hpp"

#include <reflgen/json.hpp>

namespace reflgen::imgui {
namespace {

template <class Draw>
void edit_draft(const Node& owner, const Type& type, const Note& draft, Draw draw) {
    Result<Object> made = make_draft(type, draft, *owner.options);
    if (!made) {
        return;
    }
    Options options = *owner.options;
    options.show_methods = false;
    if (draw_and_act({made->ref(), &options, nullptr, owner.problem}, draw)) {
        Result<std::string> text = json::write(made->ref(), {.context = options.context});
        if (owner.check(without_value(text))) {
            draft.set(*std::move(text));
        }
    }
}

} // namespace

Result<Object> make_draft(const Type& type, const Note& draft, const Options& options) {
    Result<Object> made = type.create();
    const std::optional<std::string> text = draft.text();
    std::vector<Error> warnings;
    if (made && text &&
        !json::read_into(*text, made->ref(), {.warnings = &warnings, .context = options.context})) {
        // The type has changed, with its plug-in.
        draft.clear();
        return type.create();
    }
    return made;
}

void draw_draft(const Node& owner, const Type& type, const Note& draft, const std::string& label) {
    edit_draft(owner, type, draft, [&](const Node& node) { return draw_row(node, {label}); });
}

void draw_key_adder(const Node& node, const Type& key_type,
                    const std::function<Result<void>(Ref container, Ref key)>& add) {
    const Note draft("new key");
    if (add_button("Add a key")) {
        draft.clear();
        reveal(0);
        ImGui::OpenPopup("add a key");
    }
    ImGui::SetNextWindowSize({ImGui::GetFontSize() * 22, 0});
    if (!ImGui::BeginPopup("add a key")) {
        return;
    }
    edit_draft(node, key_type, draft, [](const Node& key) { return draw_table(key, "Key"); });
    if (ImGui::Button("Add", {ImGui::GetContentRegionAvail().x, 0})) {
        node.later([add, draft, type = &key_type, options = node.options](Ref container) {
            Result<Object> key = make_draft(*type, draft, *options);
            return key ? add(container, key->ref()) : key.error();
        });
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

} // namespace reflgen::imgui
