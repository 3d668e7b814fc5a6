#pragma once

#include <filesystem>

#include "core/platform/descriptor.hpp"

namespace plyground {

/// The system's part of StagedFile: a file that takes another's place at commit(), or else vanishes. It throws
/// std::system_error, or std::runtime_error where the system has no words of its own.
class Replacement {
public:
    explicit Replacement(const std::filesystem::path& path);
    ~Replacement();
    Replacement(const Replacement&) = delete;
    Replacement& operator=(const Replacement&) = delete;

    [[nodiscard]] const Descriptor& file() const { return file_; }
    /// True for a device, a pipe and the program's own output.
    [[nodiscard]] bool writes_in_place() const { return target_.empty(); }
    void commit();

private:
    /// Where the links lead, and the name that the bytes have just before they get there.
    std::filesystem::path target_;
    std::filesystem::path draft_;
    Descriptor file_;
    /// The draft has no name until it is whole, where the file system allows, so that a kill leaves nothing behind.
    bool unnamed_ = false;
};

}  // namespace plyground
