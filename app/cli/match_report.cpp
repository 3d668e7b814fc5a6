#include "app/cli/match_report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/arena/csv.hpp"
#include "core/arena/figures.hpp"
#include "core/game/error.hpp"
#include "core/record/saving.hpp"

namespace plyground::cli {
namespace {

void put_estimate(Json& json, const std::string& key, const std::optional<Estimate>& estimate) {
    if (!estimate) return;
    json[key] = estimate->value;
    json[key + "_interval"] = {estimate->low, estimate->high};
}

Json standing_json(const AgentStanding& agent) {
    Json json{{"name", agent.name},     {"score", agent.score.value}, {"interval", {agent.score.low, agent.score.high}},
              {"faults", agent.faults}, {"games", agent.games},       {"wins", agent.wins},
              {"draws", agent.draws},   {"losses", agent.losses}};
    put_estimate(json, "elo", agent.elo);
    put_estimate(json, "loss_rate", agent.loss_rate);
    put_estimate(json, "difference", agent.difference);
    if (agent.deviation) json["deviation"] = *agent.deviation;
    json["moves"] = agent.moves;
    json["ms_per_move"] = 1000 * agent.seconds_per_move();
    if (!agent.bot_name.empty()) json["bot_name"] = agent.bot_name;
    return json;
}

}  // namespace

Flags export_flags() {
    return {{"--csv", "FILE", "Write a row for each seat of each game"},
            {"--summary-csv", "FILE", "Write a row for each agent"}};
}

MatchReport::MatchReport(const Invocation& call, const MatchSpec& spec, Shard shard)
    : seed(spec.seed), call_(call), schedule_(spec), shard_(shard), first_faults_(spec.agents.size()) {
    for (const char* flag : {"--csv", "--summary-csv"}) {
        std::error_code unknown;
        if (std::filesystem::equivalent(call.arguments.text(flag), call.arguments.text("--positions"), unknown)) {
            throw InputError(fmt::format("{} would replace the file of --positions", flag));
        }
        refuse_to_replace_games(call.arguments.text(flag), call.games);
    }
    // Opened now, so that a bad path is known before the match and not after it.
    if (call.arguments.has("--csv")) games_csv_.emplace(call.arguments.text("--csv")).write(kGamesCsvHeader);
    if (call.arguments.has("--summary-csv")) summary_csv_.emplace(call.arguments.text("--summary-csv"));
}

void MatchReport::add(const GameResult& result, const Tally& tally) {
    if (games_csv_) games_csv_->write(game_csv(schedule_, result));
    if (result.fault) note_fault(result);
    if (progress_.visible() && progress_.seconds() >= next_progress_) show_progress(tally);
}

MatchLog MatchReport::log() {
    return [this](int agent, std::string_view line) {
        progress_.clear();
        print_bot_line(agent, line);
    };
}

void MatchReport::note_fault(const GameResult& result) {
    std::optional<GameResult>& first = first_faults_[result.seats[result.faulty_seat].agent];
    if (first) return;
    first = result;
    progress_.clear();
    print_fault(fmt::format("first fault, in game {}", result.number + 1), *result.fault);
}

void MatchReport::show_progress(const Tally& tally) {
    constexpr double kSecondsBetweenUpdates = 0.1;
    next_progress_ = progress_.seconds() + kSecondsBetweenUpdates;
    const Standings standings = tally.standings();
    const Estimate& score = standings.agents.front().score;
    const bool stakes = schedule_.for_stakes();
    const double share =
        static_cast<double>(standings.games * shard_.count) / static_cast<double>(schedule_.spec().games);
    progress_.show(std::min(share, 1.0),
                   fmt::format("{}, {} ({}){}", counted(standings.games, unit_name(schedule_)),
                               score_text(score.value, stakes), interval_text(score, stakes),
                               standings.sprt ? fmt::format(", LLR {:+.2f}", standings.sprt->llr) : ""));
}

void MatchReport::finish(const Standings& standings) {
    progress_.clear();
    if (call_.json()) {
        print_json(json(standings));
    } else {
        print(text(standings));
    }
    flush_output();
    if (games_csv_) games_csv_->commit();
    if (!summary_csv_) return;
    summary_csv_->write(standings_csv(standings));
    summary_csv_->commit();
}

Json MatchReport::json(const Standings& standings) const {
    Json json{{"game", schedule_.spec().game->name()},
              {"games", standings.games},
              {"deals", standings.deals},
              {"complete", standings.complete},
              // As in a record, a string: many readers of JSON keep only 53 bits of a number.
              {"seed", std::to_string(seed)}};
    for (std::size_t agent = 0; agent < standings.agents.size(); ++agent) {
        Json& listed = json["agents"].emplace_back(standing_json(standings.agents[agent]));
        if (const std::optional<GameResult>& game = first_faults_[agent]) {
            (listed["first_fault"] = fault_json(*game->fault))["game"] = game->number + 1;
        }
    }
    if (const std::optional<SprtState>& test = standings.sprt; test && shard_.count == 1) {
        json["sprt"] = {{"result", test->result_name()}, {"llr", test->llr}, {"bounds", {test->lower, test->upper}}};
    }
    json["seconds"] = progress_.seconds();
    return json;
}

std::string MatchReport::text(const Standings& standings) const {
    const bool stakes = schedule_.for_stakes();
    std::string text = fmt::format("{}: {} from {} {}", schedule_.spec().game->info().title,
                                   counted(standings.games, unit_name(schedule_)),
                                   counted(standings.deals, schedule_.by_sitting() ? game_name(schedule_) : "deal"),
                                   timing(standings.games, unit_name(schedule_) + 's', progress_.seconds()));
    if (shard_.count > 1) text += fmt::format(", shard {} of {}", shard_.index + 1, shard_.count);
    text += standings.complete ? "\n\n" : "; the match is unfinished\n\n";
    text += table(standings);
    std::string notes;
    for (const AgentStanding& agent : standings.agents) {
        if (!agent.difference || (schedule_.seats() == 2 && schedule_.agents() == 2)) continue;
        notes += fmt::format("{} less {}, on the same deals: {} ({})\n", agent.name, standings.agents.front().name,
                             score_text(agent.difference->value, stakes, true),
                             interval_text(*agent.difference, stakes, true));
    }
    if (standings.sprt && shard_.count == 1) notes += "Sequential test: " + sprt_text(*standings.sprt) + '\n';
    return notes.empty() ? text : text + '\n' + notes;
}

std::string MatchReport::table(const Standings& standings) const {
    const bool stakes = schedule_.for_stakes();
    // The one figure that suits this kind of game, as a heading and a cell.
    const auto extra = [&](const AgentStanding& agent) -> std::pair<std::string, std::string> {
        if (agent.deviation) return {"deviation", fmt::format("{:.3f}", *agent.deviation)};
        if (agent.elo) return {"Elo", elo_text(*agent.elo)};
        if (!agent.loss_rate) return {};
        return {"is the loser", fmt::format("{} ({})", score_text(agent.loss_rate->value, false),
                                            interval_text(*agent.loss_rate, false))};
    };
    Table table("lrrrrrrrr");
    table.add({"agent", stakes ? "gain" : "score", "95% interval", extra(standings.agents.front()).first, "won",
               "drawn", "lost", "a move", "faults"});
    for (const AgentStanding& agent : standings.agents) {
        table.add({agent.name, score_text(agent.score.value, stakes), interval_text(agent.score, stakes),
                   extra(agent).second, with_commas(agent.wins), with_commas(agent.draws), with_commas(agent.losses),
                   duration_text(agent.seconds_per_move()), with_commas(agent.faults)});
    }
    return table.text();
}

Json fault_json(const AgentFault& fault) {
    return {{"what", fault.what},
            {"position", fault.position},
            {"request", fault.request},
            {"reply", fault.reply},
            {"stderr", fault.error_lines}};
}

void print_bot_line(int agent, std::string_view line) { print_error(fmt::format("[agent {}] {}", agent + 1, line)); }

void print_fault(std::string_view place, const AgentFault& fault) {
    const std::string details = fmt::format("{}: {}", place, fault.details());
    for (std::size_t start = 0, end = 0; start < details.size(); start = end + 1) {
        end = std::min(details.find('\n', start), details.size());
        print_error(std::string_view(details).substr(start, end - start));
    }
}

}  // namespace plyground::cli
