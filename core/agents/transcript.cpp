#include "core/agents/transcript.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace plyground {
namespace {

/// The length of the printable UTF-8 character that `text` starts with, or 0.
std::size_t printable_length(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80) return lead >= 0x20 && lead != 0x7f ? 1 : 0;
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length < 2 || length > 4 || length > text.size()) return 0;
    char32_t code = lead & (0x7f >> length);
    for (const char byte : text.substr(1, length - 1)) {
        if ((byte & 0xc0) != 0x80) return 0;
        code = code << 6 | (byte & 0x3f);
    }
    constexpr char32_t kLeastOfLength[] = {0, 0, 0xa0, 0x800, 0x10000};
    const bool surrogate = code >= 0xd800 && code <= 0xdfff;
    return code >= kLeastOfLength[length] && code <= 0x10ffff && !surrogate ? length : 0;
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
