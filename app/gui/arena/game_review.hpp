#pragma once

#include <memory>
#include <vector>

#include "app/gui/session/workspace.hpp"
#include "core/review/judge.hpp"

namespace plyground::gui {

/// The graded moves of a session's current line, as far as its viewer may know them.
struct ReviewedLine {
    struct Entry {
        NodeId node;
        std::uint32_t ply;
        Seat seat;
        Severity severity;
    };

    std::vector<Entry> graded;
    std::vector<NodeId> ungraded;
    /// By seat.
    std::vector<LossTotals> totals;
    /// In an unfinished game with hidden cards, the viewer's seat: any other grade would give cards away.
    std::optional<Seat> only_seat;
    bool all_seeing = false;
};

/// Grades one session's moves in the background, and puts the grades in its record.
class GameReview {
public:
    /// Before each frame.
    void update(Workspace& workspace, Session& session, const Judge& judge, bool live);
    /// Grades the moves that have no grade, or all again if there is none.
    void start(Workspace& workspace, Session& session, const Judge& judge);
    void stop() { task_.cancel(); }

    [[nodiscard]] bool running() const { return task_.running(); }
    [[nodiscard]] std::size_t done() const { return done_; }
    [[nodiscard]] std::size_t wanted() const { return wanted_; }
    [[nodiscard]] const ReviewedLine& line(const Session& session);

private:
    struct Inbox;

    void take_grades(Session& session);

    Task<bool> task_;
    std::shared_ptr<Inbox> inbox_;
    /// The game that the task works on.
    std::uint64_t epoch_ = 0;
    NodeId root_ = kNoNode;
    std::size_t done_ = 0;
    std::size_t wanted_ = 0;
    /// Keeps a live review from trying a failed search for ever.
    bool failed_ = false;

    ReviewedLine line_;
    /// What `line_` was made from.
    std::tuple<std::uint64_t, std::uint64_t, NodeId, std::optional<Seat>> line_key_;
};

}  // namespace plyground::gui
