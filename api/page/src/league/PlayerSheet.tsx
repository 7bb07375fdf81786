// One player's record.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { coloursOf } from "../parts/Avatar";
import { BarChart, LineChart } from "../parts/Charts";
import { asChoices, Form, Select } from "../parts/Form";
import { Folded } from "../parts/Screen";
import { askFirst, Sheet } from "../parts/Sheet";
import { ownerToken } from "../phone/tokens";
import { api } from "../wire/client";
import type { Schemas } from "../wire/types";
import { words } from "../words";

const say = words.league;

export function Figures({ columns, rows }: { columns: string[]; rows: ComponentChildren[][] }) {
  return (
    <table class="figures">
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column}>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface Props {
  player: Schemas["Career"];
  names: string[];
  onMerged?: () => void; // only the owner may merge
}

export function PlayerSheet({ player, names, onMerged }: Props) {
  const { name } = player;
  const colour = coloursOf(names)(name);
  const others = names.filter((each) => each !== name);
  const into = useSignal(others[0] ?? "");
  const merge = async () => {
    await api(ownerToken()).POST("/api/v1/merges", { body: { name, into: into.value } });
    onMerged?.();
  };
  return (
    <Sheet title={name}>
      <p>{say.career(player)}</p>
      <small>{say.titles(player.titles)}</small>
      <h3>{say.ratings}</h3>
      <LineChart label={say.ratings} series={[{ name, colour, values: player.ratings }]} />
      <h3>{say.places}</h3>
      <BarChart
        label={say.places}
        colour={colour}
        bars={player.places.map((times, at) => [words.ordinal(at + 1), times])}
      />
      <Figures
        columns={say.rivals}
        rows={player.head_to_head.map((rival) => [rival.name, rival.ahead, rival.behind])}
      />
      {onMerged && others.length > 0 && (
        <Folded label={say.misspelt}>
          <Form label={say.merge} onSend={() => askFirst(say.askMerge(name, into.value), merge)}>
            <Select label={say.countAs(name)} text={into} choices={asChoices(others)} />
          </Form>
        </Folded>
      )}
    </Sheet>
  );
}
