#include "tests/core/contract/game_facts.hpp"

#include <map>
#include <utility>

namespace plyground::test {
namespace {

std::map<std::string, GameFacts>& facts_by_game() {
    static std::map<std::string, GameFacts> facts;
    return facts;
}

}  // namespace

bool register_facts(const std::string& game, GameFacts facts) {
    return facts_by_game().emplace(game, std::move(facts)).second;
}

GameFacts facts_of(const std::string& game) { return facts_by_game()[game]; }

}  // namespace plyground::test
