// Each player has a colour. It goes by the name, so that it is mostly the same from game to game.
const COLOURS = 12;

export type Colours = (name: string) => string;

/** Gives each name its class. Of two that would share a colour, the later takes the next that is free. */
export function coloursOf(names: readonly string[]): Colours {
  const taken = new Map<string, number>();
  const usual = (name: string) =>
    [...name].reduce((sum, letter) => sum * 7 + (letter.codePointAt(0) ?? 0), 0) % COLOURS;
  for (const name of names) {
    let colour = usual(name.slice(0, 8));
    while (taken.size < COLOURS && [...taken.values()].includes(colour)) colour = (colour + 1) % COLOURS;
    taken.set(name, colour);
  }
  return (name) => `colour-${taken.get(name) ?? usual(name.slice(0, 8))}`;
}

export function Avatar({ name, colours }: { name: string; colours: Colours }) {
  const initial = name.match(/[\p{L}\p{N}]/u)?.[0] ?? [...name][0];
  return <span class={`avatar ${colours(name)}`} data-initial={initial?.toUpperCase()} aria-hidden="true" />;
}
