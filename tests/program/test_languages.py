"""Scripts and translations, as the commands and the check of the catalogues see them."""

import json
import subprocess
import unittest

from support.program import ROOT, FolderTestCase


class CommandsAndLanguages(FolderTestCase):
    def warnings_for(self, name):
        self.write("a.json", name=name, size=[2, 2])
        report = json.loads(self.slosh("check", "a.json", "--json").stdout)[0]
        return [problem["code"] for problem in report["problems"]]

    def test_check_warns_only_of_a_character_that_no_font_has(self):
        self.assertEqual(self.warnings_for("水の迷路 نافورة\u200d फव्वारा"), [])
        self.assertEqual(self.warnings_for("Pond \U000E1234"), ["missing_character"])

    def test_the_commands_stay_in_english(self):
        self.write("a.json", name="Cork", size=[2, 2], hint="Fill the mouse's glass.")
        for language in ("C", "de_DE.UTF-8"):
            self.slosh("shot", "a.json", "-o", f"{language}.png", "--size", "320x240", LC_ALL=language)
        self.assertEqual((self.folder / "C.png").read_bytes(), (self.folder / "de_DE.UTF-8.png").read_bytes())

    def test_pack_refuses_a_catalogue_with_a_mistake(self):
        (self.folder / "garden" / "locale").mkdir(parents=True)
        self.write("garden/a.json", name="Pond", size=[2, 2])
        (self.folder / "garden" / "locale" / "de.po").write_text('msgid "Pond"\nmsgstr "Teich\n')
        self.assertIn("de.po:2: the closing quote", self.slosh("pack", "garden", "-o", "g.slosh", status=2).stderr)
        self.assertIn("de.po:2: the closing quote", self.slosh("check", "garden", status=2).stderr)
        (self.folder / "garden" / "locale" / "de.po").rename(self.folder / "garden" / "locale" / "de_DE.po")
        self.assertIn("no language", self.slosh("pack", "garden", "-o", "g.slosh", status=2).stderr)
        self.assertFalse((self.folder / "g.slosh").exists())


class CatalogueCheckFires(FolderTestCase):
    def test_each_kind_of_fault_is_named(self):
        text = (ROOT / "locale" / "de.po").read_text(encoding="utf-8")
        for old, new in (('msgid "Resume"', 'msgid "Resume it"'), ('msgid "Quit"', '#, fuzzy\nmsgid "Quit"'),
                         ('msgid "by {}"\nmsgstr "', 'msgid "by {}"\nmsgstr "{} '),
                         ('msgid "Credits"\nmsgstr "', 'msgid "Credits"\nmsgstr "水')):
            self.assertIn(old, text)
            text = text.replace(old, new)
        (self.folder / "de.po").write_text(text, encoding="utf-8")
        done = subprocess.run([ROOT / "tools" / "translations", "check", self.folder / "de.po"], capture_output=True,
                              encoding="utf-8", check=False)
        self.assertEqual(done.returncode, 1)
        for fault in ("'Resume' is missing", "'Resume it' is no longer used", "'Quit' is not translated",
                      "'by {}' has the wrong placeholders", "'Credits' has characters"):
            self.assertIn(fault, done.stderr)


if __name__ == "__main__":
    unittest.main()
