#pragma once

#include "slosh/app/file_purpose.h"
#include "slosh/gfx/browser_text.h"

#include <filesystem>
#include <string>

namespace slosh::app {

/// The services of the web page that the game runs in, for what SDL cannot do in a browser. On the web, the
/// game never quits.
class WebPlatform : public gfx::BrowserText {
public:
    /// Returns the number of canvas pixels per CSS pixel.
    virtual float density() const = 0;

    /// Returns the picture's rotation on the device, in anticlockwise quarter turns of the device.
    virtual int quarter_turns() const = 0;
    virtual bool has_touch_screen() const = 0;

    /// Returns the first of the browser's languages that the game has.
    virtual std::string browser_language() const = 0;

    /// The page starts to fetch a language into the folder `locale`. The catalogue comes last.
    virtual void request_language(const std::string& code) = 0;

    virtual void set_full_screen(bool full) = 0;

    /// The strength is from 0 to 1.
    virtual void vibrate(float strength) = 0;

    /// Opens a file chooser. The chosen files arrive later, through `App::open`.
    virtual void request_file(FilePurpose purpose) = 0;

    /// Copies a file of the player's folder to the browser's storage at once. Returns false if it is refused.
    virtual bool commit(const std::filesystem::path& file) = 0;

    /// Starts to store the player's packs and levels. The page tells the player if that fails.
    virtual void commit_library() = 0;

    virtual void download(const std::string& file_name, const std::string& bytes) = 0;

    /// Shares the level and the replay as a link. The replay may be empty.
    virtual void share(const std::string& level, const std::string& replay) = 0;
};

}  // namespace slosh::app
