#pragma once

// A bot runs under a keeper: a small process that starts it, adopts all that it leaves behind, and kills the lot when
// the bot ends or the lifeline closes. The kernel closes the lifeline however the workbench dies. A parent-death signal
// alone would miss grandchildren, and would fire when the thread that started the bot ends.

namespace plyground {

/// What a keeper sends up the lifeline.
struct KeeperMessage {
    enum Kind : int { kCannotRun, kEnded };
    Kind kind;
    /// An errno, or a status as from waitpid().
    int code;
};

struct KeeperOrders {
    const char* program;
    char* const* arguments;
    /// The bot's standard input, output and error.
    int streams[3];
    int lifeline;
};

/// To be called straight after fork(), with all signals blocked. It makes only async-signal-safe calls.
[[noreturn]] void run_keeper(const KeeperOrders& orders);

}  // namespace plyground
