#include <gmock/gmock.h>

#include "core/files/file_io.hpp"
#include "core/games/all_games.hpp"
#include "core/games/checkers/pdn/writer.hpp"
#include "core/record/record_file.hpp"
#include "core/record/saving.hpp"
#include "tests/support/nim.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/refusal.hpp"

namespace plyground::checkers::pdn {
namespace {

class PdnWriting : public testing::Test {
protected:
    [[nodiscard]] Record game(const char* variant, std::string_view position, std::string_view moves) const {
        const Game& checkers = games.find("checkers");
        const Settings settings = {{"variant", variant}};
        Record record(position.empty() ? checkers.deal(settings, 0) : checkers.parse(settings, position));
        record.play_text(moves);
        return record;
    }

    /// All but the tags that PDN adds, and the current move, must come back.
    void expect_reads_back(Record record) const {
        const std::string text = write_game(record);
        const GameCollection collection = GameCollection::read(text, games);
        ASSERT_EQ(collection.size(), 1U) << text;
        Record loaded = collection.record(0);
        EXPECT_EQ(write_game(loaded), text);
        for (const char* added : {"Result", "GameType", "FEN"}) loaded.set_tag(added, "");
        record.go_to(record.line_end(record.root()));
        EXPECT_EQ(record_to_text(loaded), record_to_text(record)) << text;
    }

    GameList games = all_games();
};

TEST_F(PdnWriting, FollowsTheStandard) {
    Record record = game("russian", "", "c3-d4 f6-e5 d4:f6");
    record.set_player(0, "A \"B\"");
    record.declare({.kind = plyground::Ending::Kind::kResigned, .seat = 1});
    record.back();
    record.set_notes(record.current(), {"sharp", "!? $13", ""});
    record.back();
    record.play_text("b6-a5");
    EXPECT_EQ(write_game(record),
              "[White \"A \\\"B\\\"\"]\n[Result \"1-0\"]\n[Termination \"resigned\"]\n[GameType \"25\"]\n\n"
              "1. c3-d4 f6-e5!? $13 {sharp} (1... b6-a5) 2. d4:f6 *\n");
    EXPECT_EQ(write_game(game("english", "B:W18:B15", "15x22")),
              "[Result \"1-0\"]\n[GameType \"21\"]\n[FEN \"B:W18:B15\"]\n\n1. 15x22 *\n");
    EXPECT_EQ(write_game(game("brazilian", "B:Wd4:Be5", "e5:c3")),
              "[Result \"0-1\"]\n[GameType \"26\"]\n[FEN \"B:Wd4:Be5\"]\n\n1... e5xc3 *\n");
}

TEST_F(PdnWriting, NeverWritesAnAmbiguousCapture) {
    for (const char* capture : {"a3:d6:f4:c1", "a3:e7:g5:c1"}) {
        EXPECT_THAT(write_game(game("russian", "W:WKa3:Bd2,c5,e5,f6", capture)), testing::HasSubstr(capture));
    }
}

TEST_F(PdnWriting, AnyTextReadsBack) {
    for (const std::string text : {"a } b { c", "\"q\" \\", "\\\"]", " edge\n", "x\n\n[Event \"y\"]\n% z",
                                   "&#125; &amp; &#", "Ход\t\r\x1a", "1-0 * (", "%s ##"}) {
        Record record = game("russian", "", "c3-d4 f6-e5");
        record.set_player(1, text);
        record.set_tag("Odd " + text, text);
        record.set_comment(record.root(), text);
        for (const NodeId id : {record.node(record.current()).parent, record.current()}) {
            record.set_notes(id, {text, "?! (!)", text});
        }
        record.declare({.kind = plyground::Ending::Kind::kFault, .seat = 0, .reason = text});
        expect_reads_back(record);
    }
}

TEST_F(PdnWriting, DrawCountersAndAnEarlyEndingReadBack) {
    Record record = game("russian", "W:WKa1,Kc1:BKh6,a7 king_plies=4 ending_plies=4", "a1-b2");
    record.declare({.kind = plyground::Ending::Kind::kAgreed});
    record.play_text("a7-b6");
    expect_reads_back(record);
}

TEST_F(PdnWriting, RandomTreesReadBackInEveryVariant) {
    Rng rng(3);
    for (int round = 0; round < 30; ++round) {
        Record record = game(std::array{"russian", "english", "brazilian"}[round % 3], "", "");
        for (int step = 0; step < 300; ++step) {
            const std::vector<plyground::Move> moves = record.position()->moves();
            if (moves.empty() || rng.below(25) == 0) {
                const std::vector<NodeId> path = record.path_to(record.current());
                record.go_to(path[rng.below(path.size())]);
                continue;
            }
            const auto sometimes = [&](const char* text) { return rng.below(6) == 0 ? text : ""; };
            record.set_notes(record.play(moves[rng.below(moves.size())]),
                             {sometimes("after"), sometimes("!"), sometimes("before")});
        }
        expect_reads_back(record);
    }
}

TEST_F(PdnWriting, SavesOneGameOrManyByExtension) {
    const test::ScratchFolder folder;
    const std::array<const char*, 2> moves = {"c3-d4", "a3-b4"};
    for (const char* name : {"two.PDN", "two.json"}) {
        const auto numbered = [&](std::size_t index) { return game("russian", "", moves[index]); };
        EXPECT_EQ(save_games(2, numbered, folder / name, games), Remarks());
        const GameCollection collection = GameCollection::open(folder / name, games);
        EXPECT_EQ(collection.format() != nullptr, name == std::string("two.PDN"));
        EXPECT_THAT(collection.main_line(1).moves, testing::ElementsAre("a3-b4"));
    }
    const std::string before = read_file(folder / "two.PDN");
    const Record nim(test::make_nim()->deal({}, 0));
    EXPECT_THAT(test::refusal([&] { return save_as(nim, folder / "two.PDN", games); }), "PDN can't hold a game of nim");
    EXPECT_EQ(read_file(folder / "two.PDN"), before);
}

}  // namespace
}  // namespace plyground::checkers::pdn
