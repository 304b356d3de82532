// biome-ignore lint/suspicious/noRedundantUseStrict: the page runs this as a classic script.
"use strict";

// Text from the results only ever goes into textContent, so no name can become markup.
const byId = (id) => document.getElementById(id);
const results = JSON.parse(byId("results").textContent);

function element(tag, text = "", attributes = {}) {
  const made = document.createElement(tag);
  made.textContent = text;
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

// ---- The pictures

const LEAST_ZOOM = 1 / 256;
const MOST_ZOOM = 128;
const GRID_ZOOM = 12;
const FLICKER_MS = 450;
const MARGIN = 36;
const BACKDROPS = ["checks", "#fff", "#000"];

const canvas = byId("canvas");
const pen = canvas.getContext("2d");

const viewer = {
  item: null,
  images: {},
  wantedView: "side",
  zoom: 1, // Screen pixels to a picture's pixel.
  x: 0, // The point of the picture that is in the middle of each pane.
  y: 0,
  isFitted: true,
  split: 0.5,
  showsGolden: true,
  backdrop: 0,
  ringsChange: true,
};

const themeColor = (name) => getComputedStyle(canvas).getPropertyValue(name);

function canShow(view) {
  const { golden, actual, difference } = viewer.images;
  return view === "side" || Boolean(view === "difference" ? difference : golden && actual);
}

const currentView = () => (canShow(viewer.wantedView) ? viewer.wantedView : "side");

function pictureSize() {
  const { width = 0, height = 0, golden_width = 0, golden_height = 0 } = viewer.item;
  return [Math.max(width, golden_width, 1), Math.max(height, golden_height, 1)];
}

// The parts of the canvas, each with the picture that it shows.
function panes() {
  const { width, height } = canvas;
  const view = currentView();
  if (view !== "side") {
    const flickered = viewer.showsGolden ? "golden" : "actual";
    const kind = { slider: "actual", flicker: flickered, difference: "difference" }[view];
    return [{ kind, left: 0, top: 0, width, height }];
  }
  const kinds = Object.keys(viewer.images);
  const [pictureWidth, pictureHeight] = pictureSize();
  const zoomIn = (columns, rows) => Math.min(width / columns / pictureWidth, height / rows / pictureHeight);
  const isStacked = zoomIn(1, kinds.length) > 1.2 * zoomIn(kinds.length, 1);
  const step = Math.floor((isStacked ? height : width) / kinds.length);
  return kinds.map((kind, i) =>
    isStacked
      ? { kind, left: 0, top: i * step, width, height: step }
      : { kind, left: i * step, top: 0, width: step, height });
}

// Where the picture's corner lies in a pane. It is whole, so that pixels stay sharp.
const cornerIn = (pane) => [
  Math.round(pane.left + pane.width / 2 - viewer.x * viewer.zoom),
  Math.round(pane.top + pane.height / 2 - viewer.y * viewer.zoom),
];

function frame([x, y, width, height], mostZoom) {
  const [pane] = panes();
  const margin = Math.min(MARGIN * devicePixelRatio, pane.width / 8, pane.height / 8);
  const zoom = Math.min((pane.width - margin) / width, (pane.height - 2 * margin) / height);
  viewer.zoom = clamp(zoom >= 1 ? Math.floor(zoom) : zoom, LEAST_ZOOM, mostZoom);
  viewer.x = x + width / 2;
  viewer.y = y + height / 2;
}

function makeChecks() {
  const tile = Object.assign(element("canvas"), { width: 16, height: 16 });
  const tilePen = tile.getContext("2d");
  tilePen.fillStyle = "#fff";
  tilePen.fillRect(0, 0, 16, 16);
  tilePen.fillStyle = "#cfcfcf";
  tilePen.fillRect(0, 0, 8, 8);
  tilePen.fillRect(8, 8, 8, 8);
  return pen.createPattern(tile, "repeat");
}

const checks = makeChecks();

function drawGrid(left, top, from, to) {
  const { zoom } = viewer;
  pen.fillStyle = "#80808038";
  for (let x = from.x; x <= to.x; x++) {
    pen.fillRect(left + x * zoom, top + from.y * zoom, 1, (to.y - from.y) * zoom);
  }
  for (let y = from.y; y <= to.y; y++) {
    pen.fillRect(left + from.x * zoom, top + y * zoom, (to.x - from.x) * zoom, 1);
  }
}

// Only the pixels that can be seen are drawn, so a large picture is as quick at any zoom.
function drawImage(pane, image) {
  const { zoom } = viewer;
  const [left, top] = cornerIn(pane);
  const pixelAt = (x, y, round) => ({
    x: clamp(round((x - left) / zoom), 0, image.naturalWidth),
    y: clamp(round((y - top) / zoom), 0, image.naturalHeight),
  });
  const from = pixelAt(pane.left, pane.top, Math.floor);
  const to = pixelAt(pane.left + pane.width, pane.top + pane.height, Math.ceil);
  const [width, height] = [to.x - from.x, to.y - from.y];
  if (width <= 0 || height <= 0) return;
  const place = [left + from.x * zoom, top + from.y * zoom, width * zoom, height * zoom];
  pen.fillStyle = viewer.backdrop === 0 ? checks : BACKDROPS[viewer.backdrop];
  pen.fillRect(...place);
  pen.imageSmoothingEnabled = zoom < 1;
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, from.x, from.y, width, height, ...place);
  if (zoom >= GRID_ZOOM) drawGrid(left, top, from, to);
}

// The ring stands off from the change, so that it hides none of it and a single pixel is found.
function drawRing(pane) {
  const { zoom } = viewer;
  const [left, top] = cornerIn(pane);
  const [x, y, width, height] = viewer.item.bounds;
  const gap = 5 * devicePixelRatio;
  pen.strokeStyle = "#e6007e";
  pen.lineWidth = 1.5 * devicePixelRatio;
  pen.setLineDash([gap, gap / 2]);
  pen.strokeRect(left + x * zoom - gap, top + y * zoom - gap, width * zoom + 2 * gap, height * zoom + 2 * gap);
}

function labelOf(kind) {
  const image = viewer.images[kind];
  const name = kind[0].toUpperCase() + kind.slice(1);
  if (!image.complete) return name;
  return image.naturalWidth ? `${name}  ${image.naturalWidth} × ${image.naturalHeight}` : `${name}: ${viewer.item[`${kind}_image`]} is not beside this page`;
}

function drawLabel(kind, x, y, isRight = false) {
  const unit = devicePixelRatio;
  const text = labelOf(kind);
  pen.font = `${12 * unit}px system-ui, sans-serif`;
  const width = pen.measureText(text).width + 14 * unit;
  const left = isRight ? x - width - 8 * unit : x + 8 * unit;
  pen.fillStyle = "#1b2029d0";
  pen.fillRect(left, y + 8 * unit, width, 21 * unit);
  pen.fillStyle = "#fff";
  pen.fillText(text, left + 7 * unit, y + 23 * unit);
}

// Draws the pane's picture in the part of the pane that is left of `right`.
function drawPane(pane, right = pane.left + pane.width) {
  pen.save();
  pen.beginPath();
  pen.rect(pane.left, pane.top, right - pane.left, pane.height);
  pen.clip();
  pen.clearRect(0, 0, canvas.width, canvas.height);
  drawImage(pane, viewer.images[pane.kind]);
  if (viewer.ringsChange && viewer.item.bounds) drawRing(pane);
  pen.fillStyle = themeColor("--line");
  if (pane.left > 0) pen.fillRect(pane.left, 0, 1, pane.height);
  if (pane.top > 0) pen.fillRect(0, pane.top, pane.width, 1);
  pen.restore();
}

function drawSlider(pane) {
  const unit = devicePixelRatio;
  const x = Math.round(viewer.split * canvas.width);
  drawPane(pane);
  drawPane({ ...pane, kind: "golden" }, x);
  pen.fillStyle = themeColor("--accent");
  pen.fillRect(x - unit, 0, 2 * unit, canvas.height);
  pen.fillRect(x - 5 * unit, canvas.height - 52 * unit, 10 * unit, 36 * unit);
  drawLabel("golden", x, 0, true);
  drawLabel("actual", x, 0);
}

function draw() {
  if (byId("viewer").hidden) return;
  const view = currentView();
  canvas.width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
  canvas.height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
  if (viewer.isFitted) frame([0, 0, ...pictureSize()], 32);
  for (const pane of panes()) {
    if (view === "slider") {
      drawSlider(pane);
    } else {
      drawPane(pane);
      drawLabel(pane.kind, pane.left, pane.top);
    }
  }
  for (const button of byId("views").children) {
    button.setAttribute("aria-pressed", button.dataset.view === view);
    button.disabled = !canShow(button.dataset.view);
  }
  byId("to-change").disabled = !viewer.item.bounds;
  byId("zoom").textContent = `${+(viewer.zoom * 100).toPrecision(viewer.zoom < 1 ? 2 : 5)}%`;
}

function change(fields) {
  Object.assign(viewer, fields);
  draw();
}

function showPictures(item) {
  const images = {};
  for (const kind of ["golden", "actual", "difference"]) {
    const src = item?.[`${kind}_image`];
    if (src) images[kind] = Object.assign(new Image(), { onload: draw, onerror: draw, src });
  }
  byId("viewer").hidden = Object.keys(images).length === 0;
  change({ item, images, isFitted: true });
}

// Keeps the point of the picture that is `offset` from the middle of its pane where it is.
function zoomTo(wanted, offset = [0, 0]) {
  const zoom = clamp(wanted, LEAST_ZOOM, MOST_ZOOM);
  const shift = 1 / viewer.zoom - 1 / zoom;
  change({ zoom, x: viewer.x + offset[0] * shift, y: viewer.y + offset[1] * shift, isFitted: false });
}

// To the next power of two, at which every pixel has one size.
function stepZoom(direction, offset) {
  const level = Math.log2(viewer.zoom);
  zoomTo(2 ** (direction > 0 ? Math.floor(level) + 1 : Math.ceil(level) - 1), offset);
}

function zoomToChange() {
  if (!viewer.item?.bounds) return;
  frame(viewer.item.bounds, 32);
  change({ isFitted: false });
}

function panTo(x, y) {
  const [width, height] = pictureSize();
  change({ x: clamp(x, 0, width), y: clamp(y, 0, height), isFitted: false });
}

function locate(event) {
  const [x, y] = [event.offsetX * devicePixelRatio, event.offsetY * devicePixelRatio];
  const pane = panes().findLast(({ left, top }) => x >= left && y >= top) ?? panes()[0];
  const [left, top] = cornerIn(pane);
  return {
    x,
    y,
    offset: [x - pane.left - pane.width / 2, y - pane.top - pane.height / 2],
    pixel: [Math.floor((x - left) / viewer.zoom), Math.floor((y - top) / viewer.zoom)],
    isOnSlider: currentView() === "slider" && Math.abs(x - viewer.split * canvas.width) < 14 * devicePixelRatio,
  };
}

let drag = null;
let wheelTravel = 0;

canvas.onpointerdown = (event) => {
  drag = { start: locate(event), x: viewer.x, y: viewer.y };
  canvas.setPointerCapture(event.pointerId);
};

canvas.onlostpointercapture = () => (drag = null);

canvas.onpointermove = (event) => {
  const { x, y, pixel, isOnSlider } = locate(event);
  const isInside = pictureSize().every((side, axis) => pixel[axis] >= 0 && pixel[axis] < side);
  byId("pointer").textContent = isInside ? pixel.join(",") : "";
  canvas.style.cursor = isOnSlider ? "ew-resize" : "";
  if (drag?.start.isOnSlider) {
    change({ split: clamp(x / canvas.width, 0, 1) });
  } else if (drag) {
    panTo(drag.x - (x - drag.start.x) / viewer.zoom, drag.y - (y - drag.start.y) / viewer.zoom);
  }
};

// A touchpad sends many small turns.
canvas.onwheel = (event) => {
  event.preventDefault();
  wheelTravel += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 50;
  if (Math.abs(wheelTravel) >= 50) {
    stepZoom(-wheelTravel, locate(event).offset);
    wheelTravel = 0;
  }
};

setInterval(() => currentView() === "flicker" && change({ showsGolden: !viewer.showsGolden }), FLICKER_MS);
new ResizeObserver(draw).observe(canvas);

// ---- The list of cases

const ROW_HEIGHT = 30;
const STATUSES = ["failed", "changed", "new", "missing", "passed"];

const list = byId("list");
const cases = STATUSES.flatMap((status) => results.cases.filter((item) => item.status === status));
const listedStatuses = new Set(STATUSES.filter((status) => status !== "passed"));
let listed = [];
let chosen = null;

function makeRow(item, position) {
  const row = element("div", "", {
    class: "row",
    role: "option",
    title: item.name,
    "data-status": item.status,
    "aria-selected": item === chosen,
  });
  const note = item.pixel_count ? `${item.pixel_count.toLocaleString("en")} px` : item.status;
  row.append(element("span", item.name), element("small", note));
  Object.assign(row.style, { top: `${position * ROW_HEIGHT}px`, height: `${ROW_HEIGHT}px` });
  row.onclick = () => choose(item);
  return row;
}

// Only the rows in sight exist, however many cases there are.
function showRows() {
  const first = Math.floor(list.scrollTop / ROW_HEIGHT);
  const inSight = listed.slice(first, first + Math.ceil(list.clientHeight / ROW_HEIGHT) + 1);
  byId("rows").replaceChildren(...inSight.map((item, i) => makeRow(item, first + i)));
}

function showCase(item) {
  byId("about").hidden = !item;
  byId("nothing").hidden = Boolean(item);
  const isAllWell = results.counts.passed === cases.length && !byId("filter").value;
  byId("nothing").textContent = isAllWell ? "Every case matches its golden." : "No case is listed.";
  if (item) {
    byId("status").dataset.status = item.status;
    const texts = { ...item, summary: item.summary ?? "It matches its golden." };
    if (item.messages === item.summary) texts.messages = "";
    for (const field of ["status", "name", "summary", "causes", "messages", "command"]) {
      byId(field).textContent = texts[field] ?? "";
    }
    byId("accept").hidden = !item.command;
  }
  showPictures(item);
}

function choose(item) {
  const top = listed.indexOf(item) * ROW_HEIGHT;
  list.scrollTop = clamp(list.scrollTop, top + ROW_HEIGHT - list.clientHeight, top);
  if (item !== chosen || !item) showCase(item);
  chosen = item;
  showRows();
}

const step = (count) => choose(listed[clamp(listed.indexOf(chosen) + count, 0, listed.length - 1)]);

function applyFilter() {
  const words = byId("filter").value.toLowerCase().split(" ");
  const hasWords = (text) => words.every((word) => text.includes(word));
  listed = cases.filter((item) =>
    listedStatuses.has(item.status) && hasWords(`${item.name}\n${item.causes ?? ""}`.toLowerCase()));
  byId("rows").style.height = `${listed.length * ROW_HEIGHT}px`;
  byId("listed").textContent = `${listed.length} of ${cases.length}`;
  byId("copy-all").disabled = !listed.some((item) => item.command);
  for (const button of byId("statuses").children) {
    button.setAttribute("aria-pressed", listedStatuses.has(button.dataset.status));
  }
  choose(listed.includes(chosen) ? chosen : listed[0]);
}

function makeStatusButton(status) {
  const button = element("button", `${results.counts[status]} ${status}`, { "data-status": status });
  button.onclick = () => {
    if (!listedStatuses.delete(status)) listedStatuses.add(status);
    applyFilter();
  };
  return button;
}

// The clipboard's own interface is denied to a page that is served without TLS, or in a frame.
function copy(text, button) {
  if (!text) return;
  const put = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", put);
  const label = button.firstChild;
  button.dataset.label ??= label.textContent;
  label.textContent = document.execCommand("copy") ? "Copied " : "Not copied ";
  document.removeEventListener("copy", put);
  setTimeout(() => (label.textContent = button.dataset.label), 1200);
}

// ---- Keys and buttons

const showView = (wantedView) => () => change({ wantedView });
const moveSlider = (by) => () => change({ split: clamp(viewer.split + by, 0, 1) });
const listedCommands = () => listed.flatMap((item) => (item.command ? [`${item.command}\n`] : [])).join("");

// Keys, what they do, and the button that does the same.
const ACTIONS = [
  [["j", "ArrowDown"], "Next case", () => step(1)],
  [["k", "ArrowUp"], "Previous case", () => step(-1)],
  [["Home"], "First case", () => step(-Infinity)],
  [["End"], "Last case", () => step(Infinity)],
  [["/"], "Filter", () => byId("filter").select()],
  [["1"], "Side by side", showView("side"), "[data-view=side]"],
  [["2"], "Slider", showView("slider"), "[data-view=slider]"],
  [["3"], "Flicker", showView("flicker"), "[data-view=flicker]"],
  [["4"], "Difference", showView("difference"), "[data-view=difference]"],
  [["ArrowLeft"], "Move the slider left", moveSlider(-0.02)],
  [["ArrowRight"], "Move the slider right", moveSlider(0.02)],
  [["+", "="], "Zoom in", () => stepZoom(1), "#zoom-in"],
  [["-"], "Zoom out", () => stepZoom(-1), "#zoom-out"],
  [["0"], "Actual size", () => zoomTo(1), "#zoom"],
  [["f"], "Fit", () => change({ isFitted: true }), "#fit"],
  [["z"], "Zoom to the change", zoomToChange, "#to-change"],
  [["r"], "Hide or show the ring around it", () => change({ ringsChange: !viewer.ringsChange })],
  [["b"], "Next backdrop", () => change({ backdrop: (viewer.backdrop + 1) % BACKDROPS.length }), "#backdrop"],
  [["c"], "Copy the case's command", () => copy(chosen?.command, byId("copy")), "#copy"],
  [["a"], "Copy the commands of all listed cases", () => copy(listedCommands(), byId("copy-all")), "#copy-all"],
  [["?"], "These keys", () => byId("keys").showModal(), "#show-keys"],
];

for (const [keys, purpose, act, button] of ACTIONS) {
  const row = byId("key-table").insertRow();
  row.append(element("td", keys.join(", ").replace("Arrow", "")), element("td", purpose));
  if (button) document.querySelector(button).onclick = act;
}

document.onkeydown = (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || byId("keys").open) return;
  if (event.target === byId("filter") && !["ArrowDown", "ArrowUp"].includes(event.key)) {
    if (event.key === "Enter" || event.key === "Escape") list.focus();
    return;
  }
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const action = ACTIONS.find(([keys]) => keys.includes(key));
  if (action) {
    event.preventDefault();
    action[2]();
  }
};

byId("suite").textContent = results.suite;
byId("origin").textContent =
  `${results.shard ? `shard ${results.shard.join("/")} · ` : ""}` +
  `smalti ${results.smalti_version} · pixel revision ${results.pixel_revision}`;
byId("statuses").append(...STATUSES.filter((status) => results.counts[status] > 0).map(makeStatusButton));
document.title = `${results.suite}: ${results.counts.passed} of ${cases.length} passed`;
byId("filter").oninput = applyFilter;
list.onscroll = showRows;
new ResizeObserver(showRows).observe(list);
applyFilter();
