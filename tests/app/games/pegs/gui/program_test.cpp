#include <gmock/gmock.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <thread>

#include "core/files/file_io.hpp"
#include "core/games/all_games.hpp"
#include "core/record/record_file.hpp"
#include "tests/app/gui/platform/real_window.hpp"

namespace plyground::test {
namespace {

using ::testing::HasSubstr;

class PegsProgram : public RealWindowTest {
protected:
    /// Nothing before the first autosave. It throws for a file that is not whole.
    std::optional<Record> saved(const std::string& game) {
        if (!std::filesystem::exists(autosave(game + ".json"))) return std::nullopt;
        return load_record(autosave(game + ".json"), games);
    }

    bool reaches_ply(std::size_t ply) {
        return eventually([&] {
            const std::optional<Record> record = saved("pegs");
            return record && record->node(record->current()).ply == ply;
        });
    }

    /// Enough moves that saving them takes a while.
    Record large_record(std::uint64_t seed) {
        constexpr int kGames = 300;
        Record record(games.find("pegs").deal({}, 0), seed);
        Rng rng(seed);
        for (int game = 0; game < kGames; ++game) {
            for (NodeId node = record.root(); !record.node(node).position->over();) {
                const std::vector<Move> moves = record.node(node).position->moves();
                node = record.append(node, moves[rng.below(moves.size())]);
            }
        }
        return record;
    }

    GameList games = all_games();
};

TEST_F(PegsProgram, BadArgumentsGetOneLineAndChangeNothing) {
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"pgs"}, "did you mean \"pegs\""},
        {{"pegs", "-o", "bord=french"}, "board"},
        {{"pegs", "--position", "..."}, "impossible position"},
        {{"pegs", "--moves", "e3-e5 e3-e5"}, "move 2 \"e3-e5\" is illegal"},
        {{"pegs", "--seed", "-1"}, "seed"},
        {{"--seed", "1"}, "name of a game"},
        {{"--size", "big"}, "WIDTHxHEIGHT"},
        {{"--layout", "playng"}, "playing"},
        {{"missing.json"}, "missing.json"},
        {{"--frobnicate"}, "--frobnicate"}};
    for (const auto& [arguments, cause] : cases) {
        Process program = launch(arguments);
        EXPECT_EQ(program.wait(), 2) << cause;
        EXPECT_THAT(program.output(), HasSubstr(cause));
        EXPECT_EQ(std::ranges::count(program.output(), '\n'), 1) << program.output();
    }
    EXPECT_FALSE(std::filesystem::exists(scratch / "state"));
}

TEST_F(PegsProgram, KeysWorkUnderARussianLayoutAndTheirWorkSurvivesAKill) {
    ASSERT_EQ(run_tool({"setxkbmap", "ru"}), 0);
    {
        Process program = launch({"pegs", "--moves", "e3-e5 e6-e4", "--size", "800x600"});
        ASSERT_TRUE(reaches_ply(2)) << program.output();
        ASSERT_EQ(
            run_tool({"xdotool", "search", "--sync", "--name", "Plyground", "windowfocus", "--sync", "sleep", "0.5"}),
            0);
        // The key that is Z on a US keyboard. Ctrl has a frame to itself, and the rest arrives within the next.
        ASSERT_EQ(run_tool({"xdotool", "keydown", "ctrl", "sleep", "0.5"}), 0);
        program.signal(SIGSTOP);
        ASSERT_EQ(run_tool({"xdotool", "keydown", "--delay", "0", "Cyrillic_ya", "keyup", "--delay", "0",
                            "ctrl+Cyrillic_ya"}),
                  0);
        program.signal(SIGCONT);
        ASSERT_TRUE(reaches_ply(1));
        program.signal(SIGKILL);
    }
    Process program = launch({"--size", "400x300", "--run", "Back"});
    ASSERT_TRUE(reaches_ply(0)) << program.output();
    program.signal(SIGTERM);
    EXPECT_EQ(program.wait(), 0);
    EXPECT_EQ(saved("pegs")->main_line().size(), 2);
}

TEST_F(PegsProgram, AKillDuringASaveOrAtAnyMomentLeavesTheOldWorkOrTheNew) {
    constexpr std::uint64_t kRounds = 6;
    make_folders(autosave(""));
    std::vector<std::string> texts;
    Rng moments(1);
    std::uint64_t kept = 0;
    for (std::uint64_t round = 0; round <= kRounds; ++round) {
        texts.push_back(record_to_text(large_record(round)));
        write_file_atomically(scratch / "work.json", texts.back());
        const int folder = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
        inotify_add_watch(folder, autosave("").c_str(), IN_MODIFY);
        Process program = launch({scratch / "work.json", "--size", "400x300"});
        if (round == 0) {
            ASSERT_TRUE(eventually([&] { return saved("pegs").has_value(); })) << program.output();
        } else if (round % 2 == 0) {
            std::this_thread::sleep_for(std::chrono::milliseconds(moments.below(1200)));
        } else {
            std::array<char, 4096> events{};
            ASSERT_TRUE(eventually([&] { return read(folder, events.data(), events.size()) > 0; })) << program.output();
        }
        program.signal(SIGKILL);
        ASSERT_EQ(program.wait(), 128 + SIGKILL) << program.output();
        close(folder);

        const Record work = saved("pegs").value();
        ASSERT_THAT(work.seed(), ::testing::AnyOf(kept, round));
        kept = work.seed();
        EXPECT_TRUE(record_to_text(work) == texts[kept]);
    }
    Process program = launch({"pegs", "--size", "400x300", "--run", "Forward"});
    ASSERT_TRUE(reaches_ply(1)) << program.output();
    EXPECT_EQ(saved("pegs")->seed(), kept);
    EXPECT_THAT(read_file(scratch / "state/plyground/plyground.log"), ::testing::Not(HasSubstr("set aside")));
}

}  // namespace
}  // namespace plyground::test
