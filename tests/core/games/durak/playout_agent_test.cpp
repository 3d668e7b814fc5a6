#include "tests/core/games/durak/playout_agent.hpp"

#include "core/files/file_io.hpp"
#include "tests/core/games/durak/durak_test.hpp"
#include "tests/support/paths.hpp"

namespace plyground::durak {
namespace {

TEST(DurakTypedRules, TheManualShowsTheAgentThatIsCompiledHere) {
    const std::string source = read_file(test::source_path("tests/core/games/durak/playout_agent.hpp"), 1 << 20);
    EXPECT_THAT(read_file(test::source_path("docs/typed-rules.md"), 1 << 20),
                testing::HasSubstr(source.substr(source.find("#include"))));
}

TEST(DurakTypedRules, TheManualsAgentFindsTheWinningLead) {
    const PositionPtr position = position_of("trump=h hands=6c,Ah/7c");
    const plyground::View view(*position, 0);
    EXPECT_EQ(position->move_text(PlayoutAgent().choose({view}).move), "Ah");
}

}  // namespace
}  // namespace plyground::durak
