#pragma once

#include <array>
#include <string_view>

namespace slosh {
inline namespace base {

struct Language {
    std::string_view code;  ///< Its catalogue is locale/CODE.po.
    std::string_view name;  ///< In the language itself.
};

inline constexpr std::array<Language, 8> languages{{{"en", "English"},
                                                    {"de", "Deutsch"},
                                                    {"es", "Español"},
                                                    {"fr", "Français"},
                                                    {"pt_BR", "Português (Brasil)"},
                                                    {"ru", "Русский"},
                                                    {"ja", "日本語"},
                                                    {"zh_CN", "简体中文"}}};

}  // namespace base
}  // namespace slosh
