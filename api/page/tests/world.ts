// A phone, its game's home and the copy, with no browser and no network: a test says what happens next.
// The game is a toy. Seats take turns, and a card whose name starts with "bad" is refused unless it is let stand.
import { type Event, next, type Outcome } from "../src/session/next";
import { type Errand, errandFor, type Judge, newRecording, type Recording, type Seen } from "../src/session/recording";
import type { Tap } from "../src/session/taps";

export const SEATS = ["Ann", "Bob", "Cy"];
const keypad = {
  shapes: [1, 2].map((size) => ({ id: `set${size}`, keys: [{ id: "7", cards: Array(size).fill("7") }] })),
};

interface Entry {
  id: number;
  player: string;
  cards: string[];
}

export class Game {
  changes: (Entry | { undoes: Entry })[] = [];
  answers = new Map<string, { body: string; outcome: Outcome }>();
  onlyInTurn = false;
  isCopy = false; // which also refuses a card that is "odd"

  get version(): number {
    return this.changes.length;
  }

  plays(version = this.version): Entry[] {
    const standing: Entry[] = [];
    for (const change of this.changes.slice(0, version)) "undoes" in change ? standing.pop() : standing.push(change);
    return standing;
  }

  get lines(): string[] {
    return this.plays().map(({ player, cards }) => `${player}: ${cards.join(" ")}`);
  }

  seen(version = this.version): Seen {
    const pile = this.plays(version);
    const last = pile.at(-1);
    const line = last ? { action_id: last.id, text: `${last.player}: ${last.cards.join(" ")}` } : null;
    const turn = SEATS[(SEATS.indexOf(last?.player) + 1) % SEATS.length];
    const shape = `set${last?.cards.length ?? 1}`;
    const keys = last ? { [last.player]: { shape: "set1" } } : {};
    return { state: { version, pile, turn, shape, keys, last: line, undo: line }, rules: { keypad }, players: 3 };
  }

  add(player: string, ...cards: string[]): void {
    this.changes.push({ id: this.version + 1, player, cards });
  }

  copy(version: number): Game {
    return Object.assign(new Game(), {
      changes: this.changes.slice(0, version),
      onlyInTurn: this.onlyInTurn,
      isCopy: true,
    });
  }

  /** As the API does, a key gets its first answer again, and a refusal is not remembered. */
  take({ id, action }: Tap, expected: number): Outcome {
    const body = JSON.stringify([action, expected]);
    const kept = this.answers.get(id);
    if (kept) return kept.body === body ? kept.outcome : { is: "refused", problem: { code: "key_reused" } };
    const problem = this.problemWith(action, expected);
    if (problem) return { is: "refused", problem };
    if (action.type === "undo") this.changes.push({ undoes: this.plays().at(-1) });
    else this.add(action.player, ...action.cards);
    const outcome: Outcome = { is: "stored", receipt: { version: this.version, actionId: this.version } };
    this.answers.set(id, { body, outcome });
    return outcome;
  }

  private problemWith(action: Tap["action"], expected: number) {
    const since = this.changes.slice(expected);
    if (since.length) {
      const meanwhile = since.map((change) => ({ text: "", correction: "undoes" in change }));
      const players = since.map((change) => ("undoes" in change ? change.undoes : change).player);
      const clashes = action.type === "undo" || players.includes(action.player);
      return { code: "version_conflict", version: this.version, meanwhile, clashes };
    }
    if (action.type === "undo") return this.plays().length ? null : { code: "nothing_to_undo" };
    if (action.let_stand) return null;
    if (this.onlyInTurn && action.player !== this.seen().state.turn) return { code: "not_your_turn", rule: "C4" };
    return action.cards[0].startsWith("bad") || (this.isCopy && action.cards[0].startsWith("odd"))
      ? { code: "too_low", rule: "L3" }
      : null;
  }
}

export class World {
  readonly home = new Game();
  recording: Recording = newRecording({ taps: [] }, null, null);
  private copy = new Game();
  private outcomes: Partial<Record<Judge, Outcome>> = {}; // of errands that have arrived, and not been answered
  private ids = 0;

  constructor() {
    this.hear();
  }

  newId(): string {
    return `tap ${++this.ids}`;
  }

  /** As the session does, it starts whatever errands follow. */
  happens(event: Event): void {
    this.recording = next(this.recording, event);
    const errand = errandFor(this.recording, "home") ?? errandFor(this.recording, "copy");
    if (errand) this.happens({ type: "asked", errand });
  }

  hear(version?: number): void {
    this.happens({ type: "heard", seen: this.home.seen(version) });
  }

  /** With no player, it is for whoever is due. */
  tap(card: string, player?: string, more: Partial<Tap> = {}): Tap {
    const tap: Tap = { id: this.newId(), action: { type: "play", player, cards: [card] }, due: !player, ...more };
    this.happens({ type: "tap", tap });
    return tap;
  }

  undo(): void {
    this.happens({ type: "undo", id: this.newId() });
  }

  /** The judge gets its errand, and acts on it. */
  arrive(judge: Judge): void {
    const errand = this.recording.asking[judge];
    if (errand) this.outcomes[judge] ??= this.outcomeOf(errand);
  }

  /** The phone hears how it went. */
  answer(judge: Judge): void {
    this.arrive(judge);
    if (this.recording.asking[judge]?.task === "catch up") this.hear();
    this.end(judge, this.outcomes[judge]);
  }

  /** Whether or not its errand had arrived. */
  loseHome(): void {
    this.end("home", { is: "unreached" });
    this.happens({ type: "link lost" });
  }

  /** Only what the session saves is left, as JSON. */
  reload(): void {
    const { queue, heard, ahead } = JSON.parse(JSON.stringify(this.recording));
    this.outcomes = {};
    this.recording = newRecording(queue, heard, ahead);
    this.happens({ type: "changed by another tab", queue });
  }

  /** Every errand is answered, until there are none. */
  settle(...judges: Judge[]): void {
    for (let turns = 0; judges.some((judge) => this.recording.asking[judge]); turns++) {
      if (turns > 1_000) throw new Error("The errands never end.");
      for (const judge of judges) this.answer(judge);
    }
  }

  private end(judge: Judge, outcome?: Outcome): void {
    const errand = this.recording.asking[judge];
    this.outcomes[judge] = undefined;
    if (errand && outcome) this.happens({ type: "ended", errand, outcome });
  }

  private outcomeOf(errand: Errand): Outcome {
    if (errand.task === "open") this.copy = this.home.copy(errand.seen.state.version);
    const game = errand.judge === "home" ? this.home : this.copy;
    if (errand.task === "look back") return { is: "earlier state", state: game.seen(errand.expected).state };
    if (errand.task === "find token") return { is: "token", token: `${errand.tap.asSeat}'s token` };
    if (errand.task !== "send") return { is: "done" };
    const outcome = game.take(errand.tap, errand.expected);
    return outcome.is === "stored" && errand.judge === "copy" ? { ...outcome, seen: game.seen() } : outcome;
  }
}
