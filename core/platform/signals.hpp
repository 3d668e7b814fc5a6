#pragma once

#include <stop_token>
#include <thread>

namespace plyground {

/// Lets a closed pipe or a limit on file size fail the write that meets it, instead of killing the program.
void survive_failed_writes();

/// While it lives, Ctrl+C, SIGTERM and SIGHUP ask for a stop. Another, a second or more later, ends the program at
/// once. Only one may live at a time.
class Interruption {
public:
    Interruption();
    ~Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;

    [[nodiscard]] std::stop_token token() const { return source_.get_token(); }

private:
    std::stop_source source_;
    std::jthread watcher_;
};

}  // namespace plyground
