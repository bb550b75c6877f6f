"""The JSON Schemas say what the reader does."""

import copy
import json
import re
import subprocess
import unittest

from support.program import ROOT, FolderTestCase

FLOODED = {"format": 1, "name": "A", "size": [4, 3], "flood": {"cell": 0.1, "viscosity": 0.01, "drag": 1},
           "jets": [{"rect": [1, 1, 1, 1], "velocity": [1, 0]}]}
WITH_AIR = {"format": 1, "name": "A", "size": [4, 3], "air": True}
REPLAY = {"format": 1, "level": "everything.level", "tilt": [[0, 0], [1, 5]],
          "actions": [{"at": 1, "dig": [[1, 1], [2, 1]], "seconds": 0.5},
                      {"at": 2, "dig": [[1, 1], [1.1, 1]], "each_tick": True},
                      {"at": 3, "press": "knob", "seconds": 0.3}, {"at": 4, "cut": [[0, 1], [2, 1]]}],
          "expect": {"outcome": "won", "within": 8, "checks": [
              {"at": 1, "slack": 0.1, "region": {"shapes": [{"rect": [0, 0, 1, 1]}]}, "is": 0.5, "tolerance": 0.1},
              {"by": 5, "medal": "time"}, {"at": 1, "signal": "knob"}, {"at": 1, "speed": "ball", "at_most": 9},
              {"by": 5, "from": 1, "event": "filled", "of": "cup"},
              {"always": True, "until": 3, "lost": "water", "at_most": 0.5}]},
          "checkpoints": {"physics": 1, "level_digest": "0" * 16, "tilt_digest": "0" * 16, "hashes": [[0, "0" * 16]]}}
VALIDATE = """
import json, sys, jsonschema
schema, files = json.load(sys.stdin)
jsonschema.Draft7Validator.check_schema(schema)
print(json.dumps([[error.message for error in jsonschema.Draft7Validator(schema).iter_errors(file)] for file in files]))
"""


def load(file):
    return json.loads(re.sub(r"(^| )// .*", "", file.read_text(), flags=re.M))


def errors_by(schema, files):
    # Debian's Python has the package, and may not be the first on the path.
    done = subprocess.run(["/usr/bin/python3", "-c", VALIDATE], input=json.dumps([schema, files]), text=True,
                          capture_output=True, check=True)
    return json.loads(done.stdout)


def rules_in(rule):
    if isinstance(rule, dict):
        yield rule
    for part in rule.values() if isinstance(rule, dict) else rule if isinstance(rule, list) else ():
        yield from rules_in(part)


class FuzzDictionary(unittest.TestCase):
    def test_has_every_key_of_both_schemas(self):
        words = (ROOT / "tests/fuzz/words.dict").read_text()
        for file in (ROOT / "assets/schemas").glob("*.json"):
            keys = {key for rule in rules_in(load(file)) for key in rule.get("properties", ())}
            self.assertEqual({key for key in keys if f'"\\"{key}\\""' not in words}, set(), file.name)


def resolved(schema, rule):
    return schema["definitions"][rule["$ref"].split("/")[-1]] if "$ref" in rule else rule


def places(schema, rule, value, path=()):
    """Each value in a file, with its rule."""
    rule = resolved(schema, rule)
    kind = {dict: "object", list: "array", str: "string"}.get(type(value), "number")
    rule = next((form for form in rule.get("anyOf", ()) if form.get("type") == kind), rule)
    yield path, rule, value
    if kind == "object":
        for key, part in value.items():
            yield from places(schema, rule["properties"][key], part, (*path, key))
    if kind == "array" and isinstance(rule.get("items"), dict):
        for index, part in enumerate(value):
            yield from places(schema, rule["items"], part, (*path, index))


def changed(file, path, value):
    """With no value, it is taken out."""
    file = owner = copy.deepcopy(file)
    for step in path[:-1]:
        owner = owner[step]
    owner[path[-1]] = value
    if value is None:
        del owner[path[-1]]
    return file


class SchemasAgreeWithTheReader(FolderTestCase):
    def setUp(self):
        super().setUp()
        self.schemas = {kind: load(ROOT / "assets" / "schemas" / f"{kind}.schema.json") for kind in ("level", "replay")}
        self.everything = load(ROOT / "tests" / "scenes" / "everything.json")
        (self.folder / "everything.level").write_text(json.dumps(self.everything))
        self.samples = [("level", self.everything), ("level", FLOODED), ("level", WITH_AIR), ("replay", REPLAY)]
        # A kind of element that those lack is tried as the schema's own example of it, with all of its keys.
        schema = self.schemas["level"]
        used = self.everything.keys() | FLOODED.keys() | WITH_AIR.keys() | {"$schema", "$comment"}
        for name in schema["properties"].keys() - used:
            rule = resolved(schema, schema["properties"][name])
            item = rule["items"]["examples"][0] | {key: member["default"] for key, member in
                                                   rule["items"]["properties"].items() if "default" in member}
            flood = {"flood": {}} if name in schema["dependencies"] else {}
            self.samples.append(("level", {"format": 1, "name": "A", "size": [4, 3], **flood, name: [item]}))

    def all_places(self):
        for kind, file in self.samples:
            seen = set()
            for path, rule, value in places(self.schemas[kind], self.schemas[kind], file):
                if id(rule) not in seen:
                    seen.add(id(rule))
                    yield kind, file, path, rule, value

    def faults_in(self, files):
        names = [f"{number}{'.replay' if kind == 'replay' else ''}.json" for number, (kind, _) in enumerate(files)]
        for name, (_, file) in zip(names, files):
            (self.folder / name).write_text(json.dumps(file))
        reports = json.loads(self.slosh("check", "--json", "none.json", *names, status=2).stdout)[1:]
        return [[problem for problem in report["problems"] if problem["severity"] == "error"] for report in reports]

    def test_on_every_key_and_name(self):
        cases = [(kind, changed(file, (*path, "qqqqqq") if "properties" in rule else path, "qqqqqq"), rule)
                 for kind, file, path, rule, _ in self.all_places()
                 if "properties" in rule or (rule.get("type") == "string" and "enum" in rule)]
        for (_, _, rule), faults in zip(cases, self.faults_in([case[:2] for case in cases])):
            known = set(faults[0]["message"].split("the choices are: ")[1].split(", "))
            self.assertEqual(known, set(rule.get("properties", rule.get("enum"))) - {"$schema", "$comment", "$editor"})
        tried = {id(case[2]) for case in cases}
        for rule in rules_in(self.schemas):
            self.assertTrue("properties" not in rule or id(rule) in tried, rule)

    def test_on_every_range(self):
        cases = [(kind, changed(file, path, rule[end] + step), path, step != 0)
                 for kind, file, path, rule, _ in self.all_places() for end, way in (("minimum", -1), ("maximum", 1))
                 if end in rule for step in (0, way * max(abs(rule[end]) / 100, 1e-4))]
        self.assertGreater(len(cases), 150)
        for (_, _, path, beyond), faults in zip(cases, self.faults_in([case[:2] for case in cases])):
            refused = any(fault["code"] in ("out_of_range", "newer_format") and fault["path"].endswith(path[-1])
                          for fault in faults)
            self.assertEqual(refused, beyond, (path, faults))

    def test_on_what_is_required(self):
        cases = [(kind, changed(file, (*path, key), None), (*path, key))
                 for kind, file, path, rule, value in self.all_places() if "properties" in rule for key in value]
        faults = self.faults_in([case[:2] for case in cases])
        for kind, schema in self.schemas.items():
            mine = [(case, found) for case, found in zip(cases, faults) if case[0] == kind]
            for ((_, _, path), found), errors in zip(mine, errors_by(schema, [case[1] for case, _ in mine])):
                self.assertTrue(found or not errors, (path, errors))
                # Whether these are needed depends on other values.
                if path[-1] not in ("colour", "is", "outcome"):
                    self.assertTrue(errors or all(fault["code"] != "missing_key" for fault in found), (path, found))

    def test_on_every_default(self):
        def digest(file):
            (self.folder / "a.json").write_text(json.dumps(file))
            self.write("a.replay.json", level="a.json", expect={"outcome": "playing", "within": 0.05})
            self.slosh("test", "--update", "a.replay.json")
            return load(self.folder / "a.replay.json")["checkpoints"]["level_digest"]

        tried = 0
        for kind, file, path, rule, _ in self.all_places():
            if kind == "level" and "default" in rule and not self.faults_in([(kind, changed(file, path, None))])[0]:
                self.assertEqual(digest(changed(file, path, rule["default"])), digest(changed(file, path, None)), path)
                tried += 1
        self.assertGreater(tried, 30)

    def test_all_that_is_shipped_or_shown_is_valid(self):
        pages = "".join(page.read_text() for page in (ROOT / "docs").glob("*.md"))
        files = [load(file) for file in (ROOT / "levels").rglob("*.json")] + [file for _, file in self.samples]
        files += [json.loads(text) for text in re.findall(r"```json\n(\{.*?)```", pages, re.S) if '"format"' in text]
        for kind, schema in self.schemas.items():
            mine = [file for file in files if ("size" in file) == (kind == "level")]
            self.assertEqual([errors for errors in errors_by(schema, mine) if errors], [])

    def test_every_key_is_described_and_its_examples_are_valid(self):
        for schema in self.schemas.values():
            shown = [rule for rule in rules_in(schema) if "examples" in rule or "default" in rule]
            whole = {"items": [{"items": rule} for rule in shown], "definitions": schema["definitions"]}
            values = [rule.get("examples", []) + ([rule["default"]] if "default" in rule else []) for rule in shown]
            self.assertEqual(errors_by(whole, [values]), [[]])
            for rule in rules_in(schema):
                for key, member in rule.get("properties", {}).items():
                    member = resolved(schema, member)
                    self.assertIn("description", member, key)
                    self.assertTrue({"examples", "default", "items"} & set(member), key)


if __name__ == "__main__":
    unittest.main()
