#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "core/game/error.hpp"
#include "core/games/pyramid/rules.hpp"

namespace plyground::pyramid {
namespace {

constexpr std::string_view kEmptySlot = "..";

std::string pile_text(const Pile& pile) {
    std::vector<std::string> texts = card_texts(pile);
    std::ranges::reverse(texts);
    return join(texts, ",");
}

/// Where the first `key=` starts.
std::size_t start_of_keys(std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos) return text.size();
    const std::size_t space = text.find_last_of(' ', text.substr(0, equals).find_last_not_of(' '));
    return space == std::string_view::npos ? 0 : space + 1;
}

/// Reads the cards of a position one by one, and names the place of any that is wrong.
class CardReader {
public:
    Card read(std::string_view word, const std::string& place) {
        Card card;
        try {
            card = parse_card(word);
        } catch (const InputError& error) {
            throw InputError(fmt::format("{}: {}", place, error.what()));
        }
        std::string& first_place = places_[card.index()];
        if (!first_place.empty()) {
            throw InputError(fmt::format("{} appears twice, as {} and as {}", card.text(), first_place, place));
        }
        first_place = place;
        return card;
    }

    Pile read_pile(std::span<const std::string_view> top_first, std::string_view name) {
        if (top_first.size() > kPackSize) {
            throw InputError(
                fmt::format("the {} has {} cards, and the limit is {}", name, top_first.size(), kPackSize));
        }
        Pile pile;
        for (const std::string_view word : top_first) {
            pile.push_back(read(word, fmt::format("{} card {}", name, pile.size() + 1)));
        }
        std::ranges::reverse(pile);
        return pile;
    }

private:
    std::array<std::string, kDeckSize> places_;
};

int read_recycles(std::string_view text, int passes) {
    const std::optional<std::int64_t> recycles = parse_integer(text);
    if (!recycles || *recycles < 0) throw InputError(fmt::format("recycles is {}, not a count", quote(text)));
    if (*recycles >= passes) {
        throw InputError(fmt::format("recycles={} needs more than passes={}: raise that option", *recycles, passes));
    }
    return static_cast<int>(*recycles);
}

/// Throws unless the card can be played. The reason gives away nothing that the player can't know.
void check_playable(const Rules& rules, const State& state, Card card) {
    if (rules.playable(state).contains(card)) return;
    const std::string name = card.text();
    if (const std::optional<int> slot = state.slot_of(card)) {
        throw InputError(name + " is covered by " + join(card_texts(state.cards_in(covers_of(*slot))), " and "));
    }
    if (state.waste.contains(card)) throw InputError(name + " lies in the waste under " + state.waste.back().text());
    throw InputError(name + (state.stock.contains(card) ? " is still in the stock" : " has already been removed"));
}

Move checked_recycle(const Rules& rules, const State& state) {
    if (!state.stock.empty()) throw InputError("the waste can be recycled only when the stock is empty");
    if (rules.recycles_left(state) <= 0) throw InputError(fmt::format("no pass is left (passes={})", rules.passes()));
    if (state.waste.empty()) throw InputError("the waste is empty");
    return Move::recycle();
}

Move checked_pair(const Rules& rules, const State& state, Card a, Card b) {
    if (a == b) throw InputError("a card can't pair with itself");
    if (is_king(a) || is_king(b)) throw InputError("a king is removed by itself: write " + (is_king(a) ? a : b).text());
    if (const int total = a.pips() + b.pips(); total != kPairTotal) {
        throw InputError(fmt::format("{} and {} total {}, not {}", a.text(), b.text(), total, kPairTotal));
    }
    check_playable(rules, state, a);
    check_playable(rules, state, b);
    return Move::pair(a, b);
}

}  // namespace

std::string Rules::move_text(const State& /*state*/, Move move) {
    switch (move.kind) {
        case Move::Kind::kDraw: return "draw";
        case Move::Kind::kRecycle: return "recycle";
        case Move::Kind::kKing: return move.low.text();
        case Move::Kind::kPair: break;
    }
    return move.low.text() + '+' + move.high.text();
}

Move Rules::parse_move(const State& state, std::string_view text) const {
    const std::string typed = to_lower(text);
    if (typed == "recycle") return checked_recycle(*this, state);
    if (typed == "draw") {
        if (!state.stock.empty()) return Move::draw();
        const bool can_recycle = legal_moves(*this, state).contains(Move::recycle());
        throw InputError(can_recycle ? "the stock is empty: recycle the waste first" : "the stock is empty");
    }
    const std::vector<std::string_view> words = split(text, '+');
    if (words.size() == 2) {
        const Card first = parse_card(words[0]);
        return checked_pair(*this, state, first, parse_card(words[1]));
    }
    const std::optional<Card> card = read_card(text);
    if (!card) throw InputError("write draw, recycle, a king such as Ks, or a pair such as 6d+7h");
    if (!is_king(*card)) throw InputError(card->text() + " needs a partner: only a king is removed by itself");
    check_playable(*this, state, *card);
    return Move::king(*card);
}

std::string Rules::position_text(const State& state) {
    std::string text;
    for (int slot = 0; slot < kSlots; ++slot) {
        text += state.has(slot) ? state.pyramid[slot].text() : std::string(kEmptySlot);
        text += ' ';
    }
    std::string stock = pile_text(state.stock);
    if (state.filled == kAllSlots && state.stock.size() == kPackSize && state.recycles == 0) {
        std::ranges::replace(stock, ',', ' ');
        return text + stock;
    }
    return fmt::format("{}stock={} waste={} recycles={}", text, stock, pile_text(state.waste), state.recycles);
}

State Rules::parse_position(std::string_view text, std::uint64_t /*seed*/) const {
    std::string spaced(text);
    std::ranges::replace(spaced, ',', ' ');
    const std::size_t keys_start = start_of_keys(spaced);
    const std::vector<std::string_view> words = split_words(std::string_view(spaced).substr(0, keys_start));
    const std::vector<std::string> keys{"stock", "waste", "recycles"};
    const Settings keyed = parse_keyed_words(std::string_view(spaced).substr(keys_start), keys);

    State state;
    CardReader reader;
    for (int slot = 0; slot < std::min<int>(kSlots, static_cast<int>(words.size())); ++slot) {
        if (words[slot].find_first_not_of(".-_") == std::string_view::npos) continue;
        state.pyramid[slot] = reader.read(words[slot], fmt::format("pyramid card {}", slot + 1));
        state.filled |= SlotMask{1} << slot;
    }
    // Cards that aren't named have been removed, so only the count can show that one was left out by mistake.
    if (keyed.empty() && words.size() != kDeckSize) {
        throw InputError(fmt::format("a deal is {} cards, not {}: the {} of the pyramid, then the stock", kDeckSize,
                                     words.size(), kSlots));
    }
    if (!keyed.empty() && words.size() != kSlots) {
        throw InputError(fmt::format("the pyramid before {}= has {} places, not {}; write {} for a card that is gone",
                                     keyed.front().key, words.size(), kSlots, kEmptySlot));
    }
    state.stock = reader.read_pile(std::span(words).subspan(kSlots), "stock");
    for (const auto& [key, value] : keyed) {
        if (key == "recycles") {
            state.recycles = read_recycles(value, passes_);
        } else {
            (key == "stock" ? state.stock : state.waste) = reader.read_pile(split_words(value), key);
        }
    }
    if (const std::size_t pack = state.stock.size() + state.waste.size(); pack > kPackSize) {
        throw InputError(fmt::format("the stock and the waste hold {} cards, and the limit is {}", pack, kPackSize));
    }
    return state;
}

}  // namespace plyground::pyramid
