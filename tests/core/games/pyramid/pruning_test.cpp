#include <gmock/gmock.h>

#include <map>

#include "core/games/pyramid/search.hpp"
#include "core/games/pyramid/solver.hpp"

namespace plyground::pyramid {
namespace {

constexpr int kNeverWon = 1000;

/// Tries every line, with the rules and nothing else.
class PlainSearch {
public:
    explicit PlainSearch(const Rules& rules) : rules_(rules) {}

    int fewest_steps(const State& state) {
        if (state.filled == 0) return 0;
        const std::string key = key_of(state);
        if (const auto found = steps_.find(key); found != steps_.end()) return found->second;
        int fewest = kNeverWon;
        for (const Move move : legal_moves(rules_, state))
            fewest = std::min(fewest, 1 + fewest_steps(after(state, move)));
        return steps_[key] = fewest;
    }

    bool wins(const State& state) { return fewest_steps(state) < kNeverWon; }

    /// For a player who must choose the same move in all stock orders that look alike.
    double chance(const State& state, Move move) {
        const int unseen = rules_.unseen(state);
        if (unseen == 0) return wins(after(state, move)) ? 1 : 0;
        double sum = 0;
        for (int top = 0; top < unseen; ++top) {
            State dealt = state;
            std::swap(dealt.stock[top], dealt.stock[unseen - 1]);
            sum += chance(rules_.view(after(dealt, move), 0).table);
        }
        return sum / unseen;
    }

private:
    double chance(const State& state) {
        if (state.filled == 0) return 1;
        const std::string key = key_of(state);
        if (const auto found = chances_.find(key); found != chances_.end()) return found->second;
        double best = 0;
        for (const Move move : legal_moves(rules_, state)) best = std::max(best, chance(state, move));
        return chances_[key] = best;
    }

    static std::string key_of(const State& state) {
        std::string key = std::to_string(state.filled);
        for (const Card card : state.stock) key += static_cast<char>('A' + card.index());
        key += static_cast<char>('0' + state.recycles);
        for (const Card card : state.waste) key += static_cast<char>('A' + card.index());
        return key;
    }

    const Rules& rules_;
    std::map<std::string, int> steps_;
    std::map<std::string, double> chances_;
};

/// A small pyramid, now and then with gaps, from so few ranks that there are choices between partners.
State small_state(Rng& rng) {
    std::vector<Card> cards{Card(Rank::kKing, Suit::kClubs), Card(Rank::kKing, Suit::kHearts)};
    for (const Rank rank : {Rank::kAce, Rank::kQueen, Rank::k6, Rank::k7}) {
        for (const Card card : CardSet::of(rank)) cards.push_back(card);
    }
    rng.shuffle(cards);
    State state;
    const bool gaps = rng.below(4) == 0;
    const int slots = 3 + static_cast<int>(rng.below(7));
    for (int slot = 0; slot < slots; ++slot) {
        if (gaps && slot > 0 && rng.below(4) == 0) continue;
        state.pyramid[slot] = cards.back();
        state.filled |= SlotMask{1} << slot;
        cards.pop_back();
    }
    for (std::size_t left = 4 + rng.below(5); left > 0; --left) {
        (rng.below(3) == 0 ? state.waste : state.stock).push_back(cards[left - 1]);
    }
    return state;
}

/// Calls check(rules, state, plain search) for small states under all options, and counts the times it says true.
template <class Check>
int count_states(std::uint64_t states, const Check& check) {
    int count = 0;
    for (std::uint64_t seed = 0; seed < states; ++seed) {
        Rng rng(seed);
        const Settings settings{{"passes", std::to_string(1 + (seed % 3))}, {"stock_top", std::to_string(seed % 2)}};
        const Rules rules(Options(Rules::info().options, settings));
        const State state = small_state(rng);
        if (legal_moves(rules, state).empty()) continue;
        SCOPED_TRACE(testing::Message() << "seed " << seed << ": " << Rules::position_text(state));
        PlainSearch plain(rules);
        count += int{check(rules, state, plain)};
    }
    return count;
}

/// The state less the cards that a rule has dropped from its layout.
State keeping(const State& state, const Layout& layout, Point point) {
    CardSet kept;
    for (Places left = point.cards; left != 0; left &= left - 1) kept.insert(layout.card(std::countr_zero(left)));
    State rest{state.pyramid, point.filled(), {}, {}, state.recycles};
    const auto is_kept = [&](Card card) { return kept.contains(card); };
    std::ranges::copy_if(state.stock, std::back_inserter(rest.stock), is_kept);
    std::ranges::copy_if(state.waste, std::back_inserter(rest.waste), is_kept);
    return rest;
}

TEST(PyramidPruning, TheBoundNeverExceedsTheTruth) {
    const int hopeless = count_states(600, [](const Rules& rules, const State& state, PlainSearch& plain) {
        const Layout layout(rules, state);
        const int bound = Bound(state, 0).fewest_steps(layout, layout.start().cards);
        EXPECT_LE(bound, plain.fewest_steps(state));
        return bound == Bound::kHopeless;
    });
    EXPECT_GT(hopeless, 50);
}

TEST(PyramidPruning, KingsChangeNoVerdict) {
    const int with_kings = count_states(600, [](const Rules& rules, const State& state, PlainSearch& plain) {
        const Layout layout(rules, state);
        const Point point = layout.without_kings(layout.start());
        EXPECT_EQ(plain.wins(keeping(state, layout, point)), plain.wins(state));
        return point.cards != layout.start().cards;
    });
    EXPECT_GT(with_kings, 200);
}

TEST(PyramidPruning, DeadWasteChangesNoLength) {
    const int with_dead_waste = count_states(900, [](const Rules& rules, const State& state, PlainSearch& plain) {
        const Layout layout(rules, state);
        const Point point = layout.without_dead_waste(layout.start());
        if (point.cards == layout.start().cards) return false;
        EXPECT_EQ(plain.fewest_steps(keeping(state, layout, point)), plain.fewest_steps(state));
        return true;
    });
    EXPECT_GT(with_dead_waste, 20);
}

TEST(PyramidPruning, OpenHintsGiveEveryMoveItsShortestWin) {
    const int won = count_states(900, [](const Rules& rules, const State& state, PlainSearch& plain) {
        for (const RankedMove& row : Solver::analyse_open(rules, state, {}).moves) {
            const State next = after(state, decode<Move>(row.move));
            EXPECT_TRUE(row.exact);
            EXPECT_EQ(row.value, plain.wins(next) ? 1 : -1) << row.text;
            if (row.value < 0) continue;
            EXPECT_EQ(row.line.size(), 1 + plain.fewest_steps(next)) << row.text;
            State end = state;
            for (const std::string& move : row.line) Rules::play(end, rules.parse_move(end, move));
            EXPECT_EQ(end.filled, 0);
        }
        return plain.wins(state);
    });
    EXPECT_GT(won, 200);
    EXPECT_LT(won, 700);
}

TEST(PyramidPruning, FairHintsWithFewUnseenCardsAreTheTrueChances) {
    const int uncertain = count_states(600, [](const Rules& rules, const State& state, PlainSearch& plain) {
        if (rules.unseen(state) > 4 || rules.passes() > 1 + int{rules.unseen(state) < 4}) return false;
        const Analysis analysis = Solver::analyse(rules, rules.view(state, 0), {});
        for (const RankedMove& row : analysis.moves) {
            EXPECT_TRUE(row.exact);
            EXPECT_NEAR((row.value + 1) / 2, plain.chance(state, decode<Move>(row.move)), 1e-12) << row.text;
        }
        return std::abs(analysis.moves.front().value) < 1;
    });
    EXPECT_GT(uncertain, 3);
}

}  // namespace
}  // namespace plyground::pyramid
