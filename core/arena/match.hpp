#pragma once

#include <chrono>
#include <filesystem>
#include <span>
#include <stop_token>

#include "core/arena/ledger.hpp"
#include "core/arena/referee.hpp"

namespace plyground {

/// How to carry a match out. Under node budgets none of this changes its result.
struct MatchRun {
    int threads = core_count();
    Shard shard;
    /// Games are written here as they end, and those that are there already are not played again. May be empty.
    std::filesystem::path folder;
    /// Ends the match with the games that are finished.
    std::stop_token stop;
    PauseSwitch* pause = nullptr;
    /// Called from the match's threads, one at a time, and for the games that the folder held too. May be empty.
    GameSink on_game;
    MatchLog on_log;
    /// How long bots have to exit when the match is over.
    std::chrono::milliseconds bot_exit_time = Bot::kExitTime;
};

/// Plays a match. Throws InputError before the first game for a bad spec or folder, and FileError for a failed write.
[[nodiscard]] Standings run_match(const MatchSpec& spec, const AgentList& agents, const MatchRun& run = {});

struct MergeRun {
    /// Where to write the merged match. May be empty, or one of the folders.
    std::filesystem::path folder;
    /// Count what there is, even if games are missing. Otherwise that is an InputError.
    bool partial = false;
    std::stop_token stop;
    GameSink on_game;
};

/// Counts the games in the folders of one match as if one run had played them all. It runs no agent of the user's.
[[nodiscard]] Standings merge_match(const MatchSpec& spec, std::span<const std::filesystem::path> folders,
                                    const MergeRun& run = {});

}  // namespace plyground
