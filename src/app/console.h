#pragma once

#include "page.h"

namespace slosh {

/// A thing to play with, and a list of controls beside it; or below it, on an upright screen.
class Console {
public:
    /// `rows` is how many the list has. It gets what room a stage of this `aspect`, if any, cannot use.
    Console(const Layout& layout, int rows, float aspect = 0);

    const Box& stage() const { return stage_; }

    /// The way back, which is the first spot, and the title. Then the list begins. Returns whether to leave.
    bool begin(const Page& page, std::string_view title);
    Box row();
    void end(const Page& page) const;

private:
    Box stage_;
    Box list_;
    float height_;
    float top_ = 0;
    float next_ = 0;
};

}  // namespace slosh
