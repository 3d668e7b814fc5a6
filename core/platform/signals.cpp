#include "core/platform/signals.hpp"

#include <semaphore.h>

#include <chrono>
#include <condition_variable>
#include <csignal>
#include <mutex>

namespace plyground {
namespace {

/// A handler may do little more than post a semaphore, and can reach only a global one.
sem_t interrupted;

void handle_signal(int signal, void (*handler)(int)) {
    struct sigaction action{};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    ::sigaction(signal, &action, nullptr);
}

void handle_interruptions(void (*handler)(int)) {
    handle_signal(SIGINT, handler);
    handle_signal(SIGTERM, handler);
    struct sigaction hang_up{};
    ::sigaction(SIGHUP, nullptr, &hang_up);
    // Under nohup it stays ignored.
    if (hang_up.sa_handler != SIG_IGN) handle_signal(SIGHUP, handler);
}

}  // namespace

void survive_failed_writes() {
    for (const int signal : {SIGPIPE, SIGXFSZ}) handle_signal(signal, [](int /*signal*/) {});
}

Interruption::Interruption() {
    ::sem_init(&interrupted, 0, 0);
    handle_interruptions([](int /*signal*/) { ::sem_post(&interrupted); });
    watcher_ = std::jthread([this](const std::stop_token& leaving) {
        while (::sem_wait(&interrupted) != 0) {
        }
        if (leaving.stop_requested()) return;
        source_.request_stop();
        // Programs such as `timeout` send each signal twice.
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_for(lock, leaving, std::chrono::seconds(1), [] { return false; });
        if (!leaving.stop_requested()) handle_interruptions(SIG_DFL);
    });
}

Interruption::~Interruption() {
    watcher_.request_stop();
    ::sem_post(&interrupted);
}

}  // namespace plyground
