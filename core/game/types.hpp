#pragma once

#include <cstdint>
#include <cstring>
#include <memory>
#include <optional>
#include <type_traits>

namespace plyground {

/// Seats count from 0.
using Seat = int;

/// Whose eyes a position is seen through: one seat's, or kAllSeeing.
using Viewer = std::optional<Seat>;
inline constexpr Viewer kAllSeeing = std::nullopt;

/// A move of any game. It means something only in a position that lists it; its text is what files and bots keep.
struct Move {
    std::uint64_t code = 0;
    friend bool operator==(Move, Move) = default;
};

/// A game's own move type: at most eight bytes with no padding, so that equal moves have equal codes.
template <class T>
concept PlainMove = std::is_trivially_copyable_v<T> && std::has_unique_object_representations_v<T> &&
                    sizeof(T) <= sizeof(std::uint64_t);

template <PlainMove T>
[[nodiscard]] Move encode(T move) {
    Move encoded;
    std::memcpy(&encoded.code, &move, sizeof move);
    return encoded;
}

template <PlainMove T>
[[nodiscard]] T decode(Move move) {
    T decoded;
    std::memcpy(static_cast<void*>(&decoded), &move.code, sizeof decoded);
    return decoded;
}

class Game;
class Position;
using GamePtr = std::shared_ptr<const Game>;
using PositionPtr = std::shared_ptr<const Position>;

}  // namespace plyground
