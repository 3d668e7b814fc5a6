#include "core/agents/agent.hpp"

#include <condition_variable>
#include <mutex>

namespace plyground {

bool AgentFault::stands(const std::stop_token& stop) const {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_until(lock, stop, doubted_until, [] { return false; });
    return !stop.stop_requested();
}

std::string AgentFault::summary() const { return agent + ' ' + what; }

std::string AgentFault::details() const {
    std::string text = summary();
    if (!position.empty()) text += "\n  position: " + position;
    if (!request.empty()) text += "\n  request: " + request;
    if (!reply.empty()) text += "\n  it sent: " + reply;
    for (const std::string& line : error_lines) text += "\n  standard error: " + line;
    return text;
}

}  // namespace plyground
