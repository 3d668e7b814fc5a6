#include "core/agents/bot.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/agents/agent_choice.hpp"
#include "core/agents/protocol.hpp"
#include "core/game/error.hpp"
#include "core/platform/child_process.hpp"

namespace plyground {
namespace {

using BotClock = ChildProcess::Clock;
using FaultKind = AgentFault::Kind;
using LineKind = TranscriptLine::Kind;

constexpr std::size_t kLongestShownLine = 4000;
constexpr std::size_t kErrorLinesInFault = 10;
constexpr int kLoggedLinesASecond = 200;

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

/// One run of the program, from `hello` to its end.
class Bot::Conversation {
public:
    Conversation(Bot& bot, std::chrono::milliseconds start_time)
        : bot_(bot),
          start_time_(start_time),
          errors_before_(bot.errors_.last_number()),
          process_(find_program(bot.command_.front()), bot.command_, ErrorSink(bot.errors_, bot.log_)) {
        bot_.exchange_.add(LineKind::kNote, "started");
        send(std::string(kHelloLine));
    }

    Answer ask(const Turn& turn) {
        const std::chrono::milliseconds time = turn.budget.time.value_or(kDefaultTime);
        std::optional<Answer> answer;
        if (stage_ == Stage::kStarting) await_greeting(turn, std::max(time, start_time_));
        if (stage_ == Stage::kLoading) {
            const std::chrono::duration<double> allowed = time + kGrace;
            answer = request(turn, time, start_time_);
            stage_ = Stage::kPlaying;
            // Only a second answer can tell a bot that was loading from one that is always slow, or always prints.
            if (printed_ || (bot_.clock_ && bot_.last_seconds_ > allowed.count())) answer.reset();
        }
        if (!answer) answer = request(turn, time, {});
        bot_.waited_in_vain_ = {};
        answered_ = true;
        return std::move(*answer);
    }

    /// Ends its input and waits for it to exit. False if it had all its time and didn't.
    bool finish(std::chrono::milliseconds time, bool interrupted) {
        if (stage_ == Stage::kStarting) return true;
        process_.close_input();
        const BotClock::time_point end = BotClock::now() + time;
        bool thinking = interrupted && busy_until_ > end;
        const BotClock::time_point thinking_end = std::min(end, BotClock::now() + kDefaultTime);
        while (!process_.ending() && BotClock::now() < (thinking ? thinking_end : end)) {
            process_.wait(thinking ? thinking_end : end);
            while (const auto line = process_.next_line())
                thinking = thinking && !find_bot_reply(*line).value_or(BotReply{}).move;
            if (process_.unfinished().size() > kLongestReply) process_.drop_unfinished();
        }
        return process_.ending() || thinking;
    }

    /// All of its time, if it was given time to start and then gave no move.
    [[nodiscard]] BotClock::duration wasted() const {
        return answered_ || start_time_.count() == 0 ? BotClock::duration() : BotClock::now() - began_;
    }
    [[nodiscard]] std::uint64_t errors_before() const { return errors_before_; }

private:
    /// Until its first move a bot may be slow and print what it likes, as libraries do when they are loaded.
    enum class Stage : std::uint8_t { kStarting, kLoading, kPlaying };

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

    void await_greeting(const Turn& turn, std::chrono::milliseconds time) {
        Deadline deadline{BotClock::now() + time + kGrace, time};
        if (!receive(deadline, turn)) fail_as_late(fmt::format("did not answer hello within {} ms", time.count()));
        stage_ = Stage::kLoading;
    }

    Answer request(const Turn& turn, std::chrono::milliseconds time, std::chrono::milliseconds extra) {
        const std::int64_t id = ++bot_.last_id_;
        send(request_line(turn, id, time));
        const BotClock::time_point asked = BotClock::now();
        // A bot that is still on a request that was withdrawn gets the rest of that one's time as well.
        busy_until_ = std::max(asked, busy_until_.value_or(asked)) + time;
        Deadline deadline{*busy_until_ + extra + kGrace, time + extra};
        AgentReport report;
        for (;;) {
            const std::optional<BotReply> reply = receive(deadline, turn);
            bot_.last_seconds_ = std::chrono::duration<double>(BotClock::now() - asked).count();
            if (!reply) fail_as_late(fmt::format("gave no move within {} ms", (time + extra).count()));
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

    /// The next line, or nothing if the deadline passes first.
    std::optional<BotReply> receive(Deadline& deadline, const Turn& turn) {
        for (;;) {
            if (turn.budget.stop.stop_requested()) throw WaitStopped();
            if (bot_.restart_wanted_) throw RestartWanted();
            if (const auto line = process_.next_line()) {
                if (std::optional<BotReply> reply = read(*line, turn.view)) return reply;
                continue;
            }
            check_process();
            if (deadline.passed) return std::nullopt;
            const bool timed = bot_.clock_;
            // One last look after the deadline, in case it was this thread that was held up and not the bot.
            deadline.passed = timed && BotClock::now() >= deadline.time;
            process_.wait(timed ? std::optional(deadline.time) : std::nullopt, bot_.bell_.get());
            if (process_.unfinished().find('\n') == std::string_view::npos) bot_.bell_->silence();
            if (!timed) deadline.time = BotClock::now() + deadline.allowance + kGrace;
        }
    }

    std::optional<BotReply> read(std::string_view line, const View& view) {
        bytes_received_ += line.size() + 1;
        if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
        line = trim(line);
        if (line.empty()) return std::nullopt;
        note_received(line);
        if (line.size() > kLongestReply) fail_as_flood();
        std::optional<BotReply> reply;
        try {
            reply = parse_bot_reply(line);
        } catch (const InputError& error) {
            if (stage_ == Stage::kPlaying) fail(FaultKind::kMalformed, error.what());
            printed_ = stage_ == Stage::kLoading;
            reply = find_bot_reply(line);
            if (!reply && printed_ && is_meant_as_move(line, view)) fail(FaultKind::kMalformed, error.what());
        }
        // A banner may be JSON too, so the answer to hello can come after what was taken for it.
        if (reply && stage_ != Stage::kPlaying && (stage_ == Stage::kStarting || (reply->name && !reply->id))) {
            const std::scoped_lock lock(bot_.name_mutex_);
            bot_.name_ = reply->name.value_or("");
        }
        return reply;
    }

    void note_received(std::string_view line) {
        last_received_ = printable(line, kLongestShownLine);
        bot_.exchange_.add(LineKind::kReceived, last_received_);
    }

    void check_process() {
        const std::optional<std::string>& ending = process_.ending();
        if (!ending && process_.unfinished().size() <= kLongestReply) return;
        if (!process_.unfinished().empty()) note_received(process_.unfinished());
        if (!ending) fail_as_flood();
        if (stage_ == Stage::kStarting) fail(FaultKind::kCannotStart, *ending + " before it answered hello");
        fail(FaultKind::kCrashed, *ending);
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
    std::chrono::milliseconds start_time_;
    BotClock::time_point began_ = BotClock::now();
    std::uint64_t errors_before_;
    ChildProcess process_;
    Stage stage_ = Stage::kStarting;
    bool printed_ = false;
    bool answered_ = false;
    /// When the answer to the last request is due, for as long as it hasn't come.
    std::optional<BotClock::time_point> busy_until_;
    std::string last_sent_;
    std::string last_received_;
    std::size_t bytes_received_ = 0;
};

Bot::Bot(std::vector<std::string> command, BotLog log, std::chrono::milliseconds start_time)
    : command_(std::move(command)), log_(std::move(log)), start_time_(start_time), bell_(std::make_unique<Bell>()) {}

Bot::~Bot() {
    if (!conversation_ || conversation_->finish(exit_time_, interruption_.stop_requested())) return;
    conversation_.reset();
    if (log_) log_(fmt::format("(killed: it was still running {} ms after its input ended)", exit_time_.count()));
}

Answer Bot::choose(const Turn& turn) {
    const std::stop_callback on_stop(turn.budget.stop, [this] { bell_->ring(); });
    last_seconds_ = 0;
    for (;;) {
        if (restart_wanted_.exchange(false)) {
            conversation_.reset();
            waited_in_vain_ = {};
        }
        try {
            if (!conversation_) conversation_ = std::make_unique<Conversation>(*this, time_to_start());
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

std::chrono::milliseconds Bot::time_to_start() {
    const BotClock::time_point now = BotClock::now();
    if (waited_in_vain_ == BotClock::duration()) waiting_since_ = now;
    // A program that always hangs would hold up every game of a match. It gets another chance now and then.
    constexpr int kShareOfTime = 4;
    const bool hopeless = waited_in_vain_ > start_time_ && waited_in_vain_ > (now - waiting_since_) / kShareOfTime;
    return hopeless ? std::chrono::milliseconds() : start_time_;
}

AgentFault Bot::end_with_fault(AgentFault fault) {
    if (conversation_) {
        // One that catches a signal may print and take its time before it exits.
        if (fault.kind != FaultKind::kIllegal && fault.kind != FaultKind::kFlooded) {
            fault.doubted_until = BotClock::now() + kSignalDelay;
        }
        if (fault.kind == FaultKind::kLate || fault.kind == FaultKind::kFlooded)
            waited_in_vain_ += conversation_->wasted();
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

void BotExits::add(std::unique_ptr<Bot> bot) {
    bot->exit_time_ = time_;
    bot->interruption_ = interruption_;
    if (!bot->conversation_) return;
    const std::scoped_lock lock(mutex_);
    under_way_.remove_if([](auto& exit) { return exit.wait_for(std::chrono::seconds()) == std::future_status::ready; });
    under_way_.push_back(std::async(std::launch::async | std::launch::deferred,
                                    [leaving = std::move(bot)]() mutable { leaving.reset(); }));
}

}  // namespace plyground
