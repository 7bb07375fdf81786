// The routes of one game, called with the token that this phone has for it.

import { pageUrl } from "../phone/home";
import { gameToken } from "../phone/tokens";
import { answer, api, type Terms } from "./client";
import type { DryRun, Schemas } from "./types";

const SLOW = { patience: 60_000 };

export type GameApi = ReturnType<typeof gameApi>;
export type ExportFormat = "plog" | "jsonl" | "html" | "recap" | "csv";

/** A change that can be looked at first: it is sent once as a dry run, and then for good. */
export type Change = (terms: { dry_run?: boolean; expected_version?: number }) => Promise<unknown>;

export const dryRun = (change: Change) => change({ dry_run: true }) as Promise<DryRun>;

export function gameApi(id: string, terms: Terms = {}, token: string | null = null) {
  const client = (more: Terms = {}) => api(token ?? gameToken(id), { ...terms, ...more });
  const params = { path: { id } };
  const of = (number: number) => ({ path: { id, number } });
  return {
    summary: () => answer(client().GET("/api/v1/games/{id}", { params })),
    state: (query: { at?: number; log_since?: string } = {}) =>
      answer(client().GET("/api/v1/games/{id}/state", { params: { ...params, query } })),
    entries: (round?: number) =>
      answer(client().GET("/api/v1/games/{id}/actions", { params: { ...params, query: { round } } })),
    findings: () => answer(client().GET("/api/v1/games/{id}/findings", { params })),
    exported: (format: ExportFormat) =>
      answer(
        client(SLOW).GET("/api/v1/games/{id}/export", { params: { ...params, query: { format } }, parseAs: "blob" }),
      ),
    archive: (archived: boolean) => answer(client().POST("/api/v1/games/{id}/archive", { params, body: { archived } })),
    appoint: (name: string | null) => client().POST("/api/v1/games/{id}/scorer", { params, body: { name } }),
    giveAway: (body: Schemas["Departure"]) => client().POST("/api/v1/games/{id}/departure", { params, body }),
    takeBack: () => client().DELETE("/api/v1/games/{id}/departure", { params }),

    act: (body: Schemas["Submission"]) => answer(client().POST("/api/v1/games/{id}/actions", { params, body })),
    paste: (body: Schemas["Paste"]) => answer(client().POST("/api/v1/games/{id}/notation", { params, body })),
    read: (asked: Schemas["Dictation"]) =>
      answer(client().POST("/api/v1/games/{id}/readings", { params, body: { ...asked, fill_passes: true } })),
    undo: (body: Schemas["Undo"]) => answer(client().POST("/api/v1/games/{id}/undo", { params, body })),
    correct: (body: Schemas["CorrectionRequest"]) =>
      answer(client().POST("/api/v1/games/{id}/corrections", { params, body })),
    insert: (body: Omit<Schemas["CorrectionRequest"], "op">) =>
      answer(
        client().POST("/api/v1/games/{id}/corrections", { params, body: { ...body, op: "insert_before" } }),
      ) as Promise<Schemas["Receipt"]>,
    amend: (body: Schemas["Amendment"]) => answer(client().POST("/api/v1/games/{id}/setup", { params, body })),
    suggestRules: (body: Schemas["SuggestionRequest"]) =>
      answer(client().POST("/api/v1/games/{id}/rule-suggestions", { params, body })),
    adopt: (body: Schemas["AdoptionRequest"]) =>
      answer(client().POST("/api/v1/games/{id}/adoptions", { params, body })),

    disputes: () => answer(client().GET("/api/v1/games/{id}/disputes", { params })),
    dispute: (number: number) => answer(client().GET("/api/v1/games/{id}/disputes/{number}", { params: of(number) })),
    contest: (body: Schemas["DisputeRequest"]) =>
      answer(client().POST("/api/v1/games/{id}/disputes", { params, body })),
    comment: (number: number, text: string) =>
      answer(client().POST("/api/v1/games/{id}/disputes/{number}/comments", { params: of(number), body: { text } })),
    vote: (number: number, body: Schemas["Vote"]) =>
      answer(client().POST("/api/v1/games/{id}/disputes/{number}/votes", { params: of(number), body })),
    rule: (number: number, body: Schemas["RulingRequest"]) =>
      answer(client().POST("/api/v1/games/{id}/disputes/{number}/ruling", { params: of(number), body })),
    reopen: (number: number, body: Schemas["Previewable"]) =>
      answer(client().POST("/api/v1/games/{id}/disputes/{number}/reopening", { params: of(number), body })),

    replay: (round: number) =>
      answer(client(SLOW).GET("/api/v1/games/{id}/rounds/{number}/frames", { params: of(round) })),
    review: (round: number) =>
      answer(
        client(SLOW).GET("/api/v1/games/{id}/rounds/{number}/review", {
          params: { ...of(round), query: { partial: true } },
        }),
      ),
    story: () => answer(client().GET("/api/v1/games/{id}/story", { params })),
    tried: (body: Schemas["TryRequest"]) => answer(client().POST("/api/v1/games/{id}/tries", { params, body })),
    link: () => answer(client().POST("/api/v1/games/{id}/link", { params, body: { page: pageUrl() } })),
    variation: (body: Schemas["VariationRequest"]) =>
      answer(client().POST("/api/v1/games/{id}/variations", { params, body })),
    addNote: (body: Schemas["AnnotationRequest"]) =>
      answer(client().POST("/api/v1/games/{id}/annotations", { params, body })),
    editNote: (number: number, body: Schemas["AnnotationEdit"]) =>
      answer(client().PATCH("/api/v1/games/{id}/annotations/{number}", { params: of(number), body })),
    removeNote: (number: number) => client().DELETE("/api/v1/games/{id}/annotations/{number}", { params: of(number) }),

    tokens: () => answer(client().GET("/api/v1/games/{id}/tokens", { params })),
    renew: (body: Schemas["TokenRequest"]) => answer(client().POST("/api/v1/games/{id}/tokens", { params, body })),
    invitations: () => answer(client().POST("/api/v1/games/{id}/invitations", { params, body: { page: pageUrl() } })),
    handover: () => answer(client().POST("/api/v1/games/{id}/handovers", { params, body: { page: pageUrl() } })),
    phones: () => answer(client().GET("/api/v1/games/{id}/phones", { params })),
    takeUp: (body: Schemas["TakingUp"] = {}) => answer(client().POST("/api/v1/games/{id}/recorders", { params, body })),
    sitDown: (player: string | null) => answer(client().POST("/api/v1/games/{id}/seat", { params, body: { player } })),
    handBack: (player: string) =>
      answer(client().DELETE("/api/v1/games/{id}/recorders", { params: { ...params, query: { player } } })),
  };
}

export const ruleSheet = (rules: string, players?: number, terms: Terms = {}) =>
  answer(api(null, terms).GET("/api/v1/rules", { params: { query: { rules, players } } }));

export const rulebooks = () => answer(api(null).GET("/api/v1/rulebooks"));
