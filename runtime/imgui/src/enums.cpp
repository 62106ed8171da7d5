// Enums and flags.
#include "editors.hpp"
#include "labels.hpp"
#include "layout.hpp"

namespace reflgen::imgui {
namespace {

bool has_signed_bits(const Node& node) { return is_signed(*node.value.type().element()); }

std::uint64_t bits_of(const Node& node) {
    return has_signed_bits(node) ? static_cast<std::uint64_t>(*node.value.get<std::int64_t>())
                                 : *node.value.get<std::uint64_t>();
}

bool store_bits(const Node& node, std::uint64_t bits) {
    return bits != bits_of(node) &&
           (has_signed_bits(node) ? node.store(static_cast<std::int64_t>(bits)) : node.store(bits));
}

std::string enum_preview(const Node& node, bool is_flags) {
    std::string names = *node.value.get<std::string>();
    if (!is_flags) {
        return names;
    }
    std::string preview;
    for (const char letter : names) {
        preview += letter == '|' ? std::string(" | ") : std::string(1, letter);
    }
    return preview == "0" ? "None" : preview;
}

/// Bits that have no name stay as they are.
bool draw_flag(const Node& node, const Enumerator& flag) {
    const auto mask = static_cast<std::uint64_t>(flag.value());
    const std::uint64_t bits = bits_of(node);
    bool is_set = mask == 0 ? bits == 0 : (bits & mask) == mask;
    const bool is_clicked = ImGui::Checkbox(std::string(flag.name()).c_str(), &is_set);
    tooltip(flag.doc());
    if (!is_clicked) {
        return false;
    }
    const std::uint64_t toggled = is_set ? bits | mask : bits & ~mask;
    return store_bits(node, mask == 0 ? 0 : toggled);
}

bool draw_enumerator(const Node& node, const Enumerator& enumerator) {
    const auto bits = static_cast<std::uint64_t>(enumerator.value());
    return choice(enumerator.name(), enumerator.doc(), bits == bits_of(node)) &&
           store_bits(node, bits);
}

/// For the values that have no name.
bool draw_enum_number(const Node& node) {
    const std::uint64_t bits = bits_of(node);
    ImGui::Separator();
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("Number");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ImGui::GetFontSize() * 6);
    const std::optional<std::string> entered =
        enter_line(has_signed_bits(node) ? std::to_string(static_cast<std::int64_t>(bits))
                                         : std::to_string(bits));
    return entered && node.store(*entered) && bits_of(node) != bits;
}

Edited enum_cell(const Node& node) {
    const Type& type = node.value.type();
    const bool is_flags = type.property("Flags").has_value();
    if (!ImGui::BeginCombo("##value", enum_preview(node, is_flags).c_str(),
                           ImGuiComboFlags_HeightLarge)) {
        return {};
    }
    bool changed = false;
    for (const Enumerator& enumerator : type.enumerators()) {
        const ScopedId scope(enumerator.name());
        changed = (is_flags ? draw_flag : draw_enumerator)(node, enumerator) || changed;
    }
    changed = draw_enum_number(node) || changed;
    ImGui::EndCombo();
    return {changed, changed};
}

} // namespace

const Editor enum_editor{enum_cell};

} // namespace reflgen::imgui
