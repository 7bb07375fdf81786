// Takes in a game's file, or a backup of many.
import { useState } from "preact/hooks";
import { Working } from "../parts/Loading";
import { askFirst, openSheet, Sheet } from "../parts/Sheet";
import { ownerToken } from "../phone/tokens";
import { answer, api, withFile } from "../wire/client";
import { asRefusal } from "../wire/refusal";
import { words } from "../words";

const say = words.importing;

const owner = () => api(ownerToken(), { patience: 120_000 });

/** A log is usually a game that is being handed on, and so opens at its table. */
async function importGame(file: File, isLog: boolean, as_new = false): Promise<void> {
  try {
    const { id } = await answer(owner().POST("/api/v1/imports", { ...withFile(file), params: { query: { as_new } } }));
    location.hash = `#/${isLog ? "game" : "replay"}/${id}`;
  } catch (error) {
    if (asRefusal(error).problem.code !== "fork") throw error;
    askFirst(say.keepBoth, () => importGame(file, isLog, true));
  }
}

async function restore(file: File): Promise<void> {
  const { games, left_out } = await answer(owner().POST("/api/v1/restorations", withFile(file)));
  const changed = games.filter((game) => game.status !== "unchanged").length;
  openSheet(
    <Sheet title={say.restored}>
      <p>{say.outcome(changed, games.length - changed)}</p>
      {left_out.map(({ name, message }) => (
        <p key={name} class="bad">
          {say.leftOut(name, message)}
        </p>
      ))}
    </Sheet>,
  );
}

export function Import({ onRestored }: { onRestored: () => void }) {
  const [isBusy, setBusy] = useState(false);
  const upload = async (event: Event) => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (!file) return;
    setBusy(true);
    try {
      const start = await file.slice(0, 4).text();
      await (start === "PK\x03\x04" ? restore(file).then(onRestored) : importGame(file, start === '{"se'));
    } finally {
      setBusy(false);
      input.value = ""; // so that the same file can be chosen again once it is mended
    }
  };
  return (
    <>
      <label class="plain upload">
        {say.choose}
        <input type="file" onChange={upload} disabled={isBusy} />
      </label>
      {isBusy && <Working>{say.reading}</Working>}
    </>
  );
}
