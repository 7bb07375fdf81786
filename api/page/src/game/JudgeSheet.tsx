// The judge under this game's rules, whether or not any play is recorded.
import { useState } from "preact/hooks";
import { Button } from "../parts/Button";
import { openSheet, Sheet } from "../parts/Sheet";
import { nameOfRules } from "../rules/names";
import type { Session } from "../session/Session";
import { Judge, type Judged } from "../verdicts/Judge";
import { words } from "../words";
import { contest, showDispute } from "./DisputeSheet";
import { OurRuleForArgument } from "./OurRuleSheet";

export const openJudge = (game: Session) => openSheet(<JudgeSheet game={game} />);

function JudgeSheet({ game }: { game: Session }) {
  const { state } = game;
  const [argued, setArgued] = useState<Judged>();
  const actions = (judged?: Judged) =>
    game.writes && (
      <>
        <Button disabled={!judged} onTap={() => setArgued(judged)}>
          {words.ourRule.against(judged?.verdict.tone)}
        </Button>
        <Button disabled={!judged} onTap={() => contest(game, { question: judged?.question })}>
          {words.judge.keep}
        </Button>
      </>
    );
  const players = state.phase === "play" ? state.seats.length : state.players.length;
  return (
    <Sheet title={words.home.judge} above={nameOfRules(state.rules, state.rules_name)}>
      <Judge
        sheet={game.rules}
        players={Math.max(2, players)}
        pile={state.phase === "play" ? state.pile.map((play) => play.cards) : []}
        inRevolution={state.revolution}
        terms={game.nearestEngine}
        actions={actions}
      />
      {argued && (
        <OurRuleForArgument
          game={game}
          about={{ question: argued.question }}
          wasAllowed={argued.verdict.tone !== "irregular"}
          dispute={async () => (await game.api.contest({ question: argued.question })).id}
          onSettled={(id) => showDispute(game, id)}
          onBack={() => setArgued(undefined)}
        />
      )}
    </Sheet>
  );
}
