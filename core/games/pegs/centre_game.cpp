#include "core/games/pegs/centre_game.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <thread>
#include <utility>

namespace plyground::pegs {
namespace {

/// A few pagoda functions save a sixth of the positions, and more cost more time than they save.
constexpr std::size_t kLessonsPerStage = 16;
constexpr std::size_t kWidestLayer = 3'700'000;

// Within one position class, the other holes settle the square of c1, d1, c2 and d2. So a code's place in the table
// leaves out their bits, which are 0, 1, 3 and 4.
std::size_t word_of(std::uint64_t code) { return code >> 10; }
std::uint64_t mask_of(std::uint64_t code) { return std::uint64_t{1} << (((code >> 4) & 62) | ((code >> 2) & 1)); }

/// Writes `base` plus the number of each set bit, and returns how many. It may write up to kRun items of rubbish after
/// them, so that the loop seldom has to go round.
template <int kRun>
int list_bits(std::uint64_t bits, std::uint64_t base, std::uint64_t* items) {
    const int count = count_bits(bits);
    do {
        for (int item = 0; item < kRun; ++item, bits &= bits - 1) *items++ = base + lowest_bit(bits);
    } while (bits != 0);
    return count;
}

}  // namespace

CentreGame::CentreGame()
    : rules_(Options(Rules::info().options, {{"board", "english"}, {"finish", "d4"}})),
      puzzle_(rules_, rules_.deal(0)),
      tables_(puzzle_),
      pool_(puzzle_, kLessonsPerStage),
      found_{static_cast<std::uint64_t>(puzzle_.encode(rules_.deal(0)))} {}

bool CentreGame::covers(const Puzzle& puzzle, const State& state) const {
    return state.holes == rules_.deal(0).holes && !state.marked && std::ranges::equal(puzzle.axes(), puzzle_.axes()) &&
           puzzle.finishes() == puzzle_.finishes();
}

bool CentreGame::build(Meter& meter) {
    constexpr std::chrono::milliseconds kPatience{5};
    constexpr std::size_t kBytesPerThread = std::size_t{16} << 20;
    std::unique_lock lock(building_, std::defer_lock);
    while (!complete_ && meter.spend(0)) {
        if (!lock.owns_lock()) {
            if (!lock.try_lock()) std::this_thread::sleep_for(kPatience);
        } else if (waiting_.empty()) {
            start_stage();
        } else {
            work_on_stage(meter.budget().threads_needing(kBytesPerThread));
        }
    }
    return complete_;
}

void CentreGame::start_stage() {
    std::swap(waiting_, found_);
    if (++stage_ == 0) {
        bits_ = ZeroedArray<std::uint64_t>(word_of(kFull) + 1);
        // Growing would copy the lists and fault in fresh pages time and again. Unused room is never touched.
        waiting_.reserve(kWidestLayer);
        found_.reserve(kWidestLayer);
        bits_[word_of(waiting_[0])] = mask_of(waiting_[0]);
    }
    if (stage_ <= kForwardStages) {
        Meter unlimited({});
        pool_.adapt(std::span<const std::uint64_t>(waiting_), unlimited);
    } else if (stage_ == kStages) {
        waiting_ = std::vector<std::uint64_t>();
        found_ = std::vector<std::uint64_t>();
        complete_ = true;
    }
}

void CentreGame::work_on_stage(int most_threads) {
    constexpr std::size_t kShare = 16'384;  // About two milliseconds.
    const std::size_t threads = std::clamp<std::size_t>(waiting_.size() / kShare, 1, most_threads);
    const std::span codes = std::span(waiting_).last(std::min(threads * kShare, waiting_.size()));
    std::vector<std::vector<std::uint64_t>> found(threads);
    run_on_threads(static_cast<int>(threads), [&](int thread) {
        std::vector<std::uint64_t>& own = thread == 0 ? found_ : found[thread];
        for (std::size_t first = thread * kBatch; first < codes.size(); first += threads * kBatch) {
            work_on_batch(codes.subspan(first, std::min(kBatch, codes.size() - first)), own);
        }
    });
    for (const std::vector<std::uint64_t>& own : found) found_.insert(found_.end(), own.begin(), own.end());
    if (stage_ > kForwardStages) first_half_winners_ += codes.size();
    waiting_.resize(waiting_.size() - codes.size());
}

void CentreGame::work_on_batch(std::span<const std::uint64_t> batch, std::vector<std::uint64_t>& found) {
    StaticVector<std::uint64_t, kBatch> codes;
    for (const std::uint64_t code : batch) {
        if (stage_ > kForwardStages) {
            std::atomic_ref(bits_[word_of(code ^ kFull)]).fetch_or(mask_of(code ^ kFull), std::memory_order_relaxed);
            codes.push_back(code);
        } else if (!pool_.refutes(code)) {
            // The halves meet where the complements of what has been reached are taken as winners of 16 pegs.
            codes.push_back(stage_ == kForwardStages ? code ^ kFull : code);
        }
    }
    flip_neighbours(codes, stage_ < kForwardStages, found);
}

/// The work is split into flat loops that branch on nothing unpredictable, and each bit is fetched well ahead of need.
void CentreGame::flip_neighbours(std::span<const std::uint64_t> codes, bool forward,
                                 std::vector<std::uint64_t>& found) {
    constexpr int kJumpBits = 7;
    constexpr std::size_t kAhead = 32;
    std::array<JumpTables<std::uint64_t>::Images, kBatch> images;
    // An item is first the index of a code with the number of a jump, and then the code after that jump.
    std::array<std::uint64_t, (kBatch << kJumpBits) + kAhead> items;
    std::size_t count = 0;
    for (std::size_t index = 0; index < codes.size(); ++index) {
        images[index] = tables_.images(codes[index]);
        // A jump in the complement is a jump taken back.
        const std::uint64_t jumping = forward ? codes[index] : codes[index] ^ kFull;
        count += list_bits<16>(tables_.legal_jumps(jumping, 0), index << kJumpBits, &items[count]);
        count += list_bits<4>(tables_.legal_jumps(jumping, 1), (index << kJumpBits) + 64, &items[count]);
    }
    if (count == 0) return;
    std::fill_n(&items[count], kAhead, 0);

    std::uint64_t* const bits = bits_.data();
    const auto make_jump = [&](std::uint64_t& item) {
        item = tables_.canonical_after(images[item >> kJumpBits], static_cast<int>(item % (1 << kJumpBits)));
        __builtin_prefetch(&bits[word_of(item)]);
    };
    std::for_each_n(items.begin(), kAhead, make_jump);
    std::size_t unflipped = 0;
    for (std::size_t index = 0; index < count; ++index) {
        make_jump(items[index + kAhead]);
        const std::uint64_t code = items[index];
        const bool set = (std::atomic_ref(bits[word_of(code)]).load(std::memory_order_relaxed) & mask_of(code)) != 0;
        items[unflipped] = code;
        unflipped += std::size_t{set != forward};
    }
    // Another thread, or this batch, may get to a code first.
    for (const std::uint64_t code : std::span(items).first(unflipped)) {
        const std::atomic_ref word(bits[word_of(code)]);
        const std::uint64_t mask = mask_of(code);
        const bool first = forward ? (word.fetch_or(mask, std::memory_order_relaxed) & mask) == 0
                                   : (word.fetch_and(~mask, std::memory_order_relaxed) & mask) != 0;
        if (first) found.push_back(code);
    }
}

bool CentreGame::has(std::uint64_t code) const { return (bits_[word_of(code)] & mask_of(code)) != 0; }

Verdict CentreGame::verdict(const State& state) const {
    const bool first_half = 2 * state.pegs.size() > kHoles;
    const auto code = static_cast<std::uint64_t>(puzzle_.encode(state));
    const std::uint64_t stored = tables_.canonical(first_half ? code : code ^ kFull);
    if (has(stored ^ kFull)) return Verdict::kWin;
    return first_half && has(stored) ? Verdict::kLoss : Verdict::kUnknown;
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

}  // namespace plyground::pegs
