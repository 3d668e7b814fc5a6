#include "app/cli/review_report.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "app/cli/output.hpp"
#include "core/arena/figures.hpp"

namespace plyground::cli {
namespace {

using Cells = std::vector<std::string>;

Cells joined(Cells first, const Cells& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Json judgement_json(const Judgement& judged) {
    return {{"best", judged.best},
            {"loss", judged.loss},
            {"exact", judged.exact},
            {"value", judged.value},
            {"line", judged.line}};
}

Json graded_move_json(const Game& game, std::uint32_t ply, Seat seat, const std::string& move, const Grade& grade) {
    Json json{{"ply", ply}, {"seat", seat}, {"move", move}};
    json.update(judgement_json(grade.fair));
    const std::string_view severity = severity_name(severity_of(game, grade.fair.loss));
    json["severity"] = severity.empty() ? Json() : Json(severity);
    if (grade.all_seeing) json["all_seeing"] = judgement_json(*grade.all_seeing);
    return json;
}

Json totals_json(const std::string& name, const LossTotals& totals) {
    return {{"name", name},
            {"moves", totals.moves},
            {"mean_loss", totals.mean_loss()},
            {"inaccuracies", totals.inaccuracies},
            {"mistakes", totals.mistakes},
            {"blunders", totals.blunders}};
}

Cells grade_headings(const Game& game) {
    return {"move", "loss", "best", "value", "", game.has_hidden_cards() ? "all cards seen" : ""};
}

Cells grade_cells(const Game& game, const std::string& move, const Grade& grade) {
    const Judgement& fair = grade.fair;
    const std::string_view mark = severity_mark(severity_of(game, fair.loss));
    Cells cells{mark.empty() ? move : fmt::format("{} {}", move, mark),
                fair.loss > 0 ? fmt::format("{:.3f}", fair.loss) : "",
                fair.loss > 0 ? fair.best : "",
                fmt::format("{:+.3f}", fair.value),
                fair.exact ? "proven" : "estimate",
                ""};
    if (grade.all_seeing) cells.back() = verdict_text(*grade.all_seeing);
    return cells;
}

void print_totals(const std::vector<std::string>& names, const std::vector<LossTotals>& totals) {
    Table table("lrrrrr");
    table.add({"", "moves", "mean loss", "inaccuracies", "mistakes", "blunders"});
    for (std::size_t index = 0; index < names.size(); ++index) {
        const LossTotals& own = totals[index];
        table.add({names[index], with_commas(own.moves), fmt::format("{:.4f}", own.mean_loss()),
                   with_commas(own.inaccuracies), with_commas(own.mistakes), with_commas(own.blunders)});
    }
    print(table.text());
}

Json all_totals_json(const std::vector<std::string>& names, const std::vector<LossTotals>& totals) {
    Json listed = Json::array();
    for (std::size_t index = 0; index < names.size(); ++index)
        listed.push_back(totals_json(names[index], totals[index]));
    return listed;
}

}  // namespace

void print_game_review(const Record& record, bool as_json) {
    const Game& game = record.game();
    std::vector<std::string> names(record.start()->seats());
    for (Seat seat = 0; seat < record.start()->seats(); ++seat) names[seat] = record.player_name(seat);
    std::vector<LossTotals> totals(names.size());
    Json moves = Json::array();
    Table table("rllrlrll");
    table.add(joined({"ply", "player"}, grade_headings(game)));
    for (const NodeId node : record.main_line()) {
        const Grade* grade = record.grade(node);
        if (grade == nullptr) continue;
        const Seat seat = record.mover(node).value();
        const std::uint32_t ply = record.node(node).ply;
        totals[seat].add(game, grade->fair.loss);
        moves.push_back(graded_move_json(game, ply, seat, record.move_text(node), *grade));
        table.add(joined({std::to_string(ply), record.start()->seat_name(seat)},
                         grade_cells(game, record.move_text(node), *grade)));
    }
    if (as_json)
        return print_json({{"game", game.name()}, {"moves", moves}, {"seats", all_totals_json(names, totals)}});
    print_line(table.text());
    print_totals(names, totals);
}

void print_match_review(const Schedule& schedule, const MatchReview& review, bool as_json) {
    const Game& game = *schedule.spec().game;
    const std::vector<std::string>& names = schedule.spec().agents;
    Json moves = Json::array();
    Table table("rrllrlrll");
    table.add(joined({"game", "ply", "agent"}, grade_headings(game)));
    for (const CostlyMove& move : review.worst) {
        Json& json = moves.emplace_back(
            Json{{"game", move.game->number + 1}, {"agent", move.agent}, {"position", move.position->text()}});
        json.update(graded_move_json(game, move.ply, move.seat, move.move, move.grade));
        table.add(joined({std::to_string(move.game->number + 1), std::to_string(move.ply),
                          short_name(schedule, move.game->seats[move.seat])},
                         grade_cells(game, move.move, move.grade)));
    }
    if (as_json) {
        return print_json({{"game", game.name()},
                           {"games", review.games},
                           {"agents", all_totals_json(names, review.agents)},
                           {"moves", moves}});
    }
    print_line(counted(review.games, game_name(schedule)) + " reviewed\n");
    print_totals(names, review.agents);
    print(review.worst.empty() ? "\nNo move lost anything.\n" : "\nWorst moves\n\n" + table.text());
}

}  // namespace plyground::cli
