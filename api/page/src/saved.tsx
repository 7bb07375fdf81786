// Starts the viewer in a saved replay, whose rounds are in the file itself.
import { render } from "preact";
import { OpenSheet } from "./parts/Sheet";
import { Viewer } from "./replay/Viewer";
import { Viewing } from "./replay/Viewing";
import type { Replay } from "./wire/types";
import "./styles/saved.css";

const rounds: Replay[] = JSON.parse(document.getElementById("game")?.textContent ?? "[]");

if (rounds.length) {
  const viewing = new Viewing({
    round: async (number) => rounds[number - 1] as Replay,
    framesOf: async (note) => note.frames ?? [],
  });
  await viewing.open(1);
  const page = (
    <>
      <Viewer viewing={viewing} title={document.title} />
      <OpenSheet />
    </>
  );
  render(page, document.getElementById("replay") as HTMLElement);
}
