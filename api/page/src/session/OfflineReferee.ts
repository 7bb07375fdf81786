// Judges waiting taps while the server is out of reach, with the same engine on a copy of the log.
// The taps stay in the queue, and the server has the last word on each.
import { signal } from "@preact/signals";
import { askCopy, engineStatus, openCopy } from "../wire/engine";
import { gameApi } from "../wire/game";
import { asRefusal, type Refusal } from "../wire/refusal";
import { type Delivered, deliver, type Seen, seenWith } from "./delivery";
import type { LogCopy } from "./LogCopy";
import type { StoredQueue } from "./StoredQueue";
import type { Tap } from "./taps";

export const ON_THE_COPY = { via: askCopy };

/** What the referee needs of its session. */
interface Table {
  readonly queue: StoredQueue;
  readonly log: LogCopy;
  readonly heard: { readonly value: Seen | null }; // from the server
  readonly stopped: { readonly value: unknown };
  refuse(tap: Tap, refusal: Refusal): void;
  announce(delivered: Delivered, before: Seen): void;
}

/** The game with the judged taps on top of it. */
interface Ahead {
  seen: Seen;
  judged: string[];
  expected?: number; // by the next tap, in the copy's own count
}

export class OfflineReferee {
  readonly ahead = signal<Ahead | null>(null);
  private readonly hasGivenUp = signal(false);
  private spell = 0; // counts the times that it has stood down, so that work from before is dropped
  private isWanted = false;
  private isBusy = false;

  constructor(private readonly table: Table) {}

  get isAble(): boolean {
    if (this.hasGivenUp.value) return false;
    const hasWholeLog = this.table.log.fingerprint.value === this.table.heard.value?.state.fingerprint;
    return !!this.ahead.value || (hasWholeLog && ["starting", "ready"].includes(engineStatus.value));
  }

  hasJudged(tap: Tap): boolean {
    return !!this.ahead.value?.judged.includes(tap.id);
  }

  stepIn(): void {
    this.isWanted = true;
    this.goOn();
  }

  /** The copy is thrown away. */
  standDown(): void {
    this.spell++;
    this.isWanted = false;
    this.ahead.value = null;
    this.hasGivenUp.value = false;
  }

  /** If it has stepped in, it judges whatever is new. */
  async goOn(): Promise<void> {
    if (this.isBusy || !this.isWanted || !this.isAble) return;
    this.isBusy = true;
    const spell = this.spell;
    try {
      await this.judgeAll(spell);
    } catch (error) {
      asRefusal(error);
      if (spell === this.spell) this.giveUp();
    } finally {
      this.isBusy = false;
    }
    if (spell !== this.spell) this.goOn();
  }

  private giveUp(): void {
    this.standDown();
    this.hasGivenUp.value = true;
  }

  private async judgeAll(spell: number): Promise<void> {
    const { queue, stopped } = this.table;
    let ahead = this.ahead.value ?? (await this.open());
    while (spell === this.spell) {
      this.ahead.value = ahead;
      const tap = queue.taps.find((each) => !this.hasJudged(each));
      if (!tap || stopped.value) return;
      if (tap.token) return this.giveUp(); // it is another seat's, and the copy knows only this phone's role
      ahead = await this.judge(tap, ahead, spell);
    }
  }

  private async open(): Promise<Ahead> {
    const heard = this.table.heard.value as Seen;
    await openCopy(this.table.log.text, heard.state.you.role, heard.state.you.player);
    return { seen: heard, judged: [] };
  }

  private async judge(tap: Tap, ahead: Ahead, spell: number): Promise<Ahead> {
    const { queue } = this.table;
    const { seen, judged } = ahead;
    const expected = judged.length ? ahead.expected : queue.version;
    try {
      const delivered = await deliver(queue, tap.id, { terms: ON_THE_COPY, seen, expected, isHome: false });
      if (!delivered) return ahead;
      const state = await gameApi(seen.state.id, ON_THE_COPY).state();
      const now = await seenWith({ ...state, recorders: seen.state.recorders }, seen, ON_THE_COPY);
      if (spell === this.spell) this.table.announce(delivered, seen);
      return { seen: now, judged: [...judged, tap.id], expected: delivered.next };
    } catch (error) {
      const refusal = asRefusal(error);
      if (refusal.isOffline || refusal.problem.code === "version_conflict") throw refusal; // only the server can say
      if (spell === this.spell) this.table.refuse(tap, refusal);
      return ahead;
    }
  }
}
