#include "slosh/level/pack/pack_writer.h"

#include "level/pack/zip.h"
#include "level/reader/picture_reader.h"
#include "slosh/base/catalogue.h"
#include "slosh/base/text.h"
#include "slosh/level/json/json_file.h"
#include "slosh/level/json/lossless_json.h"

namespace slosh::level {
namespace fs = std::filesystem;
namespace {

std::string manifest_text(const Pack& pack) {
    if (!is_utf8(pack.id) || !is_utf8(pack.title) || pack.id.size() > limits::text_bytes)
        throw Error(ErrorCode::out_of_range,
                    R"({}: this name cannot be used; give an "id" and a "title" in {})", pack.root.string(),
                    manifest_name);
    Node order = Node::list();
    for (const fs::path& file : pack.levels) order.children.push_back(Node::of(pack.name_of(file)));
    Node root =
        Node::object({{"format", Node::of(1)}, {"id", Node::of(pack.id)}, {"title", Node::of(pack.title)}});
    if (!pack.author.empty()) root.set("author", Node::of(pack.author));
    root.set("order", std::move(order));
    return write_json(root);
}

// `$schema` is a path on the designer's computer.
Node without_schema(const fs::path& file) {
    Node root = parse_lossless(read_json_bytes(file), file.string());
    root.erase("$schema");
    return root;
}

class PackBuilder {
public:
    explicit PackBuilder(const Pack& pack) : pack_(pack) {
        add(std::string(manifest_name), manifest_text(pack));
    }

    void add_level(const fs::path& file, const Level& level, const std::vector<fs::path>& replays) {
        if (lower_case(pack_.name_of(file)) == manifest_name)
            throw Error(ErrorCode::contradiction, "{}: a pack's manifest has this name; rename the level",
                        file.string());
        add(pack_.name_of(file), write_json(without_schema(file)));
        for (const Decor& decor : level.decor) {
            if (decor.kind != Decor::Kind::picture) continue;
            if (!decor.bytes)
                throw Error(ErrorCode::unreadable, "{}: its picture {} is missing", file.string(),
                            in_quotes(decor.name));
            add(pack_.name_of(file.parent_path() / picture_path(decor.name)), *decor.bytes);
        }
        for (const fs::path& replay : replays) {
            Node root = without_schema(replay);
            root.set("level", Node::of(file.lexically_relative(replay.parent_path()).generic_string()));
            add(pack_.name_of(replay), write_json(root));
            result_.replays.push_back(replay);
        }
    }

    // A catalogue with a mistake is refused here, as the game would only pass over it.
    void add_catalogues() {
        for (const fs::path& file : pack_.files) {
            if (!is_catalogue(file)) continue;
            check_catalogue(file);
            add(pack_.name_of(file), read_any_file(file, Catalogue::max_bytes));
        }
    }

    PackedFolder finish() {
        result_.zip = zip_of(files_);
        check_limit(result_.zip.size() <= limits::pack_bytes,
                    fmt::format("{} MB", limits::pack_bytes >> 20U));
        for (const fs::path& file : pack_.files) {
            const std::string name = pack_.name_of(file);
            if (!files_.contains(name) && name != order_file_name && !is_pack(file))
                result_.left_out.push_back(file);
        }
        return std::move(result_);
    }

private:
    void add(const std::string& name, const std::string& bytes) {
        check_packed_name(name, pack_.root);
        if (files_.emplace(name, bytes).second) total_size_ += bytes.size();
        check_limit(files_.size() <= limits::pack_files, fmt::format("{} files", limits::pack_files));
        check_limit(total_size_ <= limits::pack_unpacked_bytes,
                    fmt::format("{} MB unpacked", limits::pack_unpacked_bytes >> 20U));
    }

    void check_limit(bool fits, const std::string& limit) const {
        if (!fits)
            throw Error(ErrorCode::over_limit, "{}: its pack would be over the limit of {}",
                        pack_.root.string(), limit);
    }

    const Pack& pack_;
    std::map<std::string, std::string> files_;
    std::size_t total_size_ = 0;
    PackedFolder result_;
};

}  // namespace

std::string with_full_manifest(const Pack& pack) {
    std::map<std::string, std::string> files;
    for (const fs::path& file : pack.files) {
        if (!is_manifest(file)) files[pack.name_of(file)] = read_any_file(file, limits::pack_unpacked_bytes);
    }
    files.emplace(manifest_name, manifest_text(pack));
    return zip_of(files);
}

PackedFolder pack_folder(const Pack& folder) {
    PackBuilder builder(folder);
    read_whole_pack(folder,
                    [&](const fs::path& file, const Level& level, const std::vector<fs::path>& replays) {
                        builder.add_level(file, level, replays);
                    });
    builder.add_catalogues();
    return builder.finish();
}

}  // namespace slosh::level
