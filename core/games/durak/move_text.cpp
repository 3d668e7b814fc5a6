#include <fmt/core.h>

#include "core/game/error.hpp"
#include "core/games/durak/rules.hpp"

namespace plyground::durak {
namespace {

Card held_card(const State& state, std::string_view text) {
    const Card card = parse_card(text);
    if (!state.hands[state.to_move].contains(card)) {
        throw InputError(fmt::format("player {} is to move and doesn't hold {}", state.to_move, card.text()));
    }
    return card;
}

void require_defending(const State& state, std::string_view action) {
    if (state.phase == Phase::kDefend) return;
    throw InputError(fmt::format("only the defender may {}, and player {} is to {}", action, state.to_move,
                                 state.phase == Phase::kLead ? "lead" : "throw in or pass"));
}

Move checked_pass(const State& state) {
    if (state.phase == Phase::kLead) throw InputError("the lead can't be passed");
    if (state.phase == Phase::kDefend) {
        throw InputError(fmt::format("the defender can't pass: beat {} or take", state.oldest_unbeaten().text()));
    }
    return Move::pass();
}

Move checked_transfer(const State& state, std::string_view text) {
    if (!state.transfers_allowed) throw InputError("transfers are off; the option transfer=true allows them");
    require_defending(state, "transfer");
    if (state.beaten_count > 0) throw InputError("there is no transfer once a card is beaten");
    if (text.empty()) throw InputError("name the card, as in transfer:6s");
    const Card card = held_card(state, text);
    if (!state.table_ranks.contains(card)) {
        throw InputError(fmt::format("a transfer needs a card of the rank of {}", state.attacks[0].text()));
    }
    if (state.transfer_cards().contains(card)) return Move::transfer(card);
    const Seat next = state.next_in_game(state.defender);
    if (next == state.defender) throw InputError("nobody else has cards to take the attack over");
    throw InputError(fmt::format("player {} would face {} cards while holding {}", next, state.attack_count + 1,
                                 state.hands[next].size()));
}

Move checked_beat(const State& state, Card card) {
    const Card attack = state.oldest_unbeaten();
    if (state.beaters(attack).contains(card)) return Move::beat(card);
    const std::string needed =
        attack.suit() == state.trump ? "a higher trump" : fmt::format("higher {} or a trump", suit_name(attack.suit()));
    const bool transfers = state.transfer_cards().contains(card);
    throw InputError(fmt::format("{} doesn't beat {}: that needs {}{}", card.text(), attack.text(), needed,
                                 transfers ? "; to transfer, write transfer:" + card.text() : ""));
}

Move checked_pair(const State& state, std::string_view defence, std::string_view attack) {
    require_defending(state, "beat a card");
    if (const Card target = parse_card(attack); target != state.oldest_unbeaten()) {
        throw InputError(fmt::format("the card to beat is {}, the oldest unbeaten one, not {}",
                                     state.oldest_unbeaten().text(), target.text()));
    }
    return checked_beat(state, held_card(state, defence));
}

Move checked_attack(const State& state, Card card) {
    if (state.playable().contains(card)) return Move::attack(card);
    throw InputError(fmt::format("{} can't be thrown in: no card of its rank is on the table", card.text()));
}

}  // namespace

std::string Rules::move_text(const State& state, Move move) {
    switch (move.kind) {
        case Move::Kind::kAttack: return move.card.text();
        case Move::Kind::kBeat: return move.card.text() + '/' + state.oldest_unbeaten().text();
        case Move::Kind::kTransfer: return "transfer:" + move.card.text();
        case Move::Kind::kTake: return "take";
        case Move::Kind::kPass: break;
    }
    return "pass";
}

Move Rules::parse_move(const State& state, std::string_view text) {
    constexpr std::string_view kTransferWord = "transfer";
    const std::string word = to_lower(text);
    if (word == "pass" || word == "done") return checked_pass(state);
    if (word == "take") {
        require_defending(state, "take");
        return Move::take();
    }
    if (word.starts_with(kTransferWord)) {
        std::string_view card = trim(text.substr(kTransferWord.size()));
        if (card.find_first_of(":xX") == 0) card = trim(card.substr(1));
        return checked_transfer(state, card);
    }
    const std::vector<std::string_view> cards = split(text, '/');
    if (cards.size() == 2) return checked_pair(state, cards[0], cards[1]);
    if (!read_card(text)) {
        throw InputError("a move is a card (6h), a card over the one it beats (7h/6h), transfer:6s, take or pass");
    }
    const Card card = held_card(state, text);
    return state.phase == Phase::kDefend ? checked_beat(state, card) : checked_attack(state, card);
}

}  // namespace plyground::durak
