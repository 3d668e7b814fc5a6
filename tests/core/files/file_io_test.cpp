#include "core/files/file_io.hpp"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <functional>
#include <thread>

#include "core/files/folders.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/refusal.hpp"

namespace plyground {
namespace {

namespace fs = std::filesystem;
using test::refusal;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class Files : public testing::Test {
protected:
    Files() { write_file_atomically(path, "old"); }

    [[nodiscard]] std::vector<std::string> names() const {
        std::vector<std::string> found;
        for (const auto& entry : fs::directory_iterator(folder.path())) found.push_back(entry.path().filename());
        return found;
    }

    /// For a child process: saves, and exits with the failure on standard error.
    [[noreturn]] void save_and_exit() const {
        try {
            write_file_atomically(path, std::string(100'000, 'n'));
        } catch (const FileError& error) {
            std::fputs(error.what(), stderr);
            ::_exit(1);
        }
        ::_exit(0);
    }

    /// Root may write anywhere, so a child that runs as root becomes nobody.
    [[noreturn]] void save_as_ordinary_user() const {
        constexpr uid_t kNobody = 65534;
        if (::geteuid() == 0 && ::setuid(kNobody) != 0) ::_exit(2);
        save_and_exit();
    }

    [[noreturn]] void save_with_little_room(void (*on_running_out)(int)) const {
        const rlimit room{4096, 4096};
        const rlimit no_core{0, 0};
        ::setrlimit(RLIMIT_FSIZE, &room);
        ::setrlimit(RLIMIT_CORE, &no_core);
        std::signal(SIGXFSZ, on_running_out);
        save_and_exit();
    }

    test::ScratchFolder folder;
    fs::path path = folder / "game.json";
};

TEST_F(Files, ReadingNamesWhatIsWrong) {
    EXPECT_THAT(refusal([&] { return read_file(folder / "none"); }),
                AllOf(HasSubstr("none"), HasSubstr("no such file")));
    EXPECT_THAT(refusal([&] { return read_file(folder.path()); }), HasSubstr("it is a folder"));
    EXPECT_THAT(refusal([&] { return read_file(path, 2); }), HasSubstr("larger than the limit of 2 bytes"));
    EXPECT_EQ(read_file(path, 3), "old");
    fs::resize_file(path, kLargestFile + 1);
    EXPECT_THAT(refusal([&] { return read_file(path); }), HasSubstr("256 MiB"));
    fs::resize_file(path, 0);
    EXPECT_THAT(refusal([&] { return read_file(path); }), HasSubstr("it is empty"));
}

TEST_F(Files, APipeIsReadAndWrittenInPlace) {
    const fs::path pipe = folder / "pipe";
    ASSERT_EQ(::mkfifo(pipe.c_str(), 0600), 0);
    const std::jthread writer([&] { write_file_atomically(pipe, "through"); });
    EXPECT_EQ(read_file(pipe), "through");
    EXPECT_TRUE(fs::is_fifo(pipe));
}

TEST_F(Files, SavingKeepsPermissionsAndLinks) {
    fs::permissions(path, fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink("game.json", folder / "link");
    write_file_atomically(folder / "link", "new");
    EXPECT_TRUE(fs::is_symlink(folder / "link"));
    EXPECT_EQ(read_file(path), "new");
    EXPECT_EQ(fs::status(path).permissions(), fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_EQ(names().size(), 2U);
}

TEST_F(Files, AStreamedFileChangesNothingUntilItIsCommitted) {
    const std::string piece(50'000, 'n');
    for (const bool commits : {false, true}) {
        EXPECT_THAT(names(), ElementsAre("game.json"));
        StagedFile file(path);
        for (const std::string& bytes : {piece, piece, std::string("end")}) file.write(bytes);
        EXPECT_EQ(read_file(path), "old");
        if (commits) file.commit();
    }
    EXPECT_EQ(read_file(path), piece + piece + "end");
}

TEST_F(Files, SavingNamesWhatIsWrong) {
    const auto failure = [](const fs::path& target) { return [target] { write_file_atomically(target, "new"); }; };
    using testing::ThrowsMessage;
    EXPECT_THAT(failure(folder / "none" / "a"), ThrowsMessage<FileError>(HasSubstr("the folder doesn't exist")));
    EXPECT_THAT(failure(folder.path()), ThrowsMessage<FileError>(HasSubstr("it is a folder")));
    EXPECT_THAT(failure(path / "a"), ThrowsMessage<FileError>(HasSubstr("a file stands where a folder is needed")));
    EXPECT_THROW(make_folders(path / "a"), FileError);
    EXPECT_EQ(write_failure_reason(ENOSPC), "the disk is full");
}

TEST_F(Files, RunningOutOfRoomLeavesTheOldFile) {
    EXPECT_EXIT(save_with_little_room(SIG_IGN), testing::ExitedWithCode(1), "game.json.*the old file is unchanged");
    EXPECT_EQ(read_file(path), "old");
    EXPECT_THAT(names(), ElementsAre("game.json"));
}

TEST_F(Files, DyingInMidWriteLeavesTheOldFile) {
    EXPECT_EXIT(save_with_little_room(SIG_DFL), testing::KilledBySignal(SIGXFSZ), "");
    EXPECT_EQ(read_file(path), "old");
}

TEST_F(Files, AReadOnlyFolderOrFileIsLeftAlone) {
    ::chmod(path.c_str(), 0666);
    ::chmod(folder.path().c_str(), 0555);
    EXPECT_EXIT(save_as_ordinary_user(), testing::ExitedWithCode(1), "the folder is read-only");
    ::chmod(path.c_str(), 0444);
    ::chmod(folder.path().c_str(), 0777);
    EXPECT_EXIT(save_as_ordinary_user(), testing::ExitedWithCode(1), "the file is read-only");
    EXPECT_EQ(read_file(path), "old");
}

TEST_F(Files, AKillAtAnyMomentLeavesOneWholeVersion) {
    const std::array versions = {std::string(300'000, 'a'), std::string(200'000, 'b')};
    write_file_atomically(path, versions[0]);
    for (int round = 0; round < 20; ++round) {
        const pid_t child = ::fork();
        ASSERT_GE(child, 0);
        if (child == 0) {
            for (std::size_t turn = 1;; ++turn) write_file_atomically(path, versions[turn % 2]);
        }
        std::this_thread::sleep_for(std::chrono::microseconds(700 * round));
        ::kill(child, SIGKILL);
        ::waitpid(child, nullptr, 0);
        const std::string left = read_file(path);
        EXPECT_TRUE(left == versions[0] || left == versions[1]) << left.size() << " bytes in round " << round;
    }
}

TEST_F(Files, SettingAsideNeverOverwrites) {
    const fs::path first = set_aside(path);
    write_file_atomically(path, "newer");
    EXPECT_EQ(read_file(set_aside(path)), "newer");
    EXPECT_EQ(read_file(first), "old");
    EXPECT_FALSE(fs::exists(path));
}

TEST(Folders, FollowTheXdgVariablesWhenTheyAreAbsolute) {
    const auto print_folders = [] {
        ::setenv("HOME", "/home/u", 1);
        ::setenv("XDG_CONFIG_HOME", "/settings", 1);
        ::setenv("XDG_STATE_HOME", "relative", 1);
        ::unsetenv("XDG_CACHE_HOME");
        std::fprintf(stderr, "%s %s %s", config_folder().c_str(), state_folder().c_str(), cache_folder().c_str());
        ::_exit(0);
    };
    EXPECT_EXIT(print_folders(), testing::ExitedWithCode(0),
                "/settings/plyground /home/u/.local/state/plyground /home/u/.cache/plyground");
}

TEST(QuotePath, KeepsTheName) {
    EXPECT_THAT(quote_path(std::string(300, 'd') + "/game.pdn"), testing::EndsWith("d/game.pdn\""));
}

}  // namespace
}  // namespace plyground
