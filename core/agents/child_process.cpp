#include "core/agents/child_process.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <vector>

#include "core/agents/keeper.hpp"
#include "core/game/error.hpp"
#include "core/game/text.hpp"

namespace plyground {
namespace {

constexpr std::size_t kPipeChunk = std::size_t{64} << 10;

struct Pipe {
    Descriptor reader;
    Descriptor writer;
};

Pipe open_pipe() {
    std::array ends{-1, -1};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category());
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

/// Passes on lines until the pipe closes, or until it is empty and `lifeline` has hung up.
void pass_on_errors(int pipe, int lifeline, const ChildProcess::ErrorLines& on_error) {
    std::string pending;
    std::vector<char> chunk(kPipeChunk);
    std::array<pollfd, 2> events{{{pipe, POLLIN, 0}, {lifeline, 0, 0}}};
    while (poll(events.data(), events.size(), -1) > 0) {
        const ssize_t length = events[0].revents != 0 ? read(pipe, chunk.data(), chunk.size()) : 0;
        if (length <= 0) break;
        pending.append(chunk.data(), length);
        std::size_t start = 0;
        for (std::size_t end = 0; (end = pending.find('\n', start)) != std::string::npos; start = end + 1) {
            on_error(std::string_view(pending).substr(start, end - start));
        }
        pending.erase(0, start);
        if (pending.size() >= kPipeChunk) on_error(std::exchange(pending, {}));
        // The hang-up means that all writers are dead, and this read took all that a pipe holds.
        if (events[1].revents != 0 && static_cast<std::size_t>(length) < kPipeChunk) break;
    }
    if (!pending.empty()) on_error(pending);
}

ChildProcess::Ending ending_of(KeeperMessage message) {
    if (message.kind == KeeperMessage::kCannotRun) {
        const bool bad_script = message.code == ENOEXEC || message.code == ENOENT;
        return {false, std::generic_category().message(message.code) + (bad_script ? " (check its #! line)" : "")};
    }
    if (WIFEXITED(message.code)) return {true, fmt::format("exited with status {}", WEXITSTATUS(message.code))};
    const char* description = sigdescr_np(WTERMSIG(message.code));
    return {true, fmt::format("was killed by signal {} ({})", WTERMSIG(message.code),
                              description != nullptr ? description : "unknown")};
}

/// Blocks all signals on this thread for a while. New threads and processes inherit that.
class BlockedSignals {
public:
    BlockedSignals() {
        sigset_t all;
        sigfillset(&all);
        pthread_sigmask(SIG_SETMASK, &all, &before_);
    }
    ~BlockedSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }
    BlockedSignals(const BlockedSignals&) = delete;
    BlockedSignals& operator=(const BlockedSignals&) = delete;

private:
    sigset_t before_{};
};

}  // namespace

std::string find_program(const std::string& name) {
    const auto runs = [](const std::string& path) {
        struct stat status{};
        return stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode) && access(path.c_str(), X_OK) == 0;
    };
    const bool here = access(name.c_str(), F_OK) == 0;
    if (name.find('/') != std::string::npos) {
        if (runs(name)) return name;
        throw InputError(quote(name) + (here ? " is not an executable file" : " does not exist"));
    }
    const char* path = std::getenv("PATH");
    for (const std::string_view folder : split(path != nullptr ? path : "/usr/local/bin:/usr/bin:/bin", ':')) {
        std::string candidate = fmt::format("{}/{}", folder.empty() ? "." : folder, name);
        if (runs(candidate)) return candidate;
    }
    throw InputError(quote(name) + " is not on the PATH" + (here ? " (put ./ before a file of this folder)" : ""));
}

ChildProcess::ChildProcess(std::span<const std::string> command, ErrorLines on_error) {
    const std::string program = find_program(command.front());
    std::vector<std::string> words(command.begin(), command.end());
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });

    Pipe input = open_pipe();
    Pipe output = open_pipe();
    Pipe errors = open_pipe();
    std::array ends{-1, -1};
    socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data());
    lifeline_ = Descriptor(ends[0]);
    const Descriptor keepers_end(ends[1]);

    const BlockedSignals blocked;
    keeper_ = fork();
    if (keeper_ == 0) {
        run_keeper({program.c_str(),
                    arguments.data(),
                    {input.reader.get(), output.writer.get(), errors.writer.get()},
                    keepers_end.get()});
    }
    if (keeper_ < 0) throw std::system_error(errno, std::generic_category());
    input_ = std::move(input.writer);
    input_far_end_ = std::move(input.reader);
    output_ = std::move(output.reader);
    fcntl(input_.get(), F_SETFL, O_NONBLOCK);
    fcntl(output_.get(), F_SETFL, O_NONBLOCK);
    error_reader_ = std::jthread([pipe = std::move(errors.reader), lifeline = lifeline_.get(),
                                  take = std::move(on_error)] { pass_on_errors(pipe.get(), lifeline, take); });
}

ChildProcess::~ChildProcess() {
    shutdown(lifeline_.get(), SHUT_WR);
    while (waitpid(keeper_, nullptr, 0) < 0 && errno == EINTR) {
    }
}

void ChildProcess::send(std::string_view line) {
    queued_.append(line).push_back('\n');
    write_queued();
}

std::optional<std::string_view> ChildProcess::next_line() {
    const std::string_view rest = unfinished();
    const std::size_t end = rest.find('\n');
    if (end == std::string_view::npos) return std::nullopt;
    taken_ += end + 1;
    return rest.substr(0, end);
}

void ChildProcess::wait(std::optional<Clock::time_point> until, int wake) {
    if (ending_) return;
    constexpr std::int64_t kLongestSleep = 3'600'000;
    const std::int64_t left =
        until ? std::chrono::ceil<std::chrono::milliseconds>(*until - Clock::now()).count() : kLongestSleep;
    std::array<pollfd, 4> events{{{output_.get(), POLLIN, 0},
                                  {queued_.empty() ? -1 : input_.get(), POLLOUT, 0},
                                  {lifeline_.get(), POLLIN, 0},
                                  {wake, POLLIN, 0}}};
    if (poll(events.data(), events.size(), static_cast<int>(std::clamp<std::int64_t>(left, 0, kLongestSleep))) <= 0) {
        return;
    }
    if (events[1].revents != 0) write_queued();
    if (events[0].revents != 0) {
        read_output();
    } else if (events[2].revents != 0) {
        // It may have written its last words between the poll's look at one descriptor and at the other.
        read_output();
        read_ending();
    }
}

void ChildProcess::let_finish(std::chrono::milliseconds patience) {
    input_ = {};
    pollfd ended{lifeline_.get(), POLLIN, 0};
    poll(&ended, 1, static_cast<int>(patience.count()));
}

void ChildProcess::write_queued() {
    const ssize_t written = write(input_.get(), queued_.data(), queued_.size());
    if (written > 0) queued_.erase(0, written);
}

void ChildProcess::read_output() {
    received_.erase(0, std::exchange(taken_, 0));
    std::array<char, kPipeChunk> chunk;
    const ssize_t length = read(output_.get(), chunk.data(), chunk.size());
    if (length > 0) received_.append(chunk.data(), length);
    if (length == 0) output_ = {};
}

void ChildProcess::read_ending() {
    KeeperMessage message{};
    const bool told = recv(lifeline_.get(), &message, sizeof message, MSG_DONTWAIT) == sizeof message;
    ending_ = told ? ending_of(message) : Ending{true, "was killed"};
}

}  // namespace plyground
