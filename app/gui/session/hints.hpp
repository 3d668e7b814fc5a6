#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <string>

#include "app/gui/session/preferences.hpp"
#include "app/gui/session/task.hpp"
#include "core/game/position.hpp"
#include "core/game/search_memory.hpp"

namespace plyground::gui {

/// The analysis of a session's current position. All that it shows is for that position: a change of position cancels
/// the search and drops its snapshots.
class Hints {
public:
    enum class Sight : std::uint8_t { kFair, kAllSeeing, kBoth };

    /// The latest snapshot or the final answer; null where there is none yet, or the sight leaves it out.
    [[nodiscard]] const Analysis* fair() const { return sight_ != Sight::kAllSeeing ? fair_.shown() : nullptr; }
    [[nodiscard]] const Analysis* all_seeing() const { return sight_ != Sight::kFair ? open_.shown() : nullptr; }
    /// The one that ranks the moves: the fair one, unless only the other was chosen.
    [[nodiscard]] const Analysis* shown() const { return sight_ == Sight::kAllSeeing ? all_seeing() : fair(); }
    [[nodiscard]] bool running() const { return fair_.task.running() || open_.task.running(); }
    /// Why the search failed, if it did.
    [[nodiscard]] const std::string& error() const;

    /// Whoever shows hints calls this in each frame. Live hints run only for as long as someone does.
    void want() { wanted_ = true; }
    /// A person asks for a hint on this position, or puts it away. The board draws it.
    void ask(bool asked = true) { asked_ = asked; }
    [[nodiscard]] bool asked() const { return asked_; }
    /// Searches this position again, with no limit of time.
    void think_until_stopped();
    /// Ends the search with its best answer so far.
    void stop();

    [[nodiscard]] Sight sight() const { return sight_; }
    void set_sight(Sight sight) { sight_ = sight; }
    /// One of the game's own agents.
    [[nodiscard]] const std::string& agent() const { return agent_; }
    void set_agent(std::string agent);
    /// From now on, final answers carry their search trees.
    void keep_tree(bool keep);
    /// Drops every answer, as when the settings have changed.
    void forget();

    /// What the session knows before a frame.
    struct Conditions {
        std::uint64_t seed;
        /// The board is in focus, and its viewer may see the moves.
        bool allowed;
        /// A search may start unasked.
        bool live;
    };
    void update(Workers& workers, const Preferences& preferences, Conditions conditions);
    void set_position(PositionPtr position);

private:
    struct Search {
        Task<Analysis> task;
        std::optional<Analysis> answer;
        bool started = false;

        [[nodiscard]] const Analysis* shown() const;
        void reset();
    };
    struct Remembered {
        PositionPtr position;
        bool saw_hidden;
        Analysis analysis;
    };

    void advance(Search& search, Workers& workers, const Request& request, bool may_start);

    PositionPtr position_;
    Search fair_;
    Search open_;
    /// The latest answers, so that stepping back and forth searches nothing twice.
    std::deque<Remembered> remembered_;
    std::shared_ptr<SearchMemory> memory_ = std::make_shared<SearchMemory>();
    std::string agent_ = "best";
    Sight sight_ = Sight::kFair;
    bool wanted_ = false;
    bool asked_ = false;
    bool unlimited_ = false;
    bool keep_tree_ = false;
};

}  // namespace plyground::gui
