import type { Member } from "../wire/types";
import { isAlone } from "./home";
import { recall } from "./storage";

/** On its own, a phone has no sign-in: the engine takes whoever calls it for the owner. */
export const ownerToken = () => (isAlone ? "none needed" : recall<string>("owner"));

export const memberToken = () => recall<string>("member");

/** Whose link this phone has, as far as it has heard. The owner's phone is nobody's. */
export const membership = () => (!ownerToken() && memberToken() ? recall<Member>("membership") : null);

/** The token for what is about many games. */
export const clubToken = () => ownerToken() ?? memberToken();

export const mayStartGames = () => !!ownerToken() || membership()?.role === "scorer";

/** A link that was opened in this tab comes first, so that an owner can also open a seat or the TV view. */
export const gameToken = (id: string) =>
  recall<string>(`token:${id}`, "sessionStorage") ?? ownerToken() ?? recall<string>(`token:${id}`) ?? memberToken();

/** Each token that this browser has is a phone of its own to the server. */
export const ownPhoneIds = (id: string) =>
  [ownerToken(), memberToken(), recall<string>(`token:${id}`), gameToken(id)].map(phoneId);

/** The id in a token that is one phone's own. A link's token has none. */
export const phoneId = (token: string | null) => token?.match(/^[0-9a-z]+\.\w+\.([0-9a-f]{12})\.[\w-]{24}$/)?.[1];
