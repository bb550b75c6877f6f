#include "commands.h"
#include "slosh/app/campaign.h"
#include "slosh/editor/editor.h"

namespace slosh::cli {

int edit(const std::string& level) {
    run_editor(data_folder(), level);
    return done;
}

}  // namespace slosh::cli
