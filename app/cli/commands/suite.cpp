#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "app/cli/bot_flags.hpp"
#include "app/cli/common_flags.hpp"
#include "app/cli/match_report.hpp"
#include "core/review/suite_file.hpp"

namespace plyground::cli {
namespace {

void print_suite_json(const std::vector<SuiteTest>& tests, const std::vector<SuiteOutcome>& outcomes,
                      std::size_t passed) {
    Json listed = Json::array();
    for (std::size_t index = 0; index < outcomes.size(); ++index) {
        const SuiteOutcome& outcome = outcomes[index];
        Json& json = listed.emplace_back(Json{{"name", tests[index].name},
                                              {"passed", outcome.passed},
                                              {"move", outcome.played.empty() ? Json() : Json(outcome.played)},
                                              {"right", tests[index].right}});
        if (outcome.fault) json["fault"] = fault_json(*outcome.fault);
    }
    print_json({{"passed", passed}, {"missed", outcomes.size() - passed}, {"tests", listed}});
}

void print_suite_text(const std::vector<SuiteTest>& tests, const std::vector<SuiteOutcome>& outcomes,
                      std::size_t passed) {
    Table table("rllll");
    table.add({"test", "", "played", "right", "name"});
    for (std::size_t index = 0; index < outcomes.size(); ++index) {
        const SuiteOutcome& outcome = outcomes[index];
        table.add({std::to_string(index + 1), outcome.passed ? "ok" : "MISS",
                   outcome.fault ? "(fault)" : outcome.played, join(tests[index].right, " "), tests[index].name});
    }
    print(table.text());
    print_line(fmt::format("\n{} of {} passed", passed, counted(tests.size(), "test")));
}

int run_suite(const Invocation& call) {
    const std::vector<SuiteTest> tests = load_suite(call.arguments.text("FILE"), call.games);
    const Budget budget = chosen_budget(call, Bot::kDefaultTime);
    const BotLog log = [](std::string_view line) { print_bot_line(0, line); };
    BotExits exits(chosen_exit_time(call), call.stop);
    std::map<std::string, Player> players;
    for (const SuiteTest& test : tests) {
        const Game& game = test.position->game();
        const auto player =
            players.try_emplace(game.name(), call.agents, game, call.arguments.text("--agent", "best"), log, &exits);
        if (const AgentChoice& agent = player.first->second.choice(); agent.is_command())
            require_program(agent.command);
    }

    Progress progress;
    std::vector<SuiteOutcome> outcomes;
    // Tests go on while a fault is in doubt, and a stop takes back all from there on.
    std::size_t settled = 0;
    const auto settle = [&](bool waits) {
        for (; settled < outcomes.size(); ++settled) {
            const std::optional<AgentFault>& fault = outcomes[settled].fault;
            if (!fault) continue;
            if ((!waits && fault->in_doubt()) || !fault->stands(call.stop)) return;
            progress.clear();
            print_fault(fmt::format("test {}", settled + 1), *fault);
        }
    };
    for (const SuiteTest& test : tests) {
        progress.show(static_cast<double>(outcomes.size()) / static_cast<double>(tests.size()), test.name);
        SuiteOutcome outcome = run_test(test, players.at(test.position->game().name()), budget);
        if (call.stop.stop_requested()) break;
        outcomes.push_back(std::move(outcome));
        settle(false);
    }
    players.clear();
    settle(true);
    outcomes.resize(settled);
    progress.clear();
    const std::size_t passed = std::ranges::count(outcomes, true, &SuiteOutcome::passed);
    (call.json() ? print_suite_json : print_suite_text)(tests, outcomes, passed);
    return passed == tests.size() ? kSuccess : kFailure;
}

}  // namespace

Command suite_command() {
    return {.name = "suite",
            .summary = "Test an agent on kept positions; the exit status is 1 if it misses any",
            .details = "The window's \"Keep as a test\" and `review --keep` write suites. A fault is a miss.",
            .flags = Flags{{.name = "FILE", .help = "A suite file", .required = true},
                           {"--agent", "AGENT", "The agent to test, such as \"cmd:python3 bot.py\" (default best)"}} +
                     search_flags("1000") + bot_flags(),
            .examples = {"suite suite.json --agent best --nodes 20000"},
            .stops_cleanly = true,
            .run = run_suite};
}

}  // namespace plyground::cli
