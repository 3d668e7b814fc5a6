#include "core/agents/bot.hpp"

#include <fmt/core.h>
#include <sys/eventfd.h>

#include <algorithm>
#include <utility>

#include "core/agents/child_process.hpp"
#include "core/agents/protocol.hpp"
#include "core/game/error.hpp"

namespace plyground {
namespace {

using BotClock = ChildProcess::Clock;
using FaultKind = AgentFault::Kind;
using LineKind = TranscriptLine::Kind;

constexpr std::size_t kLongestShownLine = 4000;
constexpr std::size_t kErrorLinesInFault = 10;
constexpr int kLoggedLinesASecond = 200;
/// Time for an idle bot to see the end of its input and save what it wants to.
constexpr std::chrono::milliseconds kTimeToFinish{250};

/// Thrown out of a wait that the caller has cut short.
struct WaitStopped : std::runtime_error {
    WaitStopped() : std::runtime_error("stopped") {}
};
struct RestartWanted : std::exception {};

/// Keeps every line of standard error, and logs as many as a person could use.
class ErrorSink {
public:
    ErrorSink(Transcript& kept, BotLog log) : kept_(kept), log_(std::move(log)) {}

    void operator()(std::string_view raw) {
        if (raw.ends_with('\r')) raw.remove_suffix(1);
        std::string line = printable(raw, kLongestShownLine);
        if (const auto now = BotClock::now(); now - second_began_ >= std::chrono::seconds(1)) {
            second_began_ = now;
            lines_this_second_ = 0;
        }
        if (log_ && ++lines_this_second_ <= kLoggedLinesASecond) {
            log_(line);
            if (lines_this_second_ == kLoggedLinesASecond) log_("(the rest of this second's lines are left out)");
        }
        kept_.add(LineKind::kError, std::move(line));
    }

private:
    Transcript& kept_;
    BotLog log_;
    BotClock::time_point second_began_;
    int lines_this_second_ = 0;
};

}  // namespace

/// Wakes the thread that waits for the bot.
class Bot::Bell {
public:
    void ring() const { eventfd_write(event_.get(), 1); }
    void silence() const {
        eventfd_t rings = 0;
        eventfd_read(event_.get(), &rings);
    }
    [[nodiscard]] int descriptor() const { return event_.get(); }

private:
    Descriptor event_{eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)};
};

/// One run of the program, from `hello` to its end.
class Bot::Conversation {
public:
    explicit Conversation(Bot& bot)
        : bot_(bot),
          errors_before_(bot.errors_.last_number()),
          process_(bot.command_, ErrorSink(bot.errors_, bot.log_)) {
        bot_.exchange_.add(LineKind::kNote, "started");
        send(std::string(kHelloLine));
    }

    Answer ask(const Turn& turn) {
        const std::chrono::milliseconds time = turn.budget.time.value_or(kDefaultTime);
        if (!greeted_) await_greeting(turn, time);
        const std::int64_t id = ++bot_.last_id_;
        send(request_line(turn, id, time));
        const BotClock::time_point asked = BotClock::now();
        // A bot that is still on a request that was withdrawn gets the rest of that one's time as well.
        busy_until_ = std::max(asked, busy_until_.value_or(asked)) + time;
        Deadline deadline{*busy_until_ + kGrace, time};
        AgentReport report;
        for (;;) {
            const std::optional<BotReply> reply = receive(deadline, turn.budget.stop);
            bot_.last_seconds_ = std::chrono::duration<double>(BotClock::now() - asked).count();
            if (!reply) fail_as_late(fmt::format("gave no move within {} ms", time.count()));
            if (reply->move && !reply->id) fail(FaultKind::kMalformed, "sent a move without the request's \"id\"");
            if (reply->move && reply->id > id) {
                fail(FaultKind::kMalformed, fmt::format("answered request {} with the id {}", id, *reply->id));
            }
            if (reply->id.value_or(id) != id) continue;
            if (apply_info(*reply, turn.view, report) && turn.on_progress) turn.on_progress(report);
            if (!reply->move) continue;
            busy_until_.reset();
            return {checked_move(turn.view, *reply->move), std::move(report)};
        }
    }

    void finish() {
        if (greeted_ && !busy_until_) process_.let_finish(kTimeToFinish);
    }

    [[nodiscard]] std::uint64_t errors_before() const { return errors_before_; }

private:
    struct Deadline {
        BotClock::time_point time;
        /// What the bot gets anew when a stopped clock is started.
        std::chrono::milliseconds allowance;
        bool passed = false;
    };

    void send(std::string line) {
        process_.send(line);
        last_received_.clear();
        bytes_received_ = 0;
        last_sent_ = line;
        bot_.exchange_.add(LineKind::kSent, std::move(line));
    }

    void await_greeting(const Turn& turn, std::chrono::milliseconds move_time) {
        // A program that has only ever hung at its start would otherwise hold up every game of a match for as long.
        const bool hopeless = bot_.start_timed_out_ && !bot_.ever_greeted_;
        const std::chrono::milliseconds time = hopeless ? move_time : std::max(move_time, bot_.start_time_);
        Deadline deadline{BotClock::now() + time + kGrace, time};
        const std::optional<BotReply> reply = receive(deadline, turn.budget.stop);
        if (!reply) {
            bot_.start_timed_out_ = true;
            fail_as_late(fmt::format("did not answer hello within {} ms", time.count()));
        }
        greeted_ = bot_.ever_greeted_ = true;
        const std::scoped_lock lock(bot_.name_mutex_);
        bot_.name_ = reply->name.value_or("");
    }

    /// The next line, or nothing if the deadline passes first.
    std::optional<BotReply> receive(Deadline& deadline, const std::stop_token& stop) {
        for (;;) {
            if (stop.stop_requested()) throw WaitStopped();
            if (bot_.restart_wanted_) throw RestartWanted();
            if (const auto line = process_.next_line()) {
                if (std::optional<BotReply> reply = read(*line)) return reply;
                continue;
            }
            check_process();
            if (deadline.passed) return std::nullopt;
            const bool timed = bot_.clock_;
            // One last look after the deadline, in case it was this thread that was held up and not the bot.
            deadline.passed = timed && BotClock::now() >= deadline.time;
            process_.wait(timed ? std::optional(deadline.time) : std::nullopt, bot_.bell_->descriptor());
            if (process_.unfinished().find('\n') == std::string_view::npos) bot_.bell_->silence();
            if (!timed) deadline.time = BotClock::now() + deadline.allowance + kGrace;
        }
    }

    std::optional<BotReply> read(std::string_view line) {
        bytes_received_ += line.size() + 1;
        line = trim(line);
        if (line.empty()) return std::nullopt;
        note_received(line);
        if (line.size() > kLongestReply) fail_as_flood();
        try {
            return parse_bot_reply(line);
        } catch (const InputError& error) {
            fail(FaultKind::kMalformed, error.what());
        }
    }

    void note_received(std::string_view line) {
        last_received_ = printable(line, kLongestShownLine);
        bot_.exchange_.add(LineKind::kReceived, last_received_);
    }

    void check_process() {
        const std::optional<ChildProcess::Ending>& ending = process_.ending();
        if (!ending && process_.unfinished().size() <= kLongestReply) return;
        if (!process_.unfinished().empty()) note_received(process_.unfinished());
        if (!ending) fail_as_flood();
        if (!ending->ran) fail(FaultKind::kCannotStart, "can't start: " + ending->what);
        if (!greeted_) fail(FaultKind::kCannotStart, ending->what + " before it answered hello");
        fail(FaultKind::kCrashed, ending->what);
    }

    Move checked_move(const View& view, const std::string& text) const {
        try {
            return view.parse_move(text);
        } catch (const InputError& error) {
            fail(FaultKind::kIllegal, fmt::format("played {}, which is illegal: {}", quote(text), error.what()));
        }
    }

    [[noreturn]] void fail_as_flood() const {
        fail(FaultKind::kFlooded, fmt::format("sent a line of more than {} bytes", kLongestReply));
    }

    [[noreturn]] void fail_as_late(const std::string& what) {
        if (bytes_received_ > kLongestReply) fail(FaultKind::kFlooded, "flooded its output and " + what);
        if (!process_.unfinished().empty()) {
            note_received(process_.unfinished());
            fail(FaultKind::kLate, what + " (its last line has no line end)");
        }
        fail(FaultKind::kLate, last_received_.empty() ? what + " (does it flush its output?)" : what);
    }

    [[noreturn]] void fail(FaultKind kind, std::string what) const {
        throw FaultError({.kind = kind, .what = std::move(what), .request = last_sent_, .reply = last_received_});
    }

    Bot& bot_;
    std::uint64_t errors_before_;
    ChildProcess process_;
    bool greeted_ = false;
    /// When the answer to the last request is due, for as long as it hasn't come.
    std::optional<BotClock::time_point> busy_until_;
    std::string last_sent_;
    std::string last_received_;
    std::size_t bytes_received_ = 0;
};

Bot::Bot(std::vector<std::string> command, BotLog log, std::chrono::milliseconds start_time)
    : command_(std::move(command)), log_(std::move(log)), start_time_(start_time), bell_(std::make_unique<Bell>()) {}

Bot::~Bot() {
    if (conversation_) conversation_->finish();
}

Answer Bot::choose(const Turn& turn) {
    const std::stop_callback on_stop(turn.budget.stop, [this] { bell_->ring(); });
    last_seconds_ = 0;
    for (;;) {
        if (restart_wanted_.exchange(false)) {
            conversation_.reset();
            start_timed_out_ = false;
        }
        try {
            if (!conversation_) conversation_ = std::make_unique<Conversation>(*this);
            return conversation_->ask(turn);
        } catch (const RestartWanted&) {
            continue;
        } catch (const FaultError& error) {
            throw FaultError(end_with_fault(error.fault()));
        } catch (const std::runtime_error& error) {
            if (conversation_) throw;
            throw FaultError(end_with_fault({FaultKind::kCannotStart, std::string("can't start: ") + error.what()}));
        }
    }
}

AgentFault Bot::end_with_fault(AgentFault fault) {
    if (conversation_) {
        const std::uint64_t before = conversation_->errors_before();
        // Only when it has ended is all of its standard error in.
        conversation_.reset();
        const std::uint64_t written = errors_.last_number() - before;
        const std::uint64_t skipped = written - std::min<std::uint64_t>(written, kErrorLinesInFault);
        for (TranscriptLine& line : errors_.since(before + skipped)) fault.error_lines.push_back(std::move(line.text));
    }
    exchange_.add(LineKind::kNote, fault.what);
    return fault;
}

std::string Bot::name() const {
    const std::scoped_lock lock(name_mutex_);
    return name_;
}

void Bot::set_clock(bool running) {
    clock_ = running;
    bell_->ring();
}

void Bot::restart() {
    restart_wanted_ = true;
    bell_->ring();
}

void require_program(const std::vector<std::string>& command) {
    try {
        static_cast<void>(find_program(command.front()));
    } catch (const InputError& error) {
        throw InputError(std::string("the bot can't start: ") + error.what());
    }
}

}  // namespace plyground
