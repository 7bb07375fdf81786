// Codes that bring other phones to the table.
import { useEffect, useState } from "preact/hooks";
import { Avatar } from "../parts/Avatar";
import { Button, Row } from "../parts/Button";
import { QrLink } from "../parts/Copyable";
import { useLoaded, Waiting } from "../parts/Loading";
import { Group } from "../parts/Screen";
import { askFirst, closeSheet, openSheet, Sheet } from "../parts/Sheet";
import { toast } from "../parts/Toast";
import type { Session } from "../session/Session";
import { words } from "../words";
import { coloursIn } from "./Players";

const say = words.phones;

/** `holder` is a player, or null for the TV. The recorder's code is under Hand over, so that two phones never both record. */
export function InviteSheet({ game, holder }: { game: Session; holder?: string | null }) {
  const loaded = useLoaded(() => game.api.invitations());
  const invitations = loaded.value?.invitations.filter((each) => each.role !== "host") ?? [];
  const show = (player?: string | null) => openSheet(<InviteSheet game={game} holder={player} />);
  const shown = invitations.find((each) => each.player === holder);
  if (holder === undefined || !shown) {
    return (
      <Sheet title={say.invite}>
        {!loaded.value && <Waiting on={loaded} />}
        <Group>
          {invitations.map(({ player }) => (
            <Row
              key={player}
              start={player && <Avatar name={player} colours={coloursIn(game)} />}
              label={player ?? say.watchers}
              onTap={() => show(player)}
            />
          ))}
        </Group>
      </Sheet>
    );
  }
  const renew = async () => {
    await game.api.renew(holder ? { role: "player", player: holder } : { role: "spectator" });
    show(holder);
  };
  const actions = (
    <>
      <Button onTap={() => show()}>{say.allCodes}</Button>
      <Button onTap={() => askFirst(say.renew, renew)}>{say.newCode}</Button>
    </>
  );
  return (
    <Sheet title={holder ?? say.watchers} above={say.scan} actions={actions}>
      <QrLink {...shown} reachable={loaded.value?.reachable} />
    </Sheet>
  );
}

/** It closes by itself once the new phone has taken over. */
export function HandOverSheet({ game }: { game: Session }) {
  const loaded = useLoaded(() => game.api.handover());
  const [hadTable] = useState(game.hasTable);
  const isHandedOver = hadTable && !game.hasTable;
  useEffect(() => {
    if (!isHandedOver) return;
    closeSheet();
    toast(say.handedOver);
  }, [isHandedOver]);
  return (
    <Sheet title={say.handOver}>
      <p class="soft">{say.handOverHint}</p>
      {game.queue.taps.length > 0 && <p class="bad">{say.tapsFirst}</p>}
      {loaded.value ? <QrLink {...loaded.value} /> : <Waiting on={loaded} />}
    </Sheet>
  );
}
