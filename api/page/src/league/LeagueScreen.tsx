// Standings across games.
import { useSignal } from "@preact/signals";
import { withoutBlanks } from "../home/games";
import { Avatar, coloursOf } from "../parts/Avatar";
import { Button } from "../parts/Button";
import { QrLink } from "../parts/Copyable";
import { Field, Form } from "../parts/Form";
import { useLoaded, Waiting } from "../parts/Loading";
import { Folded, Header, Tabs } from "../parts/Screen";
import { askFirst, openSheet, Sheet } from "../parts/Sheet";
import { toast } from "../parts/Toast";
import { isAlone, pageUrl } from "../phone/home";
import { recall } from "../phone/storage";
import { ownerToken } from "../phone/tokens";
import { address } from "../route";
import { answer, api } from "../wire/client";
import type { Schemas } from "../wire/types";
import { words } from "../words";
import { Figures, PlayerSheet } from "./PlayerSheet";

const say = words.league;

type Period = Record<string, string>;

async function share(period: Period): Promise<void> {
  const owner = api(ownerToken());
  const link = await answer(owner.POST("/api/v1/standings/links", { body: { ...period, page: pageUrl() } }));
  const revoke = async () => {
    await owner.DELETE("/api/v1/standings/links");
    toast(say.revoked);
  };
  openSheet(
    <Sheet
      title={say.shareTitle}
      actions={<Button onTap={() => askFirst(say.revoke, revoke)}>{say.revoke.yes}</Button>}
    >
      <QrLink {...link} />
    </Sheet>,
  );
}

export function LeagueScreen({ query }: { query: URLSearchParams }) {
  const isOwner = !query.has("shared") && !!ownerToken();
  const token = isOwner ? ownerToken() : recall<string>("standings");
  const period = withoutBlanks(
    Object.fromEntries(["since", "until", "season"].map((name) => [name, query.get(name) ?? ""])),
  );
  const loaded = useLoaded(() => answer(api(token).GET("/api/v1/standings", { params: { query: period } })));
  const standings = loaded.value;
  return (
    <>
      <Header title={say.title} subtitle={standings && say.period(standings)}>
        {isOwner && !isAlone && (
          <Button look="plain small" onTap={() => share(period)}>
            {say.share}
          </Button>
        )}
      </Header>
      <main class="page">
        {!standings && (token ? <Waiting on={loaded} /> : <p>{say.notShared}</p>)}
        {standings && <Standings players={standings.players} onMerged={isOwner ? loaded.reload : undefined} />}
        {isOwner && <ChoosePeriod period={period} />}
      </main>
      <Tabs at="#/standings" />
    </>
  );
}

function Standings({ players, onMerged }: { players: Schemas["Career"][]; onMerged?: () => void }) {
  if (!players.length) return <p>{say.empty}</p>;
  const names = players.map((player) => player.name);
  const colours = coloursOf(names);
  const rows = players.map((player) => [
    <Button
      key="name"
      look="row"
      onTap={() => openSheet(<PlayerSheet player={player} names={names} onMerged={onMerged} />)}
    >
      <Avatar name={player.name} colours={colours} />
      <b class="grow">{player.name}</b>
    </Button>,
    <b key="rating">{say.tenths(player.rating)}</b>,
    player.rounds,
    player.firsts,
    player.lasts,
  ]);
  return <Figures columns={say.columns} rows={rows} />;
}

function ChoosePeriod({ period }: { period: Period }) {
  const season = useSignal(period.season ?? "");
  const since = useSignal(period.since ?? "");
  const until = useSignal(period.until ?? "");
  const show = () => {
    location.hash = address("standings", { season: season.value, since: since.value, until: until.value });
  };
  return (
    <Folded label={say.choosePeriod}>
      <Form label={say.show} onSend={show}>
        <Field label={words.newGame.season} text={season} />
        <div class="halves">
          <Field label={words.home.since} text={since} type="date" />
          <Field label={words.home.until} text={until} type="date" />
        </div>
      </Form>
    </Folded>
  );
}
