#include <fmt/core.h>
#include <implot.h>

#include <array>

#include "app/gui/dialogs/dialogs.hpp"
#include "app/gui/style/form.hpp"
#include "app/gui/style/widgets.hpp"

namespace plyground::gui {
namespace {

/// A dialog that only shows something.
class Page final : public Dialog {
public:
    Page(std::string title, ImVec2 size, std::function<void(Workspace&)> contents)
        : Dialog(std::move(title), size), contents_(std::move(contents)) {}

    void draw(Workspace& workspace) override {
        if (size().y == 0) return contents_(workspace);
        // With the focus, the arrows and Page Down scroll it.
        if (ImGui::IsWindowAppearing()) ImGui::SetNextWindowFocus();
        if (ImGui::BeginChild("page")) contents_(workspace);
        ImGui::EndChild();
    }

private:
    std::function<void(Workspace&)> contents_;
};

void draw_page_heading(const Theme& theme, std::string_view words) {
    ImGui::Dummy({0, em(0.3F)});
    const FontScope strong(theme.fonts.strong, 1.08F);
    text(words, theme.accent);
}

void draw_block(const Theme& theme, std::string_view block) {
    if (block.starts_with("# ")) return draw_page_heading(theme, block.substr(2));
    if (block.starts_with("- ")) {
        block.remove_prefix(2);
        muted_text("  •");
        ImGui::SameLine();
    }
    if (!block.empty()) wrapped_text(block);
}

/// The little markup of GameInfo::rules.
void draw_markup(const Theme& theme, std::string_view markup) {
    std::string block;
    for (const std::string_view line : split(markup, '\n')) {
        if (line.empty() || line.starts_with("# ") || line.starts_with("- ") || block.starts_with("# ")) {
            draw_block(theme, std::exchange(block, {}));
        }
        if (line.empty()) ImGui::Spacing();
        if (!block.empty()) block += ' ';
        block += line;
    }
    draw_block(theme, block);
}

void draw_term(const Theme& theme, std::string_view term, std::string_view meaning) {
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    heading(theme, term);
    ImGui::TableNextColumn();
    wrapped_text(meaning);
}

void draw_rules(const Theme& theme, const Position& position) {
    const GameInfo& game = position.game().info();
    draw_markup(theme, game.rules);
    if (game.options.empty()) return;
    draw_page_heading(theme, "Options of the game on the board");
    if (!begin_form("options")) return;
    for (const OptionSpec& spec : game.options) {
        const std::string& value = position.options().text(spec.name);
        draw_term(theme, spec.name, value.empty() ? spec.help : fmt::format("{} ({})", spec.help, value.substr(0, 60)));
    }
    end_form();
}

void draw_keys(Workspace& workspace) {
    static constexpr std::array<std::array<const char*, 2>, 4> kBoardKeys{{
        {"Tab, Shift+arrows", "Move the cursor over the squares, holes or cards"},
        {"Space, Enter", "Choose what is under the cursor"},
        {"Escape", "Drop the choice"},
        {"Letters, digits", "Press the board's own buttons, whose tooltips name their keys"},
    }};
    const Theme& theme = workspace.theme();
    draw_page_heading(theme, "On a board");
    if (begin_form("board")) {
        for (const auto& [keys, meaning] : kBoardKeys) draw_term(theme, keys, meaning);
        end_form();
    }
    draw_page_heading(theme, "Anywhere");
    if (!begin_form("window")) return;
    for (const Action& action : workspace.actions()) {
        if (!action.keys.empty()) draw_term(theme, action.key_text(), action.name);
    }
    end_form();
}

void draw_about(Workspace& workspace) {
    const Theme& theme = workspace.theme();
    wrapped_text("A debugger for game AI: play, step back and forth, look inside the state, and plug in a bot.");
    ImGui::Spacing();
    if (!begin_form("about")) return;
    draw_term(theme, "Version", PLYGROUND_VERSION);
    draw_term(
        theme, "Built with",
        fmt::format(
            "Dear ImGui {}, ImPlot {}, Portable File Dialogs, SDL, glad, stb, spdlog, fmt, CLI11 and nlohmann/json",
            IMGUI_VERSION, IMPLOT_VERSION));
    draw_term(theme, "Fonts", "Inter, JetBrains Mono, DejaVu Sans and Font Awesome");
    end_form();
}

bool number_row(const char* name, std::string_view help, int& number, int step) {
    form_row(name, help);
    ImGui::InputInt(fmt::format("###{}", name).c_str(), &number, step, step * 10);
    tooltip(help);
    return ImGui::IsItemDeactivatedAfterEdit();
}

void flag_row(const char* name, std::string_view help, bool& flag) {
    form_row(name);
    ImGui::Checkbox(fmt::format("###{}", name).c_str(), &flag);
    ImGui::SameLine();
    muted_text(help);
}

void draw_settings(Workspace& workspace) {
    Preferences& preferences = workspace.preferences();
    if (!begin_form("settings")) return;
    form_row("Theme");
    if (ImGui::RadioButton("Dark", preferences.dark)) preferences.dark = true;
    ImGui::SameLine();
    if (ImGui::RadioButton("Light", !preferences.dark)) preferences.dark = false;
    form_row("Zoom");
    if (ImGui::Button("Smaller")) workspace.run(workspace.action("Zoom out"));
    ImGui::SameLine();
    if (ImGui::Button("Larger")) workspace.run(workspace.action("Zoom in"));
    ImGui::SameLine();
    text(fmt::format("{:.0f}%", preferences.zoom * 100));
    flag_row("Animations", "Pieces and cards slide", preferences.animate);
    flag_row("Badge", "How a one-player game stands", preferences.badge);
    flag_row("Evaluation bar", "Who is ahead, beside the board", preferences.evaluation_bar);
    flag_row("Live hints", "Analyse each position unasked", preferences.live_hints);
    flag_row("Hints on the board", "Always, and not only after H", preferences.hints_on_board);
    bool budget = number_row("Hint time, ms", "A search ends sooner when it has a proof", preferences.hint_ms, 250);
    budget |= number_row("Threads", "For each search. 0 takes every core but one.", preferences.threads, 1);
    budget |=
        number_row("Memory, MB", "A search that gets there gives its best answer so far", preferences.memory_mb, 128);
    number_row("Bot exit, ms", "For a bot to save its work when its input ends", preferences.bot_exit_ms, 1000);
    end_form();
    preferences.keep_in_range();
    if (!budget) return;
    for (const auto& session : workspace.sessions()) session->hints().forget();
}

}  // namespace

void show_rules(Workspace& workspace) {
    const PositionPtr position = workspace.session().position();
    workspace.open_dialog(
        std::make_unique<Page>("Rules of " + position->game().info().title, ImVec2(42, 38),
                               [position](Workspace& later) { draw_rules(later.theme(), *position); }));
}

void show_keys(Workspace& workspace) {
    workspace.open_dialog(std::make_unique<Page>("Keyboard", ImVec2(36, 38), draw_keys));
}

void show_about(Workspace& workspace) {
    workspace.open_dialog(std::make_unique<Page>("About Plyground", ImVec2(28, 0), draw_about));
}

void show_settings(Workspace& workspace) {
    workspace.open_dialog(std::make_unique<Page>("Settings", ImVec2(28, 0), draw_settings));
}

}  // namespace plyground::gui
