// A pane shows one audience's map or book in a sandboxed iframe, which can run no script. A new
// version is patched into the DOM, which is much faster than a reload and keeps the scroll position.

const SCROLL_ANCHOR_SELECTOR = ".part[id], .entry[id], .region[id], .faction[id], .creature[id]";
const MAX_ANCHOR_TOP_PX = 40;
const LAZY_MAPS_CSS = ".plate, .figure { content-visibility: auto; contain-intrinsic-size: auto 700px }";
const PAGE_MARGIN_PX = 16;
const MIN_PAGE_SCALE = 0.3;
const MAX_PAGE_SCALE = 1.5;
const SCALE_STEPS_PER_UNIT = 20;
const MAX_MAP_ZOOM = 16;

const clampNumber = (value, min, max) => Math.min(max, Math.max(min, value));

// Makes `node` equal to `target`. It may move `target` or its descendants into the document.
function patchNode(node, target) {
  if (node.nodeName !== target.nodeName || node.nodeType !== Node.ELEMENT_NODE) {
    node.replaceWith(target);
    return;
  }
  for (const { name } of [...node.attributes]) {
    if (!target.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const attribute of target.attributes) {
    if (node.getAttribute(attribute.name) === attribute.value) continue;
    node.setAttributeNodeNS(node.ownerDocument.importNode(attribute));
  }
  patchChildren(node, [...node.childNodes], [...target.childNodes]);
}

// Skips the common suffix of `children` and `targets`, and patches the rest by index.
function patchChildren(parent, children, targets) {
  let suffixStart = null;
  while (children.length && targets.length && children.at(-1).isEqualNode(targets.at(-1))) {
    suffixStart = children.pop();
    targets.pop();
  }
  for (const child of children.slice(targets.length)) child.remove();
  targets.forEach((target, index) => {
    if (index >= children.length) parent.insertBefore(target, suffixStart);
    else if (!children[index].isEqualNode(target)) patchNode(children[index], target);
  });
}

// Calls `applyChange`, then scrolls so that the entry at the top of the viewport has not moved.
function preserveScrollPosition(frameWindow, applyChange) {
  const getTop = (element) => element.getBoundingClientRect().top;
  const candidates = [...frameWindow.document.querySelectorAll(SCROLL_ANCHOR_SELECTOR)];
  const previousAnchor = candidates.findLast((element) => getTop(element) <= MAX_ANCHOR_TOP_PX);
  const anchorId = previousAnchor?.id;
  const previousTop = previousAnchor && getTop(previousAnchor);
  const previousScrollY = frameWindow.scrollY;
  applyChange();
  const anchor = anchorId && frameWindow.document.getElementById(anchorId);
  const scrollY = anchor ? frameWindow.scrollY + getTop(anchor) - previousTop : previousScrollY;
  frameWindow.scrollTo(frameWindow.scrollX, scrollY);
}

export class Pane {
  #window = null;
  #digest = null;
  #mapZoom = 1;
  #pageScale = null;
  #styleSheet = null;

  // `name` is "map" or "book". `onAnchorClick` is called with the id that a clicked link targets.
  constructor(audience, name, onAnchorClick) {
    Object.assign(this, { audience, name, onAnchorClick, url: `/${audience}/${name}` });
  }

  // Fetches and shows the document, unless the pane already shows the one with this `digest`.
  async showDocument(digest) {
    if (!digest || digest === this.#digest) return;
    await (this.#window ? this.#patchDocument() : this.#loadFrame());
    this.#digest = digest;
  }

  async #loadFrame() {
    const frame = document.createElement("iframe");
    Object.assign(frame, { sandbox: "allow-same-origin", title: this.name, src: this.url });
    frame.dataset.audience = this.audience;
    await new Promise((resolve) => {
      frame.addEventListener("load", resolve, { once: true });
      document.getElementById(this.name).append(frame);
    });
    if (!frame.contentDocument) {
      frame.remove();
      throw new Error(`${this.url} did not load`);
    }
    this.#window = frame.contentWindow;
    this.#styleSheet = new this.#window.CSSStyleSheet();
    this.#window.document.adoptedStyleSheets = [this.#styleSheet];
    this.#fitPageWidth();
    this.#window.addEventListener("resize", () => {
      preserveScrollPosition(this.#window, () => this.#fitPageWidth());
    });
    this.#window.document.addEventListener("click", (event) => this.#handleClick(event));
    frame.classList.add("shown");
  }

  async #patchDocument() {
    const response = await fetch(this.url);
    const target = new this.#window.DOMParser().parseFromString(await response.text(), "text/html");
    preserveScrollPosition(this.#window, () => {
      patchNode(this.#window.document.documentElement, target.documentElement);
      this.#fitPageWidth();
    });
  }

  // Scales a book's pages to the width of the pane, for any paper size.
  #fitPageWidth() {
    const page = this.#window.document.querySelector(".part");
    if (!page) return;
    const availableWidth = this.#window.document.documentElement.clientWidth - PAGE_MARGIN_PX;
    const stepCount = Math.floor((SCALE_STEPS_PER_UNIT * availableWidth) / page.offsetWidth);
    const scale = clampNumber(stepCount / SCALE_STEPS_PER_UNIT, MIN_PAGE_SCALE, MAX_PAGE_SCALE);
    if (scale === this.#pageScale) return;
    this.#pageScale = scale;
    this.#styleSheet.replaceSync(`${LAZY_MAPS_CSS} body { zoom: ${scale} !important }`);
  }

  // Prevents links from navigating the iframe. An external link opens in a new tab.
  #handleClick(event) {
    const link = event.target.closest?.("a");
    const url = link?.getAttribute("href") ?? link?.getAttribute("xlink:href");
    if (url == null) return;
    event.preventDefault();
    if (url.startsWith("#")) this.onAnchorClick(url.slice(1));
    else if (/^https?:\/\//i.test(url)) window.open(url, "_blank", "noopener,noreferrer");
  }

  scrollToAnchor(id) {
    const target = this.#window?.document.getElementById(id);
    if (!target) return;
    this.#window.location.replace(`${this.url}#${id}`);
    (target.closest(".entry") ?? target).scrollIntoView();
  }

  // Multiplies the map's zoom by `factor`, about the centre of the pane.
  zoomMap(factor) {
    if (!this.#window) return;
    const { scrollX, scrollY, innerWidth, innerHeight } = this.#window;
    const previousZoom = this.#mapZoom;
    this.#mapZoom = clampNumber(previousZoom * factor, 1, MAX_MAP_ZOOM);
    const scaleOffset = (offset, size) =>
      ((offset + size / 2) * this.#mapZoom) / previousZoom - size / 2;
    this.#styleSheet.replaceSync(`:root { --zoom: ${this.#mapZoom} }`);
    this.#window.scrollTo(scaleOffset(scrollX, innerWidth), scaleOffset(scrollY, innerHeight));
  }
}
