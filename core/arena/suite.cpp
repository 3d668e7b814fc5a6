#include "core/arena/suite.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/arena/line_file.hpp"
#include "core/arena/stored_json.hpp"
#include "core/files/file_io.hpp"
#include "core/files/json_text.hpp"

namespace plyground {
namespace {

constexpr std::string_view kSuiteFormat = "plyground-suite";
constexpr int kSuiteVersion = 1;

Json read_suite_json(const std::filesystem::path& path) {
    const std::string text = read_text_file(path);
    try {
        Json json = parse_json(text);
        check_format(json, kSuiteFormat, kSuiteVersion);
        if (!json.contains("tests") || !json["tests"].is_array()) throw InputError("it has no list of \"tests\"");
        return json;
    } catch (const InputError& error) {
        throw InputError(fmt::format("can't open {}: {}", quote_path(path), error.what()));
    }
}

SuiteTest read_suite_test(const Json& json, const GameList& games) {
    const Game& game = games.find(stored<std::string>(json, "game"));
    const Settings options = settings_from_json(stored_or(json, "options", Json::object()));
    SuiteTest test{.name = printable(stored_or<std::string>(json, "name", {}), std::string::npos),
                   .start = game.parse(options, stored<std::string>(json, "position")),
                   .seed = stored_or<std::uint64_t>(json, "seed", 0)};
    PositionPtr position = test.start;
    for (const std::string& text : split_moves(stored_or<std::string>(json, "moves", {}))) {
        const Move move = parse_numbered_move(*position, text, test.moves.size() + 1);
        test.moves.push_back(position->move_text(move));
        position = position->after(move);
    }
    if (position->over()) throw InputError("the game is over there");
    for (const std::string& text : stored<std::vector<std::string>>(json, "right")) {
        test.right.push_back(position->move_text(parse_numbered_move(*position, text, test.moves.size() + 1)));
    }
    if (test.right.empty()) throw InputError("it has no right move");
    return test;
}

Json suite_test_to_json(const SuiteTest& test) {
    const Game& game = test.start->game();
    return {{"name", test.name},
            {"game", game.name()},
            {"options", settings_as_json(test.start->options().changed(game.info().options))},
            {"position", test.start->text()},
            {"moves", join(test.moves, " ")},
            {"seed", test.seed},
            {"right", test.right}};
}

bool same_suite_position(const Json& a, const Json& b) {
    return a.is_object() && std::ranges::all_of(std::array{"game", "options", "position", "moves"},
                                                [&](const char* key) { return a.value(key, Json()) == b[key]; });
}

}  // namespace

std::optional<SuiteTest> test_of_position(const Record& record, NodeId node, const Judge& judge) {
    const Node& at = record.node(node);
    SuiteTest test{fmt::format("Position after ply {}", at.ply), record.start(), record.moves_to(node), record.seed(),
                   right_moves(record.game(), judge_moves(*at.position, judge))};
    if (judge.budget.stop.stop_requested()) return std::nullopt;
    for (const NodeId child : at.children) {
        const Grade* grade = record.grade(child);
        if (grade == nullptr || severity_of(record.game(), grade->fair.loss) == Severity::kNone) continue;
        // A second estimate may differ from the first, and the test must catch the move that it is kept for.
        const std::string played = record.move_text(child);
        std::erase(test.right, played);
        if (test.right.empty()) test.right.push_back(grade->fair.best);
        test.name = fmt::format("{} played {} at ply {}", record.player_name(*record.mover(child)), played, at.ply + 1);
    }
    if (const std::string round = record.tag("Round"); !round.empty()) test.name += " of game " + round;
    return test;
}

PositionPtr SuiteTest::position() const { return after_moves(start, join(moves, " ")); }

std::vector<SuiteTest> load_suite(const std::filesystem::path& path, const GameList& games) {
    const Json json = read_suite_json(path);
    std::vector<SuiteTest> tests;
    for (const Json& test : json["tests"]) {
        try {
            tests.push_back(read_suite_test(test, games));
        } catch (const InputError& error) {
            throw InputError(fmt::format("test {} of {}: {}", tests.size() + 1, quote_path(path), error.what()));
        }
    }
    // A check that can't fail would pass in somebody's CI for ever.
    if (tests.empty()) throw InputError(quote_path(path) + " has no tests");
    return tests;
}

std::size_t add_to_suite(const std::filesystem::path& path, const std::vector<SuiteTest>& tests) {
    const Descriptor lock = lock_folder(path.has_parent_path() ? path.parent_path() : ".");
    std::error_code ignored;
    Json json =
        std::filesystem::exists(path, ignored) ? read_suite_json(path) : format_header(kSuiteFormat, kSuiteVersion);
    Json& listed = json["tests"];
    if (listed.is_null()) listed = Json::array();
    for (const SuiteTest& test : tests) {
        const Json added = suite_test_to_json(test);
        const auto old = std::find_if(listed.begin(), listed.end(),
                                      [&](const Json& other) { return same_suite_position(other, added); });
        (old != listed.end() ? *old : listed.emplace_back()) = added;
    }
    write_file_atomically(path, json_page(json));
    return listed.size();
}

SuiteOutcome run_test(const SuiteTest& test, Player& player, const Budget& budget) {
    const PositionPtr position = test.position();
    Decision decision = player.ask(*position, {test.moves, budget, derive_seed(test.seed, test.moves.size())});
    if (!decision.move) return {.fault = std::move(decision.fault)};
    const std::string played = position->move_text(*decision.move);
    return {played, std::ranges::find(test.right, played) != test.right.end()};
}

}  // namespace plyground
