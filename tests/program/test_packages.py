"""The game as it is installed, away from the checkout."""

import gzip
import subprocess
import unittest

from support.program import ROOT, SLOSH, FolderTestCase
from support.screen import ScreenTestCase


def run(*words, **options):
    return subprocess.run(words, capture_output=True, text=True, check=True, **options).stdout


def pack(generator, folder):
    run("cpack", "--config", SLOSH.parent / "CPackConfig.cmake", "-G", generator, "-B", folder)
    return next(folder.glob("slosh*.deb" if generator == "DEB" else "slosh*.tar.gz"))


class EndToEndPackages(ScreenTestCase):
    def test_the_deb_is_whole_and_wins_a_level(self):
        deb = pack("DEB", self.folder / "made")
        self.assertIn("libsdl2", run("dpkg-deb", "--field", deb, "Depends"))
        self.assertRegex(run("dpkg-deb", "--field", deb, "Maintainer"), r"^.+ <\S+@\S+>$")
        run("dpkg-deb", "--extract", deb, self.folder / "root")
        share = self.folder / "root" / "usr" / "share"
        self.assertEqual(run("desktop-file-validate", share / "applications" / "slosh.desktop"), "")
        self.assertTrue((share / "icons" / "hicolor" / "scalable" / "apps" / "slosh.svg").exists())
        for words in ("Erin Catto", "SIL Open Font License", "Apache License"):
            self.assertIn(words, (share / "doc" / "slosh" / "licences.txt").read_text())
        self.wins_from(share.parent / "bin" / "slosh", share / "slosh")

    def test_the_tarball_wins_a_level_through_a_link(self):
        run("tar", "-xf", pack("TGZ", self.folder / "made"), "-C", self.folder)
        prefix = next(self.folder.glob("slosh-*"))
        (self.folder / "link").symlink_to(prefix / "bin" / "slosh")
        self.wins_from(self.folder / "link", prefix / "share" / "slosh")


class InstalledManualAndCompletion(FolderTestCase):
    def test_know_the_commands_and_their_options(self):
        run("cmake", "--install", SLOSH.parent, "--prefix", self.folder)
        page = gzip.decompress((self.folder / "share" / "man" / "man6" / "slosh.6.gz").read_bytes()).decode()
        text = subprocess.run(["groff", "-man", "-ww", "-Tascii", "-P-cbou"], input=page, capture_output=True,
                              text=True, check=True)
        self.assertEqual(text.stderr, "")
        for words in ("slosh solve", "--budget SECONDS", "--no-freeze", "SLOSH_HOME"):
            self.assertIn(words, text.stdout)

        def completions(*words):
            script = '. "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _slosh "$1"; echo "${COMPREPLY[@]}"'
            file = self.folder / "share" / "bash-completion" / "completions" / "slosh"
            return run("bash", "-c", script, "bash", file, self.folder / "bin" / "slosh", *words).split()

        self.assertEqual(completions("s"), ["solve", "shot"])
        self.assertEqual(completions("solve", "--o"), ["--output"])
        self.assertEqual(completions("play", "lev"), [])


class SlowBuildFromGit(ScreenTestCase):
    def test_installs_and_wins_a_level(self):
        clone, prefix = self.folder / "clone", self.folder / "prefix"
        run("git", "clone", "--quiet", "--depth=1", ROOT.as_uri(), clone)
        run(clone / "tools" / "build")
        run("cmake", "--install", clone / "build", "--prefix", prefix)
        clone.rename(self.folder / "gone")
        self.wins_from(prefix / "bin" / "slosh", prefix / "share" / "slosh")


if __name__ == "__main__":
    unittest.main()
