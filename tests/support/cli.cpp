#include "tests/support/cli.hpp"

#include <fmt/core.h>
#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "core/files/json_text.hpp"
#include "core/files/shell_words.hpp"
#include "tests/support/games.hpp"

namespace plyground::test {

Json Finished::json() const {
    if (output.empty()) throw std::runtime_error(fmt::format("no output, and status {}: {}", status, errors));
    return parse_json(output);
}

Finished Cli::operator()(const std::vector<std::string>& arguments) const {
    return shell("plyground-cli " + shell_line(arguments));
}

Finished Cli::shell(const std::string& script) const {
    need_games_in(script);
    const ScratchFolder streams;
    const auto word = [](const std::filesystem::path& path) { return shell_quote(path.native()); };
    const int status =
        std::system(fmt::format("cd {} && PATH={}:$PATH && ({}\n) </dev/null >{} 2>{}", word(folder_.path()),
                                word(build_path("bin")), script, word(streams / "output"), word(streams / "errors"))
                        .c_str());
    const auto contents = [&](const char* name) {
        std::ifstream file(streams / name);
        return std::string(std::istreambuf_iterator<char>(file), {});
    };
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, contents("output"), contents("errors")};
}

}  // namespace plyground::test
