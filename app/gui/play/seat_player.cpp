#include "app/gui/play/seat_player.hpp"

#include <fmt/core.h>

#include <utility>

#include "app/gui/session/workspace.hpp"
#include "core/review/judge.hpp"

namespace plyground::gui {
namespace {

BotLog log_of_bot(Workspace& workspace, std::string_view spec, bool reveals) {
    return
        [&log = workspace.log(), &pacer = workspace.pacer(), name = std::string(spec), reveals](std::string_view line) {
            log.write(Level::kInfo, fmt::format("{}: {}", name, line), reveals);
            pacer.wake();
        };
}

}  // namespace

SeatPlayer::SeatPlayer(Workspace& workspace, const Game& game, std::string_view spec)
    : player_(workspace.agents(), game, spec, log_of_bot(workspace, spec, game.has_hidden_cards()),
              &workspace.bot_exits()),
      spec_(player_.choice().text()),
      built_in_(workspace.agents().is_built_in(game, player_.choice())) {}

std::string SeatPlayer::name() const {
    if (bot() == nullptr) return player_.choice().name;
    const std::string given = bot()->name();
    const std::string& last_word = player_.choice().command.back();
    return given.empty() ? last_word.substr(last_word.rfind('/') + 1) : given;
}

GradedDecision SeatPlayer::ask(const Record& record, AskingTerms terms, const std::stop_token& stop,
                               const std::function<void(const AgentReport&)>& on_progress) {
    const std::vector<std::string> history = record.moves_to(record.current());
    const std::uint64_t seed = derive_seed(record.seed(), history.size());
    terms.budget.stop = stop;
    GradedDecision answer;
    {
        const std::scoped_lock lock(mutex_);
        if (stop.stop_requested()) return answer;
        answer.decision = player_.ask(*record.position(),
                                      {history, terms.budget, seed, terms.rank_all, terms.keep_tree, on_progress});
    }
    if (terms.graded && answer.decision.move) {
        terms.budget.time.reset();
        const Judge judge{.budget = terms.budget, .all_seeing = false, .losses_only = !terms.rank_all};
        answer.grade = grade_move(record, record.current(), *answer.decision.move, judge);
    }
    return answer;
}

}  // namespace plyground::gui
