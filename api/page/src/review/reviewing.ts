// A review is worked out a moment at a time, so that taps get their turn between.
import { useEffect, useState } from "preact/hooks";
import type { GameApi } from "../wire/game";
import { asRefusal, type Refusal } from "../wire/refusal";
import type { Review } from "../wire/types";

export async function workOut(api: GameApi, round: number, isWanted: () => boolean, hear?: (sofar: Review) => void) {
  for (let progress = 0; progress < 1 && isWanted(); ) {
    const review = await api.review(round);
    if (isWanted()) hear?.(review);
    progress = review.progress;
  }
}

export interface Reviewed {
  review?: Review;
  refusal?: Refusal;
}

/** With no `round`, there is nothing to review. */
export function useReview(api: GameApi, round: number | null): Reviewed {
  const [found, setFound] = useState<Reviewed & { round?: number }>({});
  useEffect(() => {
    let isWanted = true;
    const hear = (more: Reviewed) => isWanted && round && setFound({ round, ...more });
    if (round)
      workOut(
        api,
        round,
        () => isWanted,
        (review) => hear({ review }),
      ).catch((error) => hear({ refusal: asRefusal(error) }));
    return () => {
      isWanted = false;
    };
  }, [api, round]);
  return found.round === round ? found : {};
}

export const isMistake = ({ mark, key }: Review["choices"][number]) => key && mark !== "!";
