// One game as this phone has it: the last state, and a queue of taps that is sent in order and survives a reload.
import { batch, signal } from "@preact/signals";
import { cardsOf } from "../keypad/layout";
import { pretty } from "../parts/Cards";
import { toast } from "../parts/Toast";
import { keep, recall } from "../phone/storage";
import { gameToken } from "../phone/tokens";
import { asRefusal, newKey, pause, Refusal } from "../wire/client";
import { type GameApi, gameApi, ruleSheet } from "../wire/game";
import { follow } from "../wire/stream";
import type { RuleSheet, State } from "../wire/types";
import { words } from "../words";
import { asAction, type Queue, type Tap, type TapAction } from "./taps";

const BRIEFLY = { patience: 4_000 };
const BETWEEN_TRIES = 700;
const WAIT_FOR_STREAM = 400; // and then the state is fetched

interface Seen {
  state: State;
  rules: RuleSheet;
  players: number; // that the keypad was laid out for
}

export class Session {
  readonly api: GameApi;
  readonly name: string; // of the game and this phone's role in it
  readonly seen = signal<Seen | null>(null);
  readonly queue = signal<Queue>({ taps: [] });
  readonly offline = signal(false);
  readonly stopped = signal<{ refusal: Refusal; after?: number } | null>(null); // what the first tap met
  readonly lost = signal<Refusal | null>(null); // why this token no longer opens the game
  private lastHand: { id: number | null; token: string } | null = null; // entered here with its seat's token
  private isSending = false;
  private retry?: number;

  constructor(
    readonly id: string,
    private readonly leaving: AbortSignal,
  ) {
    this.api = gameApi(id);
    this.name = `${id}:${gameToken(id)?.match(/\.(spectator|p\d+)\./)?.[1] ?? "host"}`;
    this.seen.value = recall<Record<string, Seen>>("seen")?.[this.name] ?? null;
    this.queue.value = this.storedQueue();
  }

  async start(): Promise<void> {
    await this.refresh();
    const version = () => this.seen.value?.state.version ?? 0;
    follow(this.id, { version, hear: (state) => this.accept(state), broke: () => this.refresh() }, this.leaving);
    this.send();
  }

  /** For the screens that are shown only once there is a state. */
  get state(): State {
    return (this.seen.value as Seen).state;
  }

  get rules(): RuleSheet {
    return (this.seen.value as Seen).rules;
  }

  get taps(): Tap[] {
    return this.queue.value.taps;
  }

  get isHost(): boolean {
    return this.state.you.role === "owner" || this.state.you.role === "host";
  }

  get writes(): boolean {
    return this.state.you.role !== "spectator";
  }

  /** Whether this phone records for every seat that no player has taken up. */
  get hasTable(): boolean {
    return this.isHost && this.state.recorders.table !== "elsewhere";
  }

  /** Whether this phone records anybody's plays. */
  get records(): boolean {
    return this.hasTable || this.state.recorders.seats[this.state.you.player ?? ""] === "here";
  }

  async takeUp(): Promise<void> {
    await this.api.takeUp();
    await this.refresh();
  }

  async handBack(player: string): Promise<void> {
    await this.api.handBack(player);
    await this.refresh();
  }

  async refresh(): Promise<void> {
    await gameApi(this.id, BRIEFLY)
      .state()
      .then((state) => this.accept(state))
      .catch((error) => this.failed(error));
  }

  tap(action: TapAction, more: Pick<Tap, "due" | "key" | "token"> = {}): void {
    this.edit((queue) => {
      if (!queue.taps.length) queue.version = this.state.version;
      queue.taps.push({ id: newKey(), action, ...more });
    });
    this.send();
  }

  /** A tap that has never left the phone is simply dropped. A round that is only a result goes with its deal. */
  undo(): void {
    const last = this.taps.at(-1);
    if (last && !last.sent && last.action.type !== "undo") {
      this.edit((queue) => queue.taps.pop());
    } else if (this.stopped.value && this.taps.length === 1) {
      this.resolve((queue) => queue.taps.pop());
    } else {
      const { undo, result_only, last: newest } = this.state;
      const token = !last && this.lastHand?.id === newest?.action_id ? this.lastHand?.token : null;
      this.tap({ type: "undo", meant: last ? null : undo?.text }, { token });
      if (!last && result_only && undo?.action_id === newest?.action_id) this.tap({ type: "undo" });
    }
  }

  /** Answers what stopped the queue, and goes on. */
  resolve(change: (queue: Queue) => unknown = () => {}): void {
    batch(() => {
      this.stopped.value = null;
      this.edit((queue) => {
        change(queue);
        if (queue.taps[0]) Object.assign(queue.taps[0], { id: newKey(), sent: false });
      });
    });
    this.send();
  }

  /** Read afresh for each change, since another tab may share it. */
  private storedQueue(): Queue {
    return structuredClone(recall<Queue>(`queue:${this.name}`)) ?? { taps: [] };
  }

  private edit(change: (queue: Queue) => unknown): void {
    const queue = this.storedQueue();
    change(queue);
    keep(`queue:${this.name}`, queue.taps.length ? queue : null);
    this.queue.value = queue;
  }

  private async accept(state: State): Promise<void> {
    const players = Math.min(16, Math.max(2, state.seats.length));
    const before = this.seen.peek();
    let rules = before?.rules;
    try {
      if (!rules || before?.state.rules !== state.rules || before.players !== players) {
        rules = await ruleSheet(state.rules, players);
      }
    } catch (error) {
      return this.failed(error);
    }
    const seen = { state, rules, players };
    batch(() => {
      const isStale = this.hasHeard && state.version < (this.seen.peek()?.state.version ?? 0);
      if (!isStale) this.seen.value = seen;
      this.offline.value = false;
      this.lost.value = null;
    });
    this.hasHeard = true;
    keep("seen", { [this.name]: this.seen.peek() });
  }

  /** Until then, the state is the one that the phone remembered. */
  private hasHeard = false;

  private failed(error: unknown): void {
    const refusal = asRefusal(error);
    if (!refusal.isOffline) {
      this.lost.value = refusal;
      return;
    }
    this.offline.value = true;
    clearTimeout(this.retry);
    this.retry = setTimeout(() => this.offline.value && !this.leaving.aborted && this.refresh(), BETWEEN_TRIES);
  }

  private async caughtUp(version: number): Promise<void> {
    let stop = () => {};
    const heard = new Promise((done) => {
      stop = this.seen.subscribe((seen) => seen && seen.state.version >= version && done(true));
    });
    await Promise.race([heard, pause(WAIT_FOR_STREAM)]);
    stop();
    if (this.state.version < version) await this.refresh();
  }

  private async send(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    while (this.taps.length && !this.stopped.value && !this.leaving.aborted) {
      try {
        await (this.offline.value || !this.seen.value ? pause(BETWEEN_TRIES / 2) : this.sendFirst());
      } catch (error) {
        const refusal = asRefusal(error);
        if (refusal.isOffline) this.failed(refusal);
        else this.stopped.value = { refusal, after: this.state.last?.action_id };
      }
    }
    this.isSending = false;
  }

  private async sendFirst(): Promise<void> {
    const { id, action, token } = (await this.completeFirst()) ?? {};
    if (!id || !action) return;
    const expected = this.queue.value.version;
    const undone = (token ? this.state.last : this.state.undo)?.text;
    let version: number | undefined;
    try {
      const receipt = await post(gameApi(this.id, { ...BRIEFLY, key: id }, token), action, expected);
      version = receipt.version;
      if (action.type === "undo" && action.meant !== undefined) toast(words.table.undone(pretty(undone ?? "")));
      if (action.type === "hold" && token) this.lastHand = { id: receipt.action_id, token };
    } catch (error) {
      const { problem } = asRefusal(error);
      if (problem.code !== "already_recorded") throw error;
      version = problem.version;
      toast(words.table.alreadyRecorded);
    }
    await this.caughtUp(version ?? 0);
    // A hand, gift or drop is stored even if play has moved on, and must not hide that from the taps behind it.
    const isSecret = action.type === "hold" || action.type === "give" || action.type === "drop";
    this.edit((queue) => {
      if (queue.taps[0]?.id !== id) return;
      queue.taps.shift();
      queue.version = isSecret ? expected : version;
    });
  }

  /** Fills in what waited for the state that the earlier taps led to. Nothing if the tap was dropped meanwhile. */
  private async completeFirst(): Promise<Tap | undefined> {
    const { taps, version } = this.storedQueue();
    const { id, due, key } = taps[0] ?? {};
    const then = (due || key) && this.state.version !== version ? await this.api.state(version) : this.state;
    if (due && !then.turn) throw new Refusal({ status: 409, detail: words.stopped.nobodyDue });
    this.edit(({ taps: [first] }) => {
      if (!first || first.id !== id) return;
      if (due) Object.assign(first.action, { player: then.turn });
      if (key) Object.assign(first.action, { cards: cardsOf(this.rules.keypad, then.shape, key) });
      Object.assign(first, { due: false, key: null, sent: true });
    });
    return this.taps[0]?.id === id ? this.taps[0] : undefined;
  }
}

function post(api: GameApi, action: TapAction, expected_version?: number) {
  const { let_stand, override } = action;
  if (action.type === "undo") return api.undo({ expected_version, override });
  if (action.type === "lines") return api.paste({ text: action.text, expected_version, let_stand, override });
  return api.act({ ...asAction(action), expected_version, let_stand, override });
}
