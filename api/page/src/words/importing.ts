// The words of bringing games in, which are fetched with that screen.
import type { Schemas } from "../wire/types";
import { count, day, dotted, number } from "./phrases";

const PROSPECTS: Record<Schemas["GamePreview"]["status"], string> = {
  created: "new",
  extended: "adds to a game that is here",
  corrected: "corrects a game that is here",
  unchanged: "here already",
  differs: "differs from a game that is here",
  erased: "was erased here, and stays out",
};

export const importing = {
  title: "Import games",
  intro: "Bring in a game from your notes or a chat, years of results from a spreadsheet, or a backup.",
  choose: "Choose files",
  paste: "Or paste text, or cells from a spreadsheet",
  example: "Players: Ann, Bob and Cy\nBob won, then Ann, Cy last",
  read: "Read it",
  pasted: "The pasted text",
  remove: (name: string) => `Leave out ${name}`,
  store: (ready: number, all: number) => (ready && ready < all ? `Store ${ready} of the ${all}` : "Store"),
  storing: "Storing…",
  seeGames: "See the games",
  seeLeague: "See the league",
  atLine: (line: number, message: string) => `Line ${line}: ${message}`,
  mendLine: (line: number) => `Go to line ${line}`,
  mendFile: "Nothing in it will be stored. Mend the file, and choose it again.",
  toAnswer: (questions: number) => `${count(questions, "question")} to answer`,
  startAgain: "Undo my answers",
  theFile: "How it is read",
  tapARole: "Tap a green label to change it.",
  firstRows: "These are its first rows.",
  showAll: (rows: number) => `Show ${number(rows)} more`,
  league: "The league would be",
  leagueHeadings: ["Player", "Points", "From this", "Rounds"],
  backup: "A backup. Whatever it has that is missing here will be added.",
  prospects: ({ created, extended, corrected, unchanged, differs, erased }: Record<string, number>) =>
    dotted(
      created && count(created, "new game"),
      extended && `${count(extended, "game")} with more to add`,
      corrected && `${count(corrected, "game")} to correct`,
      erased && `${number(erased)} erased here`,
      differs && count(differs, "game that differs", "games that differ"),
      unchanged && `${number(unchanged)} here already`,
    ),
  gameTitle: (game: Schemas["GamePreview"]) => dotted(day(game.date), game.title),
  about: (game: Schemas["GamePreview"]) =>
    dotted(count(game.rounds, "round"), game.findings && count(game.findings, "broken rule"), PROSPECTS[game.status]),
  whatWasRead: "What was read",
  moreLines: (lines: number) => `and ${count(lines, "more line")}`,
  moreGames: (games: number) => `And ${count(games, "more game")}.`,
  whoIs: (name: string) => `Who is ${name}?`,
  asWritten: (name: string) => `Keep “${name}”`,
  rules: "Which rules did you play?",
  differs: (games: number) =>
    `${count(games, "game is", "games are")} here already, and ${games === 1 ? "goes" : "go"} differently in the file. If you keep both, both count in the league.`,
  keepBoth: "Keep both",
  outcome: (changed: number, same: number) =>
    `${count(changed, "game")} added or brought up to date.${same ? ` ${count(same, "game was", "games were")} here already.` : ""}`,
  alsoAdded: (entries: string[]) => `Also added: ${entries.join("; ")}.`,
  passedOver: (entries: string[]) => `Changed here since, and so not brought back: ${entries.join("; ")}.`,
  leftOut: ({ name, title, date, message }: Schemas["GameLeftOut"]) =>
    `${title ? `${title} (${day(date)})` : `Game ${name}`} was left out. ${message}`,
};
