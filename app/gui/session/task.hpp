#pragma once

#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "app/gui/session/pacer.hpp"

namespace plyground::gui {

/// Owns every background thread, so that whoever cancels one need not wait for it. They are stopped and joined when
/// the window closes.
class Workers {
public:
    explicit Workers(const Pacer& pacer);
    ~Workers();
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;

    /// Runs `work`, which must not throw, on a thread of its own, and wakes the frame loop when it ends.
    std::stop_source start(std::function<void(const std::stop_token&)> work);

    /// Joins the threads that have ended, and says whether none is left.
    bool reap();
    void stop_all();

    [[nodiscard]] const Pacer& pacer() const { return pacer_; }

private:
    struct Worker;

    const Pacer& pacer_;
    std::vector<std::unique_ptr<Worker>> workers_;
};

/// One background job at a time, and its latest result. Nothing here waits.
///
/// A cancelled job runs on until it notices, perhaps after its Task is gone, so it must own all that it uses:
/// capture by value, and never `this`.
template <class Result>
class Task {
public:
    /// Shows a snapshot to the window, from any thread. Snapshots that no frame took are dropped.
    using Publish = std::function<void(Result)>;
    using Work = std::function<Result(const std::stop_token&, const Publish&)>;

    Task() = default;
    ~Task() { stop(); }
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;

    /// Cancels the job before, and forgets its result.
    void start(Workers& workers, Work work) {
        cancel();
        mailbox_ = std::make_shared<Mailbox>();
        stop_ = workers.start(
            [mailbox = mailbox_, work = std::move(work), &pacer = workers.pacer()](const std::stop_token& token) {
                const Publish publish = [&](Result snapshot) {
                    mailbox->post(std::move(snapshot), false);
                    pacer.wake();
                };
                try {
                    mailbox->post(work(token, publish), true);
                } catch (const std::exception& error) {
                    mailbox->post(std::nullopt, true, error.what());
                }
            });
    }

    /// Asks the job to finish early. Its answer still arrives.
    void stop() { stop_.request_stop(); }

    /// Stops the job and forgets all about it.
    void cancel() {
        stop();
        mailbox_.reset();
        result_.reset();
        error_.clear();
    }

    /// Takes in what the job has sent, and says whether there was anything. Call it once a frame.
    bool poll() {
        const std::shared_ptr<Mailbox> mailbox = mailbox_;
        if (!mailbox) return false;
        const std::scoped_lock lock(mailbox->mutex);
        const bool news = mailbox->result || mailbox->done;
        if (mailbox->result) result_ = std::exchange(mailbox->result, std::nullopt);
        error_ = mailbox->error;
        if (mailbox->done) mailbox_.reset();
        return news;
    }

    /// True from start() until the poll() that takes the final answer.
    [[nodiscard]] bool running() const { return mailbox_ != nullptr; }
    /// The latest snapshot, or the final answer; null before the first.
    [[nodiscard]] const Result* result() const { return result_ ? &*result_ : nullptr; }
    [[nodiscard]] std::optional<Result> take() { return std::exchange(result_, std::nullopt); }
    /// The message of the exception that ended the job, if one did.
    [[nodiscard]] const std::string& error() const { return error_; }

private:
    struct Mailbox {
        std::mutex mutex;
        std::optional<Result> result;
        std::string error;
        bool done = false;

        void post(std::optional<Result> news, bool last, std::string failure = {}) {
            const std::scoped_lock lock(mutex);
            result.swap(news);
            error = std::move(failure);
            done = last;
        }
    };

    std::shared_ptr<Mailbox> mailbox_;
    std::stop_source stop_{std::nostopstate};
    std::optional<Result> result_;
    std::string error_;
};

}  // namespace plyground::gui
