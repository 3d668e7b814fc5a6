#include "tests/core/contract/game_facts.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/adaptor/typed_position.hpp"
#include "core/games/blackjack/rules.hpp"
#include "core/games/checkers/rules.hpp"
#include "core/games/durak/rules.hpp"
#include "core/games/pegs/rules.hpp"
#include "core/games/pyramid/rules.hpp"

namespace plyground::test {
namespace {

std::vector<Card> pyramid_cards(const Position& position) {
    const pyramid::State& state = typed<pyramid::Rules>(position).state();
    std::vector<Card> cards(state.stock.begin(), state.stock.end());
    cards.insert(cards.end(), state.waste.begin(), state.waste.end());
    for (const Card card : state.cards_in(pyramid::kAllSlots)) cards.push_back(card);
    return cards;
}

bool pyramid_conserves(const Position& before, Move move, const Position& after) {
    std::vector<Card> cards = pyramid_cards(after);
    const std::string text = before.move_text(move);
    for (const std::string_view word : split(text, '+')) {
        if (const std::optional<Card> removed = read_card(word)) cards.push_back(*removed);
    }
    return std::ranges::is_permutation(cards, pyramid_cards(before));
}

std::string pyramid_with_stock_swapped(const Position& position) {
    const auto& own = typed<pyramid::Rules>(position);
    pyramid::State state = own.state();
    if (state.recycles > 0 || state.stock.size() < 3) return {};
    std::swap(state.stock[0], state.stock[1]);
    return own.rules().position_text(state);
}

bool pegs_conserves(const Position& before, Move /*move*/, const Position& after) {
    const auto count = [](const Position& position, std::string_view marks) {
        const std::string text = position.text();
        return std::ranges::count_if(split_words(text).front(),
                                     [&](char mark) { return marks.find(mark) != marks.npos; });
    };
    return count(after, "o*") == count(before, "o*") - 1 && count(after, ".") == count(before, ".") + 1;
}

blackjack::CardCounts undiscarded_cards(const blackjack::State& state) {
    blackjack::CardCounts counts = state.unseen();
    for (const Card card : state.dealer) ++counts[card.index()];
    for (const blackjack::Hand& hand : state.hands()) {
        for (const Card card : hand) ++counts[card.index()];
    }
    return counts;
}

bool blackjack_conserves(const Position& before, Move move, const Position& after) {
    const blackjack::State& earlier = typed<blackjack::Rules>(before).state();
    const blackjack::State& later = typed<blackjack::Rules>(after).state();
    if (move == before.next_round()) return undiscarded_cards(later) == earlier.unseen();
    if (!later.reshuffled) return undiscarded_cards(later) == undiscarded_cards(earlier);
    const auto is_whole = [&](int copies) { return copies == after.options().integer("decks"); };
    return std::ranges::all_of(undiscarded_cards(later), is_whole);
}

std::string blackjack_with_shoe_shuffled(const Position& position) {
    const auto& own = typed<blackjack::Rules>(position);
    blackjack::State state = own.state();
    state.shoe = blackjack::Shoe(state.shoe.counts(), Rng(state.shoe.rng().next()));
    return own.rules().position_text(state);
}

bool checkers_conserves(const Position& before, Move move, const Position& after) {
    const checkers::Board& earlier = typed<checkers::Rules>(before).state().board;
    const checkers::Board& later = typed<checkers::Rules>(after).state().board;
    const checkers::Side mover = earlier.to_move;
    const checkers::Bitboard taken = decode<checkers::Move>(move).taken();
    return std::popcount(later.pieces[mover]) == std::popcount(earlier.pieces[mover]) &&
           (later.pieces[later.to_move] ^ taken) == earlier.pieces[later.to_move] &&
           (later.pieces[mover] & later.pieces[later.to_move]) == 0 && (later.kings & later.empty()) == 0;
}

bool durak_conserves(const Position& before, Move move, const Position& after) {
    const durak::State& earlier = typed<durak::Rules>(before).state();
    const durak::State& later = typed<durak::Rules>(after).state();
    int placed = later.table.size() + later.talon_count;
    for (const CardSet hand : later.hands) placed += hand.size();
    const auto played = decode<durak::Move>(move);
    const CardSet table = earlier.table | (played.plays_card() ? CardSet::of(played.card) : CardSet());
    const bool beaten_off = later.table.empty() && !earlier.taking && played != durak::Move::take();
    return placed == later.in_play().size() && later.in_play() == earlier.in_play() - (beaten_off ? table : CardSet());
}

std::string durak_with_talon_swapped(const Position& position) {
    const auto& own = typed<durak::Rules>(position);
    durak::State state = own.state();
    if (state.talon_count < 3) return {};
    std::swap(state.talon[1], state.talon[2]);
    return own.rules().position_text(state);
}

}  // namespace

GameFacts facts_of(const std::string& game) {
    if (game == "pyramid") {
        return {{"", "passes=3", "passes=3 stock_top=true", "stock_top=true"},
                pyramid_conserves,
                pyramid_with_stock_swapped};
    }
    if (game == "pegs") {
        return {{"", "board=english finish=d4", "board=french diagonal=true", "board=diamond", "board=triangle",
                 "marked=e1"},
                pegs_conserves};
    }
    if (game == "blackjack") {
        return {{"", "decks=1 penetration=1 soft17=hit surrender=late", "peek=false double=9-11 das=false payout=6:5",
                 "decks=2 resplit_aces=true hit_split_aces=true split_hands=3 bet=ask"},
                blackjack_conserves,
                blackjack_with_shoe_shuffled};
    }
    if (game == "checkers") return {{"", "variant=english", "variant=brazilian"}, checkers_conserves};
    if (game == "durak") {
        return {{"", "transfer=true", "players=3 transfer=true", "players=4 deck=24", "players=6", "players=5 deck=52"},
                durak_conserves,
                durak_with_talon_swapped};
    }
    return {};
}

}  // namespace plyground::test
