#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/analysis.hpp"
#include "core/game/json.hpp"

namespace plyground::cli {

/// These write to standard output, and throw FileError when that fails. Commands print in no other way.
void print(std::string_view text);
void print_line(std::string_view text = {});
/// On one line.
void print_json(const Json& json);
void flush_output();

/// Writes one line to standard error.
void print_error(std::string_view message);
/// Writes each to standard error as `note: ...`, with the name of the file that they are about, if any.
void print_remarks(const std::vector<std::string>& remarks, std::string_view path = {});

[[nodiscard]] bool output_is_terminal();

/// `1,234,567`.
[[nodiscard]] std::string with_commas(std::uint64_t number);
/// `1 move`, `1,200 moves`.
[[nodiscard]] std::string counted(std::uint64_t number, std::string_view noun);
/// `in 0.42 s (12.5 M nodes/s)`.
[[nodiscard]] std::string timing(std::uint64_t number, std::string_view unit, double seconds);

/// Breaks text between words into lines of the page's width. All but the first start with `indent` spaces; the first
/// is taken to start at that column.
[[nodiscard]] std::string wrapped(std::string_view text, std::size_t indent = 0);

/// Aligned columns for people. Control characters in cells, which a file or a bot may hold, become spaces.
class Table {
public:
    /// One letter a column: `l` for left, `r` for right, or for the last column `w`, which wraps.
    explicit Table(std::string alignments, std::size_t indent = 0);

    void add(std::vector<std::string> row);
    [[nodiscard]] std::string text() const;

private:
    std::string alignments_;
    std::size_t indent_;
    std::vector<std::vector<std::string>> rows_;
};

/// One line on standard error that is redrawn in place and wiped at the end. It shows only on a terminal, and not in a
/// job's first moments. Any thread may update it.
class Progress {
public:
    Progress();
    ~Progress() { clear(); }
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    [[nodiscard]] bool visible() const { return visible_; }
    /// Since it was made.
    [[nodiscard]] double seconds() const;

    /// Updates that come faster than the eye are dropped.
    void show(std::string_view text);
    /// With a bar, for a share from 0 to 1.
    void show(double share, std::string_view text);
    /// How far a search has come.
    void show(const Analysis& snapshot);
    /// Call it before printing.
    void clear();

private:
    bool visible_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::mutex mutex_;
    double last_drawn_ = 0;
    bool drawn_ = false;
};

}  // namespace plyground::cli
