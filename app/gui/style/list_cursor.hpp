#pragma once

#include <cstddef>

namespace plyground::gui {

/// The chosen row of a list that is searched from a text field: Up and Down move it while the field has the keyboard.
class ListCursor {
public:
    /// In each frame, before the list.
    void take_keys(std::size_t rows);
    /// Inside the list's scrolling window, whose rows are all this high. `reserved` is for a header, or for rows after
    /// this one.
    void scroll_to_row(float row_height, float reserved = 0);

    [[nodiscard]] std::size_t row() const { return row_; }
    void set_row(std::size_t row);

private:
    std::size_t row_ = 0;
    bool moved_ = false;
};

}  // namespace plyground::gui
