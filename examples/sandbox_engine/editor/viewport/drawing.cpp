#include "editor/viewport/drawing.hpp"

#include "editor/ui/theme.hpp"

#include <imgui.h>

#include <algorithm>

namespace sandbox::viewport {
namespace {

/// Under each line, so that it shows against a bright scene.
constexpr ImU32 shade = palette::rgb(0x000000, 110);
constexpr ImU32 plate = palette::rgb(0x16181D, 215);

ImVec2 point(const glm::vec2& pixel) { return {pixel.x, pixel.y}; }

ImU32 with_opacity(ImU32 colour, ImU32 opacity) { return (colour & 0xFFFFFFU) | opacity << 24U; }

void draw_line(std::span<const glm::vec2> pixels, ImU32 colour, float width,
               ImDrawFlags flags = 0) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const auto& [tint, thickness] : {std::pair(shade, width + 2), std::pair(colour, width)}) {
        for (const glm::vec2& pixel : pixels) {
            list.PathLineTo(point(pixel));
        }
        list.PathStroke(tint, flags, thickness);
    }
}

void draw_area(std::span<const glm::vec2> corners, ImU32 colour, ImU32 opacity) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    draw_line(corners, colour, 1.5F, ImDrawFlags_Closed);
    for (const glm::vec2& corner : corners) {
        list.PathLineTo(point(corner));
    }
    list.PathFillConvex(with_opacity(colour, opacity));
}

void draw_tip(const HandleShape& shape, ImU32 colour, float scale) {
    const glm::vec2 end = shape.points.back();
    const glm::vec2 ahead = glm::normalize(end - shape.points.front()) * (4.5F * scale);
    const glm::vec2 aside(-ahead.y, ahead.x);
    if (shape.handle.kind == Handle::Kind::MoveAlong) {
        const glm::vec2 base = end - ahead * 2.0F;
        draw_area(std::array{end + ahead, base + aside, base - aside}, colour, 255);
    } else if (shape.handle.kind == Handle::Kind::ScaleAlong) {
        draw_area(std::array{end + ahead + aside, end - ahead + aside, end - ahead - aside,
                             end + ahead - aside},
                  colour, 255);
    }
}

ImU32 colour_of(Handle handle, bool is_lit) {
    if (is_lit) {
        return palette::rgb(0xFFE45C);
    }
    const bool has_axis =
        handle.kind != Handle::Kind::MoveFreely && handle.kind != Handle::Kind::ScaleEvenly;
    return has_axis ? palette::axes[handle.axis] : palette::text;
}

bool strip_button(const char* label, bool is_on, const char* help) {
    ImGui::PushStyleColor(ImGuiCol_Button,
                          is_on ? ImGui::GetColorU32(ImGuiCol_ButtonActive) : plate);
    const bool is_clicked = ImGui::Button(label);
    ImGui::PopStyleColor();
    if (ImGui::IsItemHovered()) {
        ImGui::SetTooltip("%s", help);
    }
    return is_clicked;
}

} // namespace

void draw_outline(const Lens& lens, const Bounds& bounds, const glm::mat4& to_world, float scale) {
    const auto corner = [&](unsigned number) {
        return to_world * glm::vec4(corner_of(bounds, number), 1);
    };
    for (unsigned from = 0; from < 8; ++from) {
        for (const unsigned side : {1U, 2U, 4U}) {
            if ((from & side) != 0) {
                continue;
            }
            if (const auto line = lens.line_of(corner(from), corner(from | side))) {
                draw_line(*line, palette::selection, 1.5F * scale);
            }
        }
    }
}

void draw_markers(std::span<const Marker> markers, GameObject selected, float scale) {
    const glm::vec2 across(6 * scale, 0);
    const glm::vec2 down(0, 6 * scale);
    for (const Marker& marker : markers) {
        const glm::vec2 at = marker.pixel;
        draw_area(std::array{at - down, at + across, at + down, at - across},
                  marker.object == selected ? palette::selection : palette::text, 110);
    }
}

void draw_handles(std::span<const HandleShape> shapes, std::optional<Handle> lit, float scale) {
    for (const HandleShape& shape : shapes) {
        const ImU32 colour = colour_of(shape.handle, shape.handle == lit);
        if (shape.is_area) {
            draw_area(shape.points, colour, 110);
        } else {
            draw_line(shape.points, colour, 3 * scale);
            draw_tip(shape, colour, scale);
        }
    }
}

void draw_compass(const Lens& lens, const glm::vec2& centre, float scale) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircleFilled(point(centre), 36 * scale, with_opacity(plate, 110));
    std::array axes{0, 1, 2};
    std::ranges::sort(axes, {}, [&](int axis) { return -lens.view().forward[axis]; });
    for (const int axis : axes) {
        const glm::vec2 end =
            centre + glm::vec2(lens.right()[axis], -lens.up()[axis]) * (25 * scale);
        const std::string name(1, "XYZ"[axis]);
        const ImVec2 size = ImGui::CalcTextSize(name.c_str());
        list.AddLine(point(centre), point(end), palette::axes[axis], 2 * scale);
        list.AddCircleFilled(point(end), 8.5F * scale, palette::axes[axis]);
        list.AddText(point(glm::round(end - glm::vec2(size.x, size.y) / 2.0F)), palette::sunken,
                     name.c_str());
    }
}

void draw_label(const std::string& text, const glm::vec2& place, const glm::vec2& pivot,
                float scale) {
    const ImVec2 text_size = ImGui::CalcTextSize(text.c_str());
    const glm::vec2 padding = glm::vec2(8, 4) * scale;
    const glm::vec2 size = glm::vec2(text_size.x, text_size.y) + 2.0F * padding;
    const glm::vec2 corner = glm::round(place - size * pivot);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(point(corner), point(corner + size), plate, 4 * scale);
    list.AddText(point(corner + padding), palette::text, text.c_str());
}

void draw_tool_strip(Tool& tool, bool& uses_own_axes, float scale) {
    const auto offer = [&](Tool choice, const char* label, const char* help) {
        if (strip_button(label, tool == choice, help)) {
            tool = choice;
        }
        ImGui::SameLine(0, 2 * scale);
    };
    offer(Tool::Move, "✥ Move", "Move (W). Ctrl snaps to 0.25 m.");
    offer(Tool::Rotate, "↻ Rotate", "Rotate (E). Ctrl snaps to 15°.");
    offer(Tool::Scale, "◱ Scale", "Scale (R). Ctrl snaps to tenths.");
    ImGui::SameLine(0, 10 * scale);
    ImGui::BeginDisabled(tool == Tool::Scale);
    if (strip_button(uses_own_axes || tool == Tool::Scale ? "Local###axes" : "World###axes", false,
                     "Use the world's axes, or the object's own (X).")) {
        uses_own_axes = !uses_own_axes;
    }
    ImGui::EndDisabled();
}

} // namespace sandbox::viewport
