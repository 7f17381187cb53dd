// The figures draw, step and run programs in Firefox and WebKit. The page tests itself and posts its findings, so that a browser
// need only be pointed at it.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { htmlPage, startSite } from "./support/site.mjs";

/** Runs in the browser. */
async function examine(report) {
  const problems = [];
  addEventListener("error", (event) => problems.push(event.message));
  const until = async (holds) => {
    for (let tries = 0; tries < 700 && !holds(); tries += 1) await new Promise((resolve) => setTimeout(resolve, 50));
    return holds();
  };
  const figures = {};
  try {
    await customElements.whenDefined("hamilton-graph");
    for (const figure of document.querySelector("main").children) {
      figure.scrollIntoView();
      await figure.ready;
      const canvas = figure.shadowRoot.querySelector("canvas");
      const pixels = () =>
        new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
      const drawn = await until(() => canvas.width > 0 && new Set(pixels()).size > 20);
      const before = canvas.toDataURL();
      const control = figure.shadowRoot.querySelector('[aria-label="Step forward"]');
      const { x, y } = control.getBoundingClientRect();
      for (const type of ["pointermove", "pointerdown", "pointerup"]) {
        control.dispatchEvent(new PointerEvent(type, { bubbles: true, clientX: x + 10, clientY: y + 10 }));
      }
      const stepped = await until(() => figure.step === 1n && canvas.toDataURL() !== before);
      figures[figure.localName] = { drawn, stepped, length: Number(figure.length) };
    }
    for (const language of ["javascript", "python", "c"]) {
      const figure = Object.assign(document.createElement("hanoi-tower"), { mode: "code", language });
      document.body.replaceChildren(figure);
      await figure.ready;
      await until(() => figure.shadowRoot.querySelector(".cm-content"));
      [...figure.shadowRoot.querySelectorAll(".twin")]
        .find((one) => (one.ariaLabel ?? one.textContent) === "Run")
        .click();
      const words = () => figure.shadowRoot.querySelector(".frame [role=status]").textContent;
      await until(() => /solves|could not|cannot/.test(words()));
      figures[language] = /solves 3 discs/.test(words()) || words();
    }
  } catch (error) {
    problems.push(`${error} ${error.cause ?? ""}`);
  }
  await fetch(report, { method: "POST", body: JSON.stringify({ figures, problems }) });
}

/** Starts a program on a screen of its own, and ends both with the test. */
function launch(context, home, ...command) {
  const env = { ...process.env, HOME: home, TMPDIR: home, LIBGL_ALWAYS_SOFTWARE: "1" };
  const child = spawn("xvfb-run", ["-a", "-s", "-screen 0 1024x768x24", ...command], {
    detached: true,
    stdio: "ignore",
    env,
  });
  const ended = once(child, "exit");
  context.after(async () => {
    if (child.exitCode === null) process.kill(-child.pid);
    await ended;
    rmSync(home, { recursive: true, force: true, maxRetries: 20 });
  });
}

function openFirefox(context, home, site, address) {
  const preferences = {
    "webgl.force-enabled": true,
    "browser.shell.checkDefaultBrowser": false,
    "browser.aboutwelcome.enabled": false,
    "browser.startup.homepage_override.mstone": "ignore",
    "datareporting.policy.dataSubmissionEnabled": false,
    "termsofuse.bypassNotification": true,
    // Whatever Firefox would fetch for itself goes to the test's own server, which refuses it.
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": site.port,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": site.port,
    "network.proxy.failover_direct": false,
    "network.proxy.allow_bypass": false,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "network.dns.disablePrefetch": true,
    "network.trr.mode": 5,
  };
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
  writeFileSync(join(home, "user.js"), lines.join(""));
  launch(context, home, has("firefox-esr") ? "firefox-esr" : "firefox", "--no-remote", "--profile", home, address);
}

async function openWebKit(context, home, _, address) {
  const spare = await startSite();
  spare.close();
  launch(context, home, "WebKitWebDriver", `--port=${spare.port}`);
  const post = async (path, body) =>
    (await fetch(spare.origin + path, { method: "POST", body: JSON.stringify(body) })).json();
  let session;
  while (!session && !context.signal.aborted)
    session = await post("/session", { capabilities: {} }).catch(() => sleep(200));
  assert.ok(session.value.sessionId, session.value.message);
  await post(`/session/${session.value.sessionId}/url`, { url: address });
}

const has = (program) => spawnSync("sh", ["-c", `command -v ${program}`]).status === 0;

for (const [name, open, present] of [
  ["Firefox", openFirefox, has("firefox-esr") || has("firefox")],
  ["WebKit", openWebKit, has("WebKitWebDriver")],
]) {
  const skip = !(present && has("xvfb-run")) && `${name} or xvfb-run is not installed`;
  test(`every figure draws and steps, and Code mode runs, in ${name}`, { skip, timeout: 180_000 }, async (context) => {
    const site = await startSite();
    context.after(site.close);
    let report;
    const findings = new Promise((resolve) => {
      report = site.route((request, response) => resolve(json(request).finally(() => response.end())));
    });
    const body =
      '<hanoi-tower></hanoi-tower><knights-tour board="5"></knights-tour><hamilton-graph graph="a-b-c"></hamilton-graph>';
    const page = `${htmlPage(body)}<script type="module">(${examine})("${report}")</script>`;
    await open(context, mkdtempSync(join(tmpdir(), "browser-")), site, site.publish(page));
    const works = (length) => ({ drawn: true, stepped: true, length });
    assert.deepEqual(await findings, {
      figures: {
        "hanoi-tower": works(7),
        "knights-tour": works(24),
        "hamilton-graph": works(2),
        javascript: true,
        python: true,
        c: true,
      },
      problems: [],
    });
  });
}
