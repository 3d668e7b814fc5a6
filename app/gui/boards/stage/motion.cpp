#include "app/gui/boards/stage/motion.hpp"

namespace plyground::gui::boards {
namespace {

constexpr float kNudgeSeconds = 0.11F;
constexpr float kFlightSeconds = 0.28F;

Pose pose_between(const Pose& from, const Pose& to, float share) {
    if (share >= 1) return to;
    return {between(from.centre, to.centre, share), std::lerp(from.width, to.width, share),
            std::lerp(from.face, to.face, share), std::lerp(from.angle, to.angle, share)};
}

bool is_flight(const Pose& from, const Pose& to) {
    return from.face != to.face || length(to.centre - from.centre) > 1.2F * to.width;
}

}  // namespace

void Motion::begin(Box area, bool enabled) {
    sliding_ = enabled && area == area_ && ImGui::GetFrameCount() == frame_ + 1;
    std::erase_if(tweens_, [&](const auto& entry) { return !sliding_ || entry.second.frame != frame_; });
    area_ = area;
    frame_ = ImGui::GetFrameCount();
    busy_ = false;
}

float Motion::progress(double start, float seconds) {
    const auto elapsed = static_cast<float>(ImGui::GetTime() - start);
    if (!sliding_ || elapsed >= seconds) return 1;
    busy_ = true;
    const float share = elapsed <= 0 ? 0 : elapsed / seconds;
    return share * share * (3 - (2 * share));
}

Motion::Eased Motion::follow(int key, const Pose& target, const std::optional<Entrance>& entrance) {
    const double now = ImGui::GetTime();
    const auto [entry, is_new] = tweens_.try_emplace(key, Tween{target, target});
    Tween& tween = entry->second;
    if (is_new && entrance && sliding_) {
        tween = {entrance->from, target, now + entrance->delay, kFlightSeconds};
    } else if (tween.to != target) {
        const Pose current = pose_between(tween.from, tween.to, progress(tween.start, tween.seconds));
        tween = {current, target, now, is_flight(current, target) ? kFlightSeconds : kNudgeSeconds};
    }
    tween.frame = frame_;
    const float share = progress(tween.start, tween.seconds);
    const bool flying = share < 1 && is_flight(tween.from, tween.to);
    return {pose_between(tween.from, tween.to, share), flying, flying ? 4 * share * (1 - share) : 0};
}

void Motion::hold(int key, const Pose& pose) { tweens_[key] = {.from = pose, .to = pose, .frame = frame_}; }

bool Motion::busy() const { return busy_ && ImGui::GetFrameCount() <= frame_ + 1; }

}  // namespace plyground::gui::boards
