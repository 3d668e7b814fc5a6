#include <gtest/gtest.h>

#include "core/files/file_io.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/games.hpp"
#include "tests/support/paths.hpp"

namespace plyground::fuzz {
namespace {

// A file named seed-* is a good input that fuzzing starts from. Any other once found a bug.
TEST(KeptInputs, PassEveryTarget) {
    for (const Target& target : targets()) {
        int seeds = 0;
        for (const auto& file : std::filesystem::directory_iterator(test::data_path("fuzz") / target.name)) {
            SCOPED_TRACE(file.path().native());
            if (test::names_deleted_game(file.path().filename().native())) continue;
            bool accepted = false;
            EXPECT_NO_THROW(accepted = target.run(read_file(file.path())));
            if (!file.path().filename().native().starts_with("seed-")) continue;
            EXPECT_TRUE(accepted);
            ++seeds;
        }
        EXPECT_GT(seeds, 0) << target.name;
    }
}

}  // namespace
}  // namespace plyground::fuzz
