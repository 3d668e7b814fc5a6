#pragma once

#include <optional>
#include <unordered_map>

#include "app/gui/boards/drawing/box.hpp"

namespace plyground::gui::boards {

/// Where and how something lies.
struct Pose {
    ImVec2 centre;
    float width = 0;
    /// 1 is face up and 0 face down.
    float face = 1;
    float angle = 0;

    friend bool operator==(const Pose& a, const Pose& b) {
        return a.centre == b.centre && a.width == b.width && a.face == b.face && a.angle == b.angle;
    }
};

/// Where something that has not been seen before comes from, and after how many seconds.
struct Entrance {
    Pose from;
    float delay = 0;
};

/// Eases things towards where the position has them. It changes only what is drawn, so it never delays input.
class Motion {
public:
    /// Nothing slides when that is turned off, nor in a frame in which the board has appeared or been resized.
    void begin(Box area, bool enabled);

    struct Eased {
        Pose pose;
        /// On its way to another place, or waiting its turn to go; not merely making room.
        bool flying = false;
        /// Rises from 0 to 1 and falls again during a flight.
        float lift = 0;
    };
    /// Call it for each thing in every frame: one that misses a frame is forgotten.
    Eased follow(int key, const Pose& target, const std::optional<Entrance>& entrance = std::nullopt);
    /// Puts a thing somewhere at once, as when it is carried.
    void hold(int key, const Pose& pose);
    void forget_all() { tweens_.clear(); }

    /// The eased share, from 0 to 1, of a span that began at the time `start`.
    float progress(double start, float seconds);

    void keep_awake() { busy_ = true; }
    /// Whether anything has been in motion in the latest frame.
    [[nodiscard]] bool busy() const;

private:
    struct Tween {
        Pose from;
        Pose to;
        double start = 0;
        float seconds = 0;
        int frame = 0;
    };

    std::unordered_map<int, Tween> tweens_;
    Box area_;
    int frame_ = -2;
    bool sliding_ = false;
    bool busy_ = false;
};

}  // namespace plyground::gui::boards
