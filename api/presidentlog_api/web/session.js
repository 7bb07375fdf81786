// One game as this phone has it: the last state, and a queue of taps that is sent in order and survives a reload.
import { api, follow, gameApi, gameToken, newKey, pause, query } from "./api.js";
import { cardsOf } from "./keypad.js";
import { keep, recall, toast } from "./ui.js";

const WORDS = { pass_all: "all pass", deal: "deals", leave: "leaves", join: "joins", call_revolution: "calls revolution" };

/** A queued action in the notation. A line with no name is for whoever is due. */
export function lineOf({ type, player, dealer, cards = [], to, left, places, seats, rules, round, meant }) {
  if (type === "result") return `Result: ${places.join(", ")}`;
  if (type === "deal") return [`Round ${round}`, seats && `Seats: ${seats.join(", ")}`, dealer && `${dealer}: deals`].filter(Boolean).join("\n");
  if (type === "set_rules") return `Rules: ${rules}`;
  if (type === "undo") return `# undo${meant ? ` “${meant}”` : ""}`;
  const held = cards.join(" ");
  const said = { play: held, give: `gives ${held} to ${to}`, drop: `drops ${held}`, hold: `holds ${held}`, show: `shows ${held}`, count: `has ${left ?? "cards"} left` };
  return (player ? `${player}: ` : "") + (said[type] ?? WORDS[type] ?? type);
}

export class Session {
  constructor(id, changed, signal) {
    this.id = id;
    this.changed = changed;
    this.signal = signal;
    this.call = gameApi(id);
    this.name = `${id}:${gameToken(id)?.match(/\.(spectator|p\d+)\./)?.[1] ?? "host"}`;
    const last = recall("last")?.[this.name];
    this.state = last?.state && { recorders: { table: null, seats: {} }, recorded_elsewhere: [], handovers: [], ...last.state }; // an older page kept none of these
    this.sheet = last?.sheet;
    this.offline = null; // why the server cannot be reached
    this.stopped = null; // the problem that the first tap met
    this.lost = null; // why this token no longer opens the game
    this.lastHand = null; // a hand that this phone has just entered with its seat's token
    this.watchers = new Set();
  }

  async start() {
    await this.refresh();
    follow(this.id, () => this.state?.version ?? 0, () => this.refresh(), this.signal);
    this.send();
  }

  /** Read afresh each time, since another tab may share it. `version` is what its first tap expects. */
  get queue() {
    return recall(`queue:${this.name}`) ?? { taps: [] };
  }

  edit(change) {
    const queue = this.queue;
    change(queue);
    keep(`queue:${this.name}`, queue.taps.length ? queue : null);
    this.changed();
  }

  get isHost() {
    return ["owner", "host"].includes(this.state.you.role);
  }

  /** Whether this phone records for every seat that no player has taken up. */
  get hasTable() {
    return this.isHost && this.state.recorders.table !== "elsewhere";
  }

  /** Whether this phone records anybody's plays. */
  get records() {
    return this.hasTable || this.state.recorders.seats[this.state.you.player] === "here";
  }

  takeUp() {
    return this.call("recorders", {}).then(() => this.refresh());
  }

  handBack(player) {
    return this.call(`recorders${query({ player })}`, null, { method: "DELETE" }).then(() => this.refresh());
  }

  /** Fetches the state. Calls that overlap share one fetch, and one more after it. */
  refresh() {
    this.stale = true;
    return (this.fetching ??= (async () => {
      while (this.stale) {
        this.stale = false;
        await this.fetchState();
      }
      this.fetching = null;
    })());
  }

  async fetchState() {
    const before = JSON.stringify([this.state, this.offline, this.lost]);
    try {
      const state = await this.call("state", null, { patience: 4000 });
      const wanted = query({ rules: state.rules, players: Math.min(16, Math.max(2, state.seats.length)) });
      if (this.sheet?.wanted !== wanted) this.sheet = { ...(await api(`rules${wanted}`)), wanted };
      [this.state, this.offline, this.lost] = [state, null, null];
      keep("last", { [this.name]: { state, sheet: this.sheet } });
    } catch (problem) {
      if (problem.offline) this.offline = problem.detail;
      else this.lost = problem.detail;
    }
    if (before === JSON.stringify([this.state, this.offline, this.lost])) return;
    this.changed();
    for (const watcher of this.watchers) watcher();
  }

  /** While earlier taps are on their way, `due` and `key` wait to be filled in from the state that those lead to. */
  tap(action, { due = false, key = null, token = null } = {}) {
    this.edit((queue) => {
      if (!queue.taps.length) queue.version = this.state.version;
      queue.taps.push({ id: newKey(), action, due, key, token });
    });
    this.send();
  }

  /** A tap that has never left the phone is simply dropped. */
  undo() {
    const last = this.queue.taps.at(-1);
    if (last && !last.sent && last.action.type !== "undo") this.edit((queue) => queue.taps.pop());
    else if (this.stopped && this.queue.taps.length === 1) this.resolve((queue) => queue.taps.pop());
    else this.tap({ type: "undo", meant: last ? null : this.state.undo?.text }, { token: !last && this.lastHand?.id === this.state.last?.action_id ? this.lastHand?.token : null });
  }

  /** Answers what stopped the queue, and goes on. */
  resolve(change) {
    this.stopped = null;
    this.edit((queue) => (change(queue), queue.taps[0] && Object.assign(queue.taps[0], { id: newKey(), sent: false })));
    this.send();
  }

  async send() {
    if (this.sending) return;
    this.sending = true;
    while (this.queue.taps.length && !this.stopped && !this.signal.aborted) {
      try {
        await (this.offline ? pause(700).then(() => this.refresh()) : this.sendFirst());
      } catch (problem) {
        if (problem.offline) this.offline = problem.detail;
        else this.stopped = { ...problem, after: this.state.last?.action_id };
        this.changed();
      }
    }
    this.sending = false;
  }

  async sendFirst() {
    const { taps: [{ id, due, key }], version } = this.queue;
    const then = (due || key) && (this.state.version === version ? this.state : await this.call(`state?at=${version}`));
    if (this.queue.taps[0]?.id !== id) return;
    if (due && !then.turn) throw { code: "nobody_due", detail: "Nobody was due to play." };
    this.edit(({ taps: [first] }) => {
      if (due) first.action.player = then.turn;
      if (key) first.action.cards = cardsOf(this.sheet.keypad, then.shape, key);
      Object.assign(first, { due: false, key: null, sent: true });
    });
    const { action: { round, ...action }, token } = this.queue.taps[0];
    const [path, body] = action.type === "undo" ? ["undo", { override: action.override }] : ["actions", action];
    const undone = (token ? this.state.last : this.state.undo)?.text;
    const answer = await this.call(path, { ...body, expected_version: version }, { key: id, patience: 4000, ...(token && { token }) }).catch((problem) => {
      if (problem.code !== "already_recorded") throw problem;
      toast("That was already recorded.");
      return problem;
    });
    if (path === "undo") toast(`Undone: ${undone}`);
    if (action.type === "hold" && token) this.lastHand = { id: answer.action_id, token };
    await this.refresh();
    // A hand, gift or drop is stored even if play has moved on, and must not hide that from the taps behind it.
    const seen = ["hold", "give", "drop"].includes(action.type) ? version : answer.version;
    this.edit((queue) => queue.taps[0]?.id === id && (queue.taps.shift(), (queue.version = seen)));
  }
}
