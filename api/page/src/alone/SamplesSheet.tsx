import { GameRow } from "../home/GameList";
import { useLoaded, Waiting } from "../parts/Loading";
import { Group } from "../parts/Screen";
import { Sheet } from "../parts/Sheet";
import { ownerToken } from "../phone/tokens";
import { answer, api } from "../wire/client";
import { words } from "../words";

export function SamplesSheet() {
  const loaded = useLoaded(() => answer(api(ownerToken()).POST("/api/v1/samples")));
  return (
    <Sheet title={words.home.samples}>
      <p class="soft">{words.home.samplesHint}</p>
      {!loaded.value && <Waiting on={loaded} />}
      <Group>
        {loaded.value?.games.map((game) => (
          <GameRow key={game.id} game={game} opensReplay />
        ))}
      </Group>
    </Sheet>
  );
}
