#include "tests/support/cases.hpp"

#include <fstream>
#include <stdexcept>
#include <string>

#include "tests/support/paths.hpp"

namespace plyground::test {

std::vector<Json> read_cases(std::string_view name) {
    const std::size_t dash = name.find('-');
    const std::filesystem::path path = source_path("tests/core/games") / name.substr(0, dash) / "cases" /
                                       (std::string(name.substr(dash + 1)) + ".jsonl");
    std::ifstream file(path);
    std::vector<Json> cases;
    for (std::string line; std::getline(file, line);) cases.push_back(Json::parse(line));
    if (cases.empty()) throw std::runtime_error("no cases in " + path.string());
    return cases;
}

PositionPtr case_position(const Game& game, const Json& test_case) {
    const Settings settings = settings_from_json(test_case.value("options", Json::object()));
    const PositionPtr start = game.parse(settings, test_case.at("position").get<std::string>());
    return after_moves(start, join(test_case.value("played", std::vector<std::string>{}), " "));
}

}  // namespace plyground::test
