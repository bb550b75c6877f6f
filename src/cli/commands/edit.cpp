#include "cli/commands/commands.h"
#include "slosh/app/campaign.h"
#include "slosh/editor/editor.h"

namespace slosh::cli {

int edit(const std::string& level) {
    editor::run_editor(app::data_folder(), level);
    return exit_success;
}

}  // namespace slosh::cli
