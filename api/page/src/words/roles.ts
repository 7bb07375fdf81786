// What the parts of a file, and the roles that they may have, are called.
import type { Schemas } from "../wire/types";
import { capital, dotted } from "./phrases";

type Part = Schemas["Part"];
type Wording = readonly [label: string, hint?: string];

/** By the first word of a part's id, and then by role. */
const ROLES: Record<string, Record<string, Wording>> = {
  column: {
    date: ["Date"],
    time: ["Time"],
    game: ["Game", "what the game was called"],
    table: ["Table", "which table played"],
    season: ["Season"],
    rules: ["Rules"],
    round: ["Round", "the round's number"],
    place: ["Place", "names of who finished there"],
    players: ["Who played"],
    player: ["Player", "this player's results"],
    names: ["Names", "one player to a row"],
    places: ["Places", "of the row's player"],
    points: ["Points", "of the row's player"],
    "one round": ["One round", "the results of a round"],
    order: ["Finishing order", "names in one cell, best first"],
    notes: ["Notes"],
    ignore: ["Ignore"],
  },
  tab: { results: ["Results"], ignore: ["Ignore this tab"], "no headings": ["No headings", "names, best first"] },
  row: { ignore: ["Leave it out"] },
  line: {
    chatter: ["Chatter"],
    result: ["Result"],
    play: ["Play"],
    round: ["New round"],
    players: ["Players"],
    header: ["Detail", "about the game"],
    title: ["Title"],
    date: ["Date"],
    note: ["Note"],
  },
  round: {
    "same round": ["The same round"],
    "next round": ["The next round"],
    correction: ["A correction", "in place of the result before"],
  },
  date: { undated: ["Nobody knows"], ignore: ["Leave them out"] },
  numbers: {
    points: ["Points", "they count as written"],
    places: ["Places", "1 is the winner"],
    "highest first": ["Highest wins", "the rules give the points"],
    "lowest first": ["Lowest wins", "the rules give the points"],
    plays: ["Cards played"],
    ignore: ["Leave the numbers out"],
    "part of the name": ["Part of the name"],
  },
  points: { sheet: ["The sheet's points"], rules: ["The rules' points"] },
  players: { "only these": ["Only those in each row"] },
  dates: { dmy: ["Day first"], mdy: ["Month first"], ymd: ["Year first"] },
  name: { level: ["Several, level"], "one player": ["One player"] },
  sender: { nobody: ["None of them"] },
  game: {
    correct: ["Correct it", "the file is right"],
    "keep stored": ["Keep stored", "the file is wrong"],
    "keep both": ["Keep both", "both count in the league"],
    "same game": ["The same game"],
    "another game": ["Another game"],
  },
};

const SUBJECTS: Record<string, string> = {
  numbers: "The numbers are",
  points: "Which points count",
  players: "Who played",
  dates: "Dates are written",
  year: "The year",
  tab: "The sheet",
};

const FOR_ALL: Record<string, string> = {
  chatter: "All of these are chatter",
  result: "All of these are results",
  ignore: "Leave all these rows out",
  correct: "Correct them all",
  "keep stored": "Keep all as stored",
  "keep both": "Keep both of each",
};

/** A player's name, or an answer in one's own words, stays as it is. */
function wording({ id }: Part, role: string): Wording {
  const known = ROLES[id.split(" ")[0] as string] ?? {};
  return Object.entries(known).find(([each]) => each === role)?.[1] ?? [role];
}

export const roles = {
  subject: ({ id }: Part) => SUBJECTS[id] ?? capital(id),
  label: (part: Part, role: string) => wording(part, role)[0],
  hint: (part: Part, role: string) => wording(part, role)[1],
  inFull: (part: Part, role: string) => dotted(...wording(part, role)),
  forAll: (role: string) => FOR_ALL[role],
  open: "What is it?",
  leftOut: "Left out",
  other: "Something else",
  reword: "Put it in other words…",
  ownWords: ({ kind, choices }: Part) =>
    kind === "line" ? "Or say what it means" : choices.length ? "Or type your answer" : "Your answer",
  useWords: "OK",
};
