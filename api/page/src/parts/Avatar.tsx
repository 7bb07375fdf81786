// Each player has a colour. It goes by the name, so that it is mostly the same from game to game.
import { initialsOf, shortened } from "./names";

const COLOURS = 12;
const SMALLEST = 0.7; // of the usual size of type

/** Gives a name's class, and knows the names that it is to be told apart from. */
export type Colours = ((name: string) => string) & { names: readonly string[] };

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
  return Object.assign((name: string) => `colour-${taken.get(name) ?? usual(name.slice(0, 8))}`, { names });
}

interface Props {
  name: string;
  colours: Colours;
}

export function Avatar({ name, colours }: Props) {
  return <span class={`avatar ${colours(name)}`} data-initial={initialsOf(name, colours.names)} aria-hidden="true" />;
}

/** On one line, with `room` for so many letters. A longer name is set smaller, and only then cut short. */
export function Name({ name, colours, room }: Props & { room: number }) {
  const text = shortened(name, colours.names, Math.floor(room / SMALLEST));
  const scale = room / [...text].length;
  return (
    <span
      class="name"
      style={scale < 1 ? { fontSize: `${scale}em` } : undefined}
      title={text === name ? undefined : name}
    >
      {text}
    </span>
  );
}
