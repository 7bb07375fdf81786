// The league table that would come of storing a file.
import type { Schemas } from "../wire/types";
import { importing as say } from "../words/importing";
import { number, signed } from "../words/phrases";

export function LeagueToBe({ league }: { league: Schemas["Prospective"][] }) {
  if (!league.length) return null;
  return (
    <table class="figures to-be">
      <caption>{say.league}</caption>
      <thead>
        <tr>
          {say.leagueHeadings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {league.map(({ name, points, gained, rounds }) => (
          <tr key={name}>
            <td>{name}</td>
            <td>
              <b>{number(points)}</b>
            </td>
            <td>{gained ? signed(gained) : ""}</td>
            <td>{number(rounds)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
