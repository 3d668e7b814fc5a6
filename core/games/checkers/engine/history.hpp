#pragma once

#include <algorithm>
#include <cstdint>

#include "core/games/checkers/state.hpp"

namespace plyground::checkers {

/// The boards of a game that can still stand again.
class History {
public:
    explicit History(const State& state) {
        Board board = state.board;
        hashes_.push_back(board.hash());
        for (std::size_t left = state.trail.size(); left > 0; --left) {
            board.to_move = other(board.to_move);
            board.pieces[board.to_move] ^= state.trail[left - 1].ends();
            board.kings ^= state.trail[left - 1].ends();
            hashes_.push_back(board.hash());
        }
        for (int repeat = 0; repeat < state.first_repeats; ++repeat) hashes_.push_back(board.hash());
        for (const std::uint64_t hash : hashes_) {
            has_repeat_ = has_repeat_ || times_stood(hash) > 1;
            if (hashes_.size() > 1) fingerprint_ += mix(hash);
        }
    }

    [[nodiscard]] int times_stood(std::uint64_t hash) const {
        return static_cast<int>(std::ranges::count(hashes_, hash));
    }
    /// Some board has stood twice, so a way to win that passes through it is no way to win.
    [[nodiscard]] bool has_repeat() const { return has_repeat_; }
    /// Zero where there is only the present board.
    [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_; }

    /// Whether only kings have moved in the `ply` plies since the present board.
    [[nodiscard]] static bool reaches(Counters counters, int ply) { return counters.king_plies >= ply; }

private:
    StaticVector<std::uint64_t, decltype(State::trail)::capacity() + 3> hashes_;
    bool has_repeat_ = false;
    std::uint64_t fingerprint_ = 0;
};

}  // namespace plyground::checkers
