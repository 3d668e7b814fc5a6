#include "core/arena/match.hpp"

#include <gmock/gmock.h>

#include <future>
#include <map>

#include "core/arena/csv.hpp"
#include "core/arena/line_file.hpp"
#include "core/arena/match_folder.hpp"
#include "core/files/file_io.hpp"
#include "core/files/json_text.hpp"
#include "core/game/seed.hpp"
#include "core/games/all_games.hpp"
#include "tests/support/bots.hpp"
#include "tests/support/games.hpp"
#include "tests/support/nim.hpp"
#include "tests/support/refusal.hpp"

namespace plyground {
namespace {

using test::refusal;
using testing::ElementsAre;
using testing::HasSubstr;

class MatchTest : public testing::Test {
protected:
    [[nodiscard]] MatchSpec match_of(const char* game, std::vector<std::string> agents, std::uint64_t count,
                                     Settings options = {}) const {
        return {.game = test::needed_game(games, game),
                .options = std::move(options),
                .agents = std::move(agents),
                .games = count,
                .seed = 7,
                .nodes = 20};
    }

    /// One of each shape of match, with sizes that end in the middle of a deal or a shoe.
    [[nodiscard]] std::vector<MatchSpec> shapes() const {
        MatchSpec sequential = match_of("durak", {"greedy", "random"}, 400);
        sequential.sprt = {0, 100};
        return {match_of("durak", {"mcts", "greedy"}, 9),
                match_of("durak", {"random", "greedy"}, 20, {{"players", "3"}}),
                match_of("pyramid", {"random", "greedy"}, 21), match_of("blackjack", {"basic", "random"}, 1501),
                sequential};
    }

    /// All of a result but its times.
    static std::string figures(Standings standings) {
        for (AgentStanding& agent : standings.agents) agent.seconds = 0;
        return standings_csv(standings) + (standings.complete ? "complete" : "unfinished");
    }

    static std::vector<GameResult> games_of(const MatchSpec& spec, MatchRun run = {}) {
        std::vector<GameResult> played;
        run.on_game = [&](const GameResult& result, const Tally& /*tally*/) { played.push_back(result); };
        static_cast<void>(run_match(spec, {}, run));
        return played;
    }

    GameList games = all_games();
    test::ScratchFolder scratch;
};

TEST_F(MatchTest, EachDealIsPlayedFromEverySeat) {
    const std::vector<GameResult> played = games_of(match_of("durak", {"greedy", "random"}, 7, {{"players", "3"}}));
    ASSERT_EQ(played.size(), 7);
    for (std::size_t game = 0; game < played.size(); ++game) {
        EXPECT_EQ(played[game].start == played[0].start, game < 3);
        for (std::size_t seat = 0; seat < 3; ++seat)
            EXPECT_EQ(played[game].seats[seat].agent, seat == game % 3 ? 0 : 1);
    }
}

TEST_F(MatchTest, WithMoreAgentsThanSeatsAllMeet) {
    const Schedule schedule(match_of("checkers", {"a", "b", "c"}, 12));
    std::vector<std::vector<int>> lineups(schedule.games_per_deal());
    for (std::uint64_t game = 0; game < lineups.size(); ++game) lineups[game] = schedule.lineup(game);
    EXPECT_EQ(lineups, (std::vector<std::vector<int>>{{0, 1}, {1, 0}, {0, 2}, {2, 0}, {1, 2}, {2, 1}}));
    EXPECT_EQ(schedule.start(0)->text(), schedule.start(5)->text());
    EXPECT_NE(schedule.start(0)->text(), schedule.start(6)->text());
}

TEST_F(MatchTest, LuckCancelsBetweenEqualAgents) {
    EXPECT_EQ(run_match(match_of("durak", {"greedy", "greedy"}, 40), {}).agents[0].score.value, 0.5);
    const Standings alone = run_match(match_of("blackjack", {"basic", "basic"}, 2000), {});
    EXPECT_EQ(alone.games, 2000);
    EXPECT_EQ(alone.agents[0].score, alone.agents[1].score);
    EXPECT_EQ(alone.agents[1].difference.value().value, 0);
}

TEST_F(MatchTest, AgreesWithThePublishedFigures) {
    const Estimate greedy = run_match(match_of("durak", {"greedy", "random"}, 2000), {}).agents[0].score;
    EXPECT_NEAR(greedy.value, 0.9841, 0.009);
    const AgentStanding basic = run_match(match_of("blackjack", {"basic"}, 2'000'000), {}).agents[0];
    EXPECT_NEAR(basic.score.value, -0.00426, 0.0025);
    EXPECT_NEAR(basic.deviation.value(), 1.154, 0.005);
}

TEST_F(MatchTest, ThreadsShardsAndRestartsChangeNothing) {
    for (const MatchSpec& spec : shapes()) {
        SCOPED_TRACE(spec.game->name());
        const test::ScratchFolder out;
        const Standings alone = run_match(spec, {}, {.threads = 1});
        ASSERT_TRUE(alone.complete);
        EXPECT_EQ(alone.games == spec.games, !spec.sprt);
        EXPECT_EQ(figures(run_match(spec, {}, {.threads = 5})), figures(alone));

        const std::vector folders{out / "a", out / "b", out / "a"};
        for (std::uint64_t index = 0; index < 3; ++index) {
            EXPECT_TRUE(run_match(spec, {}, {.shard = {index, 3}, .folder = folders[index]}).complete);
        }
        EXPECT_EQ(figures(merge_match(load_match(folders[0], games), folders, {.folder = out / "all"})),
                  figures(alone));
        EXPECT_EQ(figures(merge_match(spec, std::vector{out / "all"})), figures(alone));

        std::stop_source stop;
        const GameSink stop_soon = [&](const GameResult& /*result*/, const Tally& /*tally*/) { stop.request_stop(); };
        const MatchRun stopped{.threads = 1, .folder = out / "c", .stop = stop.get_token(), .on_game = stop_soon};
        EXPECT_FALSE(run_match(spec, {}, stopped).complete);
        EXPECT_EQ(figures(run_match(spec, {}, {.folder = out / "c"})), figures(alone));

        MatchSpec shorter = spec;
        shorter.games /= 2;
        static_cast<void>(run_match(shorter, {}, {.folder = out / "d"}));
        EXPECT_EQ(figures(run_match(spec, {}, {.folder = out / "d"})), figures(alone));
    }
}

TEST_F(MatchTest, ItResumesFromAFileThatWasCutAnywhere) {
    const MatchSpec spec = match_of("blackjack", {"basic", "random"}, 150);
    const std::string whole = figures(run_match(spec, {}, {.threads = 3, .folder = scratch.path()}));
    const std::filesystem::path file = games_file(scratch.path(), {});
    const std::string bytes = read_file(file);
    for (std::size_t kept = 0; kept < bytes.size(); kept += bytes.size() / 12) {
        write_file_atomically(file, bytes.substr(0, kept));
        EXPECT_EQ(figures(run_match(spec, {}, {.folder = scratch.path()})), whole) << kept;
        EXPECT_EQ(figures(merge_match(spec, std::vector{scratch.path()})), whole) << kept;
    }
    const std::string finished = read_file(file);
    static_cast<void>(run_match(spec, {}, {.folder = scratch.path()}));
    EXPECT_EQ(read_file(file), finished);
}

TEST_F(MatchTest, AFolderRefusesWhatWouldSpoilIt) {
    const MatchSpec spec = match_of("durak", {"greedy", "random"}, 8);
    const auto running = [&](const MatchSpec& other) {
        return refusal([&] { return run_match(other, {}, {.shard = {1, 2}, .folder = scratch.path()}); });
    };
    EXPECT_EQ(running(spec), "(accepted)");
    EXPECT_EQ(running(match_of("durak", {"Greedy", "random"}, 8, {{"players", "2"}})), "(accepted)");
    EXPECT_THAT(running(match_of("durak", {"random", "greedy"}, 8)), HasSubstr("another match: \"agents\""));
    EXPECT_THAT(running(match_of("durak", {"greedy", "random"}, 4)), HasSubstr("\"games\" is 8 there and 4 here"));
    EXPECT_THAT(refusal([&] { return merge_match(spec, std::vector{scratch.path()}); }),
                HasSubstr("game 1 is in none"));
    EXPECT_EQ(merge_match(spec, std::vector{scratch.path()}, {.partial = true}).games, 4);

    const std::filesystem::path file = games_file(scratch.path(), {1, 2});
    {
        const Journal held(file);
        EXPECT_THAT(running(spec), HasSubstr("still running"));
    }
    write_file_atomically(file, "{\"game\":-1}\n" + read_file(file));
    EXPECT_THAT(running(spec), HasSubstr("line 1 of"));
    write_file_atomically(scratch / "match.json", R"({"format":"plyground-match","version":99})");
    EXPECT_THAT(running(spec), HasSubstr("99"));
}

TEST_F(MatchTest, WhatIsRefusedChangesNothing) {
    MatchSpec spec{test::make_nim(), {}, {"random", "random"}, 8};
    const auto folder = scratch / "out";
    const auto file = games_file(folder, {});
    static_cast<void>(run_match(spec, {}, {.folder = folder}));
    write_file_atomically(file, read_file(file) + "{\"torn");
    const auto contents = [&] {
        std::map<std::filesystem::path, std::string> found;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(scratch.path())) {
            found[entry] = entry.is_directory() ? "" : read_file(entry);
        }
        return found;
    };
    const auto expect_refused = [&](const char* cause, const std::function<Standings()>& attempt) {
        const auto before = contents();
        EXPECT_THAT(refusal(attempt), HasSubstr(cause));
        EXPECT_EQ(contents(), before) << cause;
    };
    const auto running = [&] { return run_match(spec, {}, {.folder = folder}); };
    const auto merging = [&] { return merge_match(spec, std::vector{folder}, {.folder = folder}); };
    spec.games = 4;
    expect_refused("another match", running);
    spec.games = 2000;
    expect_refused("game 9 is in none", merging);
    expect_refused("game 9 is in none", [&] { return merge_match(spec, std::vector{folder}, {scratch / "a" / "b"}); });
    {
        const Journal held(file);
        expect_refused("still running", running);
        expect_refused("still running", merging);
    }
    write_file_atomically(games_file(folder, {0, 2}), "{\"game\":1001}\n");
    expect_refused("is damaged", running);
}

TEST_F(MatchTest, OfTwoClaimsAtOnceTheSecondIsCheckedAgain) {
    const MatchSpec longer{test::make_nim(), {}, {"random", "random"}, 8};
    const MatchSpec shorter{test::make_nim(), {}, {"random", "random"}, 4};
    FolderClaim first(scratch.path(), longer, {0, 2});
    FolderClaim same_shard(scratch.path(), longer, {0, 2});
    FolderClaim other_length(scratch.path(), shorter, {1, 2});
    first.commit();
    EXPECT_THAT(refusal([&] { return &same_shard.commit(); }), HasSubstr("still running"));
    EXPECT_THAT(refusal([&] { return &other_length.commit(); }), HasSubstr("another match"));
    EXPECT_THAT(games_files(scratch.path()), ElementsAre(games_file(scratch.path(), {0, 2})));
}

TEST_F(MatchTest, GamesAreFoundInWhateverOrderAFileHasThem) {
    // More games than may wait for an earlier one, and the first of them last.
    const MatchSpec spec{test::make_nim(), {{"sticks", "1"}}, {"random", "random"}, 2 * Ledger::kWindow + 200};
    offer_match(scratch.path(), spec);
    const Schedule schedule(spec);
    std::string lines;
    for (std::uint64_t game = 1; game <= spec.games; ++game) {
        const std::uint64_t number = game % spec.games;
        const std::vector<int> agents = schedule.lineup(number);
        lines += result_line({.number = number, .seats = {{agents[0], 1}, {agents[1], -1}}, .start = "1 0"});
    }
    write_file_atomically(games_file(scratch.path(), {}), lines);
    EXPECT_EQ(merge_match(spec, std::vector{scratch.path()}).games, spec.games);
}

TEST_F(MatchTest, AResumedMatchFillsTheGapsOfAPartialMerge) {
    const MatchSpec spec{test::make_nim(), {}, {"random", "random"}, 1000};
    static_cast<void>(run_match(spec, {}, {.shard = {1, 2}, .folder = scratch / "half"}));
    const std::vector folders{scratch / "whole"};
    static_cast<void>(merge_match(spec, std::vector{scratch / "half"}, {.folder = folders[0], .partial = true}));
    const std::string whole = figures(run_match(spec, {}));
    EXPECT_EQ(figures(run_match(spec, {}, {.folder = folders[0]})), whole);
    EXPECT_EQ(figures(merge_match(spec, folders)), whole);
    EXPECT_EQ(std::ranges::count(read_file(games_file(folders[0], {})), '\n'), 1000);
}

TEST_F(MatchTest, AFolderHoldsMorePositionsThanOtherFilesHoldItems) {
    MatchSpec spec{test::make_nim(), {}, {"random", "random"}, 2, 7};
    spec.positions.assign(JsonLimits{}.items + 1, "1 0");
    offer_match(scratch.path(), spec);
    EXPECT_EQ(stored_seed(scratch.path()), 7);
    const std::string too_many = '#' + std::string(kMostPositions, '\n') + "1 0";
    EXPECT_THAT(refusal([&] { return read_positions(*spec.game, {}, too_many); }), HasSubstr("10000000 lines"));
}

TEST_F(MatchTest, AnAgentsSeedDoesNotDeriveFromASecretDeal) {
    const auto derives = [](std::uint64_t seed) {
        const Schedule schedule({test::make_nim(), {}, {"random", "random"}, 2, seed});
        return schedule.agent_seed(1) == derive_seed(derive_seed(seed, 0), 1);
    };
    EXPECT_TRUE(derives(7));
    EXPECT_FALSE(derives(draw_secret_seed()));
}

TEST_F(MatchTest, AnyGameCanBePlayedAgainAloneAndOpened) {
    for (const MatchSpec& spec : shapes()) {
        const Schedule schedule(spec);
        const GameResult game = games_of(spec).at(4);
        const GameResult again = Referee(schedule, {}).play_move_by_move(4, spec.games).value();
        EXPECT_EQ(again.seats[0].returned, game.seats[0].returned);
        EXPECT_EQ(again.seats[0].moves, game.seats[0].moves);
        Record record = record_of(schedule, game);
        record.to_end();
        EXPECT_TRUE(record.over());
        EXPECT_EQ(join(record.moves_to(record.current()), " "), again.moves);
    }
}

TEST_F(MatchTest, AFaultLosesThatGameAndTheMatchGoesOn) {
    MatchSpec spec = match_of("durak", {test::scripted_bot("illegal"), "random"}, 6, {{"players", "3"}});
    spec.time = std::chrono::minutes(1);
    const Standings standings = run_match(spec, {}, {.folder = scratch.path()});
    EXPECT_EQ(standings.agents[0].faults, 6);
    EXPECT_EQ(standings.agents[0].loss_rate.value().value, 1);
    EXPECT_EQ(standings.agents[1].score.value, 1);
    const GameResult read_back = games_of(spec, {.folder = scratch.path()}).at(1);
    EXPECT_THAT(read_back.fault->reply, HasSubstr("resign"));
    EXPECT_EQ(record_of(Schedule(spec), read_back).ending().value().seat, 1);

    spec = match_of("blackjack", {spec.agents[0]}, 10);
    spec.time = std::chrono::minutes(1);
    const AgentStanding gambler = run_match(spec, {}).agents[0];
    EXPECT_EQ(gambler.games, 10);
    EXPECT_GT(gambler.faults, 5);
    EXPECT_GE(gambler.losses, gambler.faults);
}

TEST_F(MatchTest, AnEndlessGameIsDrawn) {
    const MatchSpec spec{test::make_nim(), {{"sticks", "1000000"}}, {"random", "random"}, 1};
    const GameResult game = games_of(spec).at(0);
    EXPECT_EQ(game.seats[0].moves + game.seats[1].moves, Referee::kLongestGame);
    EXPECT_EQ(game.seats[0].points(), 0.5);
    EXPECT_EQ(record_of(Schedule(spec), game).ending().value().kind, Ending::Kind::kAgreed);
}

TEST_F(MatchTest, BetsScaleTheGain) {
    MatchSpec spec = match_of("blackjack", {"greedy"}, 4);
    spec.positions = {"player=Ts,Th dealer=Td,9c bet=5"};
    EXPECT_EQ(run_match(spec, {}).agents[0].score.value, 5);
}

TEST_F(MatchTest, PositionsAreUsedInTurnAndMayBeDealtAfresh) {
    MatchSpec spec{.game = test::make_nim(), .agents = {"random", "random"}, .games = 6};
    spec.positions = read_positions(*spec.game, {}, "# openings\n5 0\n\n9 1\n");
    std::vector<std::string> starts;
    for (const GameResult& game : games_of(spec)) starts.push_back(game.start);
    EXPECT_THAT(starts, ElementsAre("5 0", "5 0", "9 1", "9 1", "5 0", "5 0"));
    EXPECT_THAT(refusal([&] { return read_positions(*spec.game, {}, "5 0\n0 0"); }), HasSubstr("line 2: the game is"));

    spec = match_of("pyramid", {"greedy"}, 2);
    spec.positions = {spec.game->deal({}, 1)->text()};
    spec.redeal = true;
    const Schedule schedule(spec);
    EXPECT_NE(schedule.start(0)->text(), schedule.start(1)->text());
    EXPECT_EQ(schedule.start(0)->fields(0), schedule.start(1)->fields(0));
}

TEST_F(MatchTest, ABadSpecIsRefusedBeforeAnythingIsWritten) {
    const auto refused = [&](const MatchSpec& spec) {
        return refusal([&] { return run_match(spec, {}, {.folder = scratch / "out"}); });
    };
    EXPECT_THAT(refused(match_of("durak", {"greedy"}, 2)), HasSubstr("needs a second agent"));
    EXPECT_THAT(refused(match_of("pegs", {"basic"}, 2)), HasSubstr("no agent \"basic\""));
    EXPECT_THAT(refused(match_of("pegs", {"cmd:./no-such-bot"}, 2)), HasSubstr("can't start"));
    EXPECT_THAT(refused(match_of("pegs", {"random"}, 0)), HasSubstr("from 1 to"));
    EXPECT_FALSE(std::filesystem::exists(scratch / "out"));
    EXPECT_EQ(Shard::parse("1/4").index, 0);
    EXPECT_EQ(Shard::parse("0/4").index, Shard::parse("4/4").index);
    EXPECT_THAT(refusal([] { return Shard::parse("5/4"); }), HasSubstr("not I/N"));
}

TEST_F(MatchTest, APausedMatchPlaysNothingUntilItGoesOn) {
    const MatchSpec spec = match_of("pegs", {"random"}, 2);
    PauseSwitch pause;
    pause.set(true);
    auto result = std::async(std::launch::async, [&] { return run_match(spec, {}, {.pause = &pause}); });
    EXPECT_EQ(result.wait_for(std::chrono::milliseconds(100)), std::future_status::timeout);
    pause.set(false);
    EXPECT_EQ(result.get().games, 2);
}

}  // namespace
}  // namespace plyground
