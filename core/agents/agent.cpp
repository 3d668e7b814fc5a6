#include "core/agents/agent.hpp"

namespace plyground {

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
