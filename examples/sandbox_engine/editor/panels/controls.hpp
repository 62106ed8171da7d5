// Small things that several panels draw.
#pragma once

#include "editor/ui/theme.hpp"
#include "function/framework/game_object.hpp"

#include <imgui.h>

#include <string>
#include <string_view>
#include <vector>

namespace sandbox {

/// The kind of ImGui payload that holds an asset's URL.
inline constexpr const char* url_payload = "asset URL";
/// The URL that was dropped on the last item in this frame. Else empty.
std::string dropped_url(bool (*is_wanted)(std::string_view url) = nullptr);

/// The same for the id of an object, which is dragged from the list.
inline constexpr const char* object_payload = "object id";
std::string dropped_object();

/// Whether the text holds the words that were searched for, in any case.
bool matches_search(std::string_view text, std::string_view search);
/// By their names, in the order of the level.
std::vector<GameObject> objects_matching(const World& world, std::string_view search);
/// Returns true on Enter.
bool search_box(std::string& search, const char* hint, float width = -1);

/// Users' text, which is never taken as a format or a label.
void draw_text(std::string_view text, ImU32 colour);
void draw_dim_text(std::string_view text);
void draw_wrapped_text(std::string_view text, ImU32 colour);
/// For the last item.
void show_tooltip(std::string_view text);
void draw_pane_title(const Fonts& fonts, const char* title, const std::string& note = {});

} // namespace sandbox
