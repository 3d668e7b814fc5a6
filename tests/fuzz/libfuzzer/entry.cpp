// One libFuzzer program serves every target. PLYGROUND_FUZZ_TARGET names the one to run; scripts/fuzz sets it.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <stdexcept>

#include "tests/fuzz/targets.hpp"

namespace {

const plyground::fuzz::Target& chosen_target() {
    const char* const name = std::getenv("PLYGROUND_FUZZ_TARGET");
    const auto all = plyground::fuzz::targets();
    const auto found = std::ranges::find(all, name != nullptr ? name : "", &plyground::fuzz::Target::name);
    if (found == all.end()) throw std::invalid_argument("set PLYGROUND_FUZZ_TARGET to a folder of tests/data/fuzz");
    return *found;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const plyground::fuzz::Target& target = chosen_target();
    target.run({reinterpret_cast<const char*>(data), size});
    return 0;
}
