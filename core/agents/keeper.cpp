#include "core/agents/keeper.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <string_view>

namespace plyground {
namespace {

constexpr int kLifeline = 3;

void tell_workbench(KeeperMessage message) { send(kLifeline, &message, sizeof message, MSG_NOSIGNAL); }

/// Leaves the three streams and the lifeline as descriptors 0 to 3, and closes all others.
void arrange_descriptors(const KeeperOrders& orders) {
    std::array wanted{orders.streams[0], orders.streams[1], orders.streams[2], orders.lifeline};
    // Out of the way first, since any of them may stand where another is going.
    for (int& descriptor : wanted) descriptor = fcntl(descriptor, F_DUPFD, kLifeline + 1);
    for (int place = 0; place <= kLifeline; ++place) dup2(wanted[place], place);
    fcntl(kLifeline, F_SETFD, FD_CLOEXEC);
    if (close_range(kLifeline + 1, ~0U, 0) == 0) return;
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    for (int descriptor = kLifeline + 1; descriptor < static_cast<int>(std::min<rlim_t>(limit.rlim_cur, 1 << 16));
         ++descriptor) {
        close(descriptor);
    }
}

[[noreturn]] void become_bot(const KeeperOrders& orders) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    for (int number = 1; number < NSIG; ++number) signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    execv(orders.program, orders.arguments);
    tell_workbench({KeeperMessage::kCannotRun, errno});
    _exit(127);
}

/// Returns when the bot has ended, the lifeline has closed, or the keeper is told to end.
void watch_bot(pid_t bot) {
    sigset_t watched;
    sigemptyset(&watched);
    sigaddset(&watched, SIGCHLD);
    sigaddset(&watched, SIGTERM);
    std::array<pollfd, 2> events{{{kLifeline, POLLIN, 0}, {signalfd(-1, &watched, 0), POLLIN, 0}}};
    while (poll(events.data(), events.size(), -1) >= 0 || errno == EINTR) {
        if (events[0].revents != 0) return;
        signalfd_siginfo received{};
        if (events[1].revents == 0 || read(events[1].fd, &received, sizeof received) < 0) continue;
        if (received.ssi_signo == SIGTERM) return;
        // The bot is left unreaped, so that its group's number can't pass to a stranger before the group is killed.
        for (siginfo_t ended{}; waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 && ended.si_pid != 0;
             ended = {}) {
            if (ended.si_pid == bot) return;
            waitpid(ended.si_pid, nullptr, 0);
        }
    }
}

pid_t leading_number(std::string_view text) {
    pid_t number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

pid_t parent_of(int proc, const char* process) {
    const int folder = openat(proc, process, O_RDONLY | O_DIRECTORY);
    const int file = openat(folder, "stat", O_RDONLY);
    std::array<char, 128> buffer{};
    const ssize_t length = read(file, buffer.data(), buffer.size());
    close(file);
    close(folder);
    // The line is `PID (NAME) STATE PARENT ...`, and the name may hold anything.
    const std::string_view stat(buffer.data(), std::max<ssize_t>(length, 0));
    const std::size_t name_end = stat.rfind(')');
    return name_end != std::string_view::npos && name_end + 4 < stat.size() ? leading_number(stat.substr(name_end + 4))
                                                                            : 0;
}

/// Kills the keeper's own children, and says whether it could kill any.
bool kill_adopted() {
    const int proc = open("/proc", O_RDONLY | O_DIRECTORY);
    bool killed = false;
    alignas(dirent64) std::array<char, 8192> entries{};
    for (ssize_t length = 0; (length = getdents64(proc, entries.data(), entries.size())) > 0;) {
        for (ssize_t offset = 0; offset < length;) {
            const auto* entry = reinterpret_cast<const dirent64*>(entries.data() + offset);
            const pid_t process = leading_number(entry->d_name);
            if (process > 0 && parent_of(proc, entry->d_name) == getpid()) killed |= kill(process, SIGKILL) == 0;
            offset += entry->d_reclen;
        }
    }
    close(proc);
    return killed;
}

}  // namespace

void run_keeper(const KeeperOrders& orders) {
    // A session and a name of its own spare it from Ctrl+C, and from a kill of the workbench by group or by name.
    setsid();
    prctl(PR_SET_NAME, "bot-keeper");
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    signal(SIGCHLD, SIG_DFL);
    arrange_descriptors(orders);
    const pid_t bot = fork();
    if (bot == 0) become_bot(orders);
    if (bot < 0) {
        tell_workbench({KeeperMessage::kCannotRun, errno});
        _exit(1);
    }
    for (int stream = 0; stream < kLifeline; ++stream) close(stream);
    watch_bot(bot);

    kill(bot, SIGKILL);
    kill(-bot, SIGKILL);
    int status = 0;
    waitpid(bot, &status, 0);
    // Each death hands the dead one's children to the keeper, so this reaches those that left the group too.
    for (pid_t reaped = 0; (reaped = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
        if (reaped > 0) continue;
        if (!kill_adopted()) break;
        waitpid(-1, nullptr, 0);
    }
    tell_workbench({KeeperMessage::kEnded, status});
    _exit(0);
}

}  // namespace plyground
