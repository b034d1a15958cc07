// All that the Code view needs from JavaScript. scripts/setup.sh bundles it, and it is fetched when that view opens.
export { makeEditor } from "./editor.js";
export { keepForOffline } from "./files.js";
export { askPython, stopPython } from "./python.js";
