// Every sentence that the page itself says. Verdicts and rules are worded by the server, where the engine is.
import type {
  Debt,
  Decision,
  FindingCode,
  Happening,
  Problem,
  Schemas,
  Seat,
  Shape,
  State,
  Summary,
  TableState,
} from "../wire/types";
import { UNREMEMBERED } from "../wire/types";
import { draw, league, night, organising } from "./club";
import { and, capital, count, day, dotted, LANGUAGE, number, ordinal, signed } from "./phrases";
import { story } from "./story";

/** An entry that no player made is signed with a role. */
const isRecorder = (by: string) => by === "host" || by === "owner";

const inPlaces = (names: readonly string[]) =>
  dotted(...names.map((name, at) => name !== UNREMEMBERED && `${ordinal(at + 1)} ${name}`)) || "in an unknown order";
const totals = (scores: Record<string, number>) =>
  dotted(...Object.entries(scores).map(([name, score]) => `${name} ${number(score)}`));

function owed({ number: cards, kind }: Debt): string {
  const amount = cards === 1 ? "card" : `${cards} cards`;
  if (kind === "any") return cards === 1 ? "any card" : `any ${amount}`;
  return kind === "dealt" ? `any dealt ${amount}` : `${kind} ${amount}`;
}

const RANKS: Record<string, string> = { J: "jack", Q: "queen", K: "king", A: "ace", JK: "joker", "?": "Didn't see it" };
const SUITS: Record<string, string> = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

const FINDINGS: Record<FindingCode, string> = {
  game_over: "The game is over",
  round_over: "The round is over",
  not_your_turn: "Out of turn",
  must_lead: "A lead is needed",
  wrong_pass: "Not a time to pass",
  wrong_gift: "Not the cards that are owed",
  card_exhausted: "No such card is left",
  card_not_held: "Not in that hand",
  not_a_combination: "Those don't go together",
  wrong_shape: "Not the same kind of play",
  too_low: "Doesn't beat it",
  bad_deal: "Something is wrong with the deal",
  record_mismatch: "The record disagrees",
};

const PHONE_ROLES: Partial<Record<Schemas["Phone"]["role"], string>> = {
  owner: "Organiser",
  host: "Host",
  scorer: "Scorer",
  spectator: "Watching",
  sender: "Sends games",
};

const moment = (at: string) => new Date(at).toLocaleString(LANGUAGE, { dateStyle: "medium", timeStyle: "short" });

export const words = {
  product: "presidentlog",
  back: "Back",
  cancel: "Cancel",
  close: "Close",
  loading: "One moment…",
  tryAgain: "Try again",
  reload: "Reload",
  number,
  ordinal,
  inPlaces,
  totals,
  gain: (points: number) => (points ? signed(points) : ""),
  inTurn: (names: readonly string[]) => names.join(" → "),
  author: (name: string) =>
    name && `– ${({ host: "the recorder", owner: "the organiser" } as Record<string, string>)[name] ?? name}`,
  finding: (code?: string | null) => FINDINGS[code as FindingCode] ?? "Against the rules",

  refusal({ status, detail }: Partial<Problem>): string {
    if (status === 401)
      return "This phone is not signed in to that. Its link may have been replaced: ask for a new one.";
    return detail ?? "The game's computer cannot be reached. Check the Wi-Fi.";
  },

  cards: {
    suits: SUITS,
    none: "No cards",
    inferred: (card: string) => `${card}, worked out`,
    spoken: (rank: string, suit: string, claim?: string) =>
      (RANKS[rank] ?? rank) + (suit && ` of ${SUITS[suit]}`) + (claim ? ` as ${claim}` : ""),
  },

  copy: {
    copy: "Copy",
    copied: "Copied",
    selected: "Selected",
    link: "Link",
    code: "QR code for the link",
    unreachable:
      "Other phones cannot open this address. Start presidentlog for the whole Wi-Fi, and use the link that it prints.",
  },

  home: {
    importGames: "Import games",
    games: "Games",
    welcome: "Keep the score, and the peace",
    whatThisIs:
      "Play President with real cards. One phone records the game, settles a contested play by your own rules, and replays it all later.",
    howToJoin: "To join a game, scan the code on the recorder's phone.",
    howToHost: "To start one, open the link that the computer showed when presidentlog was started, or paste it here.",
    link: "Link or password",
    signIn: "Sign in",
    judge: "Is that legal?",
    yourGames: "Your games",
    carryOn: "Carry on",
    sitDown: "Sit down",
    sameAgain: "Same again",
    yourRecord: "Your record",
    recordHint: "Places, streaks and head-to-heads",
    noGamesOfYours: "When a game is started with your name in it, it will be here.",
    stillOrganiser: "That is a member's link. This phone is the organiser's, and stays so.",
    newGame: "New game",
    search: "Search names, titles and notes",
    filters: "More ways to search",
    player: "Player",
    since: "From",
    until: "To",
    anyRules: "Any",
    show: "Show",
    kinds: { "": "All games", disputed: "With a contested play", archived: "Put away" },
    noGames: "No games yet. Start one, and it will be here.",
    noMatch: "No game matches that.",
    older: "Older games",
    alone: "Use this phone alone",
    samples: "Sample games",
    samplesHint: "Made-up games to replay and argue over. They do not count in your league.",
    tapsWaiting: (taps: number) => `${count(taps, "tap is", "taps are")} waiting: open the game`,
    day,
    about: (game: Summary) =>
      dotted(
        count(game.rounds, "round"),
        game.season_leaders.length > 0
          ? `${and(game.season_leaders)} ${game.over ? "top" : "ahead"} on season points`
          : game.leaders.length > 0 && `${and(game.leaders)} ${game.over ? "won" : "ahead"}`,
        game.disputes && `${game.disputes} contested`,
      ),
    found: (text: string) => `“${text}”`,
    optionsOf: (title: string) => `More for ${title}`,
    replayOf: (title: string) => `Replay ${title}`,
    names: and,
  },

  newGame: {
    who: "Who is playing?",
    order: "Go clockwise. The last one deals first.",
    name: "Name",
    add: "Add",
    remove: (name: string) => `Remove ${name}`,
    again: (name: string) => `+ ${name}`,
    how: "How do you play?",
    later: "Not sure? Just start. When a play is refused, tap “That's our rule”.",
    extras: "Title and season",
    gameTitle: "Title",
    season: "Season",
    noNames: "Add the players' names first.",
    start: "Start the game",
  },

  rules: {
    title: "Rules",
    ours: "Our rules",
    game: "Game",
    forPlayers: (players: number[]) => `For ${players.join(" to ")} players.`,
    changes: "Your changes",
    powers: "Cards with powers",
    tapACard: "Tap a card, and say what it does.",
    otherPlay: "Or another play",
    choose: "Choose…",
    subject: capital,
    does: (subject: string) => `${capital(subject)}…`,
    done: "Done",
    more: "More house rules",
    search: "Find a rule",
    noMatch: "No rule matches that.",
    somethingElse: "Something else…",
    own: capital,
    answers: {
      on: "Yes",
      off: "No",
      none: "None",
      usual: "The usual",
      auto: "As needed",
      forbid: "No",
      allow: "Yes",
      skip: "Yes, and it skips",
      plain: "No",
      clear: "Yes",
      single: "Yes, even one 2",
      all: "Yes",
      even: "Equal hands",
      mixed: "Yes, in any suits",
      best: "Their best",
      any: "Any",
      worst: "Their worst",
      dealt: "Any they were dealt",
      dealer_left: "Left of the dealer",
      first: "The winner",
      last: "The loser",
      joker: "Jokers",
      places: "By place",
    } as Record<string, string>,
    clash: (changes: string[]) =>
      `That clashes with another of your rules. It would work like this: ${changes.join(" ")}`,
    unreadable: "The rules in that link could not be read, so these are the plain ones.",
    badAnswer: (wanted: string) => `That answer does not fit. Give ${wanted}.`,
    acceptChanges: "Change that too",
    saveAs: "Save these rules as",
    save: "Save rules",
    saved: (name: string) => `Saved as ${name}.`,
    name: "What you call these rules",
    change: "Change the rules",
    others: "Other rules",
    shareOrPrint: "Share or print",
    changeIsWaiting: "These hold for this round. They have been changed for the next.",
    notChangedYet: "Not changed yet: tap a button below",
    useThese: "Use these rules",
    allAlong: "All along",
    fromNextRound: "From next round",
    changed: "The rules are changed.",
    changedForNextRound: "The rules change with the next deal.",
    unchanged: "The rules stay as they were.",
    share: "Share",
    print: "Print",
    scan: "Anyone can open this. It shows no game.",
    startWith: "Start a game with these rules",
    examples: "Examples",
    verdict: (isLegal: boolean) => (isLegal ? "Yes. " : "No. "),
    numbered: "The referee's rules in full",
    ruling: " (our ruling, where published rules are silent)",
  },

  judge: {
    open: "Legal?",
    pile: (playsUnder: number) => (playsUnder ? `Top of ${playsUnder + 1} plays` : "On the pile"),
    play: "The play",
    tapThePile: "Tap the cards that lie on top of the pile. For a lead, tap “The play” first.",
    onToThePlay: "And on that goes…",
    notTogether: "Those cards don't make a play yet.",
    didYouMean: (cards: string, top: string) => `${cards} on ${top}?`,
    suitFirst: "To give a card's suit, tap the suit and then the card.",
    tapThePlay: (isLead: boolean) => (isLead ? "Tap the cards that are led." : "Tap the cards that go on it."),
    lay: "Next play",
    again: "Start again",
    revolution: "Revolution",
    keep: "Put it to the table",
    otherRules: "Other rules",
    whichRules: "Which rules?",
    verdicts: { legal: "Yes", irregular: "No", undecided: "Maybe" },
  },
  verdict: {
    wouldGo: (isRefused: boolean) => (isRefused ? "What would have gone:" : "What else would have gone:"),
    ruleOf: (rules = "The rule") => `${rules}:`,
    share: "Share",
    picture: "The verdict as a picture",
  },
  picture: { save: "Save the picture", send: "Send it", hold: "Or press and hold the picture to send it." },

  league,
  night,
  draw,
  organising,

  table: {
    title: (state: State, isPlaying: boolean) =>
      isPlaying
        ? `Round ${state.round || 1}`
        : state.phase === "over"
          ? "The game is over"
          : state.round
            ? `Round ${state.round} is over`
            : "Ready to deal",
    waiting: (names: string[]) => `Waiting for the next deal: ${and(names)}`,
    seatStatus(seat: Seat, isBrief: boolean): string {
      if (seat.drop) return seat.drop === "foul" ? "out, foul" : "has fallen";
      if (seat.out) return seat.place ? `out, ${ordinal(seat.place)}${seat.place_presumed ? "?" : ""}` : "out";
      const cards = `${seat.at_most ? "≤" : ""}${seat.count}`;
      const doing = seat.skipped ? "skipped" : seat.passed && (seat.pass_presumed ? "passed?" : "passed");
      if (doing) return isBrief ? doing : `${cards} · ${doing}`;
      return `${cards} ${seat.count === 1 ? "card" : "cards"}`;
    },
    news(happened: Happening[], seats: Seat[]): string | null {
      const wentOut = (seat: Seat) => happened.some(({ type, player }) => type === "went_out" && player === seat.name);
      const dropped = seats.find((seat) => seat.why_dropped && wentOut(seat));
      if (dropped) return dropped.why_dropped;
      const said: Record<string, (name: string) => string> = {
        order_reversed: () => "The ranks turn over!",
        play_turned: () => "Play turns round",
        went_out: (name) => `${name} is out`,
        trick_won: (name) => `${name} wins the trick`,
        skipped: (name) => `${name} is skipped`,
      };
      const news = happened.flatMap(({ type, player, presumed }) => (presumed ? [] : (said[type]?.(player) ?? [])));
      return dotted(...news.slice(0, 2)) || null;
    },
    leadsAfterPasses: (name: string) => `All passed? ${name} leads`,
    reversed: "Lowest is best",
    turned: "Anticlockwise",
    lock: (suits: string) => `Locked to ${suits}`,
    untracked: "Some plays were missed",
    ownPhone: "records on their own phone",
    asDealt: "Less any cards that were not seen",
    contest: "Contest",
    about: (title: string | undefined, rules: string) => dotted(title, rules),
    ruling: "Ruling",
    changed: "Changed",
    recordChanged: "The record was changed",
    contested: "Contested",
    stopped: (taps: number) => (taps > 1 ? `${number(taps)} waiting` : "A tap is waiting"),
    offline: (taps: number) => (taps ? `Offline: ${taps} kept` : "Offline"),
    notSaved: (taps: number) => `${taps} not saved`,
    notSent: (taps: number) => `${count(taps, "tap")} not sent`,
    undo: "Undo",
    undone: (line: string) => `Undone: ${line === "end" ? "the end of the game" : line}`,
    allPass: "All pass",
    pass: "Pass",
    takeTrick: "Take trick",
    secretKept: "The cards are noted",
    nextDeal: "Next deal",
    whoWasThat: "Who was that?",
    alreadyRecorded: "Another phone had recorded that.",
    caughtUp: (line: string) => `The record has caught up, and has “${line}”.`,
    passWasFilledIn: (names: string[]) => `Another phone's play has filled in the pass of ${and(names)}.`,
    passNeedsNoTap: "Your pass needs no tap: the next play fills it in.",
    outCleanly: (name: string) => `${name} is out, with no foul.`,
    wasFoul: "It was a foul",
    wasNoFoul: "It was no foul",
  },

  pile: {
    title: "Change a play",
    who: "Who played it?",
    what: "Or what was it?",
    takeOut: "Take it out",
    changed: (line: string) => `Now “${line}”`,
    takenOut: (line: string) => `Taken out: ${line}`,
    notJudgedYet: "This play has not been judged yet. Undo takes it back.",
    hasMovedOn: "That play has left the pile. To change it, open the menu, then Referee and Fix the record.",
    notYours: "The recorder can change another player's play.",
    waitsForHome: "Until the Wi-Fi is back, only the very last tap can be changed.",
  },

  lostTrack: {
    title: "Who has gone out?",
    hint: "Tap anyone who went out while you were not looking, the first of them first.",
    nobody: "Nobody has",
    carryOn: "Carry on",
  },

  prompt: {
    recordingFor: (name: string) => `Recording for ${name}`,
    notepad: (name: string | null) => (name ? `${name} next? Or tap a seat` : "Tap a seat, then the play"),
    starting: (taps: number) => dotted("Starting the referee…", taps && `${taps} kept`),
    judging: "One moment…",
    stopped: "That was not recorded yet",
    tip: {
      passes: "Passes need no tap.",
      how: "Drag the card to whoever played it, or tap their seat first.",
      gotIt: "Got it",
    },
    whoLeads: "Who leads? Tap their seat",
    elsewhere: "on their own phone",
    leads: (name: string | null) => (name ? `${name} leads` : "You lead"),
    orLeads: (isYou: boolean): string => (isYou ? ", or lead" : ", or leads"),
    ownPlay: (name: string | null) => (name ? `${name} may go on, or take the trick` : "Go on, or take the trick"),
    needs: (name: string | null) => (name ? `${name} needs ` : "You need "),
    turn: (name: string | null) => (name ? `${name} to play` : "Your turn"),
  },

  keypad: {
    times: (size: number) => `×${size}`,
    shapeName: ({ kind, size }: Shape) =>
      kind === "bomb" ? "Bomb" : kind === "run" ? `Run of ${size}` : size === 1 ? "Single" : `Set of ${size}`,
    moreShapes: "More",
    whichShape: "What kind of play?",
    whichCards: "Which cards?",
    whichWild: "Which card was the wild one?",
    wild: (wilds: number) => (wilds ? `Wild ×${wilds}` : "+ Wild"),
    other: "Other",
    erase: "Take the last card off",
    takeOff: (card: string) => `Take the ${card} off`,
    missedSeat: "Not recorded. Drop the card on a seat.",
    notPlayable: (name: string) => `${name}, not playable`,
    done: (cards: number) => (cards ? `Done: ${count(cards, "card")}` : "Done"),
  },

  say: {
    title: "Say or type",
    label: "What happened",
    send: "Record it",
    hint: ([one = "", other = one]: readonly string[]) =>
      `Type, or use the keyboard's microphone: “${one} plays two nines, ${other} passes”. Leave the name out for whoever is due.`,
    understood: "What was understood",
    unread: "It cannot be shown just now. It will be read once it can be.",
    note: (text: string) => `Note: ${text}`,
    stayOpen: "Stay open",
    table: ({ turn, pile }: State) => turn && `${turn} to ${pile.length ? "play" : "lead"}`,
    doubtful: "Not for sure",
    tapDoubts: "Not sure of those with a ?. Tap one to change it.",
    orWasIt: (said: string) => `For “${said}”, or was it:`,
    nothingElse: "Nothing else sounds like that. Change the words.",
  },

  seat: {
    isOut: "Is out",
    stillHasCards: "Still has cards",
    more: "Options",
    enterHand: "Enter the hand",
    handOf: (name: string) => `${name}'s hand`,
    handHint: "As it was dealt. The others cannot see it until the round is over.",
    showsCards: "Shows cards",
    shows: (name: string) => `${name} shows`,
    givesCards: "Gives cards",
    givesTo: (name: string) => `${name} gives cards to`,
    gives: (name: string, to: string) => `${name} gives ${to}`,
    dropsCards: "Lays cards aside",
    drops: (name: string) => `${name} lays aside`,
    callsRevolution: "Calls a revolution",
    leaves: "Leaves the game",
    cardsLeft: "Cards left",
    setCount: "Set the count",
  },

  exchange: {
    title: "The exchange",
    open: "The exchange",
    hint: "You can simply play on. Naming the cards lets the referee check them.",
    secret: "The others cannot see these until the round is over.",
    recorded: "Recorded",
    contest: "Contest the exchange",
    revolution: "Revolution",
    whoCalls: "Who calls it?",
    nameCards: (isDrop: boolean) => (isDrop ? "Name the drop" : "Name the gift"),
    debt: (debt: Debt) =>
      `${debt.player} gives ${debt.to} ${["best", "worst"].includes(debt.kind) ? "their " : ""}${owed(debt)}`,
    trade: (tribute: Debt, back?: Debt) =>
      `${tribute.player} gives ${tribute.to} ${tribute.kind === "best" ? "their " : ""}${owed(tribute)}` +
      (back ? `, for ${back.kind === "worst" ? `${back.player}'s ` : ""}${owed(back)}` : ""),
    handover: ({ player, to, number: cards }: Schemas["Handover"]) =>
      to ? `${player} hands ${to} ${count(cards, "card")}` : `${player} lays ${count(cards, "card")} aside`,
  },

  result: {
    title: "Finishing order",
    whoWon: "Who won?",
    remembered: "How much is known",
    extents: { all: "Everyone", ends: "First and last", winner: "Winner only" },
    hints: {
      all: "Tap the names, from first to last.",
      ends: "Tap who won, then who was last. The others get no title or points.",
      winner: "Tap who won. The others get no title or points.",
    },
    last: "last",
    save: "Save the result",
  },

  between: {
    headline({ phase, winners, result }: State): string {
      if (phase === "over")
        return winners.length
          ? `${and(winners)} ${winners.length > 1 ? "share" : "wins"} the game`
          : "No rounds were finished";
      const [first, title] = [result?.finish[0], result?.titles[0]];
      if (first === UNREMEMBERED) return "Nobody remembers who won";
      return !first
        ? "Shuffle the cards"
        : title && title !== "Winner"
          ? `${first} is ${title}`
          : `${first} wins the round`;
    },
    scores: "Scores",
    ownPoints: "Game",
    seasonPoints: "Season",
    inSeason: (points: number) => `(${number(points)})`,
    inBrackets: "(season points)",
    place: (place: number, isPresumed: boolean) => `${place}${isPresumed ? "?" : ""}`,
    reopen: (name: string) => ({
      title: `Does ${name} still have cards?`,
      text: "The round will carry on from where it stopped.",
      yes: "Still has cards",
    }),
    notAllSeen: "Some plays were not seen. Is this order right?",
    handsSealed: "Is this order right? Hands stay hidden until you say so.",
    orderIsRight: "Yes, it is",
    orderIsWrong: "No, change it",
    next: (dealer: string, leader: string | null) =>
      `Next: ${dealer} deals${leader === dealer ? " and leads" : leader ? `, ${leader} leads` : ""}`,
    seats: (names: string[]) => `Seats: ${names.join(" → ")}`,
    nextRound: "Next",
    presumed:
      "Not every place is known, so sit and swap cards as you agree. To give the seats and the dealer, tap Players.",
    reallyMove: "Do you really change seats?",
    weMove: "Yes, we move",
    stayPut: "No, we stay put",
    justTheResult: "Just the result",
    deal: (round: number) => `Deal round ${round}`,
  },

  players: {
    title: "Players",
    seats: "Seats and dealer",
    dealer: "Dealer",
    reorder: "To change the order, tap the names clockwise.",
    reverse: "Reverse",
    waiting: "Waiting for the next deal",
    tapIfLeaving: "Tap if they leave",
    newcomer: "Somebody new",
    joins: "Joins the game",
    leave: (name: string, isPlaying: boolean) => ({
      title: `Is ${name} leaving?`,
      text: `${isPlaying ? "The round goes on without them. " : ""}They keep their points, and can join again.`,
      yes: `${name} leaves`,
    }),
  },

  recorders: {
    anotherRecords: "Another phone is recording.",
    recordHere: "Record on this phone",
    takeOver: {
      title: "Record on this phone?",
      text:
        "The other phone will stop recording. If that was this phone, before the computer's address changed, " +
        "taps may be waiting in its old tab. Go there first, and tap Offline to carry them over.",
      yes: "Record here",
    },
    anotherRecordsYou: "Another phone records your plays.",
    recorderRecordsYou: "The recorder records your plays.",
    recordOwn: "Record my own plays",
    mySeat: "This is me",
    mySeatHint: "To see your own hand and gifts",
    sitDown: (name: string) => ({
      title: `Are you ${name}?`,
      text: `This phone will see ${name}'s hidden cards. Any other phone of ${name}'s is told.`,
      yes: `I am ${name}`,
    }),
    notMySeat: "This is not me",
    handBack: "Hand my seat back",
    takeBack: (name: string) => `Record for ${name} from now on`,
    recordedElsewhere: "Recorded by another phone",
    thatIsTheOne: "That is the one",
    didAgain: "I did it again",
    didToo: (name: string) => `${name} did too`,
  },

  onlookers: {
    alert: "Seat opened",
    title: "Your seat is open elsewhere",
    opened: ({ name, since }: Schemas["Onlooker"]) => dotted(name ?? "A program", moment(since)),
    whatNow:
      "That can see your hand and gifts. If it is not yours, tell the table. " +
      "The recorder or the organiser can sign it out, and replace your code.",
    understood: "Understood",
  },

  stopped: {
    undoOf: (line: string) => (line ? `Undo “${line}”` : "Undo"),
    behind: (taps: number) => `${count(taps, "more tap is", "more taps are")} waiting behind it.`,
    copyOut: "Copy them out",
    discard: "Discard it",
    nothingUndone: "Nothing was undone",
    seeRuling: "See the ruling",
    leaveIt: "Leave it",
    discardThem: "Discard them all",
    discardAll: (taps: number) => ({
      title: `Discard ${count(taps, "tap")}?`,
      text: "None of them has been recorded.",
      yes: "Discard them",
    }),
    handedOver: "This phone no longer records",
    onlyWatches: "The recording was handed over before these taps were sent.",
    movedOn: "The game has moved on",
    gotInFirst([first, ...later]: Schemas["Change"][]): string {
      if (!first) return "The record changed before your tap arrived:";
      const more = later.length ? `, with ${count(later.length, "more change")},` : "";
      return `“${first.text}” was ${first.correction ? "corrected" : "recorded"}${more} before your tap arrived:`;
    },
    recordAnyway: "Record it anyway",
    undoWouldDiffer: "Undo would now take back something else.",
    doItHere: "Do it from here",
    leaveToThem: "Leave it to them",
    mayBeTwice: "If you both record it, it may be counted twice.",
    anotherRecords: "Another phone is recording",
    takeOverAndRecord: "Take over, and record it",
    notRecorded: "That was not recorded",
    reword: "Put it another way",
    whichOrder: "Which order is right?",
    recordHas: "By the plays that were recorded",
    youGave: "As you gave it",
    recordedOrder: (top: string[], bottom: string[]) =>
      dotted(inPlaces(top), bottom.length > 0 && `at the bottom ${and(bottom)}`),
    recordIsRight: "The record",
    orderIsRight: "My order",
    contest: "Contest it",
    takeItBack: "Take it back",
    doesNotFit: "That doesn't fit the record",
    wasAnothers: (name: string) => `That was ${name}'s`,
    missedPlay: "I missed a play",
    didNotPass: (name: string) => `${name} had not passed`,
    thenRecords: (line: string) => `then “${line}”`,
    watchForOut: "If somebody goes out early, tap their seat and Is out.",
    cameEarlier: (name: string) => `It came before ${name}'s`,
    wasLastPlay: (name: string) => `That was ${name}'s last play`,
    wentOut: (name: string) => `${name} had gone out`,
    hasCards: (name: string) => `${name} still has cards`,
    changeCards: "Change the cards",
    mayCatchUp: "The record may only be behind. Your tap goes in by itself if it comes to fit.",
    ifRecordIsRight: "If the record is right:",
    fixEarlier: "Fix an earlier play",
  },

  queue: {
    title: "Waiting to be sent",
    kept: "Your taps are kept on this phone, and will be sent in order.",
    notKept: "This browser's storage is full or switched off, so these taps are not saved. Keep this tab open.",
    judgedHere: "Meanwhile this phone is the referee. Corrections and disputes wait for the Wi-Fi.",
    notJudged: "Meanwhile nothing is judged.",
    label: "Taps that are waiting",
    newAddress: "Has the computer's address changed?",
    newAddressHint: "Type the address that the computer shows now. The game opens there, with these taps.",
    address: "The new address",
    carry: "Carry the taps over",
    badAddress: "That is not an address. It looks like 192.168.1.20:8000.",
    opened: "It has opened in a new tab. Once your taps show there, close this one. Until then they are kept here too.",
    badLink: "The link is cut short.",
    notCarried: (why: string) => `The taps were not carried over, and are still in the old tab. ${why}`,
  },

  engine: {
    fetching: "Fetching the referee, just this once…",
    settingUp: "Setting the referee up. Next time is quicker…",
    starting: "Starting the referee…",
    cannotRun: "This browser cannot run the referee. Update it, or turn Lockdown Mode off for this site.",
    cannotStart: "The referee could not be fetched or started. The first visit needs a signal.",
    stopped: "The referee stopped, perhaps for lack of memory. What was saved before is safe.",
    full: "This phone's storage is full, so that was not saved. What was saved before is safe. Free some space, and try again.",
    refused:
      "This browser refuses to store anything here, so nothing can be saved. Allow this site to keep data, or leave private browsing.",
    disconnected: "The browser has lost its hold on this phone's storage. Reload to go on: nothing is lost.",
    unreadable: (why: string) => `The games on this phone cannot be opened, and have been left alone. ${why}`,
  },

  safety: {
    title: "Keep your games safe",
    titleWithNoGames: "No sign-in: games stay on this phone",
    ready: "Ready for flight mode.",
    notReadyYet: "Not ready for flight mode yet.",
    noRoomForApp: "There is no room to keep the app for flight mode.",
    needsHttps: "From this address, the app opens only while the computer is in reach.",
    warning: "This browser may erase them.",
    onlyHere: "Your games are on this phone, and nowhere else. A backup is one file with all of them.",
    lasting: "This browser has promised to keep them, unless you clear its data.",
    mayErase: "This browser may erase them if it runs short of space, or when a private tab is closed.",
    sevenDays:
      "On an iPhone or iPad, a site's games are erased after seven days without a visit, unless it is on the Home Screen.",
    install: "Add to the Home Screen",
    installFirstOnApple:
      "Before your first game, tap Share, then Add to Home Screen, and open it from there once with a signal.",
    howToInstall: "Adding the app to the Home Screen, from the browser's menu, makes them safer.",
    howToInstallOnApple:
      "Tap Share, then Add to Home Screen. The app there starts empty: save a backup here, and import it there.",
    backUp: "Save a backup",
    lastBackup: (date: string | null) => (date ? `The last backup was on ${day(date)}.` : "There is no backup yet."),
    saved: (name: string) => `Saved as ${name}. Keep a copy off this phone.`,
    notSaved: "No backup was saved.",
    didItArrive: "Did the backup arrive?",
    lookFor: (name: string) => `Look for ${name} in your downloads, and keep a copy somewhere else.`,
    isThere: "It is there",
    isNotThere: "It is not",
    downloadsBlocked: "No backup was saved. Let this site download files, and try again.",
    savedInPart: "The backup is not whole",
    leftOut: (games: number) => `It lacks ${count(games, "damaged game")}.`,
    withoutHands: (named: Summary[], all: number) =>
      `It lacks the hands that are still hidden in ${and([
        ...named.map((game) => `${game.title} (${day(game.date)})`),
        ...(all > named.length ? [count(all - named.length, "more game")] : []),
      ])}. Save another once the round is over.`,
  },

  rescue: {
    title: "Rescue the games",
    how:
      "Save this phone's files as they are, so that nothing more is lost. On a computer, presidentlog can take out " +
      "every game that is still whole. If you have a backup, you can then start afresh here and import it.",
    save: "Save the files",
    afresh: "Start afresh",
    askAfresh: {
      title: "Erase what is on this phone?",
      text: "Every game here will be gone. Check first that the saved files have arrived.",
      yes: "Erase it all",
      isGrave: true,
    },
  },

  club: {
    send: "Send to the club",
    sendHint: "Its server takes over, and other phones can join",
    whatHappens: (host: string | null) =>
      `The game moves to ${host ?? "the club's server"}, with its whole record. This phone keeps a copy to read.`,
    link: "The club's link",
    otherLink: "Or a new link",
    address: "The club's address",
    linkHint: "The organiser has it under Club, as “Code for sending games”.",
    sendIt: "Send it",
    arrived: "The club has the game.",
    asFile: "Send it as a file instead",
    tapsFirst: "A tap is still waiting. Deal with that first.",
    notALink: "That is not the whole link. Copy all of it, with the long part after the #.",
    wrongLink: "The club does not take games by that link. Ask the organiser for the code, or send them the file.",
    unreached: (host: string) => `${host} cannot be reached. Try again later, or send it as a file.`,
    blocked: "The club's address starts with http, and this browser will not call it from here. Send it as a file.",
    forked: "The club has this game, and it has gone on differently there. Send it as a file, and they can keep both.",
    handOn: "Hand to another phone",
    handOnHint: "As a file, by any chat or AirDrop",
    askFileForPhone: {
      title: "Hand it to another phone?",
      text: "This saves the game as a file, for you to send. The other phone imports it and carries on, and this one stops recording.",
      yes: "Save the file",
    },
    askFileForClub: {
      title: "Send it as a file?",
      text: "This saves the game as a file, for you to send to the organiser. They import it, and this phone stops recording.",
      yes: "Save the file",
    },
    atTheClub: "It lives at the club now",
    carryOnAt: (host: string) => `Carry on at ${host}, where you can invite other phones.`,
    openThere: "Open it there",
    handedOn: "It has been handed on",
    howToOpen: "Send the saved file. Whoever gets it taps “Import games”, and carries on.",
    copyStays: "The copy here can be replayed, and still counts in your league.",
    handsLeftBehind:
      "Hidden hands stayed here. Once their round is over, import the game's file from its new home. " +
      "Then tap “Save its file”, and import that there.",
    sendAgain: "Send it again",
    fileAgain: "Save its file",
    takeBack: {
      title: "Record here again?",
      text: "If it went on elsewhere, import its file from there first. Two records that have both gone on cannot be joined.",
      yes: "Record here again",
    },
  },

  ourRule: {
    open: "That's our rule",
    against: (verdict = "irregular") => (verdict === "irregular" ? "That's our rule" : "Not at our table"),
    settlesIt: "It settles this, and holds from now on.",
    onThisPhone: "The judge on this phone will go by it. No game's rules change.",
    ledBy: (rule: string, name: string) => `${rule} So this was ${name}'s lead.`,
    title: "Which is your rule?",
    tapOne: "It holds from this round on. Undo takes it back.",
    onlyTheRecorder: "Only the recorder can change the rules. Show them this.",
    noneOfThese: "None of these",
    otherWays: "Every house rule is in the list of rules, where you can set your own.",
    nothingFound: "No small change to the rules does that.",
    orNoReferee: "Or turn the referee off:",
    justRecord: "Just record our game, with no referee",
    noReferee: "Plays are recorded, and not refereed.",
    adopted: (rule: string) => `Our rule: ${rule}`,
  },

  dispute: {
    title: "A contested play",
    all: "Contested plays",
    none: "No play has been contested.",
    notSentYet: "That play has not been sent yet. Contest it once it has.",
    ask: (line: string) => ({
      title: `Contest “${line}”?`,
      text: "Every phone will see the referee's verdict.",
      yes: "Contest this play",
    }),
    contestedBy: (by: string, line: string) => (isRecorder(by) ? `Contested: “${line}”` : `${by} contests “${line}”`),
    verdicts: { legal: "It's fine", undecided: "Can't tell yet" },
    followedBy: "then",
    noLongerRecorded: "This play is no longer in the record.",
    rulingOn: (line: string) => `The ruling on “${line}”`,
    outcome: (ruling?: string) => (ruling ? `Ruling: ${ruling}.` : "Not settled yet."),
    tableDecided: "That is what the table decided.",
    refereeSaid: "What the referee had said",
    more: "Votes, and other rulings",
    decisions: { dismiss: "It's fine", let_stand: "Let it stand", uphold: "Take it back" },
    votes: (names: string[], decision: Decision) =>
      `${and(names)} ${names.length > 1 ? "say" : "says"} ${{ dismiss: "it's fine", let_stand: "let it stand", uphold: "take it back" }[decision]}`,
    letItStand: "Let it stand",
    takesItBack: (name?: string | null) => (name ? `${name} takes it back` : "Take it back"),
    undoRuling: "Undo the ruling",
    details: "The evidence, and more",
    tableAsItStood: ({ counts, turn }: TableState) =>
      `Cards left at the time: ${totals(counts)}.${turn ? ` It was ${turn}'s turn.` : ""}`,
    alternatives: (isIrregular: boolean) =>
      isIrregular ? "It would be fine with any of these rules" : "Rules that would change the verdict",
    enterVotes: "Enter votes",
    otherRuling: "Another ruling",
    comment: "Comment",
    commentHint: "Say what you saw",
    addComment: "Add",
  },

  ruling: {
    decision: "Decision",
    decisions: { uphold: "The play was wrong", dismiss: "The play was fine", let_stand: "Wrong, but let it stand" },
    remedy: "What follows",
    remedies: {
      "": "Nothing",
      take_back: "It is taken back",
      correct: "The record is corrected",
      adjust: "Points are changed",
      demote: "They finish last",
    },
    whatHappened: "What really happened",
    who: "Who",
    whoeverErred: "Whoever made the play",
    points: "Points",
    fromNextRound: "New rule from the next round",
    noChange: "None",
    give: "Give the ruling",
    confirm: "Confirm the ruling",
  },

  change: {
    title: "What this changes",
    check: "Check the change",
    correct: "Correct the record",
    corrected: "The record is corrected.",
    takesOut: "Takes out",
    putsIn: "Puts in",
    nothingElse: "No play or score changes.",
    movedOn: "Play has moved on. This is what it changes now.",
    mended: (message: string) => `No longer a problem: ${message}`,
    flagged: (message: string) => `A new problem: ${message}`,
    result: (round: number, finish: string[]) => `Round ${round} ends ${inPlaces(finish)}.`,
    scores: (scores: Record<string, number>) => `Scores: ${totals(scores)}.`,
    counts: (counts: Record<string, number>) => `Cards left: ${totals(counts)}.`,
    turn: (name: string) => `It is ${name}'s turn.`,
  },

  record: {
    title: "Fix the record",
    ofRound: (round: number) => `Round ${round}, newest first`,
    tapOne: "Tap a line to correct or contest it.",
    restsOn: "The verdict rests on these. Tap the one that is wrong.",
    wholeRound: "The whole round",
    earlier: "Earlier round",
    later: "Later round",
    rulesChanged: "The rules were changed",
    enteredBy: (by: string) => `Entered by ${isRecorder(by) ? "the recorder" : by}`,
    check: "Check the record",
    nothingFound: "Nothing in the record is against the rules.",
    likelyASlip: "One of these may simply have been recorded wrongly.",
    proves: "This proves it.",
    replace: "Something else happened",
    insert: "Something was missed before it",
    neverHappened: "It never happened",
    undoCorrection: "Undo the correction",
    whatHappened: "What really happened?",
    whatWasMissed: "What was missed?",
    line: "The play",
    lineHint: (name: string) => `Such as “${name}: 9 9” or “${name} passes”.`,
    reason: "Why, if you like",
  },

  menu: {
    title: "Menu",
    lostTrack: "I lost track",
    lostTrackHint: "Carry on from the next lead",
    resultHint: "End the round now",
    myHand: "My hand and seat",
    referee: "Referee",
    refereeHint: "Settle an argument, or fix the record",
    phones: "Phones",
    move: "Move this game",
    moveHint: "To the club, or to another phone",
    phonesHint: "Invite players or a TV, or hand over",
    game: "This game",
    judgeHint: "Ask about any cards, recorded or not",
    contestLast: "Contest the last play",
    recordHint: "Every play, to correct or contest",
    checkHint: "What later plays have shown",
    misdeal: { title: "Deal again?", text: "This round starts afresh.", yes: "Misdeal" },
    seal: (fingerprint: string) => `The record's seal, which changes if it is altered: ${fingerprint}`,
    inviteHint: "A code for each player, and one for a TV",
    handOverHint: "Let another phone do the recording",
    playersHint: "Somebody comes or goes",
    setupHint: "Seats, names and the title",
    end: { title: "End the game?", text: "The scores become final. Undo opens it again.", yes: "End the game" },
    archive: "Put this game away",
    unarchive: "Bring this game back",
    archiveHint: "Games that are put away are left out of lists and the league",
  },

  phones: {
    invite: "Invite phones",
    watchers: "A TV, or anyone watching",
    scan: "Scan this with the phone's camera",
    allCodes: "All codes",
    newCode: "Replace this code",
    renew: { title: "Replace this code?", text: "Every phone that used the old one is signed out.", yes: "Replace it" },
    handOver: "Hand over",
    handOverHint: "The phone that scans this takes over the recording. It works once.",
    tapsFirst: "Wait until this phone's taps have been sent.",
    handedOver: "The other phone is recording now.",
    notTakenOver: (why: string) => `This phone did not take over. ${why}`,
    signedIn: "Signed-in phones",
    tapLost: "Tap a lost phone to sign it out.",
    noOthers: "No other phone is signed in.",
    unnamed: "Phone",
    whose: (phone: Schemas["Phone"]) =>
      dotted(
        phone.player ?? phone.member,
        !(phone.role === "host" && phone.records) && PHONE_ROLES[phone.role],
        phone.records && "Recording",
      ),
    about: (phone: Schemas["Phone"]) => dotted(phone.yours ? "This phone" : phone.name, `Since ${moment(phone.since)}`),
    shutOut: (phone: Schemas["Phone"]) => ({
      title: `Sign out that ${phone.name}?`,
      text: "It will need a link to get in again.",
      yes: "Sign that phone out",
    }),
    signOut: "Sign out",
    signOutHere: (hasTaps: boolean) => ({
      title: "Sign out of this phone?",
      text: `${hasTaps ? "Some taps have not been sent yet. " : ""}You will need a link to get in again.`,
      yes: "Sign out",
    }),
    signedOutHere: "Signed out on this phone, but the game's computer could not be told.",
  },

  share: {
    title: "Share",
    recap: "The story of the game",
    replay: "Save a replay",
    replayHint: "One file that opens anywhere, with no signal",
    text: "Save as text",
    sheet: "Results for a spreadsheet",
    sheetHint: "Each round's places, as CSV",
    textHint: "To read, edit or import",
    backup: "Save a backup",
    backupHint: "Everything, corrections included",
    fileIsReady: "The file is ready",
    howToKeep: (name: string) => `To keep ${name}, choose “Save to Files” next, or send it by any chat.`,
    saveOrSend: "Save or send it",
    moment: "This moment, for any phone that is signed in to the game",
    link: "A link that holds the game",
    linkHint: "Anybody with this link can replay the finished rounds, with their notes and reviews",
    scoresOnly: "This game is too long for a link, so this one has only its scores",
    scoresCode: "Show the scores as a QR code",
  },

  setup: {
    title: "Change the set-up",
    rename: "Correct a name",
    player: "Player",
    newName: "The right name",
    forgotten: "Somebody was left out",
    seatThem: "Seat them",
    titleAndSeason: "Title, season and date",
    date: "Date",
  },

  replay: {
    open: "Replay",
    nothingYet: "Nothing has been played yet.",
    toTable: "Go to the table",
    round: "Round",
    roundOf: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
    trick: (trick: number, winner?: string) =>
      trick ? dotted(`Trick ${trick}`, winner && `won by ${winner}`) : "The deal",
    tricks: "The tricks of this round",
    hands: "Hands",
    pass: "pass",
    skipped: "skipped",
    presumedPass: "pass?",
    secretGift: (name: string, to: string) => `${name} gives cards to ${to}`,
    secretHand: (name: string) => `${name} is dealt a hand`,
    secretDrop: (name: string) => `${name} lays cards aside`,
    finish: ({ finish, titles }: Schemas["RoundResult"]) =>
      dotted(...finish.map((name, at) => name !== UNREMEMBERED && `${name}: ${titles[at] || ordinal(at + 1)}`)),
    earlierTrick: "Previous trick",
    stepBack: "Back a step",
    autoplay: "Play by itself",
    stepOn: "Forward a step",
    laterTrick: "Next trick",
    view: "View",
    whoseEyes: "Show",
    everyHand: "Every hand",
    asSeenBy: (name: string) => `As ${name} saw it`,
    inferredHint: "Cards with a dashed edge were worked out from the play.",
    cardsLeft: "Cards left",
    moment: "Moment",
    backToGame: "This is a what-if. Back to the game",
    contested: (by: string, line: string | null) =>
      `${line ? `“${line}”, not in the record, was contested` : "Contested"}${isRecorder(by) ? "" : ` by ${by}`}.`,
  },

  notes: {
    add: "Note",
    addTitle: "Add a note",
    editTitle: "Edit the note",
    text: "Note",
    mark: "Mark",
    marks: {
      "": "None",
      "!": "! good",
      "!!": "!! brilliant",
      "!?": "!? interesting",
      "?!": "?! doubtful",
      "?": "? mistake",
      "??": "?? blunder",
    },
    yourName: "Your name",
    about: "About",
    aboutWhat: { game: "The whole game", round: "This round" },
    onVoided: (line: string) => `On “${line}”, which was struck out`,
    save: "Save",
    edit: "Edit",
    remove: "Remove",
    askRemove: (text: string) => ({ title: "Remove this note?", text, yes: "Remove it" }),
    whatIf: (lines: string[]) => `What if: ${lines.join("; ")}`,
  },

  whatIf: {
    title: "What if",
    hint: "Nothing here changes the game",
    turn: (name: string | null) => `${name ?? "Somebody"} to play`,
    finish: (names: string[]) => `It would end ${inPlaces(names)}`,
    whoPlays: "Who plays it?",
    keep: "Keep",
    keepTitle: "Keep this what-if",
    nameCards: ({ player, to, number }: Schemas["Handover"]) =>
      `Name the ${count(number, "card")} that ${player} ${to ? `hands ${to}` : "lays aside"}`,
  },

  story,
};
