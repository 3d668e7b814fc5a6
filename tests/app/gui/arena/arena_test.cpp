#include <imgui_te_context.h>

#include <mutex>

#include "app/gui/play/debugger.hpp"
#include "core/arena/match.hpp"
#include "core/files/file_io.hpp"
#include "core/record/record_file.hpp"
#include "core/review/suite_file.hpp"
#include "tests/app/gui/support/ui_test.hpp"
#include "tests/support/bots.hpp"

namespace plyground::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::uint64_t kJudgeNodes = 3000;
constexpr const char* kWonEnding = "trump=h talon= hands=6c,Ah/7c attacker=0";
constexpr const char* kPyramidEnding =
    "4c 2c Kh 2s Ts 5c .. Qd .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. stock=Qs,Ac,Ks,2d "
    "waste=Ad,Js,8c,3s,Jc,9c,8d,6c,7c,Jd,5d recycles=0";

/// The one move on which a BuggyAgent went wrong.
struct PlantedBug {
    std::mutex mutex;
    std::vector<std::string> history;
    std::string move;
};

/// Plays as well as the judge, except for the first chance after the first move to throw a lot away.
class BuggyAgent final : public Agent {
public:
    explicit BuggyAgent(std::shared_ptr<PlantedBug> bug) : bug_(std::move(bug)) {}

    Answer choose(const Turn& turn) override {
        constexpr double kLeastLoss = 0.6;
        const Analysis ranking = turn.view.analyse({.budget = {.nodes = kJudgeNodes}});
        const RankedMove& worst = ranking.moves.back();
        const std::scoped_lock lock(bug_->mutex);
        if (turn.history.empty() || !bug_->move.empty() || ranking.moves.front().value - worst.value < kLeastLoss ||
            worst.text.starts_with("bet")) {
            return {ranking.moves.front().move};
        }
        bug_->history.assign(turn.history.begin(), turn.history.end());
        bug_->move = worst.text;
        return {worst.move};
    }

private:
    std::shared_ptr<PlantedBug> bug_;
};

class ArenaUi : public UiTest {
protected:
    void new_match(const std::string& first, const std::string& second, int count) {
        show("Arena");
        click("Arena/**/New match");
        pick("New match/match/Agent 1/Agent", first);
        pick("New match/match/Agent 2/Agent", second);
        fill("New match/**/Games", std::to_string(count));
    }

    void give_nodes(const std::string& field) {
        pick(field + " unit", "Nodes");
        fill(field, std::to_string(kJudgeNodes));
    }

    void run() {
        click("New match/**/Start");
        settle();
    }

    void answer_file_dialog(const std::string& title, const std::filesystem::path& path) {
        fill(title + "/**/Name", path);
        press(ImGuiKey_Enter);
        settle();
    }
};

struct BugCase {
    std::string game;
    Settings options;
    /// Empty for fresh deals.
    std::string position;
    int games;

    friend void PrintTo(const BugCase& planted, std::ostream* out) { *out << planted.game; }
};

class PlantedBugUi : public ArenaUi, public testing::WithParamInterface<BugCase> {};

TEST_P(PlantedBugUi, TheWorstMoveOfAMatchIsThePlantedOne) {
    const auto bug = std::make_shared<PlantedBug>();
    agents.add({"buggy", "Has one bug"},
               [bug](const Options& /*settings*/) { return std::make_unique<BuggyAgent>(bug); });
    const BugCase& planted = GetParam();
    start(planted.game, planted.options, planted.position);
    new_match("buggy", "best", planted.games);
    give_nodes("New match/match/Limit");
    if (!planted.position.empty()) pick("New match/match/Start from", "The position on the board");
    click("New match/**/More");
    give_nodes("New match/more/Judge");
    run();
    ASSERT_NE(bug->move, "");

    click("Arena/**/Worst moves page");
    settle();
    click("Arena/**/worst 1");
    frames(10);
    EXPECT_EQ(record().moves_to(record().current()), bug->history);
    const std::vector<NodeId>& next = record().node(record().current()).children;
    ASSERT_EQ(next.size(), 2);
    EXPECT_EQ(record().move_text(next[0]), bug->move);
    EXPECT_EQ(record().move_text(next[1]), record().grade(next[0])->fair.best);
    const gui::Debugger& debugger = gui::debugger_of(session());
    EXPECT_EQ(debugger.player(session().position()->to_move().value())->spec(), "buggy:nodes=3000");
    EXPECT_FALSE(debugger.running());
}

INSTANTIATE_TEST_SUITE_P(EachGame, PlantedBugUi,
                         testing::Values(BugCase{"pyramid", {}, kPyramidEnding, 2},
                                         BugCase{"pegs", {{"board", "triangle"}}, "", 2},
                                         BugCase{"blackjack", {}, "", 8}, BugCase{"checkers", {}, "", 1},
                                         BugCase{"durak", {}, "trump=h talon= hands=8d,Ac,Ah/Td,Th,Jd attacker=0", 2}),
                         testing::PrintToStringParamName());

TEST_F(ArenaUi, GamesAreSortedFilteredOpenedAndExported) {
    start("durak");
    new_match("greedy", "random", 40);
    run();
    EXPECT_THAT(text_of("Arena"), testing::AllOf(HasSubstr("40 of 40"), HasSubstr("greedy"), HasSubstr("Elo")));

    click("Arena/**/Games page");
    click("Arena/**/Number");
    click("Arena/**/game 40");
    EXPECT_EQ(record().tag("Round"), "40");
    EXPECT_TRUE(record().over());
    fill("Arena/**/Filter", "17");
    frames(2);
    EXPECT_TRUE(exists("Arena/**/game 17"));
    EXPECT_FALSE(exists("Arena/**/game 40"));
    pick("Arena/Kind", "Faults");
    EXPECT_THAT(text_of("Arena"), HasSubstr("No game fits"));

    click("Arena/**/More");
    click("$FOCUSED/Export the standings...");
    answer_file_dialog("Export as CSV", scratch / "standings.csv");
    EXPECT_THAT(read_file(scratch / "standings.csv"), HasSubstr("\ngreedy,,40,"));
}

TEST_F(ArenaUi, AMatchPausesAndStopsAndItsSetupComesBack) {
    start("pegs");
    new_match("greedy", "random", 1'000'000'000);
    click("New match/**/Start");
    click("Arena/**/Pause");
    wait_until([&] { return text_of("Arena").find("paused") != std::string::npos; });
    click("Arena/**/Go on");
    click("Arena/**/Stop");
    settle();
    EXPECT_THAT(text_of("Arena"), HasSubstr("stopped"));

    close_window();
    show("Arena");
    click("Arena/**/New match");
    EXPECT_THAT(text_of("New match"), HasSubstr("1000000000"));
}

TEST_F(ArenaUi, ABadSetupIsExplainedInTheDialog) {
    start("durak");
    new_match("greedy", "random", 2);
    click("New match/match/Agent 2/Remove");
    click("New match/**/Start");
    EXPECT_THAT(text_of("New match"), HasSubstr("needs a second agent"));
}

TEST_F(ArenaUi, AFaultOpensWithItsBotAttachedUnlessAFileNamedIt) {
    const std::string bot = scripted_bot("illegal");
    const MatchSpec spec{games.find("pegs").shared_from_this(), {}, {bot}, 1, 0, std::chrono::minutes(1)};
    static_cast<void>(run_match(spec, agents, {.folder = scratch / "match"}));
    start("pegs");
    show("Arena");
    click("Arena/**/More");
    click("$FOCUSED/Open a match folder...");
    answer_file_dialog("Open a match folder", scratch / "match");
    click("Arena/**/Games page");
    click("Arena/**/game 1");
    EXPECT_THAT(notices(), testing::AllOf(HasSubstr("\"resign\", which is illegal"), HasSubstr("not attached")));
    EXPECT_TRUE(session().driver().is_person(0));

    workspace().preferences().remember_command(bot);
    click("Arena/**/game 1");
    EXPECT_FALSE(session().driver().is_person(0));
}

TEST_F(ArenaUi, ReviewMarksAMoveOffersTheBetterLineAndKeepsATest) {
    gui::debugger_of(start("durak", {}, kWonEnding)).assign(1, "");
    session().play_typed("6c 7c/6c");
    const NodeId thrown = record().main_line()[1];
    show("Review");
    click("Review/**/Review");
    settle();
    EXPECT_THAT(text_of("Review"), HasSubstr("6c ??"));
    EXPECT_EQ(record_from_text(record_to_text(record()), games).grade(1)->fair, record().grade(thrown)->fair);

    click("Review/**/ply 1");
    EXPECT_EQ(record().current(), record().root());
    EXPECT_EQ(record().move_text(record().node(record().root()).children.at(1)), "Ah");

    click("Review/**/Keep as a test");
    answer_file_dialog("Keep as a test", scratch / "suite.json");
    EXPECT_THAT(load_suite(scratch / "suite.json", games).at(0).right, testing::ElementsAre("Ah"));
}

TEST_F(ArenaUi, ALiveReviewFollowsPlayAndGivesNoCardAway) {
    gui::debugger_of(start("durak", {}, "trump=h talon=6d,7d,9h hands=6c,8s,Ah/7c,9s,Ks attacker=0")).assign(1, "");
    session().choose_viewer(Viewer(0));
    show("Review");
    click("Review/**/Settings");
    give_nodes("$FOCUSED/settings/Limit");
    click("$FOCUSED/settings/Every move");
    drive([](ImGuiTestContext& hand) { hand.PopupCloseAll(); });
    click("Review/**/Live");
    session().play_typed("6c 7c/6c");
    frames();
    settle();
    EXPECT_NE(record().grade(record().main_line()[1]), nullptr);
    EXPECT_EQ(record().grade(record().main_line()[2]), nullptr);
    EXPECT_THAT(text_of("Review"), testing::AllOf(HasSubstr("6c"), Not(HasSubstr("All seen"))));

    session().choose_viewer(kAllSeeing);
    frames();
    settle();
    EXPECT_THAT(text_of("Review"), testing::AllOf(HasSubstr("7c/6c"), HasSubstr("All seen")));
}

}  // namespace
}  // namespace plyground::test
