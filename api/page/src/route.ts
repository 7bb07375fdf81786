// Addresses within the page. They are links that people keep, so none is ever taken away.
type Query = Record<string, string | number | null | undefined>;

export function address(path: string, query: Query = {}): string {
  const given = Object.entries(query).filter(([, value]) => value);
  const search = new URLSearchParams(given.map(([name, value]) => [name, `${value}`])).toString();
  return `#/${path}${search && `?${search}`}`;
}

/** Changes the address without leaving the screen, so that Back and a reload return to what is shown. */
export function rewriteAddress(path: string, query: Query): void {
  const wanted = address(path, query);
  const isLeaving = location.hash.slice(2).split("?")[0] !== path; // a link has been tapped, and its screen is on its way
  if (isLeaving || wanted === (location.hash || "#/")) return;
  history.replaceState(history.state, "", wanted);
  shown.address = wanted;
}

/** The address of what is on the screen, and that of the last screen of another kind. */
export const shown = { address: "", cameFrom: "#/" };

export function noteArrival(): void {
  const kindOf = (hash: string) => hash.split(/[/?]/)[1];
  if (shown.address && kindOf(shown.address) !== kindOf(location.hash)) shown.cameFrom = shown.address;
  shown.address = location.hash || "#/";
}
