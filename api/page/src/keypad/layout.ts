// The server lays the keys out, and says which can be played. Nothing here knows a rule.
import type { Layout, Shape } from "../wire/types";

export const UNSEEN = "?";

export const shapeOf = (layout: Layout, id: string | null) =>
  (layout.shapes.find((shape) => shape.id === id) ?? layout.shapes[0]) as Shape;

/** The cards of a key in a shape. A key that the shape lacks is looked for in the others. */
export function cardsOf(layout: Layout, shapeId: string, keyId: string): string[] {
  const shape = shapeOf(layout, shapeId);
  if (keyId === UNSEEN) return Array(shape.size).fill(UNSEEN);
  return [shape, ...layout.shapes].flatMap((each) => each.keys).find((key) => key.id === keyId)?.cards ?? [UNSEEN];
}

export const takesSuit = (card: string) => /^(\d+|[JQKA])$/.test(card);
