#include "saves/first_campaign.h"

namespace slosh::saves {

std::set<std::string> opened_in_first_campaign(const Progress& progress) {
    const std::vector<std::string> order{"first-pour",    "round-the-bend",
                                         "run-up",        "swing",
                                         "measure",       "brake",
                                         "parking",       "the-mill",
                                         "ratchet",       "spiral",
                                         "trapdoor",      "doorman",
                                         "ferry",         "knife",
                                         "lock-keeper",   "sweep",
                                         "updraft",       "airlock",
                                         "strainer",      "combination",
                                         "see-saw",       "tipping-bucket",
                                         "cork",          "plumb-line",
                                         "counterweight", "sling",
                                         "archimedes",    "windlass",
                                         "turnstile",     "waiter",
                                         "decant",        "tortoise",
                                         "fuse",          "quicksilver",
                                         "causeway",      "still",
                                         "plug",          "paint",
                                         "midas",         "great-work",
                                         "first-frost",   "puck",
                                         "angler",        "curling",
                                         "mould",         "paperweight",
                                         "ice-lolly",     "battering-ram",
                                         "bung",          "ice-house",
                                         "first-drop",    "plume",
                                         "eddy",          "vanishing-ink",
                                         "spirit-level",  "crosscurrent",
                                         "pearl",         "riptide",
                                         "diver",         "kraken",
                                         "reservoir",     "bay"};
    const std::vector<bool> unlocked = progress.unlocked_levels(order);
    std::set<std::string> opened;
    for (std::size_t i = 0; i < order.size(); ++i) {
        if (unlocked[i] && !progress.levels.contains(order[i])) opened.insert(order[i]);
    }
    if (opened.contains("combination")) opened.insert("drawbridge");  // It has taken that level's place.
    return opened;
}

}  // namespace slosh::saves
