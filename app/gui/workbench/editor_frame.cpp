#include "app/gui/workbench/editor_frame.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include <utility>

#include "app/gui/style/widgets.hpp"
#include "app/gui/workbench/status_line.hpp"
#include "core/game/error.hpp"

namespace plyground::gui {
namespace {

class TextEditor final : public BoardEditor {
public:
    explicit TextEditor(const Position& position) : text_(position.text()), settings_(position.options().settings()) {}

    void draw(const Theme& theme) override {
        const FontScope mono(theme.fonts.mono);
        ImGui::InputTextMultiline("###Position", &text_, ImGui::GetContentRegionAvail(), ImGuiInputTextFlags_WordWrap);
    }
    [[nodiscard]] std::string text() const override { return text_; }
    [[nodiscard]] Settings settings() const override { return settings_; }

private:
    std::string text_;
    Settings settings_;
};

}  // namespace

EditorFrame::EditorFrame(std::unique_ptr<BoardEditor> editor, const Position& position)
    : editor_(editor ? std::move(editor) : std::make_unique<TextEditor>(position)) {}

void EditorFrame::draw(Workspace& workspace, Session& session) {
    check(session);
    draw_bar(workspace, session);
    editor_->draw(workspace.theme());
}

void EditorFrame::check(const Session& session) {
    std::string text = editor_->text();
    Settings settings = editor_->settings();
    if (text == text_ && settings == settings_ && (possible_ || !problem_.empty())) return;
    text_ = std::move(text);
    settings_ = std::move(settings);
    possible_.reset();
    problem_.clear();
    try {
        possible_ = session.game().parse(settings_, text_, session.record().seed());
    } catch (const InputError& error) {
        problem_ = error.what();
    }
}

void EditorFrame::draw_bar(Workspace& workspace, Session& session) {
    const Theme& theme = workspace.theme();
    const float button = em(4.6F);
    const BoardBar bar(faded(possible_ ? theme.accent : theme.bad, 0.14F));
    const float buttons = 2 * button + ImGui::GetStyle().ItemSpacing.x;
    text(possible_ ? icon::kEdit : icon::kWarning, possible_ ? theme.accent : theme.bad);
    ImGui::SameLine();
    const std::string words = possible_ ? "Editing the position" : as_sentence(problem_);
    if (clipped_text(words, possible_ ? theme.text : theme.bad, std::max(bar.room() - buttons - em(0.5F), 1.0F))) {
        tooltip(words);
    }
    bar.right_align(buttons);
    const bool focused = ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows);
    if (ImGui::Button("Cancel", {button, 0})) session.editing = false;
    tooltip("Leave the game as it was (E)");
    ImGui::SameLine();
    ImGui::BeginDisabled(!possible_);
    const bool apply = primary_button(theme, "Apply", {button, 0}) ||
                       (focused && ImGui::Shortcut(ImGuiMod_Ctrl | ImGuiKey_Enter, ImGuiInputFlags_RouteAlways));
    ImGui::EndDisabled();
    tooltip(possible_ ? "Start a game from this position (Ctrl+Enter). Undo brings the old one back." : words);
    if (apply && possible_) {
        session.editing = false;
        session.start(possible_, session.record().seed(), "Edit position");
    }
}

}  // namespace plyground::gui
