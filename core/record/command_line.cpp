#include "core/record/command_line.hpp"

#include <optional>

#include "core/files/shell_words.hpp"
#include "core/game/game.hpp"

namespace plyground {
namespace {

/// Linux refuses to start a program with an argument of 128 KiB.
constexpr std::size_t kLongestMoveList = 100'000;

}  // namespace

std::string command_line(const Record& record, std::string_view program) {
    const Game& game = record.game();
    const Options& options = record.start()->options();
    std::string moves = join(record.moves_to(record.current()), " ");
    std::optional<std::string> position;
    if (moves.size() > kLongestMoveList) {
        moves.clear();
        position = record.position()->text();
    } else if (game.deal(options.settings(), record.seed())->text() != record.start()->text()) {
        position = record.start()->text();
    }

    Settings settings = options.changed(game.info().options);
    // A position can imply options, so a default may need saying too.
    if (position && game.parse(settings, *position, record.seed())->options() != options) settings = options.settings();

    std::vector<std::string> words = {game.name()};
    for (const auto& [key, value] : settings)
        words.insert(words.end(), {"-o", std::string(key).append("=").append(value)});
    if (record.seed() != 0) words.insert(words.end(), {"--seed", std::to_string(record.seed())});
    if (position) words.insert(words.end(), {"--position", *position});
    if (!moves.empty()) words.insert(words.end(), {"--moves", moves});
    return std::string(program) + ' ' + shell_line(words);
}

}  // namespace plyground
