#include "app/gui/arena/match_setup.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/arena/schedule.hpp"
#include "core/arena/stored_json.hpp"
#include "core/files/shell_words.hpp"

namespace plyground::gui {

MatchSetup MatchSetup::suggested(Workspace& workspace, const Session& session) {
    const Game& game = session.game();
    const bool has_greedy = std::ranges::find(game.agents(), "greedy", &AgentSpec::name) != game.agents().end();
    const std::vector<std::string>& commands = workspace.preferences().recent_commands;
    MatchSetup setup{.agents = {has_greedy ? "greedy" : "mcts", "random"},
                     .options = session.position()->options().changed(game.info().options),
                     .threads = static_cast<std::uint64_t>(core_count())};
    if (!commands.empty()) setup.agents = {commands.front(), setup.agents.front()};
    if (game.info().for_stakes) {
        // Rounds are short, and a gain of a hundredth of a bet is a large one.
        setup.games = 2000;
        setup.sprt = {0, 0.01};
    }
    return setup;
}

MatchSpec MatchSetup::spec(const Game& game) const {
    const Budget budget = limit.budget();
    return {.game = game.shared_from_this(),
            .options = options,
            .agents = agents,
            .games = games,
            .seed = seed,
            .time = budget.time,
            .nodes = budget.nodes,
            .positions = start == Start::kBoard ? std::vector{position} : std::vector<std::string>{},
            .redeal = redeal && start != Start::kDeals,
            .sprt = sequential ? std::optional(sprt) : std::nullopt};
}

std::string MatchSetup::command(const Game& game) const {
    std::vector<std::string> words{"plyground-cli", "match", game.name()};
    const auto add = [&](const char* flag, std::string value) { words.insert(words.end(), {flag, std::move(value)}); };
    for (const auto& [key, value] : options) add("-o", fmt::format("{}={}", key, value));
    for (const std::string& agent : agents) add("--agent", agent);
    add("--games", std::to_string(games));
    if (limit.unit != Limit::Unit::kDefault) {
        add(limit.unit == Limit::Unit::kNodes ? "--nodes" : "--time-ms", std::to_string(limit.amount));
    }
    if (seed != 0) add("--seed", std::to_string(seed));
    if (start == Start::kBoard) add("--position", position);
    if (start == Start::kFile) add("--positions", positions_file);
    if (redeal && start != Start::kDeals) words.emplace_back("--redeal");
    if (sequential) add("--sprt", fmt::format("{},{}", sprt.low, sprt.high));
    if (!folder.empty()) add("--out", folder);
    return shell_line(words);
}

Json MatchSetup::to_json() const {
    return {{"agents", agents},
            {"options", settings_as_json(options)},
            {"games", games},
            {"limit", limit.to_json()},
            {"start", static_cast<unsigned>(start)},
            {"position", position},
            {"positions_file", positions_file},
            {"redeal", redeal},
            {"sequential", sequential},
            {"sprt_low", sprt.low},
            {"sprt_high", sprt.high},
            {"seed", seed},
            {"threads", threads},
            {"folder", folder},
            {"judging", judging.to_json()}};
}

MatchSetup MatchSetup::from_json(const Json& json) {
    const auto start = std::min(stored<std::uint64_t>(json, "start"), static_cast<std::uint64_t>(Start::kFile));
    MatchSetup setup{stored<std::vector<std::string>>(json, "agents"),
                     settings_from_json(stored<Json>(json, "options")),
                     stored<std::uint64_t>(json, "games"),
                     Limit::from_json(stored<Json>(json, "limit")),
                     static_cast<Start>(start),
                     stored<std::string>(json, "position"),
                     stored<std::string>(json, "positions_file"),
                     stored<bool>(json, "redeal"),
                     stored<bool>(json, "sequential"),
                     {stored<double>(json, "sprt_low"), stored<double>(json, "sprt_high")},
                     stored<std::uint64_t>(json, "seed"),
                     stored<std::uint64_t>(json, "threads"),
                     stored<std::string>(json, "folder"),
                     Limit::from_json(stored<Json>(json, "judging"))};
    if (setup.agents.empty() || setup.agents.size() > Schedule::kMostAgents) {
        throw InputError("a match has too few agents or too many");
    }
    return setup;
}

}  // namespace plyground::gui
