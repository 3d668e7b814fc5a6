// Two deals that look alike to the viewer must read alike everywhere in the window, except beside an eye.

#include <imgui_internal.h>
#include <imgui_te_context.h>

#include <map>
#include <regex>

#include "app/gui/style/icons.hpp"
#include "core/cards/card.hpp"
#include "core/game/error.hpp"
#include "core/game/json.hpp"
#include "core/games/all_games.hpp"
#include "tests/app/gui/play/play_test.hpp"

namespace plyground::test {
namespace {

constexpr Seat kViewer = 0;

/// Two positions that differ only in hidden cards, and moves that keep them so.
struct Twins {
    std::array<PositionPtr, 2> starts;
    std::vector<std::string> moves;
};

/// The viewer moves first. In a game for several, the moves end with another seat to move, after one of its own.
Twins twins_of(const Game& game) {
    for (std::uint64_t seed = 0;; ++seed) {
        Rng rng(seed);
        const PositionPtr dealt = game.deal({}, seed);
        if (dealt->to_move() != kViewer) continue;
        Twins twins{{dealt, dealt->resample(kViewer, rng)}};
        std::array reached = twins.starts;
        bool other_moved = false;
        while (reached[0]->seats() > 1 && !(other_moved && reached[0]->to_move() != kViewer)) {
            const std::vector<std::string> own = move_texts(*reached[0]);
            const auto common = std::ranges::find_first_of(own, move_texts(*reached[1]));
            if (common == own.end()) break;
            other_moved |= reached[0]->to_move() != kViewer;
            twins.moves.push_back(*common);
            for (PositionPtr& position : reached) position = after_moves(position, *common);
        }
        const bool alike = fields_to_json(reached[0]->fields(kViewer)) == fields_to_json(reached[1]->fields(kViewer));
        if (alike && (dealt->seats() == 1 || (other_moved && reached[0]->to_move() != kViewer))) return twins;
    }
}

/// What was read, by where.
using Readings = std::map<std::string, std::string>;

class HiddenCards : public PlayTest, public testing::WithParamInterface<std::string> {
protected:
    /// In a window of its own, with nothing left from the one before.
    Readings read_everything(const PositionPtr& start, const std::vector<std::string>& moves) {
        close_window();
        std::filesystem::remove_all(state_folder());
        std::filesystem::remove_all(config_folder());
        readings_.clear();
        show(GetParam());
        session().reset(Record(start));
        debugger().pause();
        session().hints().set_agent("greedy");
        debugger().watches = {"bot.value"};
        play_graded(moves);
        read_refusals();
        read_copies();
        read_added_line();

        // The seat to move is asked, first as a built-in agent and then as a bot that fails.
        session().hints().ask();
        debugger().ask("greedy");
        settle();
        read_panels();
        debugger().settings.clock = false;
        debugger().ask(scripted_bot("illegal"));
        settle();
        for (const gui::Notice& notice : workspace().notices()) note("notices", notice.text, notice.reveals);
        for (const std::string& title : {session().game().info().title, std::string("Bot")}) read_panel(title, "fault");
        debugger().dismiss_fault();
        read_panel("Bot", "transcript");
        for (const gui::LogLine& line : workspace().log().lines()) note("log lines", line.text, line.reveals);
        read_dialogs();
        return readings_;
    }

private:
    /// As a review leaves them: each grade names a move that only the mover could know of.
    void play_graded(const std::vector<std::string>& moves) {
        for (const std::string& move : moves) {
            const Grade grade{{.best = move_texts(*session().position()).front(), .loss = 1}};
            session().edit(gui::Change::kNavigated, [&](Record& game) { game.set_grade(game.play_text(move), grade); });
        }
    }

    void note(const std::string& place, const std::string& text, bool marked = false) {
        static const std::regex kTimes(R"(\d+:\d\d(:\d\d)?|[\d.]+ (ms|s)\b| \d+\.\d{3}\b|( · )?[\d.]+( [kM])?/s)");
        marked |= text.find(gui::icon::kEye) != std::string::npos;
        readings_[place] += marked ? "(eye)\n" : std::regex_replace(text, kTimes, "") + '\n';
    }

    /// Every card as a move, alone and after a legal one.
    void read_refusals() {
        const NodeId last = record().current();
        session().go_to(record().root());
        for (const std::string& first : {std::string(), move_texts(*session().position()).back() + ' '}) {
            for (int card = 0; card < kDeckSize; ++card) {
                try {
                    session().play_typed(first + Card::from_index(card).text() + " nonsense");
                } catch (const InputError& error) {
                    // Which move was refused is known only to one who has played the first, and may undo it.
                    if (std::string_view(error.what()).find("illegal:") != std::string::npos)
                        note("refusals", error.what());
                }
            }
        }
        session().go_to(last);
    }

    /// A line that suits the true cards must not be kept any further than one that doesn't.
    void read_added_line() {
        if (line_.empty()) {
            for (PositionPtr reached = record().start(); line_.size() < 8 && !reached->over();) {
                line_.push_back(move_texts(*reached).front());
                reached = after_moves(reached, line_.back());
            }
        }
        note("added line", join(record().moves_to(session().add_line(record().root(), line_)), " "));
    }

    void read_copies() {
        for (const gui::Action& action : workspace().actions()) {
            if (!action.name.starts_with("Copy") || !action.available(workspace())) continue;
            workspace().run(action);
            note(action.name, ImGui::GetClipboardText(), workspace().notices().back().reveals);
        }
        workspace().notices().clear();
    }

    void read_panels() {
        read_panel(session().game().info().title);
        for (const gui::Action& action : workspace().actions()) {
            if (action.menu != "View/Panels" || !action.available(workspace())) continue;
            read_panel(action.name.substr(0, action.name.rfind(' ')));
        }
    }

    /// With the tooltip of each item, and any preview that it puts on the board.
    void read_panel(const std::string& title, const std::string& when = {}) {
        show(title);
        settle();
        note(title + when, text_of(title));
        ImGuiTestItemList items;
        drive([&](ImGuiTestContext& hand) { hand.GatherItems(&items, ("//" + title).c_str()); });
        ImGui::GetStyle().HoverFlagsForTooltipMouse = ImGuiHoveredFlags_AllowWhenDisabled;
        ImGui::GetStyle().HoverDelayShort = ImGui::GetStyle().HoverDelayNormal =
            ImGui::GetStyle().HoverStationaryDelay = 0;
        for (const ImGuiTestItemInfo& item : items) {
            if (item.RectClipped.GetArea() <= 0) continue;
            drive([&](ImGuiTestContext& hand) { hand.MouseTeleportToPos(item.RectClipped.GetCenter()); });
            note(title + when + " tooltips", text_of("##Tooltip_00"));
            if (const gui::Preview& preview = session().previewed(); preview.position) {
                note(title + " previews", text_of(session().game().info().title));
            }
        }
        drive([](ImGuiTestContext& hand) { hand.MouseTeleportToPos({0, 0}); });
    }

    void read_dialogs() {
        for (const char* name : {"New game…", "Players and tags…", "Comment…", "Rules of this game"}) {
            act(name);
            note(name, text_of(workspace().dialogs().back()->title()));
            press(ImGuiKey_Escape);
        }
        act("Edit position");
        note("editor", text_of(session().game().info().title));
    }

    Readings readings_;
    std::vector<std::string> line_;
};

TEST_P(HiddenCards, DealsThatLookAlikeReadAlikeExceptBesideAnEye) {
    const Twins twins = twins_of(games.find(GetParam()));
    ASSERT_NE(twins.starts[0]->text(), twins.starts[1]->text());
    Readings first = read_everything(twins.starts[0], twins.moves);
    Readings second = read_everything(twins.starts[1], twins.moves);
    EXPECT_EQ(first.size(), second.size());
    for (const auto& [place, text] : first) EXPECT_EQ(text, second[place]) << "in " << place;

    // An eye on everything would pass too.
    for (const std::string& place : {games.find(GetParam()).info().title,
                                     {"Players"},
                                     {"History"},
                                     {"Undo"},
                                     {"Hints"},
                                     {"Moves"},
                                     {"Search"},
                                     {"Copy position"},
                                     {"refusals"}}) {
        EXPECT_THAT(first[place],
                    testing::AllOf(testing::Not(testing::HasSubstr("(eye)")), testing::SizeIs(testing::Gt(20))))
            << place;
    }
}

std::vector<std::string> games_with_hidden_cards() {
    std::vector<std::string> names;
    for (const GamePtr& game : all_games()) {
        if (game->has_hidden_cards()) names.push_back(game->name());
    }
    return names;
}

INSTANTIATE_TEST_SUITE_P(Games, HiddenCards, testing::ValuesIn(games_with_hidden_cards()),
                         [](const auto& game) { return game.param; });

}  // namespace
}  // namespace plyground::test
