#include "core/games/pegs/centre_game.hpp"

#include <algorithm>
#include <chrono>

namespace plyground::pegs {

CentreGame::CentreGame()
    : rules_(Options(Rules::info().options, {{"board", "english"}, {"finish", "d4"}})),
      puzzle_(rules_, rules_.deal(0)),
      tables_(puzzle_),
      pool_(puzzle_) {
    layers_[0].insert(static_cast<std::uint32_t>(puzzle_.encode(rules_.deal(0))));
}

bool CentreGame::covers(const Puzzle& puzzle, const State& state) const {
    return state.holes == rules_.deal(0).holes && !state.marked && std::ranges::equal(puzzle.axes(), puzzle_.axes()) &&
           puzzle.finishes() == puzzle_.finishes();
}

bool CentreGame::build(Meter& meter) {
    constexpr std::size_t kPositionsPerBatch = 64;
    constexpr std::chrono::milliseconds kPatience{5};
    std::unique_lock lock(building_, std::defer_lock);
    while (!complete_ && meter.spend(0)) {
        if (!lock.owns_lock()) {
            static_cast<void>(lock.try_lock_for(kPatience));
        } else if (waiting_.empty()) {
            start_stage();
        } else {
            const std::span batch = std::span(waiting_).last(std::min(kPositionsPerBatch, waiting_.size()));
            going_forward() ? expand(batch) : mark_parents(batch);
            waiting_.resize(waiting_.size() - batch.size());
        }
    }
    return complete_;
}

std::vector<std::uint64_t> CentreGame::codes_of(int layer, bool winners_only) const {
    std::vector<std::uint64_t> codes(layers_[layer].size() + 1);
    std::size_t count = 0;
    for (const auto& [key, wins] : layers_[layer].entries()) {
        codes[count] = key | (std::uint64_t{std::popcount(key) < kHoles - 1 - layer} << (kHoles - 1));
        count += std::size_t{key != 0 && (wins || !winners_only)};
    }
    codes.resize(count);
    return codes;
}

void CentreGame::start_stage() {
    if (++stage_ == kStages) {
        waiting_.shrink_to_fit();
        complete_ = true;
    } else if (going_forward()) {
        waiting_ = codes_of(stage_, false);
        layers_[stage_ + 1] = Layer(waiting_.size());
        Meter unlimited({});
        pool_.adapt(std::span<const std::uint64_t>(waiting_), tables_, unlimited);
    } else if (stage_ == kLayers - 1) {
        // Here the halves meet: the complements of the last layer are the winners of 16 pegs.
        waiting_ = codes_of(kLayers - 1, false);
        for (std::uint64_t& code : waiting_) code ^= kFull;
    } else {
        waiting_ = codes_of(kStages - stage_, true);
    }
}

void CentreGame::expand(std::span<const std::uint64_t> codes) {
    Layer& next = layers_[stage_ + 1];
    batch_.clear();
    PagodaPool::Lanes totals;
    for (const std::uint64_t code : codes) {
        const JumpTables<std::uint64_t>::Images images = tables_.images(code);
        pool_.weigh(code, totals);
        tables_.for_each_jump(code, [&](int jump) {
            if (!pool_.allows(totals, jump)) return;
            batch_.push_back(static_cast<std::uint32_t>(tables_.canonical_after(images, jump)));
            next.prefetch(batch_.back());
        });
    }
    next.make_room(batch_.size());
    for (const std::uint32_t key : batch_) next.insert(key);
}

void CentreGame::mark_parents(std::span<const std::uint64_t> winners) {
    Layer& parents = layers_[kStages - 1 - stage_];
    batch_.clear();
    for (const std::uint64_t code : winners) {
        const JumpTables<std::uint64_t>::Images images = tables_.images(code);
        // A jump in the complement is a jump taken back.
        tables_.for_each_jump(code ^ kFull, [&](int jump) {
            batch_.push_back(static_cast<std::uint32_t>(tables_.canonical_after(images, jump)));
            parents.prefetch(batch_.back());
        });
    }
    for (const std::uint32_t key : batch_) {
        if (bool* wins = parents.find(key)) *wins = true;
    }
}

Verdict CentreGame::verdict(const State& state) const {
    const int pegs = state.pegs.size();
    if (pegs == kHoles) return Verdict::kLoss;
    const auto code = static_cast<std::uint64_t>(puzzle_.encode(state));
    if (pegs <= kLayers) {
        const bool reached =
            layers_[pegs - 1].find(static_cast<std::uint32_t>(tables_.canonical(code ^ kFull))) != nullptr;
        return reached ? Verdict::kWin : Verdict::kUnknown;
    }
    const bool* wins = layers_[kHoles - 1 - pegs].find(static_cast<std::uint32_t>(tables_.canonical(code)));
    if (wins == nullptr) return Verdict::kUnknown;
    return *wins ? Verdict::kWin : Verdict::kLoss;
}

std::vector<Move> CentreGame::winning_line(State state) const {
    std::vector<Move> line;
    while (state.pegs.size() > 1) {
        const Rules::Moves moves = legal_moves(rules_, state);
        line.push_back(
            *std::ranges::find(moves, Verdict::kWin, [&](Move move) { return verdict(after(state, move)); }));
        Rules::play(state, line.back());
    }
    return line;
}

std::uint64_t CentreGame::winning_positions() const {
    std::uint64_t first_half = 0;
    for (int layer = 0; layer < kLayers; ++layer) first_half += codes_of(layer, true).size();
    return 2 * first_half;
}

}  // namespace plyground::pegs
