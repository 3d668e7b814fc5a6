#pragma once

#include <cstdint>
#include <string>

#include "tests/app/gui/play/play_test.hpp"

namespace plyground::test {

inline constexpr std::uint64_t kJudgeNodes = 3000;

class ArenaUi : public PlayTest {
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

    /// Plays a match in which an agent throws one move away, and opens the worst move. `position` may be empty.
    void find_a_planted_bug(const std::string& game, const Settings& options, const std::string& position, int count);
};

}  // namespace plyground::test
