// A game's rounds as a score sheet, and its awards.
import { useEffect } from "preact/hooks";
import { Avatar, coloursOf, Name } from "../parts/Avatar";
import { classes } from "../parts/Button";
import { type Loaded, useLoaded } from "../parts/Loading";
import { Group } from "../parts/Screen";
import { workOut } from "../review/reviewing";
import { address } from "../route";
import type { GameApi } from "../wire/game";
import { asRefusal } from "../wire/refusal";
import type { Story } from "../wire/types";
import { words } from "../words";

const say = words.story;
const MOST_REVIEWED_UNASKED = 30; // rounds

/** While it is on the screen, the rounds that have no review get one, for the awards. */
export function useWholeStory(api: GameApi, version = 0): Loaded<Story> {
  const loaded = useLoaded(api.story, [version]);
  const waiting = loaded.value && toReview(loaded.value).find((round) => !round.is_reviewed)?.number;
  useEffect(() => {
    let isWanted = true;
    if (waiting) workOut(api, waiting, () => isWanted).then(loaded.reload, asRefusal);
    return () => {
      isWanted = false;
    };
  }, [waiting]);
  return loaded;
}

const toReview = ({ rounds }: Story) => rounds.filter((round) => round.has_plays).slice(0, MOST_REVIEWED_UNASKED);

interface Props {
  story: Story;
  replay: string; // the path of its replay
}

export function Awards({ story, replay }: Props) {
  const colours = coloursOf(Object.keys(story.scores));
  const rounds = toReview(story);
  const reviewed = rounds.filter((round) => round.is_reviewed).length;
  return (
    <>
      <Group heading={say.awards}>
        {story.awards.map(({ kind, title, player, text, round, action_id }) => (
          <a key={kind} class="row" href={address(replay, { round, at: action_id })}>
            <Avatar name={player} colours={colours} />
            <span class="grow">
              <b>{title}</b>
              <small>{text}</small>
            </span>
          </a>
        ))}
      </Group>
      {reviewed < rounds.length && <small role="status">{say.reviewing(reviewed, rounds.length)}</small>}
    </>
  );
}

export function ScoreSheet({ story, replay, current }: Props & { current?: number }) {
  const names = Object.keys(story.scores);
  const colours = coloursOf(names);
  const fromRounds = (name: string) =>
    story.rounds.reduce((sum, { finish, points }) => sum + (points[finish.indexOf(name)] ?? 0), 0);
  const other = names.map((name) => (story.scores[name] ?? 0) - fromRounds(name)); // penalties, and points by hand
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="score-sheet" aria-label={say.rounds} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th>{say.round}</th>
            {names.map((name) => (
              <th key={name}>
                <Name name={name} colours={colours} room={Math.max(4, Math.floor(28 / names.length))} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {story.rounds.map(({ number, finish, points, has_plays }) => (
            <tr key={number} aria-current={number === current || undefined}>
              <th>
                {has_plays ? (
                  <a href={address(replay, { round: number })} aria-label={say.replayRound(number)}>
                    {number}
                  </a>
                ) : (
                  number
                )}
              </th>
              {names.map((name) => {
                const place = finish.indexOf(name);
                return (
                  <td key={name} class={classes(place === 0 && "won")}>
                    {place >= 0 && words.ordinal(place + 1)}
                    {place >= 0 && <small>{words.gain(points[place] ?? 0)}</small>}
                  </td>
                );
              })}
            </tr>
          ))}
          {other.some(Boolean) && (
            <tr>
              <th>{say.other}</th>
              {other.map((points, at) => (
                <td key={at}>{words.gain(points)}</td>
              ))}
            </tr>
          )}
        </tbody>
        <tfoot>
          <tr>
            <th>{say.total}</th>
            {names.map((name) => (
              <td key={name}>{words.number(story.scores[name] ?? 0)}</td>
            ))}
          </tr>
        </tfoot>
      </table>
    </section>
  );
}
