// Numbers, lists and dates, as the sentences have them.
export const LANGUAGE = "en-GB";

export const number = (value: number) => value.toLocaleString(LANGUAGE).replace("-", "−");
export const count = (value: number, one: string, many = `${one}s`) => `${number(value)} ${value === 1 ? one : many}`;
export const and = (names: readonly string[]) => new Intl.ListFormat(LANGUAGE).format(names);
export const dotted = (...parts: (string | number | false | null | undefined)[]) => parts.filter(Boolean).join(" · ");
export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export function ordinal(place: number): string {
  const endings: Record<string, string> = { one: "st", two: "nd", few: "rd" };
  return place + (endings[new Intl.PluralRules(LANGUAGE, { type: "ordinal" }).select(place)] ?? "th");
}

export function day(written: string | null): string {
  if (!written) return "Undated";
  const date = new Date(`${written}T12:00`);
  return Number.isNaN(date.getTime()) ? written : date.toLocaleDateString(LANGUAGE, { dateStyle: "medium" });
}

export const signed = (points: number) => (points > 0 ? `+${points}` : number(points));

export function decimal(value: number, digits: number): string {
  const exactly = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return value.toLocaleString(LANGUAGE, exactly).replace("-", "−");
}
