#include <fmt/core.h>

#include <algorithm>

#include "app/gui/play/agent_picker.hpp"
#include "app/gui/play/debugger.hpp"
#include "app/gui/play/play_parts.hpp"
#include "app/gui/style/form.hpp"

namespace plyground::gui {
namespace {

class PlayersPanel final : public Panel {
public:
    PlayersPanel()
        : Panel({"Players", icon::kPlayers, "Who plays each seat: a person, an agent or your bot",
                 Place::kRightBottom}) {}

    void draw(Workspace& workspace, Session& session) override {
        Debugger& debugger = debugger_of(session);
        if (!begin_form("seats")) return;
        draw_seats(workspace, session, debugger);
        form_row("Ask", "Which agent the Ask button questions");
        ImGui::PushID("ask");
        ask_picker_.draw(workspace, session.game(), debugger.asked_spec, "The seat to move");
        ImGui::PopID();
        end_form();

        draw_buttons(workspace, session);
        const GradedDecision* answer = debugger.inquiry();
        if (answer != nullptr && !session.moves_visible()) {
            wrapped_text(
                fmt::format("{} The answer would give this seat's cards away. To see it, change the view in State.",
                            icon::kEyeClosed),
                workspace.theme().muted);
        } else if (answer != nullptr && answer->grade) {
            draw_answer(workspace.theme(), session, *answer);
        }
        draw_pace(debugger.settings);
    }

private:
    void draw_seats(Workspace& workspace, const Session& session, Debugger& debugger) {
        const int seats = session.position()->seats();
        seat_pickers_.resize(seats);
        for (Seat seat = 0; seat < seats; ++seat) {
            form_row(session.position()->seat_name(seat));
            ImGui::PushID(fmt::format("seat {}", seat).c_str());
            std::string spec = debugger.is_person(seat) ? "" : debugger.player(seat)->spec();
            if (seat_pickers_[seat].draw(workspace, session.game(), spec, "Person")) {
                workspace.attempt([&] { debugger.assign(seat, spec); });
            }
            ImGui::PopID();
        }
    }

    static void draw_buttons(Workspace& workspace, const Session& session) {
        run_buttons(workspace, session);
        ImGui::SameLine(0, 0);
        action_button(workspace, "Reload bots");
        const Action& ask = workspace.action("Ask");
        same_line_right(em(4.5F));
        ImGui::BeginDisabled(!ask.available(workspace));
        if (primary_button(workspace.theme(), debugger_of(session).asking() ? "Asking...###Ask" : "Ask###Ask",
                           {em(4.5F), 0})) {
            workspace.run(ask);
        }
        tooltip(fmt::format("{} ({})", ask.help, ask.key_text()));
        ImGui::EndDisabled();
    }

    static void draw_answer(const Theme& theme, Session& session, const GradedDecision& answer) {
        const Judgement& judged = answer.grade->fair;
        const std::string move = session.position()->move_text(*answer.decision.move);
        const bool for_stakes = session.game().info().for_stakes;
        if (!ImGui::BeginTable("answer", 3, ImGuiTableFlags_SizingStretchSame | ImGuiTableFlags_NoSavedSettings))
            return;
        const auto row = [&](std::string_view who, const std::string& chosen, double value) {
            ImGui::TableNextColumn();
            clipped_text(who, theme.muted);
            ImGui::TableNextColumn();
            {
                const FontScope mono(theme.fonts.mono);
                clipped_text(chosen, theme.text);
            }
            if (ImGui::IsItemHovered()) session.preview_line({&chosen, 1});
            ImGui::TableNextColumn();
            value_bar(theme, value, judged.exact, for_stakes);
        };
        row(debugger_of(session).answers().at(session.record().current())->agent, move, judged.value - judged.loss);
        row("Hint", judged.best, judged.value);
        ImGui::EndTable();

        constexpr double kLeastShownLoss = 0.0005;
        if (judged.loss < kLeastShownLoss) return text(fmt::format("{} As good as the hint", icon::kCheck), theme.good);
        text(fmt::format("{} Loses {:.3f} ({})", icon::kWarning, judged.loss, judged.exact ? "proven" : "an estimate"),
             theme.bad);
    }

    static void draw_pace(RunSettings& settings) {
        ImGui::Separator();
        if (!begin_form("pace")) return;
        form_row("Speed", "The least time between two moves while a game plays");
        ImGui::SliderFloat("###Speed", &settings.seconds_a_move, 0, RunSettings::kSlowest,
                           settings.seconds_a_move > 0 ? "%.2f s a move" : "Full speed", ImGuiSliderFlags_AlwaysClamp);
        form_row("Thinking", "The time for a move, unless the agent's own settings give a limit. Ctrl+click to type.");
        ImGui::DragInt("###Thinking", &settings.thinking_ms, 5, 1, RunSettings::kMostThinkingMs, "%d ms",
                       ImGuiSliderFlags_AlwaysClamp);
        end_form();
    }

    std::vector<AgentPicker> seat_pickers_;
    AgentPicker ask_picker_;
};

}  // namespace

std::unique_ptr<Panel> make_players_panel() { return std::make_unique<PlayersPanel>(); }

}  // namespace plyground::gui
