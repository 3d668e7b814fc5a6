#include <gmock/gmock.h>

#include "core/files/file_io.hpp"
#include "tests/app/gui/platform/real_window.hpp"

namespace plyground::test {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

using ProgramTest = RealWindowTest;

TEST_F(ProgramTest, AScreenshotHasTheGivenSizeAndLeavesTheUsersFoldersAlone) {
    const std::filesystem::path picture = scratch / "picture.png";
    Process program = launch({"--size", "900x513", "--screenshot", picture});
    ASSERT_EQ(program.wait(), 0) << program.output();
    const std::string png = read_file(picture);
    EXPECT_EQ(png.substr(12, 12), std::string("IHDR\0\0\x03\x84\0\0\x02\x01", 12));
    EXPECT_GT(png.size(), 30'000) << "a blank picture is far smaller";
    EXPECT_FALSE(std::filesystem::exists(scratch / "config"));
    EXPECT_FALSE(std::filesystem::exists(scratch / "state"));
}

TEST_F(ProgramTest, WithoutADisplayOrOpenGlItPointsToTheCommandLine) {
    Process blind = launch({}, {"DISPLAY=", "WAYLAND_DISPLAY=none", "SDL_VIDEODRIVER="});
    EXPECT_EQ(blind.wait(), 1);
    EXPECT_THAT(blind.output(), AllOf(HasSubstr("no display"), HasSubstr("plyground-cli")));
    Process old = launch({}, {"MESA_GL_VERSION_OVERRIDE=2.1"});
    EXPECT_EQ(old.wait(), 1);
    EXPECT_THAT(old.output(), AllOf(HasSubstr("OpenGL 3.3"), HasSubstr("plyground-cli")));
}

}  // namespace
}  // namespace plyground::test
