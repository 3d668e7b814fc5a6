#include "app/games/durak/gui/durak_board.hpp"

#include <utility>

#include "app/games/durak/gui/durak_table.hpp"
#include "app/gui/boards/stage/buttons.hpp"
#include "core/adaptor/typed_position.hpp"

namespace plyground::gui::boards {
namespace {

/// The keys of the places where a card is dropped. A card's own is its index.
constexpr int kTransferKey = kDeckSize;
constexpr int kTableKey = kDeckSize + 1;

const durak::State& durak_state(const Scene& scene) { return typed<durak::Rules>(*scene.position).state(); }

std::string transfer_move(Card card) { return "transfer:" + card.text(); }

std::string durak_prompt(const Scene& scene, const DurakTable& table) {
    const durak::State& state = durak_state(scene);
    if (!can_move(scene) || !table.sees_hand(state.to_move)) return player_name(scene, state.to_move) + " is to move";
    if (state.phase == durak::Phase::kLead) return "Lead any card";
    if (state.phase == durak::Phase::kThrowIn)
        return table.playable().empty() ? "Nothing to throw in" : "Throw in, or be done";
    const std::string attack = card_label(state.oldest_unbeaten());
    if (table.transfer_place()) return (state.playable().empty() ? "Transfer " : "Beat or transfer ") + attack;
    return state.playable().empty() ? "Nothing beats " + attack : "Beat " + attack + " or take";
}

class DurakBoard final : public DrawnBoard {
public:
    [[nodiscard]] std::unique_ptr<BoardEditor> edit(const Position& position) const override {
        return make_durak_editor(position);
    }

protected:
    BoardAction play(const Stage& stage, const Scene& scene) override {
        const DurakTable table(stage, scene, chosen_);
        BoardAction action = has_ended(scene) ? BoardAction() : listen(stage.controls, scene, table);
        table.draw_cloth();
        if (!has_ended(scene)) {
            table.describe();
            draw_prompt(stage, scene, table, action);
        }
        table.draw_all_cards(freshly_dealt());
        announce(stage, scene, stage.canvas.area().point(0.5F, 0.47F), headline(scene), action);
        return action;
    }

    void restage(const Step* /*step*/) override { chosen_.reset(); }

private:
    static Headline headline(const Scene& scene) {
        const std::optional<Seat> loser = durak::durak_of(durak_state(scene));
        if (!loser) return {"Draw", false, true};
        if (scene.viewer == kAllSeeing) return {player_name(scene, *loser) + " loses", false, true};
        if (scene.viewer == loser) return {"You are the durak", false, true};
        return {scene.position->seats() == 2 ? "You win" : "You are safe", true, true};
    }

    BoardAction listen(Controls& controls, const Scene& scene, const DurakTable& table) {
        const durak::State& state = durak_state(scene);
        const Seat seat = table.sees_hand(state.to_move) ? state.to_move : *scene.viewer;
        for (const auto& [card, place] : table.hand(seat)) {
            const bool playable = table.playable().contains(card);
            controls.add({card.index(), card.text(), place.showing, playable, playable});
        }
        ImGui::SetNextItemAllowOverlap();
        controls.add({kTableKey, "table", table.middle()});
        if (const std::optional<Box> place = table.transfer_place()) {
            controls.add({kTransferKey, "transfer", *place, chosen_.has_value(), false,
                          "Drop a card of the same rank here, to pass the attack on"});
        }

        const Gesture& gesture = controls.gesture();
        if (gesture.kind == Gesture::Kind::kNone) return {};
        const std::optional<Card> first = std::exchange(chosen_, std::nullopt);
        if (gesture.kind == Gesture::Kind::kCancel || gesture.spot == kTableKey) return {};
        if (seat != state.to_move) return Refusal{player_name(scene, state.to_move) + " is to move"};
        if (gesture.spot == kTransferKey)
            return attempt(scene, transfer_move(first.value_or(state.transfer_cards().lowest())));

        const Card card = Card::from_index(gesture.spot);
        const bool dropped = gesture.kind == Gesture::Kind::kDrop;
        if (dropped && gesture.target < kTransferKey) return {};
        const bool transfers = table.transfer_place() && state.transfer_cards().contains(card);
        const bool beats = state.playable().contains(card);
        if (gesture.target == kTransferKey || (transfers && !beats)) return attempt(scene, transfer_move(card));
        if (dropped || !transfers) return attempt(scene, card.text());
        if (first != card) {
            chosen_ = card;
            controls.lead_cursor("Beat");
        }
        return {};
    }

    /// The buttons, and what is asked for if there is room to say it.
    void draw_prompt(const Stage& stage, const Scene& scene, const DurakTable& table, BoardAction& action) const {
        const Canvas& canvas = stage.canvas;
        const Box strip = table.prompt_strip();
        const float right =
            draw_button_row(stage, strip, buttons(scene, table, action), 1).min.x - (0.5F * canvas.em());
        const std::string prompt = chosen_ ? "Beat or transfer?" : durak_prompt(scene, table);
        const float half = canvas.measure(prompt, {.size = canvas.em()}).x / 2;
        if (2 * half <= right - strip.min.x) {
            const float centre =
                std::clamp(canvas.area().centre().x, strip.min.x + half, std::max(strip.min.x + half, right - half));
            canvas.write({centre, strip.centre().y}, prompt, {.size = canvas.em(), .colour = shine(0.9F)});
        }
    }

    [[nodiscard]] std::vector<Button> buttons(const Scene& scene, const DurakTable& table, BoardAction& action) const {
        const durak::State& state = durak_state(scene);
        if (chosen_) {
            return {
                move_button(scene, {.label = "Beat", .tooltip = "Beat the attack with this card", .key = ImGuiKey_1},
                            chosen_->text() + '/' + state.oldest_unbeaten().text(), action),
                move_button(scene, {.label = "Transfer", .tooltip = "Pass the attack on", .key = ImGuiKey_2},
                            transfer_move(*chosen_), action)};
        }
        // When no card can be played, the only move left is the golden button.
        const bool forced = table.sees_hand(state.to_move) && table.playable().empty();
        return {
            move_button(
                scene,
                {.label = "Take", .tooltip = "Pick up the cards on the table", .key = ImGuiKey_T, .primary = forced},
                "take", action),
            move_button(scene, {.label = "Done", .tooltip = "Throw in no more", .key = ImGuiKey_D, .primary = forced},
                        "pass", action)};
    }

    /// A card that can both beat and transfer, while the person says which.
    std::optional<Card> chosen_;
};

}  // namespace

std::unique_ptr<Board> make_durak_board() { return std::make_unique<DurakBoard>(); }

}  // namespace plyground::gui::boards
