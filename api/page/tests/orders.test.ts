// Taps, answers, the stream, lost connections and reloads, in seeded random orders.
import assert from "node:assert/strict";
import { test } from "node:test";
import { shown, waiting } from "../src/session/recording";
import { SEATS, World } from "./world";

const SEEDS = 2_000 * Number(process.env.DEPTH ?? 1);
const STEPS = 80;

function randomFrom(seed: number): (below: number) => number {
  let state = seed + 1;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/** Somebody who taps at random, and knows what the record should then hold. */
class Recorder {
  meant: { card: string; player?: string }[] = [];
  private cards = 0;

  constructor(
    private readonly world: World,
    private readonly random: (below: number) => number,
  ) {}

  tap(): void {
    const card = `${["bad", "odd"][this.random(8)] ?? "card"} ${++this.cards}`;
    const player = this.random(2) ? SEATS[this.random(SEATS.length)] : undefined;
    this.meant.push({ card, player });
    this.world.tap(card, player);
  }

  undo(): void {
    if (this.meant.pop()) this.world.undo();
  }

  answer(): void {
    const { stop, queue } = this.world.recording;
    if (!stop) return;
    assert.equal(stop.problem.code, "too_low");
    const tap = queue.taps.find((each) => each.id === stop.tap);
    const standing = { ...tap, id: this.world.newId(), sent: false, action: { ...tap.action, let_stand: true } };
    const instead = this.random(2) ? [standing] : [];
    if (!instead.length) this.meant = this.meant.filter(({ card }) => card !== tap.action.cards[0]);
    this.world.happens({ type: "answer", answer: { instead } });
  }

  get lines(): string[] {
    let last = -1;
    return this.meant.map(({ card, player }) => {
      last = player ? SEATS.indexOf(player) : (last + 1) % SEATS.length;
      return `${SEATS[last]}: ${card}`;
    });
  }
}

function playOut(seed: number): void {
  const [world, random] = [new World(), randomFrom(seed)];
  const recorder = new Recorder(world, random);
  const hasEngine = seed % 3 > 0;
  const moves: [weight: number, move: () => void][] = [
    [6, () => recorder.tap()],
    [2, () => recorder.undo()],
    [2, () => recorder.answer()],
    [3, () => world.arrive("home")],
    [5, () => world.answer("home")],
    [2, () => world.arrive("copy")],
    [6, () => world.answer("copy")],
    [3, () => world.hear()],
    [1, () => world.recording.link === "up" && world.hear(random(world.home.version + 1))],
    [1 + (seed % 4), () => world.loseHome()],
    [1, () => world.reload()],
    [2, () => world.happens({ type: "can copy", canCopy: hasEngine })],
    [1, () => world.happens({ type: "kept waiting", tap: world.recording.queue.taps.at(-1)?.id })],
  ];
  const weighted = moves.flatMap(([weight, move]) => Array(weight).fill(move));
  for (let step = 0; step < STEPS; step++) {
    weighted[random(weighted.length)]();
    const onTable = shown(world.recording).state.pile.map(({ cards }) => cards[0]);
    const stillWaiting = waiting(world.recording).flatMap(({ action }) => action.cards ?? []);
    const inSight = new Set([...onTable, ...stillWaiting]);
    assert.deepEqual(
      recorder.meant.filter(({ card }) => !inSight.has(card)),
      [],
    );
  }
  world.hear();
  for (let rounds = 0; world.recording.queue.taps.length && rounds < STEPS; rounds++) {
    world.settle("home", "copy");
    recorder.answer();
  }
  assert.deepEqual(world.recording.queue.taps, []);
  assert.deepEqual(world.home.lines, recorder.lines);
  assert.deepEqual(shown(world.recording), world.home.seen());
}

test("in any order of events, home ends with just what was meant, each play once and for the right player", () => {
  for (let seed = 0; seed < SEEDS; seed++) {
    try {
      playOut(seed);
    } catch (error) {
      throw new Error(`Seed ${seed}: ${error.message}`, { cause: error });
    }
  }
});
