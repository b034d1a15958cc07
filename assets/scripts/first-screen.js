// Gets the built-in first screen ready before it is painted. src/site/first_screen.rs explains the sizes.
/* global element, whenParsed */

/** Whether the program will open on something other than the default screen. */
function opensElsewhere() {
  if (element("opens-at")) return true;
  try {
    return location.hash.length > 1 || Object.keys(localStorage).some(key => key.startsWith("minimax-lab."));
  } catch {
    // Where storage is denied, nothing was saved.
    return false;
  }
}

/**
 * The stop at or below the value, and the share of the way from it to the next.
 * @param {number[]} stops
 * @param {number} value
 */
function between(stops, value) {
  const index = Math.max(0, stops.slice(0, -1).filter(stop => stop <= value).length - 1);
  return [index, (value - stops[index]) / (stops[index + 1] - stops[index])];
}

/** @param {Element} scene */
function fitToItsBox(scene) {
  const { clientWidth: width, clientHeight: height } = /** @type {HTMLElement} */ (scene.parentElement);
  /** @type {Sizes[]} */
  const ranges = JSON.parse(element("first-screen-sizes").textContent ?? "");
  const { widths, heights, picture, series } = ranges.filter(range => range.widths[0] <= width).pop() ?? ranges[0];
  const [column, across] = between(widths, width);
  const [row, down] = between(heights, height);
  const mix = (/** @type {number} */ from, /** @type {number} */ to, /** @type {number} */ share) => from + (to - from) * share;
  const mixed = series.map(values => {
    const at = (/** @type {number} */ first) => mix(values[first], values[first + 1], down);
    return mix(at(column * heights.length + row), at((column + 1) * heights.length + row), across);
  });
  scene.removeAttribute("viewBox");
  const numbers = picture.numbers.map(index => Math.round(mixed[index] * 10) / 10);
  const nodes = /** @type {NodeListOf<SVGElement>} */ (scene.querySelectorAll("[data-node]"));
  for (const node of nodes) node.style.translate = `${numbers.shift()}px ${numbers.shift()}px`;
  [scene.children[0], ...nodes, scene.children[2]].forEach((layer, place) => {
    layer.innerHTML = picture.layers[place].replaceAll("{}", () => String(numbers.shift()));
  });
}

function prepareFirstScreen() {
  const waiting = document.querySelector("#app[aria-busy=true]");
  const scene = waiting?.querySelector(".scene");
  // A neutral shell, since the default tree would be the wrong one.
  if (opensElsewhere()) waiting?.replaceChildren();
  else if (scene) fitToItsBox(scene);
  document.documentElement.dataset.firstScreen = /[#&]view=learn/.test(location.hash) ? "learn" : "ready";
}

/** Learn's text is in the page, so a link to a chapter works before the program does. */
function followLink() {
  prepareFirstScreen();
  const chapter = location.hash.match(/chapter=([a-z-]+)/)?.[1];
  document.querySelector(`#learn-text [data-chapter="${chapter}"]`)?.scrollIntoView();
}

document.documentElement.dataset.firstScreen = "hidden";
whenParsed.then(() => {
  followLink();
  addEventListener("hashchange", followLink);
  addEventListener("resize", prepareFirstScreen);
  // A line that wraps otherwise in the page's own font changes the tree's box.
  document.fonts.ready.then(prepareFirstScreen);
});
