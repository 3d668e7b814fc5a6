#include <fmt/core.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include <array>
#include <limits>
#include <utility>

#include "app/gui/arena/match_setup.hpp"
#include "app/gui/dialogs/file_dialog.hpp"
#include "app/gui/play/agent_picker.hpp"
#include "app/gui/style/form.hpp"
#include "app/gui/style/widgets.hpp"
#include "core/agents/agent_list.hpp"
#include "core/agents/bot.hpp"
#include "core/arena/schedule.hpp"
#include "core/game/error.hpp"

namespace plyground::gui {
namespace {

bool open_section(const char* title) {
    return ImGui::TreeNodeEx(title, ImGuiTreeNodeFlags_NoTreePushOnOpen | ImGuiTreeNodeFlags_SpanAvailWidth);
}

class MatchDialog final : public Dialog {
public:
    using Start = MatchSetup::Start;
    using Starter = std::function<void(Workspace&, const MatchSetup&)>;

    MatchDialog(const Session& session, MatchSetup setup, Starter start)
        : Dialog("New match", {30, 0}),
          board_(session.position()),
          setup_(std::move(setup)),
          start_(std::move(start)) {}

    void draw(Workspace& workspace) override {
        if (begin_form("match")) {
            draw_agents(workspace);
            draw_length();
            draw_start(workspace);
            end_form();
        }
        if (setup_.start != Start::kBoard && !game().info().options.empty() && open_section("Game options")) {
            edit_options(game().info().options, setup_.options);
        }
        if (open_section("More")) draw_more(workspace);
        error_text(workspace.theme(), error_);
        if (draw_buttons(workspace, "Start")) try_to_start(workspace);
    }

private:
    [[nodiscard]] const Game& game() const { return board_->game(); }

    void draw_agents(Workspace& workspace) {
        std::vector<std::string>& agents = setup_.agents;
        for (std::size_t index = 0; index < agents.size(); ++index) {
            const std::string name = fmt::format("Agent {}", index + 1);
            form_row(name, "With fewer agents than seats, copies of the last fill the table");
            ImGui::PushID(name.c_str());
            ImGui::BeginDisabled(index == 0 && agents.size() == Schedule::kMostAgents);
            const bool pressed = index == 0 ? icon_button(icon::kAdd, "Add", "Add another agent")
                                            : icon_button(icon::kClose, "Remove", "Remove this agent");
            ImGui::EndDisabled();
            ImGui::SameLine(0, em(0.2F));
            pickers_.at(index).draw(workspace, game(), agents[index]);
            ImGui::PopID();
            if (pressed && index == 0) agents.emplace_back("random");
            if (pressed && index > 0) agents.erase(agents.begin() + static_cast<std::ptrdiff_t>(index));
        }
    }

    void draw_length() {
        const bool stakes = game().info().for_stakes;
        form_row(game().has_rounds() && board_->seats() == 1 ? "Rounds" : "Games",
                 "Of all agents together. Each deal is played from every seat.");
        edit_count("Games", setup_.games, 1, Schedule::kMostGames);
        form_row("For a move", "For agents with no limit of their own. With nodes, every run gives the same result.");
        edit_limit("Limit", setup_.limit, "100 ms for a search, 1 s for a bot");
        form_row("Stop early", "A sequential test (SPRT), with error rates of 5%");
        ImGui::Checkbox("###Sequential", &setup_.sequential);
        ImGui::SameLine();
        if (!setup_.sequential) return muted_text("When it is clear which is better");
        for (const auto& [words, bound] :
             {std::pair{"Agent 1 leads by", &setup_.sprt.low}, {"or by", &setup_.sprt.high}}) {
            text(words);
            ImGui::SameLine();
            ImGui::SetNextItemWidth(em(3.2F));
            ImGui::InputDouble(bound == &setup_.sprt.low ? "###Low" : "###High", bound, 0, 0, "%g");
            ImGui::SameLine();
        }
        text(stakes ? "bets" : "Elo");
    }

    void draw_start(Workspace& workspace) {
        constexpr std::array kStarts{"Fresh deals", "The position on the board", "A file of positions"};
        form_row("Start from");
        edit_enum("###Start from", setup_.start, kStarts);
        if (setup_.start == Start::kFile) {
            form_row("File", "One position a line");
            draw_path(workspace, "Positions", setup_.positions_file, {.title = "A file of positions"});
        }
        if (setup_.start == Start::kDeals || !game().has_hidden_cards()) return;
        form_row("");
        ImGui::Checkbox("Deal the hidden cards afresh each time", &setup_.redeal);
    }

    void draw_more(Workspace& workspace) {
        constexpr std::uint64_t kMostThreads = 1024;
        if (!begin_form("more")) return;
        form_row("Folder", "Games are written here as they end, so that a stopped match can go on. May be empty.");
        draw_path(workspace, "Folder", setup_.folder, {FileQuestion::Kind::kFolder, "A folder for the match"});
        form_row("Seed", "Picks the deals and drives the agents");
        edit_count("Seed", setup_.seed, 0, std::numeric_limits<std::uint64_t>::max());
        form_row("Threads", "How many games are played at once");
        edit_count("Threads", setup_.threads, 1, kMostThreads);
        form_row("Judge", "What the judge may spend on a move when it looks for the worst ones");
        edit_limit("Judge", setup_.judging, "To suit the game");
        end_form();
    }

    static void draw_path(Workspace& workspace, const std::string& name, std::string& path, FileQuestion question) {
        ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - em(0.2F));
        ImGui::InputText(("###" + name).c_str(), &path);
        ImGui::SameLine(0, em(0.2F));
        if (!icon_button(icon::kOpen, ("Choose " + name).c_str(), "Choose")) return;
        question.suggestion = path;
        // The file dialog is modal over this one, so `path` outlives it.
        question.chosen = [&path](Workspace& /*workspace*/, const std::string& chosen) { path = chosen; };
        choose_file(workspace, std::move(question));
    }

    void try_to_start(Workspace& workspace) {
        if (setup_.start == Start::kBoard) {
            setup_.position = board_->text();
            setup_.options = board_->options().changed(game().info().options);
        }
        try {
            if (setup_.start == Start::kFile && setup_.positions_file.empty()) throw InputError("choose a file");
            MatchSpec spec = setup_.spec(game());
            spec.redeal = false;
            const Schedule checked(std::move(spec));
            for (const std::string& agent : setup_.agents) {
                const AgentChoice choice = workspace.agents().choice(game(), agent);
                if (choice.is_command()) require_program(choice.command);
            }
        } catch (const InputError& error) {
            error_ = as_sentence(error.what());
            return;
        }
        start_(workspace, setup_);
        close();
    }

    PositionPtr board_;
    MatchSetup setup_;
    Starter start_;
    std::array<AgentPicker, Schedule::kMostAgents> pickers_;
    std::string error_;
};

}  // namespace

void open_match_dialog(Workspace& workspace, Session& session, MatchSetup setup,
                       std::function<void(Workspace&, const MatchSetup&)> start) {
    workspace.open_dialog(std::make_unique<MatchDialog>(session, std::move(setup), std::move(start)));
}

}  // namespace plyground::gui
