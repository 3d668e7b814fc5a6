#include "app/cli/output.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <utility>

#include "core/files/encoding.hpp"
#include "core/files/file_io.hpp"
#include "core/files/json_text.hpp"
#include "core/game/text.hpp"
#include "core/platform/system.hpp"

namespace plyground::cli {
namespace {

constexpr std::size_t kWidestPage = 100;
constexpr std::size_t kColumnGap = 2;
constexpr std::string_view kWipeLine = "\r\x1b[K";

void require_written(bool written) {
    if (!written) throw FileError("can't write to standard output: " + write_failure_reason(errno));
}

void write_to_standard_error(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

std::string without_controls(std::string_view text) {
    std::string plain(text);
    std::ranges::replace_if(
        plain, [](char byte) { return static_cast<unsigned char>(byte) < ' ' || byte == 0x7f; }, ' ');
    return plain;
}

}  // namespace

void print(std::string_view text) {
    if (!text.empty()) require_written(std::fwrite(text.data(), 1, text.size(), stdout) == text.size());
}

void print_line(std::string_view text) {
    print(text);
    print("\n");
}

void print_json(const Json& json) { print_line(json_line(json)); }

void flush_output() { require_written(std::fflush(stdout) == 0); }

void print_error(std::string_view message) { write_to_standard_error(without_controls(message) + '\n'); }

void print_remarks(const std::vector<std::string>& remarks, std::string_view path) {
    const std::string lead = path.empty() ? "note: " : fmt::format("note: {}: ", quote_path(path));
    for (const std::string& remark : remarks) print_error(lead + remark);
}

bool output_is_terminal() { return is_terminal(stdout); }

std::string with_commas(std::uint64_t number) {
    std::string digits = std::to_string(number);
    for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
    return digits;
}

std::string counted(std::uint64_t number, std::string_view noun) {
    return fmt::format("{} {}{}", with_commas(number), noun, number == 1 ? "" : "s");
}

std::string timing(std::uint64_t number, std::string_view unit, double seconds) {
    constexpr double kShortestMeasured = 0.005;
    if (seconds < kShortestMeasured) return fmt::format("in {:.1f} ms", seconds * 1e3);
    const double rate = static_cast<double>(number) / seconds;
    const std::string speed =
        rate >= 1e6 ? fmt::format("{:.1f} M", rate / 1e6) : with_commas(static_cast<std::uint64_t>(rate));
    return fmt::format("in {:.2f} s ({} {}/s)", seconds, speed, unit);
}

std::string wrapped(std::string_view text, std::size_t indent) {
    const std::size_t width = std::min(terminal_columns(stdout).value_or(kWidestPage), kWidestPage);
    const std::string line_break = '\n' + std::string(indent, ' ');
    std::string lines;
    for (const std::string_view paragraph : split(text, '\n')) {
        if (!lines.empty()) lines += line_break;
        std::size_t column = indent;
        for (const std::string_view word : split_words(paragraph)) {
            const std::size_t length = text_width(word);
            const bool fits = column + 1 + length <= width;
            if (column > indent) lines += fits ? " " : line_break;
            column = (column > indent && fits ? column + 1 : indent) + length;
            lines += word;
        }
    }
    return lines;
}

Table::Table(std::string alignments, std::size_t indent) : alignments_(std::move(alignments)), indent_(indent) {}

void Table::add(std::vector<std::string> row) {
    row.resize(alignments_.size());
    for (std::string& cell : row) cell = without_controls(cell);
    rows_.push_back(std::move(row));
}

std::string Table::text() const {
    std::vector<std::size_t> widths(alignments_.size());
    for (const auto& row : rows_) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], text_width(row[column]));
        }
    }
    std::string page;
    for (const auto& row : rows_) {
        std::string line(indent_, ' ');
        for (std::size_t column = 0; column < row.size(); ++column) {
            if (widths[column] == 0) continue;
            const std::string padding(widths[column] - text_width(row[column]), ' ');
            switch (alignments_[column]) {
                case 'r': line += padding + row[column]; break;
                case 'w': line += wrapped(row[column], text_width(line)); break;
                default: line += row[column] + padding;
            }
            line.append(kColumnGap, ' ');
        }
        page.append(line, 0, line.find_last_not_of(' ') + 1) += '\n';
    }
    return page;
}

Progress::Progress() : visible_(is_terminal(stderr)) {}

double Progress::seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

void Progress::show(std::string_view text) {
    constexpr double kSecondsBetweenDraws = 0.09;
    if (!visible_) return;
    const std::scoped_lock lock(mutex_);
    if (seconds() - last_drawn_ < kSecondsBetweenDraws) return;
    last_drawn_ = seconds();
    drawn_ = true;
    // A line that wraps couldn't be wiped.
    std::size_t end = std::min(text.size(), terminal_columns(stderr).value_or(kWidestPage) - 1);
    while (end > 0 && end < text.size() && is_utf8_continuation(text[end])) --end;
    write_to_standard_error(std::string(kWipeLine) + without_controls(text.substr(0, end)));
}

void Progress::show(double share, std::string_view text) {
    constexpr int kBarWidth = 24;
    if (!visible_) return;
    share = std::clamp(share, 0.0, 1.0);
    const std::string filled(static_cast<std::size_t>(share * kBarWidth), '#');
    show(fmt::format("[{:.<{}}] {:3}%  {}", filled, kBarWidth, static_cast<int>(share * 100), text));
}

void Progress::show(const Analysis& snapshot) {
    std::string text = fmt::format("{:.1f} s  {}", seconds(), counted(snapshot.nodes, "node"));
    if (snapshot.depth > 0) text += fmt::format("  depth {}", snapshot.depth);
    if (!snapshot.moves.empty()) text += fmt::format("  {} {:+.3f}", snapshot.moves[0].text, snapshot.moves[0].value);
    show(text + "  " + snapshot.summary);
}

void Progress::clear() {
    const std::scoped_lock lock(mutex_);
    if (std::exchange(drawn_, false)) write_to_standard_error(kWipeLine);
}

}  // namespace plyground::cli
