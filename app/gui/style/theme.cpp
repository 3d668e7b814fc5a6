#include "app/gui/style/theme.hpp"

#include <implot.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <initializer_list>

#include "app/gui/style/widgets.hpp"

extern "C" const unsigned char plyground_font_text[], plyground_font_strong[], plyground_font_mono[],
    plyground_font_symbols[], plyground_font_icons[];
extern "C" const std::uint64_t plyground_font_text_size, plyground_font_strong_size, plyground_font_mono_size,
    plyground_font_symbols_size, plyground_font_icons_size;

namespace plyground::gui {
namespace {

constexpr float kTextSize = 16;

ImFont* add_font_file(const unsigned char* bytes, std::uint64_t size, ImFontConfig config) {
    config.FontDataOwnedByAtlas = false;
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<unsigned char*>(bytes), static_cast<int>(size),
                                                      kTextSize, &config);
}

ImFont* add_font(const unsigned char* bytes, std::uint64_t size, float size_scale = 1) {
    // Text fonts have glyphs of their own in the private area, where the icons are.
    static constexpr std::array<ImWchar, 3> kIconRange{0xF000, 0xF2FF, 0};
    constexpr float kIconScale = 0.84F;
    ImFontConfig config;
    config.GlyphExcludeRanges = kIconRange.data();
    config.ExtraSizeScale = size_scale;
    ImFont* font = add_font_file(bytes, size, config);

    config.MergeMode = true;
    config.ExtraSizeScale = 1;
    add_font_file(plyground_font_symbols, plyground_font_symbols_size, config);

    config.GlyphExcludeRanges = nullptr;
    config.ExtraSizeScale = kIconScale;
    config.GlyphMinAdvanceX = kTextSize;
    add_font_file(plyground_font_icons, plyground_font_icons_size, config);
    return font;
}

ImU32 blend(ImU32 from, ImU32 to, float share) {
    const ImVec4 start = ImColor(from);
    const ImVec4 end = ImColor(to);
    const auto between = [share](float a, float b) { return a + (b - a) * share; };
    return ImColor(between(start.x, end.x), between(start.y, end.y), between(start.z, end.z));
}

void set_sizes(ImGuiStyle& style) {
    style.FontSizeBase = kTextSize;
    style.WindowPadding = {10, 8};
    style.FramePadding = {8, 5};
    style.ItemSpacing = {7, 5};
    style.ItemInnerSpacing = {5, 4};
    style.CellPadding = {5, 3};
    style.IndentSpacing = 14;
    style.ScrollbarSize = 11;
    style.GrabMinSize = 12;
    style.WindowMinSize = {90, 60};
    style.WindowRounding = style.PopupRounding = 8;
    style.ChildRounding = style.FrameRounding = style.TabRounding = 5;
    style.GrabRounding = style.MenuItemRounding = style.SelectableRounding = 4;
    style.ChildBorderSize = style.PopupBorderSize = style.WindowBorderSize = 1;
    style.TabBarBorderSize = 0;
    style.TabBarOverlineSize = 2;
    style.DockingSeparatorSize = 3;
    style.DockingNodeHasCloseButton = false;
    style.WindowMenuButtonPosition = ImGuiDir_None;
    style.SeparatorTextBorderSize = 1;
    style.SeparatorTextPadding = {0, 4};
    style.DisabledAlpha = 0.42F;
}

void set_colours(ImGuiStyle& style, const Theme& theme) {
    const auto paint = [&](ImU32 colour, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) style.Colors[part] = ImColor(colour);
    };
    const ImU32 chrome = theme.dark ? IM_COL32(17, 19, 24, 255) : IM_COL32(226, 230, 236, 255);
    const ImU32 line = blend(theme.surface, theme.text, 0.13F);
    paint(theme.text, {ImGuiCol_Text, ImGuiCol_InputTextCursor, ImGuiCol_UnsavedMarker});
    paint(theme.muted, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
    paint(theme.surface, {ImGuiCol_WindowBg, ImGuiCol_TabSelected, ImGuiCol_TabDimmedSelected, ImGuiCol_TableHeaderBg});
    paint(theme.dark ? blend(theme.surface, theme.raised, 0.3F) : IM_COL32_WHITE, {ImGuiCol_PopupBg});
    paint(chrome, {ImGuiCol_TitleBg, ImGuiCol_TitleBgActive, ImGuiCol_TitleBgCollapsed, ImGuiCol_MenuBarBg,
                   ImGuiCol_DockingEmptyBg, ImGuiCol_Tab, ImGuiCol_TabDimmed});
    paint(line, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderStrong, ImGuiCol_TreeLines});
    paint(faded(line, 0.6F), {ImGuiCol_TableBorderLight});
    paint(0, {ImGuiCol_ChildBg, ImGuiCol_BorderShadow, ImGuiCol_ScrollbarBg, ImGuiCol_TableRowBg,
              ImGuiCol_TabDimmedSelectedOverline, ImGuiCol_ResizeGrip});
    paint(faded(theme.text, 0.025F), {ImGuiCol_TableRowBgAlt});
    paint(faded(theme.text, 0.075F), {ImGuiCol_FrameBg, ImGuiCol_HeaderHovered});
    paint(faded(theme.text, 0.10F), {ImGuiCol_Button, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive});
    paint(faded(theme.text, 0.17F), {ImGuiCol_ButtonHovered, ImGuiCol_ScrollbarGrab});
    paint(faded(theme.text, 0.28F), {ImGuiCol_ScrollbarGrabHovered});
    paint(theme.raised, {ImGuiCol_TabHovered});
    paint(faded(theme.accent, 0.22F), {ImGuiCol_Header, ImGuiCol_CheckboxSelectedBg, ImGuiCol_DragDropTargetBg});
    paint(faded(theme.accent, 0.38F), {ImGuiCol_HeaderActive, ImGuiCol_ButtonActive, ImGuiCol_TextSelectedBg,
                                       ImGuiCol_DockingPreview, ImGuiCol_ResizeGripHovered});
    paint(theme.accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_TextLink,
                         ImGuiCol_SeparatorHovered, ImGuiCol_SeparatorActive, ImGuiCol_ResizeGripActive,
                         ImGuiCol_TabSelectedOverline, ImGuiCol_NavCursor, ImGuiCol_NavWindowingHighlight,
                         ImGuiCol_PlotLines, ImGuiCol_PlotHistogram, ImGuiCol_DragDropTarget});
    paint(theme.notice, {ImGuiCol_PlotLinesHovered, ImGuiCol_PlotHistogramHovered});
    paint(IM_COL32(8, 10, 14, theme.dark ? 150 : 90), {ImGuiCol_ModalWindowDimBg, ImGuiCol_NavWindowingDimBg});
}

void style_plots(const Theme& theme, float scale) {
    ImPlotStyle style;
    style.PlotPadding = ImVec2(4, 4) * scale;
    style.PlotMinSize = ImVec2(60, 40) * scale;
    style.PlotBorderSize = 0;
    style.FitPadding = {0.02F, 0.1F};
    style.Colors[ImPlotCol_FrameBg] = {};
    style.Colors[ImPlotCol_PlotBg] = ImColor(faded(theme.text, 0.03F));
    style.Colors[ImPlotCol_AxisText] = ImColor(theme.muted);
    style.Colors[ImPlotCol_AxisGrid] = ImColor(faded(theme.text, 0.10F));
    ImPlot::GetStyle() = style;
}

}  // namespace

Fonts load_fonts() {
    // Its lines are taller than Inter's, so at the same size its letters would be smaller.
    constexpr float kMonoScale = 1.06F;
    return {.text = add_font(plyground_font_text, plyground_font_text_size),
            .strong = add_font(plyground_font_strong, plyground_font_strong_size),
            .mono = add_font(plyground_font_mono, plyground_font_mono_size, kMonoScale)};
}

Theme make_theme(bool dark, const Fonts& fonts) {
    if (dark) return {.fonts = fonts};
    return {.dark = false,
            .fonts = fonts,
            .text = IM_COL32(28, 33, 43, 255),
            .muted = IM_COL32(95, 104, 120, 255),
            .surface = IM_COL32(250, 251, 253, 255),
            .raised = IM_COL32(237, 240, 245, 255),
            .accent = IM_COL32(28, 104, 214, 255),
            .good = IM_COL32(20, 132, 72, 255),
            .bad = IM_COL32(200, 48, 52, 255),
            .notice = IM_COL32(166, 106, 0, 255)};
}

void apply_theme(const Theme& theme, float scale) {
    // Scaling compounds, so it starts from a fresh style each time.
    ImGuiStyle style;
    set_sizes(style);
    set_colours(style, theme);
    style.ScaleAllSizes(scale);
    style.FontScaleMain = scale;
    // Below the normal size, scaling would round hairlines down to nothing.
    style.SeparatorSize = style.InputTextCursorSize = std::max(1.0F, std::floor(scale));
    style.WindowBorderHoverPadding = std::max(style.WindowBorderHoverPadding, 1.0F);
    ImGui::GetStyle() = style;
    style_plots(theme, scale);
}

}  // namespace plyground::gui
