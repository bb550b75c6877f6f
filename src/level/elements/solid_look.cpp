#include "level/elements/solid_look.h"

#include "level/reader/load_context.h"

namespace slosh::level {

KeyDef describe_material() {
    return key::optional_choice("material", "What it seems to be made of. This does not affect play.",
                                {solid_material_names.begin(), solid_material_names.end()})
        .cosmetic();
}

KeyDef describe_solid_colour() {
    return key::colour("colour", "It replaces the material's own colour.").cosmetic();
}

KeyDef describe_solid_look(std::string_view name, std::string doc) {
    return key::object(name, std::move(doc), {describe_material(), describe_solid_colour()})
        .example(R"({"material": "stone"})")
        .cosmetic();
}

SolidLook read_solid_look(const JsonCursor& object) {
    SolidLook look;
    object.if_present("material", [&](const JsonCursor& name) {
        look.material = static_cast<SolidMaterial>(name.choice());
    });
    object.if_present("colour", [&](const JsonCursor& colour) { look.colour = read_colour(colour); });
    return look;
}

}  // namespace slosh::level
