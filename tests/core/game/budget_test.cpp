#include "core/game/budget.hpp"

#include <gmock/gmock.h>
#include <pthread.h>

#include <thread>

namespace plyground {
namespace {

TEST(Budget, GivesNoMoreThreadsThanTheMemoryHolds) {
    EXPECT_EQ((Budget{.threads = 128, .memory_bytes = 16 << 20}.threads_needing(4 << 20)), 4);
    EXPECT_EQ((Budget{.threads = 2, .memory_bytes = 16 << 20}.threads_needing(4 << 20)), 2);
    EXPECT_EQ((Budget{.threads = 2, .memory_bytes = 1}.threads_needing(4 << 20)), 1);
}

TEST(Meter, WaitsForATableWithinItsLimitsUnlessTheBudgetSaysOtherwise) {
    for (const bool waits : {false, true}) {
        std::stop_source stop;
        Meter meter({.time = std::chrono::hours(1), .nodes = 10, .stop = stop.get_token(), .waits_for_tables = waits});
        meter.await_table([&](Meter& patience) {
            EXPECT_EQ(patience.budget().time.has_value(), !waits);
            EXPECT_EQ(patience.spend(100), waits);
            stop.request_stop();
            EXPECT_FALSE(patience.spend(0));
        });
        EXPECT_EQ(meter.nodes(), waits ? 0 : 100);
    }
}

TEST(RunOnThreads, DoesNoWorkAndNamesTheFlagWhenAThreadCannotStart) {
    pthread_attr_t usual;
    pthread_attr_t huge;
    ASSERT_EQ(pthread_getattr_default_np(&usual), 0);
    pthread_attr_init(&huge);
    pthread_attr_setstacksize(&huge, std::size_t{1} << 50);
    ASSERT_EQ(pthread_setattr_default_np(&huge), 0);
    bool worked = false;
    EXPECT_THAT([&] { run_on_threads(3, [&](int /*thread*/) { worked = true; }); },
                testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("--threads")));
    pthread_setattr_default_np(&usual);
    pthread_attr_destroy(&usual);
    pthread_attr_destroy(&huge);
    EXPECT_FALSE(worked);
}

}  // namespace
}  // namespace plyground
