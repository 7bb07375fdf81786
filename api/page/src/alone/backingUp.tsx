// Saving a backup. It counts as made only once the file is known to have come out.
import { signal } from "@preact/signals";
import { Button } from "../parts/Button";
import { closeSheet, closing, openSheet, Sheet } from "../parts/Sheet";
import { toast } from "../parts/Toast";
import { saveFile, today } from "../phone/files";
import { keep, recall } from "../phone/storage";
import { ownerToken } from "../phone/tokens";
import { api, UNHURRIED } from "../wire/client";
import { gameApi } from "../wire/game";
import { words } from "../words";

const say = words.safety;

export const lastBackup = signal(recall<string>("backed-up"));

export async function backUp(): Promise<void> {
  const { data, response } = await api(ownerToken(), UNHURRIED).GET("/api/v1/backup", { parseAs: "blob" });
  const gaps = await gapsIn(response.headers);
  const name = `presidentlog-backup-${today()}.zip`;
  const outcome = await saveFile(name, data as Blob);
  if (outcome === "not saved") return toast(say.notSaved, "problem");
  if (outcome === "saved") noteBackup();
  if (outcome === "saved" && !gaps.length) return toast(say.saved(name));
  openSheet(<BackupSheet name={name} gaps={gaps} isSure={outcome === "saved"} />);
}

function noteBackup(): void {
  lastBackup.value = today();
  keep("backed-up", today());
}

async function gapsIn(headers: Headers): Promise<string[]> {
  const damaged = Number(headers.get("Games-Left-Out"));
  const withoutHands = Number(headers.get("Games-Without-Hands"));
  const ids = headers.get("Games-Without-Hands-Ids")?.match(/\w+/g) ?? [];
  const games = await Promise.all(ids.map((id) => gameApi(id, {}, ownerToken()).summary()));
  return [damaged ? [say.leftOut(damaged)] : [], withoutHands ? [say.withoutHands(games, withoutHands)] : []].flat();
}

function BackupSheet({ name, gaps, isSure }: { name: string; gaps: string[]; isSure: boolean }) {
  const giveUp = () => {
    closeSheet();
    toast(say.downloadsBlocked, "problem");
  };
  const actions = !isSure && (
    <>
      <Button onTap={giveUp}>{say.isNotThere}</Button>
      <Button look="main" onTap={closing(noteBackup)}>
        {say.isThere}
      </Button>
    </>
  );
  return (
    <Sheet title={isSure ? say.savedInPart : say.didItArrive} actions={actions}>
      <p>{isSure ? say.saved(name) : say.lookFor(name)}</p>
      {gaps.map((gap) => (
        <p key={gap} class="panel asks">
          {gap}
        </p>
      ))}
    </Sheet>
  );
}
