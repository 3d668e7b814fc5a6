#include <fmt/core.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "tests/support/bots.hpp"
#include "tests/support/cli.hpp"

namespace plyground {
namespace {

using testing::HasSubstr;

const std::string kKeepSuite =
    "plyground-cli show durak --position 'trump=h talon= hands=6c,Ah/7c attacker=0' --moves '6c 7c/6c' --save game.json"
    " >/dev/null; plyground-cli review game.json --keep suite.json >/dev/null; ";

/// Signals the command's bot, then the command, and prints what that left in its folder after its own output.
test::Finished signal_job(const std::string& command, const std::string& way, const std::string& signal) {
    return test::Cli().shell(fmt::format(
        "{} --agent \"{}\" --time-ms 60000 --json & while [ ! -s bot ] && kill -0 $!; do sleep 0.01; done; "
        "kill -{} $(cat bot); sleep 0.2; kill -{} $!; wait $!; cat out/games*.jsonl 2>/dev/null | grep fault",
        command, test::scripted_bot(way, "bot"), signal, signal));
}

TEST(BotEndings, ABotThatIsSignalledJustBeforeTheCommandIsNotAtFault) {
    const std::string match = "plyground-cli match pegs --games 1 --out out";
    for (const test::Finished& stopped : {signal_job(match, "waits", "TERM"), signal_job(match, "traps", "INT"),
                                          signal_job(match, "waits-at-start", "HUP")}) {
        EXPECT_EQ(stopped.json()["games"], 0) << stopped.errors;
    }
    EXPECT_EQ(signal_job(kKeepSuite + "plyground-cli suite suite.json", "waits", "TERM").json()["missed"], 0);
    EXPECT_THAT(signal_job("plyground-cli hint pegs", "waits", "TERM").errors, HasSubstr("stopped before"));
    EXPECT_THAT(signal_job("plyground-cli match pegs --games 1 --only 1", "waits", "TERM").errors,
                HasSubstr("stopped before"));
}

TEST(BotEndings, EachCommandGivesABotTheTimeToExitThatItIsTold) {
    for (const std::string& command : std::vector<std::string>{
             "plyground-cli hint pegs", "plyground-cli match pegs --games 1",
             "plyground-cli match pegs --games 1 --only 1", kKeepSuite + "plyground-cli suite suite.json"}) {
        const test::Cli cli;
        const auto saves = [&](const std::string& flag) {
            const std::string bot = test::scripted_bot("saves", "model");
            return cli.shell(fmt::format("{} --agent \"{}\" {}; test -e model", command, bot, flag)).status == 0;
        };
        EXPECT_FALSE(saves("--bot-exit-ms 0")) << command;
        EXPECT_TRUE(saves("")) << command;
    }
}

}  // namespace
}  // namespace plyground
