#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>

#include "app/gui/session/task.hpp"
#include "core/review/losing_move.hpp"

namespace plyground::gui {

class Session;
class Workspace;

/// How a game stands, in a few words.
struct Badge {
    enum class Mood : std::uint8_t { kUnknown, kGood, kBad, kNeutral };

    /// Empty where there is nothing to say.
    std::string words;
    Mood mood = Mood::kUnknown;
    std::string help;
    bool saw_hidden = false;
};

/// What a session has learnt of the moves behind it: which one lost a solitaire, or what each gave up in a game for
/// stakes. It works in the background, for the board in focus, and only while someone asks.
class Standing {
public:
    void update(Workspace& workspace, Session& session);

    [[nodiscard]] Badge badge(Session& session);

    /// Of the current line; none until a position on it is proven lost, and until the user may see any hidden cards.
    [[nodiscard]] LosingMoves losing_moves();

private:
    struct Findings {
        Verdicts verdicts;
        /// What the move that led to a node gave up, in minimum bets.
        std::unordered_map<NodeId, double> losses;
    };

    void follow_solitaire(Workspace& workspace, Session& session);
    void follow_stakes(Workspace& workspace, const Session& session);
    void learn_from_hints(const Session& session);

    Findings known_;
    Task<Findings> task_;
    std::uint64_t epoch_ = 0;
    NodeId root_ = kNoNode;
    /// The session's revision when the answers below were worked out. 0 makes them be worked out again.
    std::uint64_t revision_ = 0;
    bool revealed_ = false;
    bool wanted_ = false;
    LosingMoves losing_moves_;
    double given_up_ = 0;
};

}  // namespace plyground::gui
