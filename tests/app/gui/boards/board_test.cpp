// The fixture, and what holds for every board.

#include "tests/app/gui/boards/board_test.hpp"

#include <imgui_internal.h>
#include <imgui_te_context.h>
#include <imgui_te_internal.h>

#include "app/gui/boards/board.hpp"
#include "app/gui/play/debugger.hpp"
#include "core/games/all_games.hpp"

namespace plyground::test {

void BoardTest::open(const std::string& game, const Settings& settings, const std::string& position,
                     std::uint64_t seed) {
    gui::Session& opened = workspace().session_of(game);
    title_ = opened.game().info().title;
    opened.reset(Record(opened.game().deal(settings, seed), seed));
    for (Seat seat = 0; seat < opened.position()->seats(); ++seat) gui::debugger_of(opened).assign(seat, "");
    start(game, settings, position, seed);
}

void BoardTest::tap(const std::string& items, ImGuiMouseButton button) {
    for (const std::string_view item : split(items, ',')) click(title_ + '/' + std::string(item), button);
}

void BoardTest::double_tap(const std::string& item) {
    // With frames between the clicks, as a person leaves them.
    click(title_ + '/' + item);
    frames(4);
    for (const bool down : {true, false}) {
        drive([&](ImGuiTestContext& context) { context.Inputs->MouseButtonsValue = down ? 1 : 0; });
    }
    frames(3);
}

void BoardTest::carry(const std::string& from, const std::string& to) { drag(title_ + '/' + from, title_ + '/' + to); }

void BoardTest::keys(std::initializer_list<ImGuiKeyChord> chords) {
    for (const ImGuiKeyChord chord : chords) press(chord);
}

BoardTest::Pointer BoardTest::point_at(const std::string& item) {
    hover(title_ + '/' + item);
    // The test engine puts the arrow back once a frame is drawn, so the cursor is read during one.
    Pointer pointer;
    drive([&](ImGuiTestContext& /*context*/) {
        EXPECT_TRUE(ImGui::IsMousePosValid());
        pointer = {ImGui::GetMousePos(), ImGui::GetMouseCursor() == ImGuiMouseCursor_Hand};
    });
    return pointer;
}

std::string BoardTest::played() { return join(record().moves_to(record().current()), " "); }

bool BoardTest::shows(ImU32 colour) {
    frames(2);
    for (const ImDrawList* list : ImGui::GetDrawData()->CmdLists) {
        for (const ImDrawVert& vertex : list->VtxBuffer) {
            if (((vertex.col ^ colour) & ~IM_COL32_A_MASK) == 0) return true;
        }
    }
    return false;
}

void BoardTest::play_line(const std::vector<std::string>& line, const Gestures& gestures) {
    for (const std::string& move : line) {
        const NodeId before = record().current();
        gestures(move);
        ASSERT_EQ(record().node(record().current()).parent, before) << move << ": " << session().refusal();
        ASSERT_EQ(record().move_text(record().current()), move);
    }
}

void BoardTest::undo_redo_branch_and_take_a_hint(const Gestures& gestures) {
    ASSERT_TRUE(position().over());
    const NodeId end = record().current();
    press(ImGuiMod_Ctrl | ImGuiKey_Z);
    EXPECT_FALSE(position().over());
    press(ImGuiMod_Ctrl | ImGuiKey_Y);
    ASSERT_EQ(record().current(), end);

    // Back to the latest position from which another move goes on with the game.
    std::optional<Move> other;
    while (!other && record().current() != record().root() && !HasFailure()) {
        press(ImGuiKey_LeftArrow);
        for (const Move move : position().moves()) {
            if (record().child(record().current(), move) == kNoNode && !position().after(move)->over()) other = move;
        }
    }
    ASSERT_TRUE(other);
    play_line({position().move_text(*other)}, gestures);
    EXPECT_FALSE(record().on_main_line(record().current()));
    EXPECT_TRUE(record().contains(end));

    EXPECT_FALSE(shows(palette::kHint));
    press(ImGuiKey_H);
    ASSERT_TRUE(wait_until([&] { return session().hints().shown() != nullptr; }));
    EXPECT_TRUE(shows(palette::kHint));
    play_line({session().hints().shown()->moves.front().text}, gestures);
}

void BoardTest::undo_copy_paste_and_keep_a_draft(const std::string& edits, const std::string& spoiling) {
    const auto copied = [this] {
        press(ImGuiMod_Ctrl | ImGuiKey_C);
        return std::string(ImGui::GetClipboardText());
    };
    const auto paste = [this](const std::string& text) {
        ImGui::SetClipboardText(text.c_str());
        press(ImGuiMod_Ctrl | ImGuiKey_V);
    };
    const gui::Action& undo = workspace().action("Undo");
    const std::string original = position().text();
    act("Edit position");
    EXPECT_FALSE(undo.available(workspace()));
    tap(edits);
    const std::string edited = copied();
    EXPECT_NE(edited, original);
    int steps = 0;
    for (; undo.available(workspace()) && !HasFailure(); ++steps) press(ImGuiMod_Ctrl | ImGuiKey_Z);
    EXPECT_EQ(copied(), original);
    for (; steps > 0; --steps) press(ImGuiMod_Ctrl | ImGuiKey_Y);
    EXPECT_EQ(copied(), edited);

    tap(spoiling);
    const std::string impossible = copied();
    EXPECT_THAT(board_text(), testing::Not(testing::HasSubstr("Editing the position")));
    close_window();
    EXPECT_EQ(copied(), impossible);
    paste("nonsense");
    EXPECT_THAT(notices(), testing::HasSubstr("takes only a position"));
    paste(edited);
    press(ImGuiMod_Ctrl | ImGuiKey_Z);
    EXPECT_EQ(copied(), impossible);
    EXPECT_EQ(position().text(), original);
    press(ImGuiMod_Ctrl | ImGuiKey_Y);
    press(ImGuiMod_Ctrl | ImGuiKey_Enter);
    EXPECT_EQ(position().text(), edited);
}

namespace {

class EveryBoardTest : public BoardTest, public ::testing::WithParamInterface<std::string> {};

TEST_P(EveryBoardTest, AnEditThatChangesNothingKeepsThePosition) {
    const Game& game = games.find(GetParam());
    const std::unique_ptr<gui::Board> board = parts.make_board(game);
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        Rng rng(seed);
        PositionPtr current = game.deal({}, seed);
        for (int ply = 0; ply < 12 && !current->over(); ++ply) {
            const std::unique_ptr<gui::BoardEditor> editor = board->edit(*current);
            EXPECT_EQ(game.parse(editor->settings(), editor->text())->text(), current->text());
            const std::vector<Move> moves = current->moves();
            current = current->after(moves[rng.below(static_cast<std::uint32_t>(moves.size()))]);
        }
    }
}

TEST_P(EveryBoardTest, ItSlidesUnlessThatIsTurnedOff) {
    open(GetParam(), {}, {}, 1);
    workspace().preferences().animate = true;
    frames(3);
    const auto picture = [] {
        ImGuiID sum = 0;
        for (const ImDrawList* list : ImGui::GetDrawData()->CmdLists) {
            for (const ImDrawVert& vertex : list->VtxBuffer) sum = ImHashData(&vertex.pos, sizeof vertex.pos, sum);
        }
        return sum;
    };
    const auto changes = [&] {
        const ImGuiID before = picture();
        frames();
        return picture() != before;
    };
    session().play(position().moves().front());
    frames(4);
    EXPECT_TRUE(changes());
    workspace().preferences().animate = false;
    frames(2);
    EXPECT_FALSE(changes());
}

TEST_P(EveryBoardTest, TheSpotsOfAFieldLightUp) {
    open(GetParam(), {}, {}, 1);
    const Field fields = position().fields(session().viewer());
    std::vector<std::string> spots;
    for (const std::string& path : leaf_paths(fields)) {
        spots.insert(spots.end(), fields.find(path)->spots.begin(), fields.find(path)->spots.end());
    }
    const std::unique_ptr<gui::Board> board = parts.make_board(session().game());
    const auto lights = [&](std::span<const std::string> lit) {
        bool found = false;
        drive([&](ImGuiTestContext& /*context*/) {
            ImGui::SetNextWindowPos({0, 0});
            ImGui::SetNextWindowSize({800, 600});
            ImGui::Begin("Lit board");
            board->draw({.theme = workspace().theme(),
                         .position = session().position(),
                         .viewer = session().viewer(),
                         .lit_spots = lit});
            found = std::ranges::count(ImGui::GetWindowDrawList()->VtxBuffer, palette::kLit, &ImDrawVert::col) > 0;
            ImGui::End();
        });
        return found;
    };
    EXPECT_FALSE(lights({}));
    EXPECT_TRUE(lights(spots));
}

TEST_P(EveryBoardTest, ItAndItsEditorFitAnyWindow) {
    open(GetParam(), {}, {}, 1);
    const auto& game = session().game();
    for (const bool editing : {false, true}) {
        session().editing = editing;
        for (const ImVec2 size : {ImVec2(2560, 1440), ImVec2(640, 400), ImVec2(400, 1200), ImVec2(1800, 260)}) {
            screen = size;
            frames(3);
            for (const ImDrawList* list : ImGui::GetDrawData()->CmdLists) {
                const auto is_sane = [](const ImDrawVert& vertex) {
                    return std::abs(vertex.pos.x + vertex.pos.y) < 1e5;
                };
                EXPECT_TRUE(std::ranges::all_of(list->VtxBuffer, is_sane)) << game.name() << ' ' << size.x;
            }
        }
    }
}

std::vector<std::string> names_of_all_games() {
    std::vector<std::string> names;
    for (const GamePtr& game : all_games()) names.push_back(game->name());
    return names;
}

INSTANTIATE_TEST_SUITE_P(Games, EveryBoardTest, ::testing::ValuesIn(names_of_all_games()),
                         [](const auto& game) { return game.param; });

}  // namespace
}  // namespace plyground::test
