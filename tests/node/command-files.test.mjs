// Which files and addresses the command and `render` read, and which they leave alone.
import assert from "node:assert/strict";
import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { render } from "../../dist/render.js";
import { command, parseCsv, RIGHT, shell } from "./support/command.mjs";
import { newFolder } from "./support/project.mjs";

const ROADS = "Oslo Bergen";
const catalogueOf = (english, own) => `msgid "${english}"\nmsgstr "${own}"\n`;
const CATALOGUE = catalogueOf("There is a Hamiltonian path.", "Jawohl.");

test("a link reads no file and fetches no URL, however it spells the setting, unless it is trusted", async (context) => {
  const folder = pathToFileURL(`${newFolder({ "roads.txt": ROADS, "own.po": CATALOGUE })}/`);
  const requests = [];
  const server = createServer(({ url }, response) => {
    requests.push(url);
    response.end(url.endsWith(".po") ? CATALOGUE : ROADS);
  });
  context.after(() => server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const site = `http://127.0.0.1:${server.address().port}/`;

  const links = [];
  for (const place of [folder, site]) {
    for (const name of ["src", "SRC", "+Src%09", "%73rc", "src=&src"]) {
      links.push([`graph?${name}=${place}roads.txt`, /Bergen/], [`${place}#graph?${name}=roads.txt`, /Bergen/]);
    }
    for (const name of ["catalogue", "Catalogue"]) links.push([`graph?graph=a-b&${name}=${place}own.po`, /Jawohl/]);
  }
  links.push(["graph?src=roads.txt", /Bergen/], ["src=roads.txt", /Bergen/]);
  for (const [link] of links) {
    await assert.rejects(render(link, { base: folder }), { name: "InputError", message: /trustLink/ }, link);
  }
  assert.deepEqual(requests, []);
  for (const [link, shown] of links) assert.match(await render(link, { base: folder, trustLink: true }), shown, link);

  // The caller's own address replaces the link's, and does not start from the link.
  requests.length = 0;
  assert.match(await render(`${site}#graph?SRC=other.txt`, { settings: { src: "roads.txt" }, base: folder }), /Bergen/);
  await assert.rejects(render(`${site}#graph`, { settings: { src: "roads.txt" } }), /a path is not a URL/);
  assert.deepEqual(requests, []);
  assert.match(await render("graph?src=data:,Oslo%2520Bergen"), /Bergen/);
  await assert.rejects(render("graph?graph=a-b%2"), /cut off or damaged in the setting “graph”/);

  const refused = command("render 'graph?src=roads.txt'", folder);
  assert.deepEqual([refused.status, refused.out], [2, ""]);
  assert.match(refused.err, /--trust-link/);
});

test("every command reads a graph's file, whatever its path looks like", () => {
  const names = ["roads.txt", "a #1 50%?.txt", "C:\\maps\\roads.txt", "maps:2.txt", "deep/roads.gz"];
  const folder = newFolder({
    ...Object.fromEntries(names.map((name) => [name, name.endsWith(".gz") ? gzipSync(ROADS) : ROADS])),
    "answer.txt": ROADS,
  });
  const commands = [
    ["solve graph --start Oslo", /^Oslo Bergen\n$/],
    ["check graph answer.txt", /^answer.txt: right/],
    ["render graph", />Bergen</],
  ];
  const paths = [...names, join(folder, names[1]), "-"];
  for (const [turn, flag] of ["--src", "--graph"].entries()) {
    for (const [which, [words, shown]] of commands.entries()) {
      // Each path and each command meets both flags, and `render --src` meets every path.
      const ownPaths = paths.filter((_, index) => (index + turn) % 3 === which || (which === 2 && flag === "--src"));
      for (const path of ownPaths) {
        const { out, err } = command(`${words} ${flag} '${path}' < roads.txt`, folder);
        assert.match(out, shown, `${words} ${flag} ${path}: ${err}`);
      }
      assert.match(command(`${words} ${flag} absent.txt`, folder).err, /“absent.txt” could not be read: no such file/);
    }
  }
  assert.match(
    command(`render graph --src '${names[1]}' --tag`, folder).out,
    /^<hamilton-graph src="a%20%231%2050%25%3F.txt">/,
  );
});

test("a file gives what its text would give, for every long text and for a catalogue", () => {
  const texts = {
    holes: "#...\n....\n....",
    listing: "def mine(n, a, b, c):\n  if n == 0: return\n  mine(n-1, a, c, b)\n  print(a, b)\n  mine(n-1, c, b, a)",
    moves: "a -> c",
    sentences: '{"There is a Hamiltonian path.": "Jawohl."}',
  };
  const folder = newFolder({ ...texts, "own #2.po": CATALOGUE + catalogueOf("There are no moves yet.", "Nichts.") });
  for (const [words, name] of [
    ["render knight", "holes"],
    ["solve knight --json", "holes"],
    ["render 'hanoi?view=code'", "listing"],
    ["render hanoi --step end", "moves"],
    ["solve hanoi", "moves"],
    ["render 'graph?graph=a-b'", "sentences"],
  ]) {
    const fromFile = command(`${words} --${name} ${name}`, folder);
    assert.deepEqual(fromFile, command(`${words} --${name} '${texts[name]}'`, folder), `${words} --${name}`);
    assert.notEqual(fromFile.out, command(words, folder).out);
    assert.equal(fromFile.err, "");
  }
  assert.equal(command("solve hanoi --sentences sentences", folder).status, 0);
  assert.match(command("render 'graph?graph=a-b' --catalogue 'own #2.po'", folder).out, /Jawohl/);
  assert.match(command("check knight --board 5 --catalogue 'own #2.po' < /dev/null", folder).out, /Nichts/);
});

test("check follows no link out of the folder", () => {
  const folder = newFolder({ "key/answer.txt": RIGHT, "class/ann.txt": RIGHT, "class/.key.txt": RIGHT });
  const outward = {
    "absolute.txt": join(folder, "key/answer.txt"),
    "chain.txt": "relative.txt",
    folder: "../key",
    "hidden.txt": ".key.txt",
    "loop.txt": "loop.txt",
    "lost.txt": "nowhere",
    "relative.txt": "../key/answer.txt",
    "through.txt": "folder/answer.txt",
  };
  for (const [name, target] of Object.entries({ ...outward, "bob.txt": "ann.txt" })) {
    symlinkSync(target, join(folder, "class", name));
  }
  symlinkSync("class", join(folder, "alias"));
  for (const path of ["class", "alias/"]) {
    const rows = parseCsv(command(`check hanoi --discs 3 --csv ${path}`, folder).out);
    const named = (keep) => rows.filter(keep).map(({ file }) => file.split("/")[1]);
    assert.deepEqual(
      named(({ result }) => result === "right"),
      ["ann.txt", "bob.txt"],
    );
    assert.deepEqual(
      named(({ result, summary }) => result === "unreadable" && /link/.test(summary)),
      Object.keys(outward),
    );
  }
  assert.equal(shell("towers-and-tours check hanoi class/relative.txt <(cat key/answer.txt)", folder).status, 0);
});

test("a bad or repeated flag is a usage error, and no file is marked", () => {
  const folder = newFolder({ "tour.txt": "a1 b3" });
  for (const [words, cause] of [
    ["check knight --start 0,0", /start must be/],
    ["check knight --board 5 --end f6", /end must be/],
    ["check knight --closed=maybe", /closed must be/],
    ["check knight --holes 0,0", /holes/],
    ["check knight --piece bishop", /piece must be/],
    ["check knight --method greedy", /no option --method/],
    ["check hanoi --to z", /to must be/],
    ["check hanoi --discs 2 --from abc", /from/],
    ["check hanoi --discs ''", /--discs needs a value/],
    ["check graph --preset cube --start nowhere", /start/],
    ["check hanoi --discs 3 --discs 4", /--discs is given twice/],
    ["check hanoi --csv --csv", /--csv is given twice/],
    ["solve knight --closed --closed=false", /--closed is given twice/],
    ["render hanoi --width 200 --width=300", /--width is given twice/],
    ["copy --force --force", /--force is given twice/],
  ]) {
    const { status, out, err } = command(`${words} tour.txt`, folder);
    assert.deepEqual([status, out], [2, ""], words);
    assert.match(err, cause);
    assert.match(err, /--help/);
  }
  // The files give the board, which may be larger than the default.
  assert.match(command("check knight --end k11 tour.txt", folder).out, /^tour.txt: /);
});
