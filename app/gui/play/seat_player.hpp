#pragma once

#include <memory>
#include <mutex>
#include <string>

#include "core/debug/hunt.hpp"

namespace plyground::gui {

class Workspace;

/// How an agent is to be asked. A worker takes a copy.
struct AskingTerms {
    Budget budget;
    /// The solver then grades the answer, in the time that a review gives a move.
    bool graded = false;
    bool rank_all = false;
    bool keep_tree = false;
};

/// An agent that the window's workers share. A cancelled question may still be under way when the next one comes.
class SeatPlayer {
public:
    /// Throws InputError for a bad spec. It runs nothing yet. A bot's standard error goes to the log.
    SeatPlayer(Workspace& workspace, const Game& game, std::string_view spec);

    [[nodiscard]] const std::string& spec() const { return spec_; }
    /// What a bot calls itself, or else the agent's name.
    [[nodiscard]] std::string name() const;
    /// Null unless the agent is a command.
    [[nodiscard]] Bot* bot() const { return player_.bot(); }
    [[nodiscard]] bool is_built_in() const { return built_in_; }

    /// On a worker. The seed comes from the record and the ply, so asking again gives the same question.
    [[nodiscard]] GradedDecision ask(const Record& record, AskingTerms terms, const std::stop_token& stop,
                                     const std::function<void(const AgentReport&)>& on_progress = {});

private:
    std::mutex mutex_;
    Player player_;
    std::string spec_;
    bool built_in_;
};

using SeatPlayerPtr = std::shared_ptr<SeatPlayer>;

}  // namespace plyground::gui
