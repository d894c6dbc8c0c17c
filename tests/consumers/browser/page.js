// Draws the text of each case with Phaser and PixiJS, and compares that with fntc's picture.
/* global document, Image, Phaser, PIXI */
"use strict";

const MARGIN = 8; // around the picture, to catch stray ink
const GROUND = 0x204060;
const TOLERANCE = 3; // browsers multiply by alpha first, and each blend may round the other way
const ENLARGEMENT = 8; // of a distance field

const post = (url, body) => fetch(url, { method: "POST", body });
const textOf = async (url) => (await fetch(url)).text();
const frameName = (character) => `U+${character.codePointAt(0).toString(16).toUpperCase().padStart(4, "0")}`;

function blankCanvas({ width, height }) {
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  context.fillStyle = `#${GROUND.toString(16)}`;
  context.fillRect(0, 0, width, height);
  return context;
}

const pixelsOf = (context) => context.getImageData(0, 0, context.canvas.width, context.canvas.height).data;

// Walks through the text as a game that uses the atlas would.
function forEachFrame(test, meta, place) {
  test.text.split("\n").forEach((line, row) => {
    let x = MARGIN;
    for (const character of line) {
      x += character === " " ? meta.spaceAdvance : place(frameName(character), x, MARGIN + row * meta.lineAdvance);
    }
  });
}

function withPhaser(test, preload, create) {
  return new Promise((resolve, reject) => {
    new Phaser.Game({
      type: Phaser.CANVAS,
      ...test.size,
      backgroundColor: GROUND,
      banner: false,
      audio: { noAudio: true },
      scene: {
        preload() {
          this.load.on("loaderror", (file) => reject(new Error(`${file.src} does not load`)));
          preload(this);
        },
        create() {
          create(this);
          this.game.events.once("postrender", () => {
            test.drawn.drawImage(this.game.canvas, 0, 0);
            this.game.destroy(true);
            resolve();
          });
        },
      },
    });
  });
}

function phaserFont(test) {
  const stem = `${test.folder}/bmfont-xml/${test.stem}`;
  return withPhaser(test,
    (scene) => scene.load.bitmapFont("font", `${stem}_0.png`, `${stem}.xml`),
    (scene) => scene.add.bitmapText(MARGIN, MARGIN, "font", test.text));
}

async function phaserAtlas(test) {
  const folder = `${test.folder}/atlas/`;
  const { meta } = JSON.parse(await textOf(`${folder}${test.stem}.atlas.json`));
  const load = meta.related_multi_packs.length
    ? (scene) => scene.load.multiatlas("atlas", `${folder}${test.stem}.multiatlas.json`, folder)
    : (scene) => scene.load.atlas("atlas", folder + meta.image, `${folder}${test.stem}.atlas.json`);
  await withPhaser(test, load, (scene) => forEachFrame(test, meta,
    (name, x, y) => scene.add.image(x, y, "atlas", name).setOrigin(0).frame.customData.advance));
}

let renderer;

async function withPixi(test, url, fill) {
  renderer ??= await PIXI.autoDetectRenderer({ preference: "webgl", preserveDrawingBuffer: true, background: GROUND });
  const stage = new PIXI.Container();
  fill(stage, await PIXI.Assets.load(url));
  renderer.resize(test.size.width, test.size.height);
  renderer.render(stage);
  test.drawn.drawImage(renderer.canvas, 0, 0);
}

// PixiJS draws lower than other consumers do, by an amount that follows from lineHeight, base and size.
function pixiDrop(font) {
  const centring = (font.lineHeight - font.fontMetrics.fontSize) / 2;
  return font.baseLineOffset + (centring < font.baseLineOffset ? 0 : Math.round(centring));
}

function pixiFont(test, path, scale = 1) {
  const url = `${test.folder}/${path}`;
  return withPixi(test, url, (stage, font) => stage.addChild(new PIXI.BitmapText({
    text: test.text,
    x: MARGIN,
    y: MARGIN - pixiDrop(font) * scale,
    style: { fontFamily: url, fontSize: font.fontMetrics.fontSize * scale, fill: "white" },
  })));
}

function pixiAtlas(test) {
  return withPixi(test, `${test.folder}/atlas/${test.stem}.atlas.json`, (stage, first) =>
    forEachFrame(test, first.data.meta, (name, x, y) => {
      const sheet = [first, ...first.linkedSheets].find((page) => page.textures[name]);
      stage.addChild(new PIXI.Sprite({ texture: sheet.textures[name], x, y }));
      return sheet.data.frames[name].advance;
    }));
}

function compareExactly(drawn, wanted, width) {
  const at = drawn.findIndex((value, i) => Math.abs(value - wanted[i]) > TOLERANCE);
  if (at >= 0) {
    const [x, y] = [(at >> 2) % width - MARGIN, Math.floor((at >> 2) / width) - MARGIN];
    throw new Error(`channel ${at % 4} at ${x},${y} is ${drawn[at]}, not ${wanted[at]}`);
  }
}

// A field rounds corners off, so shapes are held to be nearly the same, with edges a pixel or two wide.
function compareShapes(drawn, wanted, mostWrong) {
  const reds = (pixels) => Array.from(pixels.filter((_, i) => i % 4 === 0));
  const [ours, theirs] = [reds(drawn), reds(wanted)];
  const ink = theirs.filter((red) => red > 144).length;
  const wrong = ours.filter((red, i) => red > 144 !== theirs[i] > 144).length / ink;
  const soft = ours.filter((red) => red > 48 && red < 240).length / ink;
  if (!(wrong < mostWrong && soft < 0.1)) {
    throw new Error(`of the ink, ${wrong.toFixed(3)} is wrong and ${soft.toFixed(3)} is soft`);
  }
}

const CONSUMERS = {
  "phaser": [phaserFont, compareExactly],
  "phaser-atlas": [phaserAtlas, compareExactly],
  "pixi-text": [(test) => pixiFont(test, `bmfont/${test.stem}.fnt`), compareExactly],
  "pixi-xml": [(test) => pixiFont(test, `bmfont-xml/${test.stem}.xml`), compareExactly],
  "pixi-atlas": [pixiAtlas, compareExactly],
  "pixi-enlarged": [(test) => pixiFont(test, `bmfont-xml/${test.stem}.xml`, ENLARGEMENT),
    (drawn, wanted) => compareShapes(drawn, wanted, 0.03)],
  // A plain field, which rounds the corners, fails this.
  "pixi-corners": [(test) => pixiFont(test, `bmfont-xml/${test.stem}.xml`, ENLARGEMENT),
    (drawn, wanted) => compareShapes(drawn, wanted, 0.001)],
};

async function check(name, consumer) {
  const folder = `/cases/${name}`;
  const picture = Object.assign(new Image(), { src: `${folder}/expected.png` });
  await picture.decode();
  // Phaser's camera stands on half a pixel if a side is odd.
  const side = (length) => length + length % 2 + 2 * MARGIN;
  const size = { width: side(picture.width), height: side(picture.height) };
  const [wanted, drawn] = [blankCanvas(size), blankCanvas(size)];
  wanted.drawImage(picture, MARGIN, MARGIN);
  const { stem } = JSON.parse(await textOf(`${folder}/case.json`));
  const [draw, compare] = CONSUMERS[consumer];
  await draw({ folder, stem, size, drawn, text: await textOf(`${folder}/text`) });
  await post(`${folder}/${consumer}.png`, await new Promise((done) => drawn.canvas.toBlob(done)));
  compare(pixelsOf(drawn), pixelsOf(wanted), size.width);
}

// Phaser throws inside its own callbacks.
const thrown = () => new Promise((_, reject) => {
  globalThis.onerror = (message) => reject(new Error(message));
});

async function main() {
  for (const line of (await textOf("/browser.txt")).trim().split("\n")) {
    const [name, consumer] = line.split(" ");
    await post("/print", await Promise.race([check(name, consumer), thrown()]).then(
      () => `passed  ${consumer}: ${name}`,
      (error) => `failed  ${consumer}: ${name}: ${error.message}`,
    ));
  }
}

main().catch((error) => post("/print", `failed  browser: ${error}`)).finally(() => post("/done"));
