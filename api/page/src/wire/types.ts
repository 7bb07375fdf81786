// Short names for the types in `schema.d.ts`, which is generated from the OpenAPI document.
import type { components } from "./schema";

export type Schemas = components["schemas"];

export type Action = Schemas["Action"];
export type Career = Schemas["Career"];
export type Cause = Schemas["Cause"];
export type Debt = Schemas["Debt"];
export type Dispute = Schemas["Dispute"];
export type DryRun = Schemas["DryRun"];
export type Entry = Schemas["Entry"];
export type Frame = Schemas["Frame"];
export type Happening = Schemas["Happening"];
export type Layout = Schemas["Keypad"];
export type LitKeys = Schemas["LitKeys"];
export type Member = Schemas["Member"];
export type Note = Schemas["Annotation"];
export type Play = Schemas["Play"];
export type Problem = Schemas["Problem"];
export type Replay = Schemas["Replay"];
export type Review = Schemas["RoundReview"];
export type RuleSheet = Schemas["Sheet"];
export type Season = Schemas["Season"];
export type Seat = Schemas["Seat"];
export type Shape = Schemas["Shape"];
export type State = Schemas["State"];
export type Story = Schemas["Story"];
export type Summary = Schemas["Summary"];
export type TableState = Schemas["Table"];

export type Decision = Schemas["Vote"]["decision"];
export type FindingCode = Schemas["Finding"]["code"];

/** Stands in a result for a place that nobody remembers. */
export const UNREMEMBERED = "?";

/** Stands in a `Date` header for a day that nobody knows. */
export const UNDATED = "undated";
