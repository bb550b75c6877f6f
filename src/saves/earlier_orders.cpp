#include "saves/earlier_orders.h"

namespace slosh::saves {

std::set<std::string> opened_in_earlier_orders(const Progress& progress) {
    const std::vector<std::string> first_order{"first-pour",    "round-the-bend",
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
    const std::vector<std::string> second_order{
        "first-pour",  "the-mill",    "round-the-bend", "swing",          "brake",       "measure",
        "run-up",      "parking",     "ratchet",        "spiral",         "trapdoor",    "doorman",
        "drawbridge",  "knife",       "ferry",          "airlock",        "lock-keeper", "strainer",
        "updraft",     "sweep",       "see-saw",        "tipping-bucket", "cork",        "counterweight",
        "sling",       "archimedes",  "plumb-line",     "windlass",       "turnstile",   "waiter",
        "decant",      "tortoise",    "fuse",           "paint",          "still",       "causeway",
        "plug",        "quicksilver", "midas",          "great-work",     "first-frost", "curling",
        "angler",      "puck",        "ice-lolly",      "mould",          "bung",        "battering-ram",
        "paperweight", "ice-house",   "first-drop",     "plume",          "pearl",       "vanishing-ink",
        "eddy",        "riptide",     "crosscurrent",   "spirit-level",   "diver",       "kraken",
        "reservoir",   "bay"};
    std::set<std::string> opened;
    for (const std::vector<std::string>& order : {first_order, second_order}) {
        const std::vector<bool> unlocked = progress.unlocked_levels(order);
        for (std::size_t i = 0; i < order.size(); ++i) {
            if (unlocked[i] && !progress.levels.contains(order[i])) opened.insert(order[i]);
        }
    }
    if (opened.contains("combination")) opened.insert("drawbridge");  // It has taken that level's place.
    return opened;
}

}  // namespace slosh::saves
