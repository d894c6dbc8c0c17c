// Opens page.js in Chromium on the cases in the current folder, and prints what it reports.
"use strict";

const { spawn } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");
const { buffer } = require("node:stream/consumers");

const PATIENCE_MS = 300_000;
const dist = (name, file) => path.join(process.env.NODE_PATH, name, "dist", file);
const SCRIPTS = {
  "/phaser.js": dist("phaser", "phaser.min.js"),
  "/pixi.js": dist("pixi.js", "pixi.min.js"),
  "/page.js": path.join(__dirname, "page.js"),
};
const PAGE = `<!doctype html><meta charset="utf-8"><body>${
  Object.keys(SCRIPTS).map((url) => `<script src="${url}"></script>`).join("")}`;
const TYPES = { ".png": "image/png", ".js": "text/javascript", ".json": "application/json" };

// The page posts its lines to /print and its pictures to their paths, and ends with /done.
async function answer(request, response) {
  const url = path.posix.normalize(decodeURIComponent(new URL(request.url, "http://127.0.0.1").pathname));
  const file = SCRIPTS[url] ?? `.${url}`;
  if (url === "/") {
    response.setHeader("Content-Type", "text/html").write(PAGE);
  } else if (url === "/print") {
    console.log(String(await buffer(request)));
  } else if (url === "/done") {
    server.emit("done");
  } else if (request.method === "POST") {
    fs.writeFileSync(`.${url}`, await buffer(request));
  } else if (fs.existsSync(file)) {
    response.setHeader("Content-Type", TYPES[path.extname(file)] ?? "text/plain").write(fs.readFileSync(file));
  } else {
    response.statusCode = 404;
  }
  response.end();
}

const server = http.createServer(answer);

async function main() {
  await once(server.listen(0, "127.0.0.1"), "listening");
  const browser = spawn("chromium", [
    "--headless", "--no-sandbox", "--use-angle=swiftshader", "--enable-unsafe-swiftshader",
    "--no-first-run", "--disable-background-networking", "--disable-component-update", "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", `--user-data-dir=${path.resolve("profile")}`,
    `http://127.0.0.1:${server.address().port}/`,
  ], { stdio: "ignore", timeout: PATIENCE_MS });
  const closed = once(browser, "close");
  const finished = await Promise.race([once(server, "done").then(() => true), closed.then(() => false)]);
  browser.kill();
  await closed;
  server.close().closeAllConnections();
  process.exitCode = finished ? 0 : 1;
}

main();
