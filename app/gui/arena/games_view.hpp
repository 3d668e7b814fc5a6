#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "app/gui/arena/live_match.hpp"

namespace plyground::gui {

/// The list of one match's games, sorted and filtered.
class GamesView {
public:
    /// Fills this much of the current line.
    void draw_filter(float width);
    void draw(Workspace& workspace, const LiveMatch& match);

private:
    enum class Column : std::uint8_t { kNumber, kPlayers, kResult, kMoves, kTime };
    enum class Kind : std::uint8_t { kAll, kWon, kDrawn, kLost, kFaults };

    void start_over();
    void take_new_games(const std::vector<ListedGame>& games);
    [[nodiscard]] bool passes(const ListedGame& game, const std::vector<std::string_view>& words) const;
    [[nodiscard]] bool before(const ListedGame& a, const ListedGame& b) const;
    void draw_row(Workspace& workspace, const LiveMatch& match, const ListedGame& game);

    std::string query_;
    Kind kind_ = Kind::kAll;
    Column column_ = Column::kNumber;
    bool descending_ = false;
    /// Indices of the games that pass, in order, among the first `seen_`.
    std::vector<std::size_t> rows_;
    std::size_t seen_ = 0;
    std::optional<std::uint64_t> opened_;
};

}  // namespace plyground::gui
