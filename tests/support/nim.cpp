#include "tests/support/nim.hpp"

#include "core/adaptor/make_game.hpp"

namespace plyground::test {
namespace {

class Nim {
public:
    struct State {
        int sticks;
        Seat to_move;
    };
    using Move = int;
    using Moves = StaticVector<Move, 3>;

    static GameInfo info() {
        return {.name = "nim",
                .title = "Nim",
                .summary = "Take the last stick",
                .rules = "Take one to three sticks. Whoever takes the last one wins.",
                .options = {OptionSpec::integer("sticks", 10, 1, kMostSticks, "The size of the heap")}};
    }

    explicit Nim(const Options& options) : sticks_(static_cast<int>(options.integer("sticks"))) {}

    static int seats() { return 2; }
    [[nodiscard]] State deal(std::uint64_t /*seed*/) const { return {sticks_, 0}; }
    static Seat to_move(const State& state) { return state.to_move; }
    static void play(State& state, Move move) { state = {state.sticks - move, 1 - state.to_move}; }
    static double returns(const State& state, Seat seat) { return seat == state.to_move ? -1 : 1; }
    static std::string move_text(const State& /*state*/, Move move) { return "take" + std::to_string(move); }

    static void list_moves(const State& state, Moves& moves) {
        for (Move move = 1; move <= std::min(3, state.sticks); ++move) moves.push_back(move);
    }

    static std::string position_text(const State& state) {
        return std::to_string(state.sticks) + ' ' + std::to_string(state.to_move);
    }

    static State parse_position(std::string_view text, std::uint64_t /*seed*/) {
        const auto words = split_words(text);
        const std::int64_t sticks = parse_integer(words.front()).value_or(-1);
        if (words.size() != 2 || sticks < 0 || sticks > kMostSticks)
            throw InputError("write the sticks, then the seat");
        return {static_cast<int>(sticks), words.back() == "1" ? 1 : 0};
    }

    static Field fields(const State& state, Viewer /*viewer*/) {
        return Field::group("", {Field::of("sticks", state.sticks), Field::of("to_move", state.to_move)});
    }

private:
    static constexpr int kMostSticks = 1'000'000;

    int sticks_;
};

}  // namespace

GamePtr make_nim() { return make_game<Nim>(); }

}  // namespace plyground::test
