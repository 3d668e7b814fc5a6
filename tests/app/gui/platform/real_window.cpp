#include "tests/app/gui/platform/real_window.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <fstream>
#include <iterator>
#include <system_error>
#include <thread>
#include <utility>

#include "core/game/text.hpp"

namespace plyground::test {

Process::Process(const std::vector<std::string>& command, const std::vector<std::string>& settings,
                 std::filesystem::path output)
    : output_(std::move(output)) {
    std::vector<std::string> words{"env"};
    words.insert(words.end(), settings.begin(), settings.end());
    words.insert(words.end(), command.begin(), command.end());
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t index = 0; index < words.size(); ++index) pointers[index] = words[index].data();

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output_.c_str(), O_WRONLY | O_CREAT | O_TRUNC,
                                     S_IRUSR | S_IWUSR);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    const int error = posix_spawnp(&id_, "env", &files, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0) throw std::system_error(error, std::generic_category(), command.front());
}

Process::~Process() {
    if (id_ < 0) return;
    signal(SIGTERM);
    wait();
}

void Process::signal(int number) const {
    if (id_ > 0) kill(id_, number);
}

int Process::wait() {
    constexpr int kSignalBase = 128;
    int status = 0;
    if (!eventually([&] { return waitpid(id_, &status, WNOHANG) != 0; })) {
        signal(SIGKILL);
        waitpid(id_, &status, 0);
    }
    id_ = -1;
    return WIFEXITED(status) ? WEXITSTATUS(status) : kSignalBase + WTERMSIG(status);
}

std::string Process::output() const {
    std::ifstream file(output_);
    return {std::istreambuf_iterator<char>(file), {}};
}

bool eventually(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return true;
}

void RealWindowTest::SetUp() {
    // It picks a free display, and prints the number once it is ready.
    server_.emplace(
        std::vector<std::string>{"sh", "-c",
                                 "exec Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 800x600x24 2>/dev/null"},
        std::vector<std::string>{}, scratch / "display");
    ASSERT_EQ(run_tool({"sh", "-c", "command -v Xvfb && command -v xdotool"}), 0) << "install xvfb and xdotool";
    ASSERT_TRUE(eventually([&] { return server_->output().ends_with('\n'); }));
    environment_ = {"DISPLAY=:" + std::string(trim(server_->output())), "SDL_VIDEODRIVER=x11",
                    "XDG_CONFIG_HOME=" + (scratch / "config").string(),
                    "XDG_STATE_HOME=" + (scratch / "state").string()};
}

Process RealWindowTest::launch(std::vector<std::string> arguments, const std::vector<std::string>& settings) {
    arguments.insert(arguments.begin(), build_path("bin/plyground"));
    std::vector<std::string> all = environment_;
    all.insert(all.end(), settings.begin(), settings.end());
    return {arguments, all, scratch / ("output-" + std::to_string(++runs_))};
}

int RealWindowTest::run_tool(const std::vector<std::string>& command) {
    return Process(command, environment_, scratch / "tool-output").wait();
}

std::filesystem::path RealWindowTest::autosave(const std::string& name) const {
    return scratch / "state/plyground/autosave/1" / name;
}

}  // namespace plyground::test
