// What the game says of itself, and how its options are read.

#include <fmt/core.h>

#include <cmath>

#include "core/game/error.hpp"
#include "core/games/blackjack/notation.hpp"
#include "core/games/blackjack/rules.hpp"

namespace plyground::blackjack {
namespace {

constexpr std::string_view kRulesPage = R"(# The aim
Get closer to 21 than the dealer, without going over. Cards from 2 to 9 count their pips, and tens and courts count 10. One ace counts 11 while the total stays at most 21, which makes the hand soft; other aces count 1.

# The deal
You bet, then get two cards. The dealer shows one card and keeps one face down. An ace and a ten-value card as the two dealt cards are a blackjack: it beats any other 21, pays 3:2, and pushes against the dealer's.

Under an ace you may insure for half your bet, which pays 2:1 if the dealer has a blackjack. Under an ace or a ten the dealer then peeks, and a blackjack ends the round. Where the dealer doesn't peek, the second card comes after your moves, and a blackjack takes every bet, doubles and splits included.

# Your moves
- Hit: take a card. Over 21 you lose at once, and 21 stands by itself.
- Stand: take no more.
- Double: with two cards, double the bet and take exactly one more.
- Split: make two hands of two cards of equal value, each with its own bet. Each hand takes its second card and is finished before the next. Split aces take one card each, and 21 after a split is no blackjack.
- Surrender: where it is offered, give up half the bet as your first move.

# The dealer
The dealer draws to 17 or more, once for all your hands. A dealer's bust or your higher total pays 1:1, and equal totals push.

# The shoe
Round follows round from one shoe until the cut card is reached. If the shoe runs out during a round, the discards are shuffled and the round is finished. Bets and the bankroll are counted in minimum bets.

The options change the number of decks, the dealer's soft 17, doubling, splitting, surrender, the peek and the payout, and can stack the top of the shoe.)";

std::vector<OptionSpec> option_specs() {
    std::vector<std::string> first_bets = bet_texts();
    first_bets.emplace_back("ask");
    return {
        OptionSpec::integer("decks", 6, 1, kMostDecks, "The 52-card decks in the shoe"),
        OptionSpec::choice("soft17", "stand", {"stand", "hit"}, "The dealer's move on a soft 17"),
        OptionSpec::choice("double", "any", {"any", "9-11", "10-11"}, "The totals that may double; a range is hard"),
        OptionSpec::flag("das", true, "Split hands may double"),
        OptionSpec::integer("split_hands", 4, 1, kMostHands, "The most hands in a round; 1 forbids splitting"),
        OptionSpec::flag("resplit_aces", false, "Aces may be split more than once"),
        OptionSpec::flag("hit_split_aces", false, "Split aces play like any split hand, instead of taking one card"),
        OptionSpec::choice("surrender", "none", {"none", "late"}, "Whether half the bet may be given up"),
        OptionSpec::flag("peek", true, "The dealer checks for a blackjack before the player moves"),
        OptionSpec::choice("payout", "3:2", {"3:2", "6:5", "1:1"}, "What a blackjack wins"),
        OptionSpec::real("penetration", 0.75, 0, 1, "The share of the shoe that is dealt before the cut card"),
        OptionSpec::choice("bet", "1", first_bets, "The first round's bet, in minimum bets; ask starts before it"),
        OptionSpec::real("bankroll", 100, -kLargestBankroll, kLargestBankroll,
                         "The money to start with, in minimum bets"),
        {.name = "shoe", .help = "Cards to stack on top of the shoe, in the order dealt: 8s,6d,8h,Tc", .secret = true},
    };
}

}  // namespace

GameInfo Rules::info() {
    return {.name = "blackjack",
            .title = "Blackjack",
            .summary = "Beat the dealer to 21, round after round from one shoe",
            .rules = std::string(kRulesPage),
            .options = option_specs(),
            .for_stakes = true,
            .read_moves = read_moves,
            .sitting_name = "shoe"};
}

HouseRules HouseRules::from(const Options& options) {
    HouseRules house{.decks = static_cast<int>(options.integer("decks")),
                     .hits_soft_17 = options.text("soft17") == "hit",
                     .double_after_split = options.flag("das"),
                     .split_hands = static_cast<int>(options.integer("split_hands")),
                     .resplit_aces = options.flag("resplit_aces"),
                     .hit_split_aces = options.flag("hit_split_aces"),
                     .surrender = options.text("surrender") == "late",
                     .peek = options.flag("peek")};
    const std::string& doubling = options.text("double");
    if (doubling != "any") house.doubling = doubling == "9-11" ? Doubling::k9To11 : Doubling::k10To11;
    const std::string& payout = options.text("payout");
    if (payout != "3:2") house.payout = payout == "6:5" ? 12 : 10;
    return house;
}

Rules::Rules(const Options& options)
    : house_(HouseRules::from(options)),
      // The margin keeps a product that should be whole from being rounded up.
      cut_card_(static_cast<int>(std::ceil((options.real("penetration") * shoe_size()) - 1e-9))),
      first_bankroll_(std::llround(options.real("bankroll") * kTenthsInBet)) {
    if (const auto bet = parse_integer(options.text("bet"))) first_bet_ = static_cast<int>(*bet);
    unstacked_.fill(house_.decks);
    if (options.text("shoe").empty()) return;
    try {
        CardSupply supply(house_.decks);
        supply.reserve(options.text("shoe"));
        stacked_ = supply.take(options.text("shoe"));
        unstacked_ = supply.left();
    } catch (const InputError& error) {
        throw InputError(fmt::format("option shoe: {}", error.what()));
    }
}

}  // namespace plyground::blackjack
