// Starts the viewer in an exported file, whose frames are in the page itself.
import { viewer } from "./viewer.js";

const exported = JSON.parse(document.getElementById("game").textContent);
if (exported.length) {
  viewer(document.getElementById("replay"), { load: (round) => exported[round - 1], lineOf: (note) => note.frames }).open(1);
}
