#include "slosh/base/translation.h"
#include "slosh/level/level.h"
#include "slosh/level/zone.h"
#include "slosh/physics/particles/liquid.h"

namespace slosh::level::zones {
namespace {

void paint_liquid(const Zone& painter, const LiquidInZone& in) {
    if (in.level.dyed) in.liquid.paint(in.region, *painter.dye());
}

}  // namespace

ZoneDef painter() {
    return {
        .name = "painter",
        .list = "painters",
        .doc = "A painter dyes all liquid in its shape.",
        .lesson = for_tr("Liquid takes the colour of the patch it crosses"),
        .colour = 0xF7F1E5,
        .keys = {key::dye("dye", "The dye that it gives.").required()},
        .change_liquid = paint_liquid,
        .digest_id = 4,
    };
}

}  // namespace slosh::level::zones
