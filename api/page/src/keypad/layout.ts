// The server lays the keys out, and says which each player can play. Nothing here knows a rule.
import type { Layout, LitKeys, Shape } from "../wire/types";

export const UNSEEN = "?";
export const SINGLES = "set1";

/** What is known of one player's keys. With no `lit`, any of them may be playable. */
export type Keys = Pick<LitKeys, "shape"> & Partial<LitKeys>;

export const shapeOf = (layout: Layout, id: string | null) =>
  (layout.shapes.find((shape) => shape.id === id) ?? layout.shapes[0]) as Shape;

/** The shape in which a key plays, if none was chosen. */
export const usualShape = (keys: Keys, key: string) => (keys.singles?.includes(key) ? SINGLES : keys.shape);

export const isLit = (keys: Keys, key: string, shape = usualShape(keys, key)) =>
  !keys.lit || !!keys.lit[shape]?.includes(key);

/** The cards of a key in a shape. A key that the shape lacks is looked for in the others. */
export function cardsOf(layout: Layout, shapeId: string, keyId: string): string[] {
  const shape = shapeOf(layout, shapeId);
  if (keyId === UNSEEN) return Array(shape.size).fill(UNSEEN);
  return [shape, ...layout.shapes].flatMap((each) => each.keys).find((key) => key.id === keyId)?.cards ?? [UNSEEN];
}

/** What one tap on a key plays for this player, with wild cards if their hand needs them. */
export function cardsFor(layout: Layout, keys: Keys, key: string, shape = usualShape(keys, key)): string[] {
  const cards = cardsOf(layout, shape, key);
  return keys.with_wilds?.[cards.join(" ")] ?? cards;
}

export const takesSuit = (card: string) => /^(\d+|[JQKA])$/.test(card);
