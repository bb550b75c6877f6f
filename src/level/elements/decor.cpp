#include "level/describe/element_list.h"
#include "level/reader/load_context.h"
#include "level/reader/picture_reader.h"
#include "slosh/base/trig.h"
#include "slosh/level/element.h"
#include "slosh/level/limits.h"
#include "slosh/level/shape_path.h"

#include <algorithm>
#include <set>

namespace slosh::level {
namespace {

bool has_decor_shape(const Node& item) {
    return std::any_of(shape_keys.begin(), shape_keys.end(),
                       [&](std::string_view key) { return item.find(key) != nullptr; });
}

double default_decor_height(const Node& item) {
    return item.find("text") != nullptr ? 0.3 : 1;
}

void read_placed_decor(PictureReader& pictures, const JsonCursor& object, Decor& decor) {
    object.expect_described_keys();
    const Names& kinds = object.def().instead_of_shape;
    if (std::none_of(kinds.begin(), kinds.end(),
                     [&](std::string_view key) { return object.find(key).has_value(); }))
        object.fail(ErrorCode::missing_key, R"(it needs a shape, or a "text", a "prop" or a "picture")");
    const std::size_t kind = object.one_of(kinds);
    const JsonCursor value = object.at(kinds[kind]);
    decor.kind = static_cast<Decor::Kind>(kind + 1);
    decor.name =
        decor.kind == Decor::Kind::prop ? std::string(prop_names.at(value.choice())) : read_label(value);
    if (decor.kind == Decor::Kind::picture) decor.bytes = pictures.read(value);
    reject_keys(object, {"width"}, R"(a line or a path; give a "size")");

    double degrees = 0;
    read_optional(object, "angle", degrees);
    decor.pose = {read_point(object.at("at")), direction(to_radians(std::fmod(degrees, 360)))};
    decor.height = static_cast<float>(default_decor_height(object.node()));
    read_optional(object, "size", decor.height);
    read_optional(object, "flip", decor.is_flipped);
}

Decor read_one_decor(LoadContext& context, PictureReader& pictures, const JsonCursor& object) {
    Decor decor;
    if (has_decor_shape(object.node())) {
        decor.outline = context.shapes.finish(context.shapes.read(object), object).outline;
        decor.pose.position = geometry::moments_of(decor.outline).centroid;
        reject_keys(object, {"text", "prop", "picture", "at", "size", "angle", "flip"},
                    "decor that has no shape");
    } else {
        read_placed_decor(pictures, object, decor);
    }
    object.if_present("colour", [&](const JsonCursor& colour) { decor.colour = read_colour(colour); });
    read_optional(object, "opacity", decor.opacity);
    object.if_present("layer", [&](const JsonCursor& layer) { decor.is_in_front = layer.choice() == 1; });
    object.if_present("on", [&](const JsonCursor& body) { decor.body = context.body_named(body); });
    object.if_present("does", [&](const JsonCursor& action) {
        decor.action = static_cast<Decor::Action>(action.choice());
    });
    decor.when = context.read_signal_ref(object);
    return decor;
}

void read_decor(LoadContext& context) {
    PictureReader pictures;
    std::set<std::string> texts;
    context.root.for_each_item("decor", [&](const JsonCursor& object) {
        const Decor& decor = context.level.decor.emplace_back(read_one_decor(context, pictures, object));
        if (decor.kind == Decor::Kind::text && texts.insert(decor.name).second &&
            texts.size() > limits::texts)
            object.fail(ErrorCode::over_limit, "the level has more than the limit of {} different texts",
                        limits::texts);
    });
}

// A mirror leaves text readable.
void turn_decor(Node& item, const Placement& placement, double /*spacing*/) {
    if (!item.is_object() || has_decor_shape(item)) return;
    if (placement.scale != 1 && item.find("size") == nullptr)
        item.set("size",
                 Node::of(rounded(default_decor_height(item) * placement.scale, placement.decimals())));
    const double before = item["angle"].as_number().value_or(0);
    if (const double after = std::fmod(placement.transform_angle(before), 360) + 0.0; after != before)
        item.set("angle", Node::of(after));
    if (placement.mirror && item.find("text") == nullptr)
        item.set("flip", Node::flag(!item["flip"].as_flag()));
}

std::vector<KeyDef> describe_decor_keys() {
    return {
        key::text("text", "One line of words."),
        key::optional_choice("prop", "One of the game's own pictures.",
                             {prop_names.begin(), prop_names.end()}),
        key::text("picture", "A PNG or SVG file in the level's folder, or in a folder inside that.")
            .example(R"("logo.png")"),
        key::position("at", "The middle of a text, a prop or a picture."),
        key::number("size", "Its height. By default it is 0.3 for a text, and 1 for a prop or a picture.")
            .in("m")
            .from_to(limits::min_width, limits::coordinate)
            .example("1"),
        key::number("angle", "How far it is turned, anticlockwise.")
            .in("degrees")
            .from_to(-limits::tilt_degrees, limits::tilt_degrees)
            .defaults_to(0),
        key::flag("flip", "Its left and right are swapped."),
        key::colour(
            "colour",
            "The colour of a shape or a text, which is grey by default. It tints a prop or a picture."),
        key::number("opacity", "At 0 it cannot be seen.").from_to(0, 1).defaults_to(1),
        key::choice("layer", "Whether it is behind or in front of the liquid and the walls.",
                    {"back", "front"}),
        key::reference("on", "The id of a body that it rides on.", "bodies"),
        key::choice("does", "What it does while its `when` is on, or all the time if it has none.",
                    {"show", "hide", "spin", "sway", "glow"}),
        key::reference("when", "The id of the signal that it answers.", "signals"),
    };
}

}  // namespace

ElementDef describe_decor() {
    const KeyDef item =
        key::object(
            "piece of decor",
            "Decor is scenery that nothing touches: a [shape](#shapes), a `text`, a `prop` or a `picture`. "
            "It may lie beyond the board.",
            describe_decor_keys())
            .with_shape_or({"text", "prop", "picture"})
            .example(R"({"prop": "tree", "at": [1, 1], "size": 2})");
    return {.key = key::list("decor", item.doc, item, limits::decor).cosmetic(),
            .palette = {{PaletteEntry::Category::decor, "Prop", R"({"prop": "tree", "at": 0, "size": 1})",
                         "One of the game's own pictures."},
                        {PaletteEntry::Category::decor, "Text", R"({"text": "Some words", "at": 0})",
                         "A line of words."},
                        {PaletteEntry::Category::decor, "Picture",
                         R"({"picture": "picture.png", "at": 0, "size": 1})",
                         "A PNG or SVG file from the level's folder."},
                        {PaletteEntry::Category::decor, "Patch", R"({"colour": "#7fa37a"})",
                         "A shape of one colour."}},
            .phase = ElementDef::ReadPhase::observers,
            .read = read_decor,
            .finish_transform = turn_decor};
}

}  // namespace slosh::level
