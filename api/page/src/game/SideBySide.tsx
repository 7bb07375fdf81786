import { Cards } from "../parts/Cards";
import type { Play } from "../wire/types";
import { words } from "../words";

/** A contested play, beside the one that it followed. */
export function SideBySide({ top, play }: { top?: Play; play: Play }) {
  const shown = ({ player, cards }: Play) => (
    <figure>
      <Cards cards={cards} />
      <figcaption>{player}</figcaption>
    </figure>
  );
  return (
    <div class="panel side-by-side">
      {top && shown(top)}
      {top && <small>{words.dispute.followedBy}</small>}
      {shown(play)}
    </div>
  );
}
