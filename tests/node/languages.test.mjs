// The catalogues against the source, and the API, the command and `render` in other languages.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { render } from "../../dist/render.js";
import { checkHanoi, solveGraph, solveHanoi, solveKnight } from "../../dist/solver.js";
import { entriesOf, LANGUAGES, placesIn, readCatalogue, TEMPLATE } from "./support/catalogues.mjs";

const nameOf = ({ msgctxt = "", msgid, msgid_plural = "" }) => `${msgctxt}|${msgid}|${msgid_plural}`;
const source = entriesOf(readCatalogue(TEMPLATE));

test("the languages tested are those shipped", () => {
  assert.deepEqual(
    readdirSync("languages"),
    LANGUAGES.map((language) => `${language}.po`),
  );
  assert.ok(source.length > 1000);
});

for (const language of LANGUAGES) {
  const catalogue = readCatalogue(`languages/${language}.po`);
  const entries = entriesOf(catalogue);

  test(`${language} has every sentence of the source, and no other`, () => {
    const done = entries.filter(({ msgstr, comments }) => msgstr.every(Boolean) && !comments?.flag?.includes("fuzzy"));
    assert.deepEqual(done.map(nameOf).sort(), source.map(nameOf).sort(), "Run ./build.sh sentences, and translate.");
  });

  test(`${language} has each sentence's places, in each of its plural forms`, () => {
    const rules = new Intl.PluralRules(language);
    const categories = [...Array(200).keys(), 1e6].map((count) => rules.select(count));
    const oneIsOnlyOne = categories.filter((category) => category === "one").length === 1;
    for (const { msgid, msgid_plural: plural, msgstr } of entries) {
      assert.equal(msgstr.length, plural ? new Set(categories).size : 1, msgid);
      const known = placesIn(`${msgid}${plural}`);
      for (const [form, text] of msgstr.entries()) {
        // A form that serves only for 1 may spell the number out.
        const needed = placesIn(form === 0 && oneIsOnlyOne ? msgid : (plural ?? msgid));
        const found = placesIn(text);
        const wrong = [...needed.filter((p) => !found.includes(p)), ...found.filter((p) => !known.includes(p))];
        assert.deepEqual(wrong, [], text);
      }
    }
  });

  test(`${language} changes the words of an answer, and not its kind or its moves`, async () => {
    const question = { board: 7, start: "b1" };
    const [english, other] = [await solveKnight(question), await solveKnight({ ...question, lang: language })];
    assert.equal(other.reason.kind, english.reason.kind);
    assert.doesNotMatch(other.reason.text, /\bsquares\b|[{}]/);
    for (const notation of ["haskell", "python", "json", "arrows", "sentences", "csv"]) {
      const text = async (lang) => (await solveHanoi({ discs: 11, notation, lang })).text();
      assert.equal(await text(language), await text(undefined));
    }
    for (const notation of ["algebraic", "pairs", "grid", "json", "csv"]) {
      const text = async (lang) => (await solveKnight({ board: 34, notation, lang })).text();
      assert.equal(await text(language), await text(undefined));
    }
  });
}

test("numbers and plurals are those of the language", async () => {
  const summary = async (discs, lang) =>
    (await checkHanoi({ discs, lang, moves: (await solveHanoi({ discs })).text() })).summary;
  assert.match(await summary(14), /16,383 moves/);
  assert.match(await summary(14, "de"), /16\.383/);
  assert.match(await summary(14, "fr-CA"), /16\s383/);
  assert.match(await summary(10, "es"), /1023/);
  assert.match(await summary(2, "ru"), /3 хода(?!\p{L})/u);
  assert.match(await summary(3, "ru"), /7 ходов/);
  assert.match(await summary(5, "ru"), /31 ход(?!\p{L})/u);
});

test("a count takes the form that the platform's rule names, whole millions too", async () => {
  const COUNTS = [1, 2, 3, 5, 11, 21, 100, 101, 111, 1000, 1e5, 999_999, 1e6, 1e6 + 1, 2e6];
  const english = "Row {row} of holes has {n} square, but the board's width is {width}.";
  for (const lang of LANGUAGES) {
    const rules = new Intl.PluralRules(lang);
    const used = ["one", "few", "many", "other"].filter((name) => COUNTS.some((count) => rules.select(count) === name));
    const sentences = { [english]: used.map((name) => `<${name}>`) };
    for (const count of COUNTS) {
      const asked = solveKnight({ board: "4x2", holes: `#...\n${".".repeat(count)}`, lang, sentences });
      await assert.rejects(asked, { message: `<${rules.select(count)}>` }, `${count} in ${lang}`);
    }
  }
});

test("calls in different languages at once keep to their own, and errors follow too", async () => {
  const ask = (lang) => solveGraph({ preset: "petersen", closed: true, lang });
  const [chinese, english, russian, unshipped] = await Promise.all(["zh", undefined, "RU", "tlh"].map(ask));
  assert.match(chinese.reason.text, /\p{Script=Han}/u);
  assert.match(russian.reason.text, /\p{Script=Cyrillic}/u);
  assert.match(english.reason.text, /^A complete search/);
  assert.equal(unshipped.reason.text, english.reason.text);
  await assert.rejects(solveHanoi({ discs: -1, lang: "ru" }), { name: "InputError", message: /\p{Script=Cyrillic}/u });
});

test("an author rewords a sentence, and bad wordings are refused", async () => {
  const sentences = { "A complete search tried every possibility and found no Hamiltonian cycle.": "No way round." };
  const reworded = await solveGraph({ preset: "petersen", closed: true, sentences });
  assert.equal(reworded.reason.text, "No way round. No simpler reason was found.");
  await assert.rejects(solveHanoi({ sentences: "[1]" }), { name: "InputError", message: /JSON object/ });
});

test("the command and render speak English unless asked, whatever the shell's locale", async () => {
  const env = { ...process.env, LANG: "ru_RU.UTF-8", LC_ALL: "ru_RU.UTF-8" };
  const said = (...flags) =>
    spawnSync(process.execPath, ["dist/cli.js", "solve", "knight", "--board", "3", ...flags], { env, encoding: "utf8" })
      .stderr;
  assert.match(said(), /No move joins b2/);
  assert.match(said("--lang", "ru"), /\p{Script=Cyrillic}/u);
  assert.match(await render("hanoi?lang=zh"), /\p{Script=Han}/u);
  assert.doesNotMatch(await render("hanoi"), /\p{Script=Han}/u);
});
