// The sentences about many games: the league, its nights, and running the club.
import type { Career, Member, Schemas, Season, Summary } from "../wire/types";
import { and, count, day, decimal, dotted, number, ordinal, signed } from "./phrases";

type Dates = { since: string | null; until: string | null };

const dates = ({ since, until }: Dates) =>
  since && until ? `${day(since)} to ${day(until)}` : since ? `from ${day(since)}` : until && `to ${day(until)}`;

const terms = ({ points, best_nights, min_rounds }: Season) =>
  dotted(
    points.length > 0 && `Points by place: ${points.map(number).join(", ")}`,
    best_nights && `Best ${count(best_nights, "night counts", "nights count")}`,
    min_rounds && `${count(min_rounds, "round")} to be ranked`,
  );

const FIGURES = {
  points: "points",
  rounds: "rounds",
  points_per_round: "points a round",
  firsts: "first places",
  lasts: "last places",
  form: "form",
  rating: "rating",
  penalties: "penalties",
  rises: "rises from last to first",
  streak: "winning streak",
  best_streak: "best streak",
  ahead: "rounds ahead of",
  behind: "rounds behind",
};

const whose = (name: string, figure: keyof typeof FIGURES, against = "") =>
  `${name}'s ${FIGURES[figure]} ${against}`.trim();

export const league = {
  title: "League",
  share: "Share",
  shareTitle: "This table, to look at only",
  revoke: {
    title: "Stop every shared link?",
    text: "Nobody will be able to open the league by a link shared so far.",
    yes: "Stop the links",
  },
  revoked: "The links no longer work.",
  empty: "No finished rounds yet.",
  notShared: "Ask whoever runs the games for a link to the league.",
  allGames: "All games",
  period: (standings: Schemas["Standings"]) => dotted(standings.season, dates(standings)) || "All games",
  terms,
  chooseDates: "Choose dates",
  show: "Show",
  table: "The league table",
  player: "Player",
  columns: {
    points: "Points",
    rounds: "Rounds",
    points_per_round: "Per round",
    firsts: "Firsts",
    lasts: "Lasts",
    form: "Form",
    rating: "Rating",
  },
  value(player: Career, column: Schemas["Standings"]["sort"]): string {
    if (column === "rating") return player.ratings.length ? `${player.rating}` : "–";
    return decimal(player[column], column === "points_per_round" ? 2 : column === "form" ? 1 : 0);
  },
  unranked: "–",
  hint: "Tap a heading to sort, or a figure for its rounds. The table scrolls sideways.",
  explained: "What the figures mean",
  explanations: [
    "Points include penalties, and leave out any nights beyond a season's best.",
    "Per round is all of a player's points, over all their rounds. Form is the same, over their latest ten.",
    "Rating weighs whom a player finished ahead of, over the latest 500 rounds. Everyone starts at 1500, and gains most by beating those rated higher.",
    "A player with – for a rank has not yet played the season's least number of rounds.",
  ],
  race: "The race",
  raceSpoken: (players: Career[]) =>
    `Points after each night. Now: ${players.map((each) => `${each.name} ${number(each.points)}`).join(", ")}`,
  day,

  whose,
  opens: (value: string | number, name: string, figure: keyof typeof FIGURES, against?: string) =>
    `${value}: ${whose(name, figure, against)}`,
  roundsBehind: (rounds: number) => (rounds ? `${count(rounds, "round")}, the newest first` : "There are none."),
  round: ({ date, round }: Schemas["RoundBehind"]) => dotted(day(date), round && `Round ${round}`),
  placings: ({ placings }: Schemas["RoundBehind"]) =>
    dotted(...placings.map(({ name, place }) => `${place ? ordinal(place) : "?"}\u00a0${name}`)),
  aside: ({ penalty, dropped }: Schemas["RoundBehind"]) =>
    dotted(
      penalty && `${penalty < 0 ? "Penalty" : "Bonus"} ${signed(penalty)}`,
      dropped && "Not among the best nights",
    ),
  earlier: "Earlier rounds",

  noRecord: "No finished rounds yet. The record starts with the first.",
  career: (player: Career) =>
    `${count(player.rounds, "round")} on ${count(player.nights, "night")}, with an average place of ${decimal(player.average_place, 1)}.` +
    (player.dropped ? ` ${count(player.dropped, "point")} from weaker nights left out.` : ""),
  titles: (titles: Record<string, number>) =>
    dotted(...Object.entries(titles).map(([title, times]) => `${title} ×${times}`)),
  records: {
    form: "Latest places",
    streak: "Winning streak",
    best_streak: "Best streak",
    rises: "From last to first",
    penalties: "Penalties",
  },
  latest: (places: (number | null)[]) => places.map((place) => place ?? "?").join(" "),
  ratings: "Rating after each round",
  places: "Places",
  rivals: ["Against", "Ahead", "Behind"],
  misspelt: "Another spelling of someone else?",
  countAs: (name: string) => `Count ${name} as`,
  merge: "Merge",
  askMerge: (name: string, into: string) => ({
    title: `Count ${name} as ${into}?`,
    text: `The league will show all of ${name}'s rounds under ${into}. This can be undone, under Club.`,
    yes: "Merge them",
  }),
};

export const night = {
  all: "Nights",
  earlier: "Earlier nights",
  title: day,
  tables: (tables: number) => count(tables, "table"),
  about: ({ season, tables }: Schemas["Night"]) => dotted(count(tables.length, "table"), season),
  none: "No game has this date now.",
  others: "See the other nights",
  theTables: "The tables",
  scoredBy: (name: string) => `Scored by ${name}`,
  result: "The night's result",
  share: "Share as a picture",
  picture: "The night's result, as a picture",
};

export const draw = {
  title: "Several tables",
  who: "Who is here?",
  everyone: "+ All of them",
  by: "Draw",
  ways: { random: "At random", standing: "By standing" },
  tables: "Tables",
  asNeeded: "As needed",
  extras: "Rules and season",
  draw: "Draw the tables",
  again: "Draw again",
  back: "Change who is here",
  table: (at: number) => `Table ${at + 1}`,
  swapHint: "To swap two players, tap both.",
  countsIn: (season: string) => `These games will count in ${season}.`,
  scorerOf: (at: number) => `Scorer of table ${at + 1}`,
  me: "This phone",
  noScorers:
    "This phone can record any table, or hand one over. To give a table to somebody now, add a scorer under Club.",
  start: "Start the tables",
};

export const organising = {
  title: "Club",

  members: "Members",
  addMember: "Add a member",
  addMemberHint: "A lasting link to their games and the league",
  memberName: "Name, as it is in the games",
  role: "They may",
  roles: { member: "Play, and see their own games", scorer: "Also start and score games" },
  makeLink: "Make their link",
  member: ({ role, since }: Member) => dotted(role === "scorer" && "Scorer", `Since ${day(since.slice(0, 10))}`),
  askSamePerson: (why: string) => ({
    title: "Is it the same person?",
    text: `${why} If this is somebody new, cancel, and give them a name of their own.`,
    yes: "Same person",
  }),
  theirLink: "Their own link: for nobody else",
  revoke: ({ name }: Member) => ({
    title: `Stop ${name}'s link?`,
    text: "Every phone that used it is signed out. Their games and records stay, and so do other people's links.",
    yes: "Stop the link",
  }),
  stop: "Stop this link",

  seasons: "Seasons",
  addSeason: "Set up a season",
  addSeasonHint: "Its dates, points and terms",
  season: (season: Season) => dotted(dates(season), terms(season)),
  notSetUp: "Named in games, and not set up",
  seasonName: "The season's name",
  holds: "It holds the games that name it, and those within its dates that name no season.",
  points: "Points by place",
  pointsHint: "From first place down, such as 5, 3, 1. Leave it empty for each game's own points.",
  badPoints: "Give the points as whole numbers, such as 5, 3, 1.",
  minRounds: "Least rounds",
  bestNights: "Best nights",
  termsHint: "With fewer rounds a player is not ranked. Only so many of their best nights count. Either may be empty.",
  saveSeason: "Save the season",
  seasonExists: (name: string) => `There is already a season called ${name}.`,
  remove: "Remove this season",
  askRemove: (name: string) => ({
    title: `Remove ${name}?`,
    text: "Its dates, points and terms are forgotten. Its games stay.",
    yes: "Remove it",
  }),

  names: "Names",
  rename: "Rename a player",
  renameHint: "In every game",
  newName: "New name",
  renameIt: "Rename them everywhere",
  renamed: (to: string, { games, left }: Schemas["Renamed"]) =>
    `They are ${to} in ${count(games, "game")}.` +
    (left.length ? ` ${count(left.length, "game")} could not be changed here, and will count for ${to} anyway.` : ""),
  merged: ({ name, into }: Schemas["Merge"]) => `${name} counts as ${into}`,
  mergedHint: "Tap to undo",
  askUnmerge: ({ name, into }: Schemas["Merge"]) => ({
    title: `Set ${name} apart from ${into}?`,
    text: "The league will show them as two people again.",
    yes: "Undo the merge",
  }),

  data: "Your data",
  backupHint: "Every game and season, in one file",
  sendingCode: "Code for sending games",
  sendingHint: "For games that were recorded on a phone alone",
  onlySends: "It sends games, and opens nothing else",
  whereToPaste:
    "Copy this link. Then open the game in the app on this phone, and paste it under Menu, Move this game, Send to the club.",
  results: "Save every round as a sheet",
  resultsHint: "For a spreadsheet, as CSV",

  saveChanges: "Save the changes",
  scorer: "Scorer",
  noScorer: "None",
  erase: "Erase this game",
  eraseHint: "For good",
  askErase: (game: Summary) => ({
    title: `Erase ${game.title} for good?`,
    text:
      `This cannot be undone. The game of ${day(game.date)} between ${and(game.players)}, with ${count(game.rounds, "round")}, ` +
      "every play and every note, will be gone from the club's records. " +
      "To leave it out of the league and still have it, put it away instead.",
    yes: "Erase it for good",
    isGrave: true,
  }),
  erased: "The game is erased.",
};
