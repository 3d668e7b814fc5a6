#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "core/files/file_io.hpp"
#include "tests/support/cli.hpp"

namespace plyground {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class PdnCommands : public testing::Test {
protected:
    void put(const char* name, std::string_view text) const { write_file_atomically(cli.folder() / name, text); }
    [[nodiscard]] std::string file(const char* name) const { return read_file(cli.folder() / name); }
    [[nodiscard]] test::Finished run(const std::string& words) const { return cli.shell("plyground-cli " + words); }

    test::Cli cli;
};

TEST_F(PdnCommands, NoCommandSavesOneGameOverTwo) {
    const std::string two = "1. c3-d4 *\n\n1. a3-b4 *\n";
    put("two.pdn", two);
    put("one.pdn", "1. g3-h4 *");
    for (const char* command : {"review two.pdn --game 2 --nodes 10 --save two.pdn", "convert two.pdn two.pdn --game 1",
                                "convert one.pdn two.pdn", "show checkers --save two.pdn",
                                "match checkers --agent random --agent random --games 2 --only 1 --save two.pdn"}) {
        const test::Finished refused = run(command);
        EXPECT_EQ(refused.status, 2) << command;
        EXPECT_THAT(refused.errors, HasSubstr("would lose 1 game")) << command;
        EXPECT_EQ(file("two.pdn"), two);
    }
}

TEST_F(PdnCommands, NoCommandReplacesWrittenWorkWithLess) {
    const std::string mine = "[Event \"Final\"] 1. c3-d4 {my long analysis} f6-e5 *";
    put("mine.pdn", mine);
    put("other.pdn", "[Event \"Other\"] 1. g3-h4 {x} *");
    put("starts.txt", "W:Wc3:Bb6");
    const std::string match = "match checkers --agent random --agent random --games 2 ";
    EXPECT_THAT(run("show checkers --save mine.pdn").errors, HasSubstr("would lose comments, tags"));
    EXPECT_THAT(run("convert other.pdn mine.pdn").errors, HasSubstr("would lose comments"));
    EXPECT_THAT(run(match + "--csv mine.pdn").errors, HasSubstr("would lose"));
    EXPECT_THAT(run("train checkers --games 1 --out mine.pdn").errors, HasSubstr("would lose"));
    EXPECT_EQ(file("mine.pdn"), mine);
    EXPECT_EQ(run(match + "--positions starts.txt --summary-csv starts.txt").status, 2);
    EXPECT_EQ(run(match + "--out m").status, 0);
    EXPECT_EQ(run(match + "--out m --csv m/games.jsonl").status, 2);
    EXPECT_EQ(run("merge m").status, 0);
}

TEST_F(PdnCommands, AConversionKeepsTextOrSaysWhatItLeftOut) {
    put("x.pdn", "1. c3-d4 f6-g5 2. - - 3. g3-h4 *");
    EXPECT_THAT(run("convert x.pdn x.pdn").errors, HasSubstr("move 3 is unknown"));
    EXPECT_THAT(file("x.pdn"), HasSubstr("3. g3-h4"));
    put("titled.pdn", "Club cup\n\n1. c3-d4 *");
    EXPECT_THAT(run("convert titled.pdn titled.pdn").errors, HasSubstr("would lose text between games"));
    EXPECT_THAT(run("convert titled.pdn a.json").errors, AllOf(HasSubstr("left out"), HasSubstr("text between games")));
    for (int again = 0; again < 2; ++again) EXPECT_EQ(run("review a.json --nodes 10 --save a.json").status, 0);
    EXPECT_THAT(run("convert a.json a.pdn").errors, HasSubstr("no place for it: grades"));
}

TEST_F(PdnCommands, ReadingTakesAVariantAndAnEncoding) {
    put("p.pdn", "[White \"\xcb\xe8\"] [FEN \"W:W22:B5\"] *");
    EXPECT_THAT(run("replay p.pdn").errors, AllOf(HasSubstr("--encoding"), HasSubstr("-o variant=english")));
    const test::Finished told = run("replay p.pdn -o variant=english --encoding CP1251");
    EXPECT_EQ(told.errors, "");
    EXPECT_EQ(told.json()["tags"]["White"], "Ли");
    EXPECT_THAT(run("show checkers --position W:Wd8:Ba7").errors, HasSubstr("read as a king: d8"));
}

TEST_F(PdnCommands, AMatchStartsAfterEachGameOfAFile) {
    const std::string match =
        "match checkers --agent random --agent random --games 4 --only 3 --json --positions s.txt";
    put("s.txt", "1. c3-d4 *\n\n[FEN \"W:Wa1:Bh8\"] 1. a1-b2 *");
    EXPECT_EQ(run(match).json()["start"], "B:Wb2:Bh8");
    put("s.txt", "[GameType \"21\"] 1. 11-15 *");
    EXPECT_THAT(run(match).errors, HasSubstr("give -o variant=english"));
    put("s.txt", "# after 1. c3-d4\nW:Wa2:Bh8\n");
    EXPECT_THAT(run(match).errors, HasSubstr("line 2: impossible position: a2 is a light square"));
    put("s.txt", "[FEN \"W:Wa2:Bh8\"]\n[FEN \"W:Wa1:Bh8\"]\n");
    EXPECT_THAT(run(match).errors, HasSubstr("a2 is a light square"));
}

}  // namespace
}  // namespace plyground
