#include <fmt/core.h>

#include "core/games/durak/rules.hpp"

// The state as fields for panels and bots, and as a diagram for a terminal.

namespace plyground::durak {
namespace {

View view_for(const State& state, Viewer viewer) { return viewer ? view_from(state, *viewer) : open_view(state); }

Field card_field(std::string name, std::optional<Card> card) {
    if (!card) return Field::null(std::move(name));
    return Field::of(std::move(name), card->text()).lighting({card->text()});
}

Field mask_field(std::string name, CardSet cards) {
    return Field::of(std::move(name), Bits{cards.bits(), kDeckSize}).lighting(card_texts(cards));
}

Field seat_field(std::string name, const State& state, Seat seat) {
    return state.over() ? Field::null(std::move(name)) : Field::of(std::move(name), seat);
}

std::string phase_name(const State& state) {
    constexpr std::array kNames{"lead", "defend", "throw_in", "over"};
    return kNames[static_cast<int>(state.phase)];
}

Field talon_field(const State& state, Viewer viewer) {
    return Field::group(
        "talon", {Field::of("count", state.talon_count),
                  card_field("face_up", state.talon_count > 0 ? std::optional(state.talon[0]) : std::nullopt),
                  viewer ? Field::null("cards") : Field::spot_list("cards", card_texts(state.talon_from_top()))});
}

Field table_field(const State& state) {
    Field table = Field::list("table");
    for (int pair = 0; pair < state.attack_count; ++pair) {
        const auto defence = pair < state.beaten_count ? std::optional(state.defences[pair]) : std::nullopt;
        table.add(Field::group("", {card_field("attack", state.attacks[pair]), card_field("defence", defence)}));
    }
    return table;
}

Field hands_field(const View& view) {
    const State& seen = view.seen;
    Field hands = Field::list("hands");
    for (Seat seat = 0; seat < seen.seats; ++seat) {
        const CardSet cards = seen.hands[seat];
        hands.add(Field::group(
            "", {Field::of("count", view.hand_size(seat)), Field::spot_list("cards", card_texts(cards)),
                 Field::of("hidden", view.hidden[seat]), Field::spot_list("known", card_texts(cards & seen.known)),
                 Field::of("dealt", seen.dealt[seat]), Field::of("out", view.hidden[seat] == 0 && seen.is_out(seat)),
                 mask_field("mask", cards)}));
    }
    return hands;
}

std::string role_of(const View& view, Seat seat) {
    const State& seen = view.seen;
    if (view.hidden[seat] == 0 && seen.is_out(seat)) return "out";
    if (seen.over()) return "";
    if (seat == seen.defender) return seen.taking ? "takes" : "defends";
    return seat == seen.attacker ? "attacks" : "";
}

std::string hand_line(const View& view, Seat seat) {
    std::vector<std::string> cards = card_texts(view.seen.hands[seat]);
    cards.insert(cards.end(), view.hidden[seat], "##");
    const bool to_move = !view.seen.over() && view.seen.to_move == seat;
    std::string line = fmt::format("{} {}  {:<8} {}", to_move ? '>' : ' ', Rules::seat_name(seat), role_of(view, seat),
                                   join(cards, " "));
    line.erase(line.find_last_not_of(' ') + 1);
    return line;
}

std::string talon_line(const State& state, Viewer viewer) {
    if (state.talon_count == 0) return "empty";
    if (viewer) return fmt::format("{}, with {} face up", state.talon_count, state.talon[0].text());
    return fmt::format("{}: {}", state.talon_count, join(card_texts(state.talon_from_top()), " "));
}

std::string table_line(const State& state) {
    std::vector<std::string> pairs;
    pairs.reserve(state.attack_count);
    for (int pair = 0; pair < state.attack_count; ++pair) {
        pairs.push_back(fmt::format("{}/{}", pair < state.beaten_count ? state.defences[pair].text() : "__",
                                    state.attacks[pair].text()));
    }
    return pairs.empty() ? "empty" : join(pairs, "  ");
}

}  // namespace

Field Rules::fields(const State& state, Viewer viewer) const {
    const View view = view_for(state, viewer);
    const CardSet discarded = discards(state);
    return Field::group(
        "", {Field::of("trump", std::string(1, suit_letter(state.trump))), Field::of("phase", phase_name(state)),
             seat_field("to_move", state, state.to_move), seat_field("attacker", state, state.attacker),
             seat_field("defender", state, state.defender), Field::of("taking", state.taking),
             Field::of("limit", state.limit), Field::of("takes", state.takes), table_field(state), hands_field(view),
             talon_field(state, viewer),
             Field::group("discards",
                          {Field::of("count", discarded.size()), Field::spot_list("cards", card_texts(discarded))}),
             Field::group("masks", {mask_field("table", state.table), mask_field("known", state.known),
                                    mask_field("unseen", view.unseen),
                                    mask_field("undealt", state.remembers_deal() ? state.undealt : CardSet()),
                                    mask_field("discards", discarded)})});
}

std::string Rules::diagram(const State& state, Viewer viewer) const {
    const View view = view_for(state, viewer);
    std::string text = fmt::format("Trump     {}\nTalon     {}\nDiscards  {}\nTable     {}\n\n", suit_name(state.trump),
                                   talon_line(state, viewer), discards(state).size(), table_line(state));
    for (Seat seat = 0; seat < seats_; ++seat) text += hand_line(view, seat) + '\n';
    return text;
}

}  // namespace plyground::durak
