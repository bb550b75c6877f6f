#pragma once

#include <cstdint>
#include <string>

namespace slosh::app {

/// The services of the web page that the game runs in, for what SDL cannot do in a browser. On the web, the
/// game never quits.
class WebPlatform {
public:
    enum class FileKind : std::uint8_t { level_or_replay, progress };

    virtual ~WebPlatform() = default;

    /// Returns the number of canvas pixels per CSS pixel.
    virtual float density() const = 0;

    virtual void set_full_screen(bool full) = 0;

    /// The strength is from 0 to 1.
    virtual void vibrate(float strength) = 0;

    /// Opens a file chooser. The chosen files arrive later, through `App::open` or `App::import_progress`.
    virtual void request_file(FileKind kind) = 0;

    virtual void download(const std::string& file_name, const std::string& bytes) = 0;

    /// Shares the level and the replay as a link. The replay may be empty.
    virtual void share(const std::string& level, const std::string& replay) = 0;
};

}  // namespace slosh::app
