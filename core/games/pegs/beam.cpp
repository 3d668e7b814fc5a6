#include "core/games/pegs/beam.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

#include "core/games/pegs/beam_layer.hpp"
#include "core/games/pegs/jump_tables.hpp"
#include "core/games/pegs/pagoda_pool.hpp"
#include "core/games/pegs/shape_score.hpp"

namespace plyground::pegs {
namespace {

/// A thread expands this many positions between looks at the meter.
constexpr std::size_t kBatchAlone = 256;
/// Enough to repay starting a thread.
constexpr std::size_t kBatchAmongThreads = 4096;
/// What the outbox of such a batch takes, and the tables that the allocator keeps after they were outgrown.
constexpr std::size_t kBytesPerHelper = std::size_t{4} << 20;
/// A jump seldom lowers the score by more. One that does is merely ranked level with those that come near it.
constexpr int kScoreHeadroom = 384;

template <class Word>
class WordBeam final : public Beam {
public:
    WordBeam(const Puzzle& puzzle, Meter& meter, std::function<void()> on_report)
        : puzzle_(puzzle), meter_(meter), on_report_(std::move(on_report)), tables_(puzzle), score_(puzzle) {}

    Sweep sweep(const State& state, std::size_t width, bool wins_only) override {
        codes_ = ZeroedArray<Word>(1);
        codes_[0] = tables_.canonical(static_cast<Word>(puzzle_.encode(state)));
        steps_.emplace_back(1);
        best_score_ = 0;
        positions_seen_ = 0;
        pool_.reset();
        if (wins_only) pool_.emplace(puzzle_);
        result_ = {};
        while (deepen(width)) result_.positions += codes_.size();
        result_.line = puzzle_.moves_for(state, best_line());
        steps_.clear();
        return std::move(result_);
    }

private:
    using Shard = LayerShard<Word>;
    /// The positions that one thread has found for each shard.
    struct alignas(64) Outbox {
        std::vector<std::vector<typename Shard::Entry>> by_shard;
    };

    /// Always false, for the caller to return.
    bool give_up() {
        result_.end = meter_.exhausted() ? Sweep::End::kStopped : Sweep::End::kOutOfMemory;
        return false;
    }

    [[nodiscard]] std::size_t spare_bytes() const {
        std::size_t used = codes_.bytes() + ((std::max<std::size_t>(outboxes_.size(), 1) - 1) * kBytesPerHelper);
        for (const ZeroedArray<Step>& layer : steps_) used += layer.bytes();
        return meter_.budget().memory_bytes - std::min(used, meter_.budget().memory_bytes);
    }

    /// Replaces the layer by the next. False if that is empty, or can't be had.
    bool deepen(std::size_t width) {
        const std::size_t parents = codes_.size();
        if (pool_) pool_->adapt(std::span<const Word>(codes_.data(), parents), meter_);
        result_.used_pagodas |= pool_ && !pool_->empty();
        const int threads = std::clamp(static_cast<int>(parents / kBatchAmongThreads), 1,
                                       meter_.budget().threads_needing(4 * kBytesPerHelper));
        outboxes_.resize(std::max<std::size_t>(outboxes_.size(), threads));
        const std::size_t batch = threads == 1 ? kBatchAlone : kBatchAmongThreads;
        const std::size_t shard_bytes = spare_bytes() / threads;
        const std::size_t expected = positions_seen_ / threads;
        const bool affordable = KeyTable<Word, Step>::bytes_for(expected) <= shard_bytes;
        std::vector<Shard> shards;
        shards.reserve(threads);
        for (int thread = 0; thread < threads; ++thread)
            shards.emplace_back(width / threads, affordable ? expected : 0);

        for (std::size_t first = 0; first < parents; first += batch * threads) {
            const int cutoff = std::ranges::max_element(shards, {}, &Shard::cutoff)->cutoff();
            run_on_threads(threads, [&](int thread) {
                const std::size_t begin = first + (thread * batch);
                expand(begin, std::min(begin + batch, parents), cutoff, threads, outboxes_[thread]);
            });
            std::atomic<bool> stored = true;
            run_on_threads(threads, [&](int shard) {
                for (int thread = 0; thread < threads; ++thread) {
                    if (!shards[shard].add(outboxes_[thread].by_shard[shard], shard_bytes, meter_)) stored = false;
                }
            });
            if (!stored || !meter_.spend(std::min(batch * threads, parents - first))) return give_up();
            if (meter_.report_due()) on_report_();
        }
        return adopt(shards);
    }

    void expand(std::size_t begin, std::size_t end, int cutoff, int shards, Outbox& outbox) const {
        outbox.by_shard.resize(shards);
        for (auto& entries : outbox.by_shard) entries.clear();
        for (std::size_t parent = begin; parent < end; ++parent) {
            const Word code = codes_[parent];
            if (pool_ && pool_->refutes(code)) continue;
            const int mark = tables_.mark(code);
            const int base = steps_.back()[parent].score - best_score_ + kScoreHeadroom;
            const typename JumpTables<Word>::Images images = tables_.images(code);
            tables_.for_each_jump(code, [&](int jump) {
                const Puzzle::Jump holes = puzzle_.jumps()[jump];
                const int score = std::clamp(base + score_.change(code, jump), 0, Shard::kScores - 1);
                if (holes.over == mark || score > cutoff) return;
                const Word child = tables_.canonical_after(images, jump, holes.from == mark);
                const Step step{static_cast<std::uint32_t>(parent), static_cast<std::uint16_t>(jump),
                                static_cast<std::uint16_t>(score)};
                const std::size_t shard = shards == 1 ? 0 : Rng(static_cast<std::uint64_t>(child)).below(shards);
                outbox.by_shard[shard].push_back({child, step});
            });
        }
    }

    bool adopt(const std::vector<Shard>& shards) {
        std::vector<std::size_t> starts{0};
        std::size_t table_bytes = 0;
        positions_seen_ = 0;
        for (const Shard& shard : shards) {
            starts.push_back(starts.back() + shard.size());
            table_bytes += shard.bytes();
            positions_seen_ += shard.positions_seen();
            if (shard.overflowed()) result_.end = Sweep::End::kTooNarrow;
        }
        const std::size_t size = starts.back();
        if (size == 0) return false;
        if (table_bytes + (size * (sizeof(Word) + sizeof(Step))) > spare_bytes()) return give_up();
        ZeroedArray<Word> codes(size);
        ZeroedArray<Step> steps(size);
        std::atomic<bool> copied = true;
        run_on_threads(static_cast<int>(shards.size()), [&](int shard) {
            if (!shards[shard].copy_to(codes.data() + starts[shard], steps.data() + starts[shard], meter_))
                copied = false;
        });
        if (!copied) return give_up();
        best_score_ = std::ranges::min_element(shards, {}, &Shard::best_score)->best_score();
        codes_ = std::move(codes);
        steps_.push_back(std::move(steps));
        return true;
    }

    /// The jumps to a position of the last layer: a win if there is one, or else the most compact.
    [[nodiscard]] std::vector<std::uint16_t> best_line() const {
        std::size_t index = 0;
        while (steps_.back()[index].score != best_score_) ++index;
        if (count_bits(puzzle_.pegs(codes_[0])) == 1) {
            for (std::size_t other = 0; other < codes_.size(); ++other) {
                if (std::ranges::binary_search(puzzle_.finishes(), lowest_bit(codes_[other]))) index = other;
            }
        }
        std::vector<std::uint16_t> line(steps_.size() - 1);
        for (std::size_t depth = line.size(); depth > 0; --depth) {
            line[depth - 1] = steps_[depth][index].jump;
            index = steps_[depth][index].parent;
        }
        return line;
    }

    const Puzzle& puzzle_;
    Meter& meter_;
    std::function<void()> on_report_;
    JumpTables<Word> tables_;
    ShapeScore score_;
    std::vector<Outbox> outboxes_;

    // The sweep in progress.
    std::optional<PagodaPool> pool_;
    /// The positions of the last layer, and the steps to those of every layer.
    ZeroedArray<Word> codes_;
    std::vector<ZeroedArray<Step>> steps_;
    int best_score_ = 0;
    /// In making the last layer, dropped ones included.
    std::size_t positions_seen_ = 0;
    Sweep result_;
};

}  // namespace

std::unique_ptr<Beam> Beam::make(const Puzzle& puzzle, Meter& meter, std::function<void()> on_report) {
    if (puzzle.size() + kMarkBits > 64) return std::make_unique<WordBeam<Code>>(puzzle, meter, std::move(on_report));
    return std::make_unique<WordBeam<std::uint64_t>>(puzzle, meter, std::move(on_report));
}

}  // namespace plyground::pegs
