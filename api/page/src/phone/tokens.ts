import { isAlone } from "./home";
import { recall } from "./storage";

/** On its own, a phone has no sign-in: the engine takes whoever calls it for the owner. */
export const ownerToken = () => (isAlone ? "none needed" : recall<string>("owner"));

/** A link that was opened in this tab comes first, so that an owner can also open a seat or the TV view. */
export const gameToken = (id: string) =>
  recall<string>(`token:${id}`, "sessionStorage") ?? ownerToken() ?? recall<string>(`token:${id}`);

/** The id in a token that is one phone's own. A link's token has none. */
export const phoneId = (token: string | null) => token?.match(/^[0-9a-z]+\.\w+\.([0-9a-f]{12})\.[\w-]{24}$/)?.[1];
