#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/gui/platform/arguments.hpp"

struct SDL_Window;
union SDL_Event;

namespace plyground::gui {

/// The window of the operating system, with OpenGL and the contexts and back ends of ImGui.
class OsWindow {
public:
    /// What happened since the last wait.
    struct Events {
        /// Anything but a wake-up or a time-out.
        bool input = false;
        bool quit = false;
        std::vector<std::string> dropped_files;
        std::vector<std::string> dropped_texts;
    };

    /// A hidden one serves for pictures. Throws std::runtime_error, with advice, without a display or OpenGL 3.3.
    OsWindow(std::optional<WindowSize> size, bool hidden);
    ~OsWindow();
    OsWindow(const OsWindow&) = delete;
    OsWindow& operator=(const OsWindow&) = delete;

    /// Sleeps until an event or wake(), or for at most this long.
    [[nodiscard]] Events wait(std::optional<double> seconds);
    /// From any thread.
    void wake();

    void begin_frame();
    /// These two draw what ImGui::Render() made. The second throws FileError.
    void present();
    void save_picture(const std::string& path);

    [[nodiscard]] bool minimised() const;
    [[nodiscard]] bool has_keyboard() const;
    /// How much larger text must be than on a screen of 96 dots an inch.
    [[nodiscard]] float density() const { return density_; }
    void set_title(const std::string& title);
    void hide();

private:
    void open(std::optional<WindowSize> size);
    void take(SDL_Event& event, Events& events);
    void measure_density();

    SDL_Window* window_ = nullptr;
    void* graphics_ = nullptr;
    bool hidden_;
    float density_ = 1;
    std::uint32_t wake_event_ = 0;
    std::atomic<bool> wake_pending_ = false;
    std::string title_;
    /// An event that has to wait for the next frame.
    std::unique_ptr<SDL_Event> held_back_;
};

}  // namespace plyground::gui
