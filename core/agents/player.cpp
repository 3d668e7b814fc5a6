#include "core/agents/player.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

namespace plyground {

Player::Player(const AgentList& agents, const Game& game, std::string_view spec, BotLog log, BotExits* exits)
    : choice_(agents.choice(game, spec)),
      agent_(choice_.is_command() ? nullptr : agents.make(game, choice_)),
      bot_(choice_.is_command() ? new Bot(choice_.command, std::move(log)) : nullptr, {exits}) {}

void Player::Dismiss::operator()(Bot* bot) const {
    std::unique_ptr<Bot> owned(bot);
    if (exits != nullptr) exits->add(std::move(owned));
}

Decision Player::ask(const Position& position, const Question& question) {
    const View view(position, position.to_move().value());
    Decision decision;
    const auto start = std::chrono::steady_clock::now();
    try {
        Agent& agent = bot_ ? *bot_ : *agent_;
        Answer answer = agent.choose({view, question.history, choice_.budget(question.budget), question.seed,
                                      question.rank_all, question.keep_tree, question.on_progress});
        const std::vector<Move> legal = position.moves();
        if (std::ranges::find(legal, answer.move) == legal.end()) {
            throw FaultError({AgentFault::Kind::kIllegal, "chose a move that is not among the legal ones"});
        }
        decision.move = answer.move;
        decision.report = std::move(answer.report);
    } catch (const FaultError& error) {
        decision.fault = error.fault();
    } catch (const std::exception& error) {
        decision.fault = {AgentFault::Kind::kCrashed, std::string("threw an exception: ") + error.what()};
    } catch (...) {
        decision.fault = {AgentFault::Kind::kCrashed, "threw an exception"};
    }
    // A bot's own clock leaves out the time that it took to start.
    decision.seconds = bot_ != nullptr
                           ? bot_->last_seconds()
                           : std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    if (question.budget.stop.stop_requested()) decision.fault.reset();
    if (decision.fault) {
        decision.fault->agent = choice_.text();
        decision.fault->position = position.text();
    }
    return decision;
}

Analysis full_ranking(const Position& position, const Decision& decision) {
    Analysis ranking = decision.report.analysis;
    ranking.valued = ranking.valued && !ranking.moves.empty();
    ranking.seconds = decision.seconds;
    if (ranking.summary.empty()) ranking.summary = decision.report.text;
    for (const Move move : position.moves()) {
        if (ranking.find(move) != nullptr) continue;
        const std::string text = position.move_text(move);
        ranking.moves.push_back({.move = move, .text = text, .line = {text}, .note = ranking.valued ? "no value" : ""});
    }
    const auto chosen = std::ranges::find(ranking.moves, decision.move.value(), &RankedMove::move);
    std::rotate(ranking.moves.begin(), chosen, chosen + 1);
    return ranking;
}

}  // namespace plyground
