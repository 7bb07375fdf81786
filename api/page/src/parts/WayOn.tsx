// What to offer after a refusal: another try as a rule, and otherwise what alone can help.
import { RescueSheet } from "../alone/RescueSheet";
import type { Problem } from "../wire/types";
import { words } from "../words";
import { Button } from "./Button";
import { openSheet } from "./Sheet";

interface Props {
  problem: Partial<Problem>;
  onTryAgain: () => unknown;
  look?: string;
}

export function WayOn({ problem, onTryAgain, look }: Props) {
  if (problem.code === "disconnected") {
    return (
      <Button look="main" onTap={() => location.reload()}>
        {words.reload}
      </Button>
    );
  }
  return (
    <>
      <Button look={look} onTap={onTryAgain}>
        {words.tryAgain}
      </Button>
      {problem.code === "store_unreadable" && (
        <Button look="main" onTap={() => openSheet(<RescueSheet />)}>
          {words.rescue.title}
        </Button>
      )}
    </>
  );
}
