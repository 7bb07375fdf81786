import assert from "node:assert/strict";
import { test } from "node:test";
import { initialsOf, shortened } from "../src/parts/names";

const TABLES = [
  ["Alexander", "Alexandra", "Alex"],
  ["Dan", "Danny", "Dee", "dave"],
  ["Christopher Brown", "Christopher Black", "Christine"],
  ["Mary Jo", "Mary Jane", "Maximiliana 1", "Maximiliana 2"],
  ["さくら", "さとし", "🙂"],
];

test("names that start alike get different initials, and other names one letter", () => {
  const initials = (names: string[]) => names.map((name) => initialsOf(name, names));
  assert.deepEqual(initials(["ann", "Bob", "Ben"]), ["A", "Bo", "Be"]);
  for (const names of TABLES) assert.equal(new Set(initials(names)).size, names.length, `${initials(names)}`);
});

test("a name that is cut short fits, and keeps what tells it from the others", () => {
  assert.equal(shortened("Bartholomew", ["Ann"], 8), "Barthol…");
  for (const names of TABLES) {
    const short = names.map((name) => shortened(name, names, 8));
    assert.equal(new Set(short).size, names.length, `${short}`);
    assert.ok(short.every((name) => [...name].length <= 8));
  }
});
