import { Row } from "../parts/Button";
import { Copyable } from "../parts/Copyable";
import { useLoaded, Waiting } from "../parts/Loading";
import { Folded, Group } from "../parts/Screen";
import { Sheet } from "../parts/Sheet";
import { saveFile } from "../phone/files";
import { type ExportFormat, gameApi } from "../wire/game";
import type { Schemas } from "../wire/types";
import { words } from "../words";

const say = words.share;

async function download(id: string, format: ExportFormat): Promise<void> {
  await saveFile(`presidentlog-${id}.${format}`, await gameApi(id).exported(format));
}

/** `moment` is a link to what is on the screen. */
export function ShareSheet({ id, moment }: { id: string; moment?: string }) {
  const recap = useLoaded(async () => (await gameApi(id).exported("recap")).text());
  const link = useLoaded(gameApi(id).link);
  return (
    <Sheet title={say.title}>
      {recap.value && (link.value || link.refusal) ? (
        <Copyable text={recap.value} label={say.recap} rows={4} />
      ) : (
        <Waiting on={recap} />
      )}
      {link.value && <GameLink link={link.value} />}
      <Group>
        <Row label={say.replay} hint={say.replayHint} onTap={() => download(id, "html")} />
        <Row label={say.text} hint={say.textHint} onTap={() => download(id, "plog")} />
        <Row label={say.sheet} hint={say.sheetHint} onTap={() => download(id, "csv")} />
        <Row label={say.backup} hint={say.backupHint} onTap={() => download(id, "jsonl")} />
      </Group>
      {moment && <small>{say.moment}</small>}
      {moment && <Copyable text={moment} label={words.copy.link} />}
    </Sheet>
  );
}

function GameLink({ link: { url, scores_url, scores_qr } }: { link: Schemas["GameLink"] }) {
  const fitting = url ?? scores_url;
  if (!fitting) return null;
  return (
    <>
      <small>{url ? say.linkHint : say.scoresOnly}</small>
      <Copyable text={fitting} label={say.link} />
      {scores_qr && (
        <Folded label={say.scoresCode}>
          <img class="qr" src={scores_qr} alt={words.copy.code} />
        </Folded>
      )}
    </>
  );
}
