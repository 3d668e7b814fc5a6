#pragma once

#include "app/gui/boards/stage/cards.hpp"
#include "core/games/blackjack/rules.hpp"

namespace plyground::gui::boards {

/// Draws the felt and all that lies on it, for one frame. Nothing on it is moved by hand.
class BlackjackTable {
public:
    BlackjackTable(const Stage& stage, const Scene& scene);

    void draw() const;
    /// The strip that is left for buttons and chips.
    [[nodiscard]] Box rail() const { return rail_; }

private:
    /// Where each card of a hand lies, climbing to the right.
    [[nodiscard]] std::vector<Pose> hand_poses(int index) const;
    [[nodiscard]] Box hand_box(int index) const;
    [[nodiscard]] int dealer_card_count() const;
    void lay_dealer(std::vector<LaidCard>& cards) const;
    void lay_hands(std::vector<LaidCard>& cards) const;
    void mark_and_time(std::vector<LaidCard>& cards) const;

    void draw_cloth() const;
    void draw_shoe() const;
    void draw_hand_tag(int index, bool settled) const;
    void draw_middle(bool settled) const;

    const Stage& stage_;
    const Scene& scene_;
    const blackjack::Rules& rules_;
    const blackjack::State& state_;
    float card_width_ = 0;
    Box dealer_;
    Box middle_;
    Box hands_;
    Box rail_;
    Pose shoe_;
};

/// `+1.5`, `-2`, `0`, in minimum bets.
[[nodiscard]] std::string gain_text(blackjack::Tenths gain);

}  // namespace plyground::gui::boards
