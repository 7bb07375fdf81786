// One game as this phone has it: the last state, and a queue of taps that is sent in order and survives a reload.
import { batch, effect, signal, untracked } from "@preact/signals";
import { pretty } from "../parts/Cards";
import { toast } from "../parts/Toast";
import { isAlone } from "../phone/home";
import { keep, recall } from "../phone/storage";
import { gameToken } from "../phone/tokens";
import { keepPage } from "../phone/updates";
import { newKey, pause } from "../wire/client";
import { engineStatus, onEachWrite, startEngine } from "../wire/engine";
import { type GameApi, gameApi } from "../wire/game";
import { asRefusal, Refusal } from "../wire/refusal";
import { follow } from "../wire/stream";
import type { RuleSheet, Schemas, State } from "../wire/types";
import { words } from "../words";
import { type Delivered, deliver, type Seen, seenWith } from "./delivery";
import { LogCopy } from "./LogCopy";
import { OfflineReferee, ON_THE_COPY } from "./OfflineReferee";
import { StoredQueue, sessionName } from "./StoredQueue";
import type { Queue, Tap, TapAction } from "./taps";

const BRIEFLY = { patience: 4_000 };
const BETWEEN_TRIES = 700;
const WAIT_FOR_STREAM = 400; // and then the state is fetched
const WAIT_FOR_SERVER = 700; // and then the phone judges the tap itself
const BETWEEN_ENGINE_TRIES = 30_000;

export class Session {
  readonly api: GameApi;
  readonly name: string; // of the game and this phone's role in it
  readonly queue: StoredQueue;
  readonly log: LogCopy;
  readonly heard = signal<Seen | null>(null); // from the game's home
  readonly offline = signal(false);
  readonly stopped = signal<{ refusal: Refusal; after?: number } | null>(null); // what the first of `taps` met
  readonly lost = signal<Refusal | null>(null); // why this token no longer opens the game
  private readonly referee = new OfflineReferee(this);
  private lastHand: { id?: number | null; token: string } | null = null; // entered here with its seat's token
  private hasHeard = false; // until then, the state is the one that the phone remembered
  private isSending = false;
  private retry?: number;

  constructor(
    readonly id: string,
    private readonly leaving: AbortSignal,
  ) {
    this.api = gameApi(id);
    this.name = sessionName(id, gameToken(id));
    this.queue = new StoredQueue(this.name);
    this.log = new LogCopy(this.name);
    this.heard.value = recall<Record<string, Seen>>("seen")?.[this.name] ?? null;
  }

  async start(): Promise<void> {
    if (isAlone) onEachWrite(() => this.refresh(), this.leaving);
    else await this.log.load();
    if (!isAlone) this.keepRefereeReady();
    await this.refresh();
    if (!isAlone) this.followServer();
    this.send();
  }

  /** For the screens that are shown only once there is a state. */
  get state(): State {
    return this.shown.state;
  }

  get rules(): RuleSheet {
    return this.shown.rules;
  }

  /** Those that the table on the screen does not show yet. */
  get taps(): Tap[] {
    return this.queue.taps.filter((tap) => !this.referee.hasJudged(tap));
  }

  /** Whether taps are only noted down, with nobody to judge them. */
  get isNotepad(): boolean {
    return this.offline.value && !this.referee.isAble;
  }

  /** Whether there are taps that will be judged as soon as the engine on this phone has started. */
  get isWaitingForEngine(): boolean {
    const isJudgedHere = isAlone || (this.offline.value && this.referee.isAble);
    return isJudgedHere && this.taps.length > 0 && engineStatus.value !== "ready";
  }

  /** Whether the game's home can be asked about the table on the screen. */
  get isInStep(): boolean {
    return !this.offline.value && this.taps.length === this.queue.taps.length;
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
      .state({ log_since: this.logSince })
      .then((state) => this.accept(state))
      .catch((error) => this.failed(error));
  }

  /** What some words would record. Nothing, if the table that they follow on from is not known yet. */
  async read(text: string): Promise<Schemas["Reading"] | undefined> {
    if (this.taps.length) return undefined;
    if (this.referee.ahead.value) return gameApi(this.id, ON_THE_COPY).read(text);
    return this.offline.value ? undefined : gameApi(this.id, BRIEFLY).read(text);
  }

  tap(action: TapAction, more: Pick<Tap, "due" | "key" | "token"> = {}): void {
    const id = newKey();
    this.queue.edit((queue) => {
      if (!queue.taps.length) queue.version = this.state.version;
      queue.taps.push({ id, action, ...more });
    });
    setTimeout(() => this.taps.some((tap) => tap.id === id) && this.referee.stepIn(), WAIT_FOR_SERVER);
    this.send();
  }

  /** A tap that nobody has been asked about is simply dropped. A round that is only a result goes with its deal. */
  undo(): void {
    const last = this.taps.at(-1);
    const isBeingJudged = !!this.referee.ahead.value && !this.stopped.value;
    if (this.stopped.value && this.taps.length === 1) {
      this.resolve((queue) => queue.taps.pop());
    } else if (last && !last.sent && !isBeingJudged && last.action.type !== "undo") {
      this.queue.edit((queue) => queue.taps.pop());
    } else {
      const { undo, result_only, last: newest } = this.state;
      const token = !last && this.lastHand?.id === newest?.action_id ? this.lastHand?.token : null;
      this.tap({ type: "undo", meant: last ? null : undo?.text }, { token });
      if (!last && result_only && undo?.action_id === newest?.action_id) this.tap({ type: "undo" });
    }
  }

  /** Answers what stopped the queue, and goes on. `change` gets the queue from the stopped tap on. */
  resolve(change: (queue: Queue) => unknown = () => {}): void {
    batch(() => {
      this.stopped.value = null;
      this.queue.edit((queue) => {
        const judged = queue.taps.filter((tap) => this.referee.hasJudged(tap));
        const rest = { ...queue, taps: queue.taps.slice(judged.length) };
        change(rest);
        if (rest.taps[0]) Object.assign(rest.taps[0], { id: newKey(), sent: false });
        Object.assign(queue, judged.length ? { taps: [...judged, ...rest.taps] } : rest);
      });
    });
    if (!this.queue.taps.length && !this.offline.value) this.referee.standDown();
    this.send();
  }

  refuse(tap: Tap, refusal: Refusal): void {
    if (this.taps[0]?.id !== tap.id || this.stopped.value) return;
    this.stopped.value = { refusal, after: this.state.last?.action_id };
  }

  /** Says what came of a tap, where the table does not show it. */
  announce({ tap: { action, token }, actionId }: Delivered, { state }: Seen): void {
    const undone = (token ? state.last : state.undo)?.text ?? "";
    if (actionId === undefined) toast(words.table.alreadyRecorded);
    else if (action.type === "undo" && action.meant !== undefined) toast(words.table.undone(pretty(undone)));
  }

  private get shown(): Seen {
    return this.referee.ahead.value?.seen ?? (this.heard.value as Seen);
  }

  /** Only a phone that records for a server has any use for the log and the engine. */
  private get needsReferee(): boolean {
    return !isAlone && !!this.heard.value && this.records && this.state.phase !== "over";
  }

  private get logSince(): string | undefined {
    return this.needsReferee ? this.log.fingerprint.peek() : undefined;
  }

  private followServer(): void {
    const follower = {
      version: () => this.heard.value?.state.version ?? 0,
      logSince: () => this.logSince,
      hear: (state: State) => this.accept(state),
      broke: () => this.refresh(),
    };
    follow(this.id, follower, this.leaving);
  }

  /** The engine is started while there is a network, since over plain http it cannot be fetched without one. */
  private keepRefereeReady(): void {
    let lastTry = -Infinity;
    const stop = effect(() => {
      if (!this.needsReferee) return;
      keepPage();
      if (engineStatus.value === "off" && performance.now() > lastTry + BETWEEN_ENGINE_TRIES) {
        lastTry = performance.now();
        startEngine().catch(asRefusal); // without it, the page is a notepad while it is offline
      }
      if (this.offline.value && this.referee.isAble) untracked(() => this.referee.stepIn());
    });
    this.leaving.addEventListener("abort", () => {
      stop();
      this.referee.standDown();
    });
  }

  private async accept({ log, ...state }: State): Promise<void> {
    const isStale = () => this.hasHeard && state.version < (this.heard.peek()?.state.version ?? 0);
    let seen: Seen;
    try {
      seen = await seenWith(state, this.heard.peek());
    } catch (error) {
      return this.failed(error);
    }
    batch(() => {
      if (!isStale()) {
        this.heard.value = seen;
        if (log) this.log.add(log, state.fingerprint);
      }
      this.offline.value = false;
      this.lost.value = null;
      if (!this.queue.taps.length) this.referee.standDown();
    });
    this.hasHeard = true;
    keep("seen", { [this.name]: this.heard.peek() });
  }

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

  /** Throws if the state never comes, so that a tap leaves the queue only once the table shows it. */
  private async catchUp(version: number): Promise<void> {
    const isCaughtUp = () => (this.heard.value?.state.version ?? 0) >= version;
    let stop = () => {};
    const heard = new Promise((done) => {
      stop = this.heard.subscribe(() => isCaughtUp() && done(true));
    });
    await Promise.race([heard, pause(WAIT_FOR_STREAM)]);
    stop();
    if (!isCaughtUp()) await this.refresh();
    if (!isCaughtUp()) throw this.lost.value ?? new Refusal();
  }

  /** The first tap, unless it is the one that the queue has stopped at. */
  private get nextToSend(): Tap | undefined {
    const [first] = this.queue.taps;
    return first && (!this.stopped.value || this.referee.hasJudged(first)) && !this.leaving.aborted ? first : undefined;
  }

  private async send(): Promise<void> {
    this.referee.goOn();
    if (this.isSending) return;
    this.isSending = true;
    for (let tap = this.nextToSend; tap; tap = this.nextToSend) {
      const seen = this.heard.value;
      if (this.offline.value || !seen) await pause(BETWEEN_TRIES / 2);
      else await this.sendFirst(tap, seen).catch((error) => this.notStored(tap, asRefusal(error)));
    }
    this.isSending = false;
  }

  private async sendFirst(tap: Tap, seen: Seen): Promise<void> {
    const expected = this.queue.read().version;
    const delivered = await deliver(this.queue, tap.id, { terms: BRIEFLY, seen, expected, isHome: true });
    if (!delivered) return;
    if (tap.action.type === "hold" && tap.token) this.lastHand = { id: delivered.actionId, token: tap.token };
    await this.catchUp(delivered.version);
    const wasJudged = this.referee.hasJudged(tap);
    if (!wasJudged) this.announce(delivered, seen);
    batch(() => {
      this.queue.edit((queue) => {
        if (queue.taps[0]?.id !== tap.id) return;
        queue.taps.shift();
        queue.version = delivered.next;
      });
      if (!wasJudged) this.stopped.value = null; // whatever the copy made of it
      if (!wasJudged || !this.queue.taps.length) this.referee.standDown();
    });
  }

  private notStored(tap: Tap, refusal: Refusal): void {
    if (refusal.isOffline) {
      this.failed(refusal);
    } else if (this.queue.taps[0]?.id === tap.id) {
      batch(() => {
        if (this.referee.hasJudged(tap)) this.stopped.value = null; // that was for a later tap
        this.referee.standDown();
        this.refuse(tap, refusal);
      });
    }
  }
}
