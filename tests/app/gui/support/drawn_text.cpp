#include <imgui_internal.h>

#include <map>

#include "tests/app/gui/support/ui_test.hpp"

// The text of a window is read back from the glyphs in its draw list, so a test sees what a person would.
namespace plyground::test {
namespace {

struct DrawnGlyph {
    const ImFontGlyph* glyph;
    float size;
};
using GlyphsByCorner = std::map<std::pair<float, float>, DrawnGlyph>;

GlyphsByCorner atlas_glyphs() {
    GlyphsByCorner glyphs;
    auto& fonts = ImGui::GetIO().Fonts->Builder->BakedPool;
    for (int index = 0; index < fonts.Size; ++index) {
        for (const ImFontGlyph& glyph : fonts[index].Glyphs) {
            if (glyph.Visible != 0) glyphs[{glyph.U0, glyph.V0}] = {&glyph, fonts[index].Size};
        }
    }
    return glyphs;
}

void read_window(const ImGuiWindow& window, const GlyphsByCorner& glyphs, std::string& text) {
    ImVec2 pen(-FLT_MAX, -FLT_MAX);
    for (const ImDrawVert& vertex : window.DrawListInst.VtxBuffer) {
        const auto found = glyphs.find({vertex.uv.x, vertex.uv.y});
        if (found == glyphs.end()) continue;
        const auto& [glyph, size] = found->second;
        const ImVec2 origin = vertex.pos - ImVec2(glyph->X0, glyph->Y0);
        // A wrapped line reads on with a space, like any other gap.
        if (ImFabs(origin.y - pen.y) > size / 2 || ImFabs(origin.x - pen.x) > size / 7) text += ' ';
        char bytes[5];
        text.append(bytes, ImTextCharToUtf8(bytes, glyph->Codepoint));
        pen = origin + ImVec2(glyph->AdvanceX, 0);
    }
    for (const ImGuiWindow* child : window.DC.ChildWindows) {
        if (child->Active && !child->Hidden) read_window(*child, glyphs, text);
    }
}

}  // namespace

std::string UiTest::text_of(const std::string& window) {
    frames(2);
    const ImGuiWindow* found =
        window == "$FOCUSED" ? ImGui::GetCurrentContext()->NavWindow : ImGui::FindWindowByName(window.c_str());
    std::string text;
    if (found != nullptr && found->Active && !found->Hidden) read_window(*found, atlas_glyphs(), text);
    return text;
}

}  // namespace plyground::test
