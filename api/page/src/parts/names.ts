// Names where there is little room, kept apart from others that start alike.
const lettersOf = (name: string) => [...name].filter((letter) => /[\p{L}\p{N}]/u.test(letter));
const alike = (one?: string, other?: string) => one?.toLowerCase() === other?.toLowerCase();

/** One letter, or two if somebody else has the same first one. Those who are listed earlier choose first. */
export function initialsOf(name: string, names: readonly string[]): string {
  const taken = new Set<string>();
  for (const earlier of names.slice(0, Math.max(0, names.indexOf(name))))
    taken.add(freeInitials(earlier, names, taken));
  return freeInitials(name, names, taken);
}

function freeInitials(name: string, names: readonly string[], taken: Set<string>): string {
  const [first = [...name][0] ?? "", ...rest] = lettersOf(name);
  const others = names.filter((other) => other !== name).map(lettersOf);
  const rivals = others.filter(([letter]) => alike(letter, first));
  const telling = rest.filter((letter, at) => rivals.every((rival) => !alike(rival[at + 1], letter)));
  const seconds = rivals.length ? [...telling, ...rest] : [];
  return seconds.map((second) => first.toUpperCase() + second).find((each) => !taken.has(each)) ?? first.toUpperCase();
}

/** At most so many letters. What is left out is the end, or the middle if the end is what tells two names apart. */
export function shortened(name: string, names: readonly string[], most: number): string {
  const letters = [...name];
  if (letters.length <= most) return name;
  const inCommon = (other: string) => letters.findIndex((letter, at) => !alike([...other][at], letter));
  const shared = names.filter((other) => other !== name).map(inCommon);
  const differsAt = Math.max(0, ...shared.map((at) => (at < 0 ? letters.length - 1 : at)));
  if (differsAt < most - 1) return `${letters.slice(0, most - 1).join("")}…`;
  const tail = Math.floor((most - 1) / 2);
  const from = Math.min(differsAt, letters.length - tail);
  return `${letters.slice(0, most - 1 - tail).join("")}…${letters.slice(from, from + tail).join("")}`;
}
