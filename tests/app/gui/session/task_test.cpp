#include "app/gui/session/task.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <future>
#include <stdexcept>
#include <thread>

namespace plyground::gui {
namespace {

class TaskTest : public ::testing::Test {
protected:
    void wait_for_news() {
        while (!task.poll()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }

    std::atomic<int> wakes = 0;
    Pacer pacer{[this] { ++wakes; }};
    Workers workers{pacer};
    Task<int> task;
};

TEST_F(TaskTest, SnapshotsArriveAndStopKeepsTheAnswer) {
    task.start(workers, [](const std::stop_token& stop, const Task<int>::Publish& publish) {
        publish(1);
        while (!stop.stop_requested()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
        return 2;
    });
    wait_for_news();
    EXPECT_TRUE(task.running());
    EXPECT_EQ(*task.result(), 1);
    task.stop();
    wait_for_news();
    EXPECT_FALSE(task.running());
    EXPECT_EQ(*task.result(), 2);
    workers.stop_all();
    EXPECT_EQ(wakes, 2);
}

TEST_F(TaskTest, ANewJobNeitherWaitsForTheOldOneNorTakesItsAnswer) {
    std::promise<void> release;
    task.start(workers, [released = release.get_future().share()](const std::stop_token&, const auto&) {
        released.wait();
        return 1;
    });
    task.start(workers, [](const std::stop_token&, const auto&) { return 2; });
    wait_for_news();
    EXPECT_FALSE(workers.reap());
    release.set_value();
    workers.stop_all();
    EXPECT_FALSE(task.poll());
    EXPECT_EQ(*task.result(), 2);
}

TEST_F(TaskTest, AnExceptionBecomesItsError) {
    task.start(workers, [](const std::stop_token&, const auto&) -> int { throw std::runtime_error("no luck"); });
    wait_for_news();
    EXPECT_EQ(task.result(), nullptr);
    EXPECT_EQ(task.error(), "no luck");
}

}  // namespace
}  // namespace plyground::gui
