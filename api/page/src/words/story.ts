// The words of a game's story. The server words each remark and award.
export const story = {
  rounds: "Round by round",
  round: "Round",
  other: "Other",
  total: "Total",
  awards: "Awards",
  reviewing: (done: number, of: number) => `Looking for the luckiest deal and the best play: ${done} of ${of} rounds`,
  reviewRound: "Review this round",
  replayRound: (round: number) => `Replay round ${round}`,
  shared: "A shared game",
  readOnly: "From a link. Nothing is stored",
  opening: "Opening the game. The first time, this fetches the referee, which is about 9 MB",
  noRounds: "No round had been finished.",
};
