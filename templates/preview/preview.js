// Long-polls the server for the status of the selected audience, and updates the page to match.
// Strings from a campaign are inserted only as text, never as HTML.

import { Pane } from "/pane.js";

const RETRY_DELAY_MS = 1000;
const ZOOM_FACTOR = 1.5;

const getElement = (id) => document.getElementById(id);
const formatCount = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

function createPanes(audience) {
  const book = new Pane(audience, "book", (id) => book.scrollToAnchor(id));
  return { book, map: new Pane(audience, "map", book.onAnchorClick) };
}

const panes = { gm: createPanes("gm"), players: createPanes("players") };
let selectedAudience = "gm";
let knownVersion = "";
let pollController = new AbortController();

function createElement(tagName, ...children) {
  const element = document.createElement(tagName);
  element.append(...children);
  return element;
}

// The fields are those of `hexcrawl.errors.Diagnostic`. The players' view shows only the location,
// because the other fields may quote a secret.
function renderDiagnostic({ file, line, message, hint, source_line: sourceLine }) {
  const item = createElement("li", createElement("b", line ? `${file}:${line}` : file));
  if (selectedAudience !== "gm") return item;
  item.append(`${message[0].toUpperCase()}${message.slice(1)}; ${hint}`);
  if (sourceLine) item.append(createElement("samp", `${line} | ${sourceLine}`));
  return item;
}

function showDiagnostics(panelId, heading, diagnostics) {
  const panel = getElement(panelId);
  panel.hidden = !diagnostics.length;
  panel.firstElementChild.textContent = heading;
  panel.querySelector("ol").replaceChildren(...diagnostics.map(renderDiagnostic));
}

function showStatus({ title, documents, diagnostics, notes }) {
  const errorCount = formatCount(diagnostics.length, "error");
  const remark = documents.book ? " The last valid pages are behind this." : "";
  showDiagnostics("errors", `${errorCount} to fix.${remark}`, diagnostics);
  showDiagnostics("notes", formatCount(notes.length, "note"), notes);
  getElement("title").textContent = title;
  document.title = `${title || "Preview"} · ${getElement(selectedAudience).textContent}`;
  const time = new Date().toLocaleTimeString();
  setStatusText(diagnostics.length ? "Waiting for a save" : `Updated ${time}`);
}

function setStatusText(text, { isStopped = false } = {}) {
  getElement("status").textContent = text;
  document.body.classList.toggle("stopped", isStopped);
}

// Waits for a version other than `knownVersion`, and shows it. Does nothing on a server timeout.
async function fetchUpdate(signal) {
  const { map, book } = panes[selectedAudience];
  const response = await fetch(`/${selectedAudience}/status?version=${knownVersion}`, { signal });
  const status = await response.json();
  if (status.version === knownVersion) return;
  const { documents } = status;
  await Promise.all([book.showDocument(documents.book), map.showDocument(documents.map)]);
  signal.throwIfAborted();
  knownVersion = status.version;
  showStatus(status);
}

async function pollServer() {
  for (;;) {
    pollController = new AbortController();
    const { signal } = pollController;
    try {
      await fetchUpdate(signal);
    } catch {
      if (signal.aborted) continue;
      knownVersion = "";
      setStatusText("Stopped. Run hexcrawl preview again.", { isStopped: true });
      await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY_MS));
    }
  }
}

// Hides the previous audience's pages, errors and notes at once, before the new ones have loaded.
function selectAudience(audience) {
  selectedAudience = document.body.dataset.audience = audience;
  for (const name in panes) getElement(name).setAttribute("aria-pressed", name === audience);
  history.replaceState(null, "", audience === "gm" ? "/" : `#${audience}`);
  showDiagnostics("errors", "", []);
  showDiagnostics("notes", "", []);
  setStatusText("Rendering the pages…");
  knownVersion = "";
  pollController.abort();
}

const selectAudienceFromUrl = () => selectAudience(location.hash === "#players" ? "players" : "gm");
const zoomMap = (factor) => panes[selectedAudience].map.zoomMap(factor);

for (const name in panes) getElement(name).addEventListener("click", () => selectAudience(name));
getElement("zoom-in").addEventListener("click", () => zoomMap(ZOOM_FACTOR));
getElement("zoom-out").addEventListener("click", () => zoomMap(1 / ZOOM_FACTOR));
window.addEventListener("hashchange", selectAudienceFromUrl);
selectAudienceFromUrl();
pollServer();
