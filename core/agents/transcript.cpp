#include "core/agents/transcript.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/game/text.hpp"

namespace plyground {
namespace {

/// The length of the printable UTF-8 character that `text` starts with, or 0.
std::size_t printable_length(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80) return lead >= 0x20 && lead != 0x7f ? 1 : 0;
    const std::size_t length = utf8_length(text);
    const bool c1_control = length == 2 && lead == 0xc2 && static_cast<unsigned char>(text[1]) < 0xa0;
    return c1_control ? 0 : length;
}

}  // namespace

void Transcript::add(TranscriptLine::Kind kind, std::string text) {
    const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
    const std::scoped_lock lock(mutex_);
    bytes_ += text.size();
    lines_.push_back({lines_.empty() ? 1 : lines_.back().number + 1, kind, seconds, std::move(text)});
    while (lines_.size() > kMostLines || (bytes_ > kMostBytes && lines_.size() > 1)) {
        bytes_ -= lines_.front().text.size();
        lines_.pop_front();
    }
}

std::uint64_t Transcript::last_number() const {
    const std::scoped_lock lock(mutex_);
    return lines_.empty() ? 0 : lines_.back().number;
}

std::vector<TranscriptLine> Transcript::since(std::uint64_t number) const {
    const std::scoped_lock lock(mutex_);
    return {std::ranges::upper_bound(lines_, number, {}, &TranscriptLine::number), lines_.end()};
}

std::string printable(std::string_view text, std::size_t longest) {
    std::string shown;
    while (!text.empty() && shown.size() < longest) {
        const std::size_t length = printable_length(text);
        if (length > 0) {
            shown += text.substr(0, length);
        } else if (text.front() == '\t' || text.front() == '\n') {
            shown += ' ';
        } else {
            shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(text.front()));
        }
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return text.empty() ? shown : shown + "...";
}

}  // namespace plyground
