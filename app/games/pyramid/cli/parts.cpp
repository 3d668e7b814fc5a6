#include <plyground/cli.hpp>

namespace plyground::pyramid {

void add_parts(cli::Parts& parts) { parts.add_examples({"solve pyramid --seed 7 --time-ms 5000"}); }

}  // namespace plyground::pyramid
