// Parses fntc's descriptors with load-bmfont, and compares them with values computed from the art.
// Usage: node load-bmfont.js GLYPHS.TSV FOLDER...
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const load = require("node:util").promisify(require("load-bmfont"));

const [table, ...folders] = process.argv.slice(2);
const SPACE = [32, 5, 0, 0, 0, 0];
const ART = fs.readFileSync(table, "utf8").split("\n")
  .filter((line) => line.startsWith("0\t"))
  .map((line) => line.split("\t").slice(1, 7).map(Number));
const FONTS = {
  ember: { face: "Ember", glyphs: ART, kernings: [] },
  pages: {
    face: "Kerned <é> & co",
    glyphs: ART.filter(([code]) => "?ATVgo".includes(String.fromCodePoint(code))),
    kernings: [[65, 86, -2], [84, 111, -2], [86, 65, -1]],
  },
};

async function check(folder, stem, wanted) {
  const name = fs.readdirSync(folder).find((file) => path.parse(file).name === stem);
  const font = await load(path.join(folder, name));
  assert.equal(font.info.face, wanted.face);
  assert.equal(font.info.unicode, 1);
  assert.equal(font.common.lineHeight, 15);

  // The default glyph's id comes back as -1 or as 2^32 - 1, depending on the syntax.
  const glyphs = font.chars.filter((char) => (char.id | 0) !== -1);
  assert.deepEqual(glyphs.map((c) => [c.id, c.xadvance, c.xoffset, c.yoffset, c.width, c.height]), [SPACE, ...wanted.glyphs]);
  assert.deepEqual(font.kernings.map((pair) => [pair.first, pair.second, pair.amount]), wanted.kernings);

  assert.equal(font.pages.length, 1);
  const png = fs.readFileSync(path.join(folder, font.pages[0]));
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  assert.deepEqual([font.common.scaleW, font.common.scaleH], [width, height]);
  assert.ok(font.chars.every((c) => c.x + c.width <= width && c.y + c.height <= height));
}

async function main() {
  for (const folder of folders) {
    for (const [stem, wanted] of Object.entries(FONTS)) {
      const label = `load-bmfont: ${stem} as ${path.basename(folder)}`;
      await check(folder, stem, wanted).then(
        () => console.log(`passed  ${label}`),
        (error) => console.log(`failed  ${label}: ${error.message}`),
      );
    }
  }
}

main();
