#include <plyground/cli.hpp>

namespace plyground::pegs {

void add_parts(cli::Parts& parts) {
    parts.add_examples({"show pegs -o board=english --moves d2-d4", "solve pegs -o board=triangle --json",
                        "perft pegs -o board=english --depth 5 --divide"});
}

}  // namespace plyground::pegs
