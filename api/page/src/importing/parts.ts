// Where the parts of a file stand among its rows.
import type { Schemas } from "../wire/types";

export type Part = Schemas["Part"];
export type FileRow = Schemas["FileRow"];
export type Preview = Schemas["FilePreview"];

export interface Tab {
  part?: Part;
  rows: FileRow[];
}

export const isOpen = (part: Part) => part.role === null;

export const isAt = (part: Part, row: FileRow) => part.tab === row.tab && part.row === row.number;

/** Whether it is a whole row or line, and not only about one. */
export const isWholeRow = (part: Part) => part.id.startsWith(`${part.kind} `) && ["row", "line"].includes(part.kind);

export const partOf = (row: FileRow, parts: Part[]) => parts.find((part) => isWholeRow(part) && isAt(part, row));

/** A tab that is not read has no rows, and one with a fault may have no part. */
export function tabsOf({ parts, rows }: Preview): Tab[] {
  const rowsIn = (tab?: string) => rows.filter((row) => row.tab === tab);
  const tabs = parts.filter((part) => part.kind === "tab");
  const others = [...new Set(rows.map((row) => row.tab))].filter((tab) => !tabs.some((part) => part.tab === tab));
  return [...tabs.map((part) => ({ part, rows: rowsIn(part.tab) })), ...others.map((tab) => ({ rows: rowsIn(tab) }))];
}

/** By cell, if it is a row of headings. A heading that comes again, as in another tab, has the same part. */
export function columnsUnder(row: FileRow, parts: Part[]): (Part | undefined)[] {
  const columns = parts.filter((part) => part.kind === "column");
  const own = columns.filter((part) => isAt(part, row));
  const again = row.cells.map((cell) => columns.find((part) => part.id === `column ${cell}`));
  if (!own.length && again.filter(Boolean).length * 2 <= row.cells.filter(Boolean).length) return [];
  const length = Math.max(row.cells.length, ...own.map((part) => (part.column ?? 0) + 1));
  return Array.from({ length }, (_, at) => own.find((part) => part.column === at) ?? again[at]);
}
