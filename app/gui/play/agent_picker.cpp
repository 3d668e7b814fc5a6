#include "app/gui/play/agent_picker.hpp"

#include <fmt/core.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

#include "app/gui/style/choice.hpp"
#include "app/gui/style/form.hpp"
#include "app/gui/style/widgets.hpp"
#include "core/agents/agent_list.hpp"
#include "core/game/error.hpp"

namespace plyground::gui {
namespace {

constexpr std::string_view kCommandPrefix = "cmd:";

std::string spec_caption(const std::string& spec) {
    return spec.starts_with(kCommandPrefix) ? icon::kTerminal + (' ' + spec.substr(kCommandPrefix.size())) : spec;
}

bool agent_row(const std::string& id, std::string_view caption, std::string_view help, bool selected) {
    const bool picked = selectable_row(id.c_str(), selected);
    text(caption);
    if (!help.empty()) {
        ImGui::SameLine(em(5.5F));
        clipped_text(help, ImGui::GetColorU32(ImGuiCol_TextDisabled), em(24));
    }
    return picked;
}

}  // namespace

bool AgentPicker::draw(Workspace& workspace, const Game& game, std::string& spec, const char* nobody) {
    std::optional<std::string> picked = draw_list(workspace, game, spec, nobody);
    ImGui::SameLine(0, em(0.2F));
    ImGui::BeginDisabled(spec.empty());
    if (icon_button(icon::kSettings, "Settings", "The agent's settings, or the bot's command")) edit(spec);
    ImGui::EndDisabled();

    if (std::exchange(opening_, false)) ImGui::OpenPopup("Agent");
    ImGui::SetNextWindowSize({em(26), 0});
    if (ImGui::BeginPopup("Agent")) {
        picked = draw_editor(workspace, game);
        if (picked) ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    }
    if (!picked || *picked == spec) return false;
    spec = *picked;
    if (spec.starts_with(kCommandPrefix)) workspace.preferences().remember_command(spec);
    return true;
}

std::optional<std::string> AgentPicker::draw_list(Workspace& workspace, const Game& game, const std::string& spec,
                                                  const char* nobody) {
    ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - em(0.2F));
    const std::string caption = spec.empty() && nobody != nullptr ? nobody : spec_caption(spec);
    if (!begin_choice("###Agent", caption.c_str(), ImGuiComboFlags_HeightLarge)) {
        if (!spec.empty()) tooltip(spec);
        return std::nullopt;
    }
    std::optional<std::string> picked;
    if (nobody != nullptr && agent_row(nobody, nobody, {}, spec.empty())) picked = "";
    for (const AgentSpec& agent : workspace.agents().for_game(game)) {
        const bool current = spec.substr(0, spec.find(':')) == agent.name;
        if (agent_row(agent.name, agent.name, agent.help, current) && !current) picked = agent.name;
    }
    ImGui::Separator();
    const std::vector<std::string>& commands = workspace.preferences().recent_commands;
    for (std::size_t index = 0; index < commands.size(); ++index) {
        const std::string& command = commands[index];
        if (agent_row("command " + std::to_string(index), spec_caption(command), {}, command == spec)) picked = command;
    }
    if (ImGui::Selectable(icon_label(icon::kAdd, "Your own bot...").c_str())) edit("");
    ImGui::EndCombo();
    return picked;
}

void AgentPicker::edit(const std::string& spec) {
    *this = {};
    opening_ = true;
    if (spec.empty()) return;
    if (spec.starts_with(kCommandPrefix)) {
        command_ = spec.substr(kCommandPrefix.size());
        return;
    }
    const AgentChoice choice = AgentChoice::parse(spec);
    name_ = choice.name;
    settings_ = choice.settings;
    settings_.insert(settings_.end(), choice.limits.begin(), choice.limits.end());
}

void AgentPicker::draw_settings(Workspace& workspace, const Game& game) {
    const std::vector<AgentSpec> agents = workspace.agents().for_game(game);
    const auto agent = std::ranges::find(agents, name_, &AgentSpec::name);
    std::vector<OptionSpec> specs = agent != agents.end() ? agent->settings : std::vector<OptionSpec>{};
    // As text, so that a limit can be left empty.
    for (const OptionSpec& limit : budget_settings()) specs.push_back(OptionSpec::text(limit.name, "", limit.help));
    heading(workspace.theme(), name_);
    edit_options(specs, settings_);
    muted_text("Leave a limit empty to use the usual one.");
}

std::optional<std::string> AgentPicker::draw_editor(Workspace& workspace, const Game& game) {
    std::string spec;
    if (name_.empty()) {
        heading(workspace.theme(), "Your own bot");
        wrapped_text("A program that answers one JSON object a line. It is started without a shell.",
                     workspace.theme().muted);
        if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(-FLT_MIN);
        ImGui::InputTextWithHint("###Command", "python3 examples/bot.py", &command_);
        spec = trim(command_).starts_with(kCommandPrefix) ? command_ : std::string(kCommandPrefix) + command_;
    } else {
        draw_settings(workspace, game);
        std::vector<std::string> given;
        for (const auto& [key, value] : settings_) {
            if (!trim(value).empty()) given.push_back(fmt::format("{}={}", key, value));
        }
        spec = given.empty() ? name_ : name_ + ':' + join(given, ",");
    }
    error_text(workspace.theme(), error_);
    const bool entered = ImGui::IsKeyPressed(ImGuiKey_Enter, false) && !ImGui::IsWindowAppearing();
    if (!primary_button(workspace.theme(), "Use") && !entered) return std::nullopt;
    try {
        const AgentChoice choice = workspace.agents().choice(game, spec);
        if (choice.is_command()) static_cast<void>(find_program(choice.command.front()));
        return choice.text();
    } catch (const InputError& error) {
        error_ = error.what();
        return std::nullopt;
    }
}

}  // namespace plyground::gui
