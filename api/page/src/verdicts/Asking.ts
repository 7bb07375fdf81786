// The cards that are being put to the judge: a pile, and a play on it.
import { batch, signal } from "@preact/signals";
import { rankOf } from "../parts/Cards";

export class Asking {
  readonly under = signal<string[][]>([]);
  readonly top = signal<string[]>([]);
  readonly play = signal<string[]>([]);
  readonly isAtPlay = signal(false); // the keys add to the play, and not to the pile's top
  readonly starts = signal(0);

  constructor(pile: string[][]) {
    this.startOn(pile);
  }

  /** Oldest first. */
  get plays(): string[][] {
    return [...this.under.value, this.top.value, this.play.value].filter((cards) => cards.length);
  }

  /** The top, as two plays that were tapped in one go: the cards of its last rank, and those before them. */
  get topAsTwoPlays(): [string[], string[]] | undefined {
    const cards = this.top.value;
    const second = cards.findLastIndex((card) => rankOf(card) !== rankOf(cards.at(-1) ?? "")) + 1;
    return second && !this.play.value.length ? [cards.slice(0, second), cards.slice(second)] : undefined;
  }

  startOn(pile: string[][], play: string[] = []): void {
    batch(() => {
      this.under.value = pile.slice(0, -1);
      this.top.value = pile.at(-1) ?? [];
      this.play.value = play;
      this.isAtPlay.value = pile.length > 0;
      this.starts.value += 1;
    });
  }

  splitTop(): void {
    const [top, play] = this.topAsTwoPlays ?? [];
    if (top) this.startOn([...this.under.value, top], play);
  }
}
