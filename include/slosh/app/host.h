#pragma once

#include <cstdint>
#include <string>

namespace slosh {

/// The page that the game runs in, on the web. It does what SDL cannot there, and the game does not quit.
class Host {
public:
    enum class Wanted : std::uint8_t { level_or_replay, progress };

    virtual ~Host() = default;

    /// Pixels for one of the page's units.
    virtual float density() const = 0;

    virtual void set_full_screen(bool full) = 0;

    /// From 0 to 1.
    virtual void vibrate(float strength) = 0;

    /// What the player chooses comes later, through `Game::open` or `Game::import_progress`.
    virtual void ask_for(Wanted wanted) = 0;

    virtual void hand_over(const std::string& file_name, const std::string& bytes) = 0;

    /// As a link. The replay may be empty.
    virtual void share(const std::string& level, const std::string& replay) = 0;
};

}  // namespace slosh
