// In place of the table, for a game that has another home now.
import { handOverAsFile, linkAtClub } from "../alone/club";
import { ClubSheet } from "../alone/MoveSheets";
import { Button, Row } from "../parts/Button";
import { Group, Header } from "../parts/Screen";
import { askFirst, openSheet } from "../parts/Sheet";
import { isAlone, readAddress } from "../phone/home";
import type { Session } from "../session/Session";
import { words } from "../words";
import { QueueSheet } from "./QueueSheet";

const say = words.club;

export function Moved({ game }: { game: Session }) {
  const { state, id } = game;
  const club = readAddress(state.moved_to ?? "", "https:");
  const takeBack = () => game.api.takeBack().then(() => game.refresh());
  return (
    <>
      <Header title={state.title} subtitle={words.totals(state.scores)} back="#/" />
      <main class="page">
        <section class="hero">
          <h2>{club ? say.atTheClub : say.handedOn}</h2>
          <p>{club ? say.carryOnAt(club.host) : say.howToOpen}</p>
          {club && (
            <div class="halves">
              <Button
                look="gold"
                onTap={async () => location.assign(await linkAtClub(id, club.origin + club.pathname))}
              >
                {say.openThere}
              </Button>
            </div>
          )}
        </section>
        {state.hands_left_behind && <p class="panel asks">{say.handsLeftBehind}</p>}
        <p class="soft">{say.copyStays}</p>
        {game.taps.length > 0 && (
          <Button onTap={() => openSheet(<QueueSheet game={game} />)}>{words.table.notSent(game.taps.length)}</Button>
        )}
        <a class="plain" href={`#/replay/${id}`}>
          {words.replay.open}
        </a>
        {state.you.role === "owner" && (
          <Group>
            {isAlone && (
              <Row label={club ? say.sendAgain : say.send} onTap={() => openSheet(<ClubSheet game={game} />)} />
            )}
            <Row label={say.fileAgain} onTap={() => handOverAsFile(id, state.moved_to)} />
            <Row label={say.takeBack.yes} onTap={() => askFirst(say.takeBack, takeBack)} />
          </Group>
        )}
      </main>
    </>
  );
}
